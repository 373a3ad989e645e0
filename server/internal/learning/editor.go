package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/store"
)

// ErrOpNotOffered means that an exercise does not take that kind of op.
var ErrOpNotOffered = errors.New("that kind of op is not offered here")

// Editor is a workspace whose ops the student writes: the lab, or an exercise.
type Editor struct {
	Workspace
	// Kinds lists the ops that it takes.
	Kinds []sandbox.Kind
	// Study and Exercise are nil in the lab, where nothing is graded.
	Study    *Study
	Exercise *lessons.Exercise
}

// change changes the log and, in an exercise, grades what it then holds.
func (e Editor) change(ctx context.Context, apply func(*session.Workspace) error) error {
	return e.use(ctx, func(log *session.Workspace) error {
		if e.Exercise == nil {
			return apply(log)
		}
		if err := e.Study.mark(ctx); err != nil {
			return err
		}
		if err := apply(log); err != nil {
			return err
		}
		return e.Study.grade(ctx, log, *e.Exercise)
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
	tag := string(store.OwnTag(requestKey))
	err = e.change(ctx, func(log *session.Workspace) error {
		_, _, repeated := log.Span(tag)
		if !repeated && !slices.Contains(e.Kinds, op.Kind) {
			return ErrOpNotOffered
		}
		if err := log.Run(tag, op); err != nil {
			return err
		}
		_, ran.Point, _ = log.Span(tag)
		ran.Refusal = log.Records()[ran.Point-1].Refusal
		return nil
	})
	return ran, err
}

// Undo is Workspace.Undo, with grading.
func (e Editor) Undo(ctx context.Context, seen Seen) error {
	return e.change(ctx, func(log *session.Workspace) error { return e.undo(ctx, log, &seen) })
}

// Redo runs the op that was last undone. digest, if given, must be that op's.
func (e Editor) Redo(ctx context.Context, digest string) error {
	return e.change(ctx, func(log *session.Workspace) error { return e.redo(ctx, log, digest) })
}

// Reset goes back to the seed. The lab has a Reset of its own, which saves it first.
func (e Editor) Reset(ctx context.Context) error { return e.change(ctx, (*session.Workspace).Reset) }
