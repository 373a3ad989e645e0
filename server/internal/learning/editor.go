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
func (e Editor) takeBack(shorten Change) Change {
	return func(ctx context.Context, log *workspace.Workspace) error {
		if err := shorten(ctx, log); err != nil || e.Exercise == nil {
			return err
		}
		facts, err := e.grade(log, "")
		if err != nil {
			return err
		}
		return e.Study.record(ctx, facts...)
	}
}

// Run runs an op, unless the request with that key has run one already. An op
// that Iceberg refuses is logged; one over a limit is a *sandbox.Refusal error.
func (e Editor) Run(requestKey string, op sandbox.Op) Change {
	return e.runOnce(requestKey, func(*workspace.Workspace) (sandbox.Op, *sandbox.Refusal) { return op, nil })
}

// runOnce builds no op for a request that is sent again, which may no longer fit the
// table that it changed.
func (e Editor) runOnce(requestKey string, build func(*workspace.Workspace) (sandbox.Op, *sandbox.Refusal)) Change {
	tag := domain.OwnTag(requestKey)
	return func(ctx context.Context, log *workspace.Workspace) error {
		if _, _, repeated := log.Span(string(tag)); repeated {
			return nil
		}
		op, refusal := build(log)
		if refusal != nil {
			return refusal
		}
		if !slices.Contains(e.Kinds, op.Kind) {
			return ErrOpNotOffered
		}
		return e.extend(ctx, log, tag, op)
	}
}

// Ran is an op that is in the log, with all the rows of the table that it left.
type Ran struct {
	// Point is the one after the op.
	Point int
	sandbox.Outcome
}

// Report makes the change of the request with that key, and reads what its last op left.
func (e Editor) Report(ctx context.Context, requestKey string, change Change) (Ran, error) {
	return readAfter(ctx, e.Workspace, change, func(log *workspace.Workspace) (ran Ran, err error) {
		_, ran.Point, _ = log.Span(string(domain.OwnTag(requestKey)))
		ran.Outcome, err = log.WholeAt(ran.Point, "")
		return ran, err
	})
}

// Undo is Workspace.Undo, with grading.
func (e Editor) Undo(seen Seen) Change { return e.takeBack(e.Workspace.Undo(seen)) }

// Redo runs the op that was last undone. digest, if given, must be that op's.
func (e Editor) Redo(digest string) Change {
	return func(ctx context.Context, log *workspace.Workspace) error { return e.redo(ctx, log, digest) }
}

// Reset goes back to the seed. The lab has a Reset of its own, which saves it first.
func (e Editor) Reset() Change { return e.takeBack(reset) }
