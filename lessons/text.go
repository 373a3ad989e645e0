package lessons

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The sections of prose that belong to no item. Each is optional.
const (
	IntroSection   = "intro"
	DepthSection   = "depth"
	SummarySection = "summary"
	ReadingSection = "reading"
)

var (
	fixedSections  = []string{IntroSection, DepthSection, SummarySection, ReadingSection}
	sectionHeading = regexp.MustCompile(`^(.+?)\s*\{#([^}]+)\}$`)
)

// Text is a lesson's prose in one language.
type Text struct {
	Language string
	Title    HTML
	Lead     HTML
	Sections map[string]Section // by an item's id, or one of the fixed names
}

// Section is the prose under one "##" heading.
type Section struct {
	Title    HTML
	Body     HTML
	Question HTML
	Options  map[string]OptionText
	After    HTML // shown once a step has run, or an exercise is solved
	Hints    []HTML
	Solution HTML
	// Write asks for a written answer, for the student to compare with Model.
	Write, Model HTML
}

// OptionText is an answer to a prediction, and the reply to choosing it.
type OptionText struct {
	Label, Reply HTML
}

// Text returns the prose in that language or, failing that, in the first that
// the lesson has of Spanish, English and the rest.
func (l *Lesson) Text(language string) *Text {
	for _, candidate := range []string{language, "es", "en"} {
		if text := l.texts[candidate]; text != nil {
			return text
		}
	}
	return l.texts[l.Languages()[0]]
}

// Languages lists the languages that the lesson is written in.
func (l *Lesson) Languages() []string { return slices.Sorted(maps.Keys(l.texts)) }

func (l *Lesson) parseText(language, source string, r reporter) *Text {
	root := splitHeadings(source, r)
	if len(root.inner) != 1 || strings.TrimSpace(root.body) != "" {
		r.report(1, "the file must have one title, before anything else", "begin with `# Title`, and use `##` for the sections")
		return nil
	}
	top := root.inner[0]
	text := &Text{Language: language, Title: l.renderLine(top.heading), Lead: l.render(top.body), Sections: map[string]Section{}}
	ids := slices.Clone(fixedSections)
	for _, item := range l.sectionOwners() {
		ids = append(ids, item.ID)
	}
	for _, b := range top.inner {
		match := sectionHeading.FindStringSubmatch(b.heading)
		if match == nil {
			r.report(b.line, "this section has no id", "end the heading with the id of a step or an exercise, as in `## Title {#"+ids[len(ids)-1]+"}`")
			continue
		}
		id := match[2]
		if _, repeated := text.Sections[id]; repeated {
			r.report(b.line, fmt.Sprintf("there is a section {#%s} already", id), "join the two")
		} else if !slices.Contains(ids, id) {
			r.report(b.line, fmt.Sprintf("lesson.yaml has nothing with the id %q", id), choose(id, ids))
			continue
		}
		text.Sections[id] = l.parseSection(language, id, match[1], b, r)
	}
	for _, item := range l.sectionOwners() {
		if _, written := text.Sections[item.ID]; !written {
			r.report(top.line, fmt.Sprintf("%q (lesson.yaml:%d) has no section", item.ID, item.line), "add `## Title {#"+item.ID+"}`")
		}
	}
	return text
}

// parts returns the "###" headings that a section must have, and those it may.
func (l *Lesson) parts(id string) (needed, optional []string) {
	items := l.Items()
	i := Index(items, id)
	if i < 0 {
		return nil, nil
	}
	if prediction := items[i].Prediction; prediction != nil {
		needed = append(needed, "question")
		for _, option := range prediction.Options {
			needed = append(needed, "option "+option.ID)
		}
	}
	for _, stage := range l.stages(id) {
		needed = append(needed, "goal "+stage.Args["id"])
	}
	optional = []string{"after"}
	if Index(l.Exercises, id) >= 0 {
		optional = append(optional, "hint", "solution", "write", "model-answer")
	}
	return needed, optional
}

// stages returns an exercise's goals that its prose must word.
func (l *Lesson) stages(id string) []Condition {
	i := Index(l.Exercises, id)
	if i < 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.Exercises[i].Goals), func(goal Condition) bool { return goal.labels == nil })
}

func (l *Lesson) parseSection(language, id, title string, b *block, r reporter) Section {
	section := Section{Title: l.renderLine(title), Body: l.render(b.body), Options: map[string]OptionText{}}
	if l.HasPassage(id) && section.Body == "" {
		r.report(b.line, fmt.Sprintf("%q has neither ops nor prose", id), "write its text here, or give it `ops:` in "+opsFile)
	}
	needed, optional := l.parts(id)
	known := slices.Concat(needed, optional)
	seen := map[string]bool{}
	for _, part := range b.inner {
		switch {
		case !slices.Contains(known, part.heading):
			r.report(part.line, fmt.Sprintf("unknown part %q", part.heading), choose(part.heading, known)+"; for a heading in the prose, use `####`")
		case seen[part.heading] && part.heading != "hint":
			r.report(part.line, fmt.Sprintf("there is a `### %s` already", part.heading), "join the two")
		case strings.TrimSpace(part.body) == "":
			r.report(part.line, "this part is empty", "write its text under the heading")
		case strings.HasPrefix(part.heading, "goal "):
			for _, stage := range l.stages(id) {
				if part.heading == "goal "+stage.Args["id"] {
					stage.labels[language] = l.renderLine(part.body)
				}
			}
		default:
			l.fillPart(&section, id, part, r)
		}
		seen[part.heading] = true
	}
	if seen["write"] || seen["model-answer"] {
		needed = append(needed, "write", "model-answer")
	}
	for _, name := range needed {
		if !seen[name] {
			r.report(b.line, fmt.Sprintf("the section {#%s} lacks a part", id), "add `### "+name+"` to it")
		}
	}
	return section
}

func (l *Lesson) fillPart(section *Section, id string, part *block, r reporter) {
	plain := map[string]*HTML{"after": &section.After, "solution": &section.Solution, "model-answer": &section.Model}
	switch option, isOption := strings.CutPrefix(part.heading, "option "); {
	case isOption:
		label, reply, _ := strings.Cut(strings.TrimSpace(part.body), "\n\n")
		section.Options[option] = OptionText{Label: l.renderLine(label), Reply: l.render(reply)}
		items := l.Items()
		if reply == "" && option != items[Index(items, id)].Prediction.Answer {
			r.report(part.line, "this wrong answer has no reply", "after its label, leave a blank line and say why it is wrong")
		}
	case part.heading == "question":
		section.Question = l.renderLine(part.body)
	case part.heading == "write":
		section.Write = l.renderLine(part.body)
	case part.heading == "hint":
		section.Hints = append(section.Hints, l.render(part.body))
	default:
		*plain[part.heading] = l.render(part.body)
	}
}
