package learning

import (
	"context"

	"tempano/lessons"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// Mistake is a mistake that a lesson invites the student to make.
type Mistake struct {
	Workspace
	Step  lessons.Step
	study *Study
}

// Mistake returns one of the lesson's mistakes.
func (s *Study) Mistake(id string) (Mistake, error) {
	step, err := find(s.Lesson.Mistakes, id)
	return Mistake{s.itemWorkspace(domain.MistakeScope, step.Item), step, s}, err
}

// Run runs the mistake's ops, unless they have run.
func (m Mistake) Run() Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		return m.study.run(ctx, m.Workspace, log, m.Step)
	}
}

// Reset takes the mistake back.
func (m Mistake) Reset() Change { return reset }

// Result makes a change, and reads the mistake's result. It is nil if the mistake has not been made.
func (m Mistake) Result(ctx context.Context, change Change) (*Result, error) {
	return readAfter(ctx, m.Workspace, change, func(log *workspace.Workspace) (*Result, error) { return stepResult(ctx, log, m.Step) })
}
