package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// ErrStaleOp means that the op that a page offered to undo or redo is not the one
// that would be now.
var ErrStaleOp = errors.New("the log has changed since the page was made")

// Seen is the end of a log as a page showed it. Either field may be left out.
type Seen struct {
	Point  *int
	Digest string
}

// Undo takes back the last action, if the log still ends as it was seen. A repeat
// of the same undo does nothing, and any other difference is ErrStaleOp.
func (w Workspace) Undo(seen Seen) Change {
	return func(ctx context.Context, log *workspace.Workspace) error { return w.undo(ctx, log, &seen) }
}

// undo fills in seen.Point, so that work that is repeated undoes only once.
func (w Workspace) undo(ctx context.Context, log *workspace.Workspace, seen *Seen) error {
	if seen.Digest != "" && (log.Len() == 0 || log.Records()[log.Len()-1].Digest != seen.Digest) {
		undone, err := w.course.store.Undone(ctx, w.key(), valueOr(seen.Point, log.Len()+1)-1, false)
		if err == nil && (undone == nil || undone.Digest != seen.Digest) {
			return ErrStaleOp
		}
		return err
	}
	seen.Point = new(valueOr(seen.Point, log.Len()))
	point, acted := lastAction(log)
	if !acted || *seen.Point != log.Len() {
		return nil
	}
	// The ops of a copy share a tag, but each is an entry of the timeline.
	if domain.TagOf(log.Records()[point]).IsCopy() {
		point = log.Len() - 1
	}
	return log.Truncate(point)
}

// redo runs again what the last undo took back. digest, if given, must be that of
// its first op.
func (e Editor) redo(ctx context.Context, log *workspace.Workspace, digest string) error {
	if slices.ContainsFunc(log.Records(), func(r workspace.Record) bool { return r.Digest == digest }) {
		return nil
	}
	first, err := e.course.store.Undone(ctx, e.key(), log.Len(), true)
	if err != nil {
		return err
	}
	if first == nil || (digest != "" && digest != first.Digest) {
		return ErrStaleOp
	}
	ops := []sandbox.Op{first.Op}
	for !domain.TagOf(*first).IsCopy() {
		next, err := e.course.store.Undone(ctx, e.key(), log.Len()+len(ops), true)
		if err != nil {
			return err
		}
		if next == nil || next.Tag != first.Tag {
			break
		}
		ops = append(ops, next.Op)
	}
	return e.extend(ctx, log, domain.TagOf(*first), ops...)
}

func valueOr(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}
