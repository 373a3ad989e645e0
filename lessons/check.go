package lessons

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"tempano/sandbox"
)

// Wording puts refusals and conditions into an author's words.
type Wording interface {
	Refusal(*sandbox.Refusal) string
	Condition(Condition) string
}

// Check runs the lesson and reports each claim that does not hold: a step that
// is refused or unlike its "expect", a prediction whose marked answer is not the
// only true one, or an exercise that judges wrongly. The error is the runner's.
func (l *Lesson) Check(run Runner, wording Wording) (Problems, error) {
	var problems Problems
	c := &checker{reporter: reporter{path.Join(l.ID, opsFile), &problems}, run: run, wording: wording}
	if _, sound := c.play(l.setupLine, "the setup", Item{}, l.Setup, nil); !sound {
		return problems, c.err
	}
	for _, step := range l.Steps {
		if !c.step(step) {
			return problems, c.err // all that follows starts from a wrong table
		}
	}
	for _, mistake := range l.Mistakes {
		c.step(mistake)
	}
	for _, exercise := range l.Exercises {
		c.exercise(exercise)
	}
	return problems, c.err
}

type checker struct {
	reporter
	run     Runner
	wording Wording
	err     error
}

// play runs entries after an item's start, and reports whether each met the refusal that
// it declares, or none. The facts are those that the conditions need.
func (c *checker) play(line int, what string, item Item, entries []sandbox.Entry, conditions []Condition) (facts Facts, sound bool) {
	if c.err == nil {
		facts, c.err = c.run.observe(item, Ops(entries), conditions)
	}
	if c.err != nil {
		return facts, false
	}
	sound = true
	for i, entry := range entries {
		got := facts.Entries[i]
		name := fmt.Sprintf("op %d of %s (%s)", i+1, what, entry.Op.Kind)
		switch {
		case got.Refusal != nil && (entry.Refusal == nil || entry.Refusal.Code != got.Refusal.Code):
			c.report(line, name+" is refused: "+c.wording.Refusal(got.Refusal),
				fmt.Sprintf("change the op or, if that is the point, give it `refused: %s`", got.Refusal.Code))
			sound = false
		case got.Refusal == nil && entry.Refusal != nil:
			c.report(line, name+" is not refused", "remove its `refused:`")
			sound = false
		}
	}
	return facts, sound
}

func (c *checker) unmet(conditions []Condition, facts Facts) (text string, found bool) {
	judgement, found := FirstUnmet(Judge(conditions, facts))
	if !found {
		return "", false
	}
	text = fmt.Sprintf("%q is not so", c.wording.Condition(judgement.Condition))
	if judgement.Found != "" {
		text += " (found: " + judgement.Found + ")"
	}
	return text, true
}

func (c *checker) step(step Step) bool {
	facts, sound := c.play(step.line, fmt.Sprintf("%q", step.ID), step.Item, step.Entries, slices.Concat(step.Expect, step.Prediction.conditions()))
	if !sound {
		return false
	}
	facts = facts.withAnswers(step.answered)
	if text, found := c.unmet(step.Expect, facts); found {
		c.report(step.line, fmt.Sprintf("after %q, %s", step.ID, text), "correct its ops, or its `expect:` and the prose that says so")
	}
	if after := facts.Diff.After; step.Open != "" && (after.Table == "" || (step.Open != CurrentMetadata && len(after.Snapshots) == 0)) {
		c.report(step.line, fmt.Sprintf("after %q there is no %s file to open", step.ID, step.Open), "remove its `open:`")
	}
	c.prediction(step.Item, facts)
	return true
}

func (c *checker) prediction(item Item, facts Facts) {
	if item.Prediction == nil {
		return
	}
	for _, option := range item.Prediction.Options {
		text, isFalse := c.unmet(option.When, facts)
		switch marked := option.ID == item.Prediction.Answer; {
		case marked && isFalse:
			c.report(option.line, fmt.Sprintf("in %q, the marked answer %q is not what happens: %s", item.ID, option.ID, text),
				"mark another `answer:`, or correct the option's conditions")
		case !marked && !isFalse:
			c.report(option.line, fmt.Sprintf("in %q, the option %q is what happens, and is not the marked answer", item.ID, option.ID),
				"mark it as the `answer:`, or give it conditions that set it apart")
		}
	}
}

func (c *checker) exercise(e Exercise) {
	if facts, sound := c.play(e.line, "", e.Item, nil, e.Goals); sound {
		if _, fails := c.unmet(e.Goals, facts); !fails {
			c.report(e.line, fmt.Sprintf("%q passes untouched", e.ID), "add a goal that only a change can meet")
		}
	}
	if e.Prediction != nil {
		if facts, sound := c.play(e.line, fmt.Sprintf("the attempt at %q", e.ID), e.Item, e.Attempt, e.Prediction.conditions()); sound {
			c.prediction(e.Item, facts)
		}
	}
	var solved Solved
	if c.err == nil {
		solved, c.err = c.run.solve(e)
	}
	c.solution(e, "solution", e.Solution, solved)
	if e.SolutionSQL != "" && !e.InSQL() {
		c.solution(e, "`solution_sql`", e.solvedInSQL, solved)
	}
	for i, wrong := range e.Wrong {
		name := fmt.Sprintf("wrong answer %d to %q", i+1, e.ID)
		if wrong.starter {
			name = fmt.Sprintf("the starting SQL of %q", e.ID)
		}
		if facts, sound := c.play(wrong.line, name, e.Item, wrong.Entries, e.Goals); sound {
			facts.solved = solved
			if _, fails := c.unmet(e.Goals, facts); !fails {
				c.report(wrong.line, name+" passes", "add a goal that it does not meet")
			}
		}
	}
}

func (c *checker) solution(e Exercise, name string, entries []sandbox.Entry, solved Solved) {
	if facts, sound := c.play(e.line, fmt.Sprintf("the %s of %q", name, e.ID), e.Item, entries, e.Goals); sound {
		facts.solved = solved
		if text, fails := c.unmet(e.Goals, facts); fails {
			c.report(e.line, fmt.Sprintf("%q fails with its own %s: %s", e.ID, name, text), "correct the solution or the goal")
		}
	}
}

// CheckTranslations reports what one language's prose has and another's lacks.
func (l *Lesson) CheckTranslations() (problems Problems) {
	for _, language := range l.Languages() {
		has, missing := l.texts[language].parts(), map[string]string{}
		for _, other := range l.Languages() {
			for part := range l.texts[other].parts() {
				if !has[part] {
					missing[part] = other
				}
			}
		}
		for _, part := range slices.Sorted(maps.Keys(missing)) {
			reporter{path.Join(l.ID, language+".md"), &problems}.report(1, fmt.Sprintf("%s is in %s.md and not here", part, missing[part]), "translate it")
		}
	}
	return problems
}

func (t *Text) parts() map[string]bool {
	parts := map[string]bool{}
	add := func(name string, html HTML) {
		if html != "" {
			parts[name] = true
		}
	}
	add("the paragraph under the title", t.Lead)
	for id, section := range t.Sections {
		in := " of {#" + id + "}"
		for name, html := range map[string]HTML{"the text": section.Body, "`### after`": section.After, "`### solution`": section.Solution, "`### write`": section.Write} {
			add(name+in, html)
		}
		for i, hint := range section.Hints {
			add(fmt.Sprintf("hint %d%s", i+1, in), hint)
		}
		for option, text := range section.Options {
			add("the reply to option "+option+in, text.Reply)
		}
	}
	return parts
}
