package learning

import (
	"context"
	"fmt"

	"tempano/lessons"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// OutOfOrderError means that a step was asked for before an earlier one had run.
// Both are indexes of the lesson's steps.
type OutOfOrderError struct{ Due, Asked int }

func (e OutOfOrderError) Error() string {
	return fmt.Sprintf("step %d was asked for before step %d", e.Asked+1, e.Due+1)
}

// StepRun is how a request to run a step ended.
type StepRun struct {
	// Step is the index of the step, and DoneBefore counts those that had run.
	Step, DoneBefore int
	// Rebuilt is true if earlier results have new ids and file names now.
	Rebuilt bool
}

// RunStep runs a main step, unless it has run. With catchUp it first runs the
// steps that are missing before it, which are otherwise an OutOfOrderError.
func (s *Study) RunStep(ctx context.Context, id string, catchUp bool) (StepRun, error) {
	run := StepRun{Step: lessons.Index(s.Lesson.Steps, id)}
	if run.Step < 0 {
		return run, ErrNotFound
	}
	w := s.StepsWorkspace()
	err := w.use(ctx, func(log *workspace.Workspace) error {
		run.DoneBefore = s.stepsDone(log)
		if run.Step > run.DoneBefore && !catchUp {
			return OutOfOrderError{Due: run.DoneBefore, Asked: run.Step}
		}
		for _, step := range s.Lesson.Steps[min(run.DoneBefore, run.Step) : run.Step+1] {
			if err := s.run(ctx, w, log, step); err != nil {
				return err
			}
		}
		_, err := log.Warehouse()
		run.Rebuilt = log.JustRebuilt()
		return err
	})
	return run, err
}

// run runs the ops of a step or a mistake, unless they have run, and records it as done.
func (s *Study) run(ctx context.Context, w Workspace, log *workspace.Workspace, step lessons.Step) error {
	tag := domain.StepTag(step.ID)
	if _, _, ran := log.Span(string(tag)); ran {
		return nil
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
func (s *Study) ResetSteps(ctx context.Context) error {
	if err := s.StepsWorkspace().use(ctx, (*workspace.Workspace).Reset); err != nil {
		return err
	}
	var answers []lessons.Fact
	for _, step := range s.Lesson.Steps {
		if s.Progress.Has(step.ID, lessons.Answer) {
			answers = append(answers, lessons.Fact{Item: step.ID, Kind: lessons.Answer})
		}
	}
	if answers == nil {
		return nil
	}
	return s.record(ctx, answers...)
}

// Steps is what the main steps have done.
type Steps struct {
	// Results has an element for each step that has run. It is nil for those
	// that were not asked for.
	Results []*Result
	// Now is nil until a step has run.
	Now *Now
}

// Steps reads the results of the steps from the index first up to, but not
// including, end. It makes no warehouse for a student who has run none.
func (s *Study) Steps(ctx context.Context, first, end int) (Steps, error) {
	return read(ctx, s.StepsWorkspace(), func(log *workspace.Workspace) (steps Steps, err error) {
		steps.Results = make([]*Result, s.stepsDone(log))
		for i := first; i < min(end, len(steps.Results)); i++ {
			if steps.Results[i], err = stepResult(ctx, log, s.Lesson.Steps[i]); err != nil {
				return steps, err
			}
		}
		if !log.Started() {
			return steps, nil
		}
		now, err := readNow(log)
		steps.Now = &now
		return steps, err
	})
}

// stepResult returns nil if the step has not run.
func stepResult(ctx context.Context, log *workspace.Workspace, step lessons.Step) (*Result, error) {
	from, to, ran := log.Span(string(domain.StepTag(step.ID)))
	if !ran {
		return nil, nil
	}
	result, err := readResult(ctx, log, from, to, step.Diagram)
	if err != nil {
		return nil, err
	}
	if result.Opened, err = chosenFile(ctx, log, result.Diff.After, step.Open); err != nil {
		return nil, err
	}
	result.Outcomes, err = outcomesBetween(log, from, to)
	return &result, err
}
