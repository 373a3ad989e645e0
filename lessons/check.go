package lessons

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"tempano/sandbox"
)

// Runner runs ops in a fresh warehouse, and returns each one's outcome. The last
// state and the last scan must have all their rows.
type Runner func(ops []sandbox.Op) ([]sandbox.Outcome, error)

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
	if _, sound := c.play(l.setupLine, "the setup", nil, l.Setup); !sound {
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

// play runs entries after start, and reports whether each met the refusal that
// it declares, or none.
func (c *checker) play(line int, what string, start, entries []sandbox.Entry) (facts Facts, sound bool) {
	if c.err != nil {
		return facts, false
	}
	var outcomes []sandbox.Outcome
	if outcomes, c.err = c.run(Ops(slices.Concat(start, entries))); c.err != nil {
		return facts, false
	}
	outcomes = slices.Insert(outcomes, 0, sandbox.Outcome{})[len(start):]
	facts, sound = Facts{Diff: sandbox.Compare(outcomes[0].State, outcomes[len(entries)].State)}, true
	for i, entry := range entries {
		got := outcomes[i+1]
		facts.Entries, facts.Scan = append(facts.Entries, sandbox.Entry{Op: entry.Op, Refusal: got.Refusal}), cmp.Or(got.Scan, facts.Scan)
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

// attempt is play for a route through an exercise, with what its goals need.
func (c *checker) attempt(line int, what string, e Exercise, entries []sandbox.Entry) (facts Facts, sound bool) {
	_, sound = c.play(line, what, e.Start, entries)
	if sound {
		facts, c.err = e.facts(c.run, Ops(entries))
	}
	return facts, sound && c.err == nil
}

// facts runs ops after the exercise's start, one more each time, so that every
// state comes with all its rows.
func (e Exercise) facts(run Runner, ops []sandbox.Op) (facts Facts, err error) {
	var start sandbox.State
	for n := range len(ops) + 1 {
		outcomes, err := run(slices.Concat(Ops(e.Start), ops[:n]))
		if err != nil {
			return Facts{}, err
		}
		var last sandbox.Outcome
		if len(outcomes) > 0 {
			last = outcomes[len(outcomes)-1]
		}
		if n == 0 {
			start = last.State
		}
		facts.Diff = sandbox.Compare(start, last.State)
		if n > 0 {
			facts.Entries = append(facts.Entries, sandbox.Entry{Op: ops[n-1], Refusal: last.Refusal})
			facts.Scan = cmp.Or(last.Scan, facts.Scan)
			facts.Moments = append(facts.Moments, Facts{Diff: facts.Diff, Entries: facts.Entries[n-1:], Scan: last.Scan})
		}
	}
	return facts, nil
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
	facts, sound := c.play(step.line, fmt.Sprintf("%q", step.ID), step.Start, step.Entries)
	if !sound {
		return false
	}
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
	if facts, sound := c.attempt(e.line, "", e, nil); sound {
		if _, fails := c.unmet(e.Goals, facts); !fails {
			c.report(e.line, fmt.Sprintf("%q passes untouched", e.ID), "add a goal that only a change can meet")
		}
	}
	if e.Prediction != nil {
		if facts, sound := c.play(e.line, fmt.Sprintf("the attempt at %q", e.ID), e.Start, e.Attempt); sound {
			c.prediction(e.Item, facts)
		}
	}
	if facts, sound := c.attempt(e.line, fmt.Sprintf("the solution of %q", e.ID), e, e.Solution); sound {
		if text, fails := c.unmet(e.Goals, facts); fails {
			c.report(e.line, fmt.Sprintf("%q fails with its own solution: %s", e.ID, text), "correct the solution or the goal")
		}
	}
	for i, wrong := range e.Wrong {
		name := fmt.Sprintf("wrong answer %d to %q", i+1, e.ID)
		if facts, sound := c.attempt(wrong.line, name, e, wrong.Entries); sound {
			if _, fails := c.unmet(e.Goals, facts); !fails {
				c.report(wrong.line, name+" passes", "add a goal that it does not meet")
			}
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
