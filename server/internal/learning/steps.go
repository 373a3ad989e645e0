package learning

import (
	"context"
	"fmt"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// OutOfOrderError means that a step was asked for before an earlier one had run.
// Both are indexes of the lesson's steps.
type OutOfOrderError struct{ Due, Asked int }

func (e OutOfOrderError) Error() string {
	return fmt.Sprintf("step %d was asked for before step %d", e.Asked+1, e.Due+1)
}

// RunStep runs a main step, unless it has run. With catchUp it first runs the
// steps that are missing before it, which are otherwise an OutOfOrderError.
func (s *Study) RunStep(id string, catchUp bool) Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		asked, due := lessons.Index(s.Lesson.Steps, id), s.stepsDone(log)
		switch {
		case asked < 0:
			return ErrNotFound
		case asked > due && !catchUp:
			return OutOfOrderError{Due: due, Asked: asked}
		}
		for _, step := range s.Lesson.Steps[min(due, asked) : asked+1] {
			if err := s.run(ctx, s.StepsWorkspace(), log, step); err != nil {
				return err
			}
		}
		return nil
	}
}

// run runs the ops of a step or a mistake, unless they have run, and records it as done.
func (s *Study) run(ctx context.Context, w Workspace, log *workspace.Workspace, step lessons.Step) error {
	tag := domain.StepTag(step.ID)
	if _, _, ran := log.Span(string(tag)); ran {
		return nil
	}
	// A step must find the table that its prose speaks of.
	if err := dropOwn(ctx, log); err != nil {
		return err
	}
	return s.extend(ctx, w, log, tag, lessons.Ops(step.Entries), func() ([]lessons.Fact, error) {
		return []lessons.Fact{{Item: step.ID, Kind: lessons.Done, Value: lessons.Yes}}, nil
	})
}

func (s *Study) stepsDone(log *workspace.Workspace) int {
	for i, step := range s.Lesson.Steps {
		if _, _, ran := log.Span(string(domain.StepTag(step.ID))); !ran {
			return i
		}
	}
	return len(s.Lesson.Steps)
}

// ResetSteps takes back every main step and the answers to their predictions.
// Mistakes and exercises have resets of their own.
func (s *Study) ResetSteps() Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		var answers []lessons.Fact
		for _, step := range s.Lesson.Steps {
			if s.Progress.Has(step.ID, lessons.Answer) {
				answers = append(answers, lessons.Fact{Item: step.ID, Kind: lessons.Answer})
			}
		}
		if err := log.Reset(); err != nil || answers == nil {
			return err
		}
		return s.record(ctx, answers...)
	}
}

// StepsQuery asks for the results of the steps from the index First up to, but not
// including, End.
type StepsQuery struct {
	First, End int
	// Still asks for the table as it is, if the step at First has not run.
	Still bool
}

// Steps is what the main steps have done.
type Steps struct {
	// Results has an element for each step that has run. It is nil for those that
	// were not read. First is the index at which reading began.
	Results []*Result
	First   int
	// Now, Tables and Still are nil until a step has run. Tables has no rows.
	Tables []sandbox.State
	Now    *Now
	Still  *Result
}

// Steps makes a change and reads the steps. It makes no warehouse for a student who
// has run none. If the change rebuilt it, every result has new ids and is read again.
func (s *Study) Steps(ctx context.Context, change Change, query StepsQuery) (Steps, error) {
	return readAfter(ctx, s.StepsWorkspace(), change, func(log *workspace.Workspace) (steps Steps, err error) {
		steps.Results, steps.First = make([]*Result, s.stepsDone(log)), query.First
		if log.Started() {
			now, err := readNow(log, "")
			if err != nil {
				return steps, err
			}
			steps.Now = &now
			if steps.Tables, err = describeTables(log); err != nil {
				return steps, err
			}
		}
		if change != nil && log.JustRebuilt() {
			steps.First = 0
		}
		for i := steps.First; i < min(query.End, len(steps.Results)); i++ {
			if steps.Results[i], err = stepResult(ctx, log, s.Lesson.Steps[i]); err != nil {
				return steps, err
			}
		}
		if err := s.addCosts(log, steps.Results); err != nil {
			return steps, err
		}
		if !query.Still || !log.Started() || query.First < len(steps.Results) {
			return steps, nil
		}
		table := ""
		if due := len(steps.Results); due == query.First && due < len(s.Lesson.Steps) {
			table = s.Lesson.Steps[due].StartTable()
		}
		still, err := readStill(ctx, log, table)
		steps.Still = &still
		return steps, err
	})
}

// stepResult returns nil if the step has not run.
func stepResult(ctx context.Context, log *workspace.Workspace, step lessons.Step) (*Result, error) {
	from, to, ran := log.Span(string(domain.StepTag(step.ID)))
	if !ran {
		return nil, nil
	}
	result, err := readResult(ctx, log, from, to, "", step.Diagram)
	if err == nil && step.SQL != "" {
		err = result.answer(ctx, log, step.SQL)
	}
	if err == nil && step.ShowProof {
		result.Outcomes, err = outcomesBetween(log, from, to)
	}
	if err == nil && step.Open == lessons.WholeFolder && result.Diff.After.Table != "" {
		result.Folder, err = readFolder(ctx, log, result.Diff.After)
	}
	return &result, err
}

// Printed reads what is needed to say what the code of a step or a mistake printed. The
// error is ErrGone if it has not run.
func (s *Study) Printed(ctx context.Context, id string) (step lessons.Step, result Result, err error) {
	w := s.StepsWorkspace()
	if mistake, err := s.Mistake(id); err == nil {
		step, w = mistake.Step, mistake.Workspace
	} else if step, err = find(s.Lesson.Steps, id); err != nil {
		return step, result, err
	}
	result, err = read(ctx, w, func(log *workspace.Workspace) (r Result, err error) {
		from, to, ran := log.Span(string(domain.StepTag(id)))
		if !ran {
			return r, ErrGone
		}
		if r.Comparison, err = compare(log, from, to, ""); err == nil {
			r.Outcomes, err = outcomesBetween(log, from, to)
		}
		return r, err
	})
	return step, result, err
}
