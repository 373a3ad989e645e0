package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// ErrOpNotOffered means that an exercise does not take that kind of op.
var ErrOpNotOffered = errors.New("that kind of op is not offered here")

// Editor is a workspace whose ops the student writes: the lab, or an exercise.
type Editor struct {
	Workspace
	// Kinds lists the ops that it takes.
	Kinds []sandbox.Kind
	// Study is nil in the lab, and Exercise wherever nothing is graded.
	Study    *Study
	Exercise *lessons.Exercise
}

// extend runs ops and, in an exercise, stores them together with what they earn.
func (e Editor) extend(ctx context.Context, log *workspace.Workspace, tag domain.Tag, ops ...sandbox.Op) error {
	if e.Study == nil {
		return log.Extend(string(tag), ops...)
	}
	return e.Study.extend(ctx, e.Workspace, log, tag, ops, func() ([]lessons.Fact, error) { return e.grade(log, tag) })
}

// takeBack shortens the log, and notes what is then in the way of an exercise. The
// log goes back to a table that has been graded, so no fact depends on that note.
func (e Editor) takeBack(ctx context.Context, shorten func(*workspace.Workspace) error) error {
	return e.use(ctx, func(log *workspace.Workspace) error {
		if err := shorten(log); err != nil || e.Exercise == nil {
			return err
		}
		facts, err := e.grade(log, "")
		if err != nil {
			return err
		}
		return e.Study.record(ctx, facts...)
	})
}

// Ran is an op that is in the log.
type Ran struct {
	// Point is the one after the op.
	Point   int
	Refusal *sandbox.Refusal
}

// Run runs an op, unless the request with that key has run one already. An op
// that Iceberg refuses is logged; one over a limit is a *sandbox.Refusal error.
func (e Editor) Run(ctx context.Context, requestKey string, op sandbox.Op) (ran Ran, err error) {
	tag := domain.OwnTag(requestKey)
	err = e.use(ctx, func(log *workspace.Workspace) error {
		if _, _, repeated := log.Span(string(tag)); !repeated {
			if !slices.Contains(e.Kinds, op.Kind) {
				return ErrOpNotOffered
			}
			if err := e.extend(ctx, log, tag, op); err != nil {
				return err
			}
		}
		_, ran.Point, _ = log.Span(string(tag))
		ran.Refusal = log.Records()[ran.Point-1].Refusal
		return nil
	})
	return ran, err
}

// Undo is Workspace.Undo, with grading.
func (e Editor) Undo(ctx context.Context, seen Seen) error {
	return e.takeBack(ctx, func(log *workspace.Workspace) error { return e.undo(ctx, log, &seen) })
}

// Redo runs the op that was last undone. digest, if given, must be that op's.
func (e Editor) Redo(ctx context.Context, digest string) error {
	return e.use(ctx, func(log *workspace.Workspace) error { return e.redo(ctx, log, digest) })
}

// Reset goes back to the seed. The lab has a Reset of its own, which saves it first.
func (e Editor) Reset(ctx context.Context) error {
	return e.takeBack(ctx, (*workspace.Workspace).Reset)
}
