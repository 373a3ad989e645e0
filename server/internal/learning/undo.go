package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/sandbox/session"
	"tempano/server/internal/store"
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
func (w Workspace) Undo(ctx context.Context, seen Seen) error {
	return w.use(ctx, func(log *session.Workspace) error { return w.undo(ctx, log, &seen) })
}

// undo fills in seen.Point, so that work that is repeated undoes only once.
func (w Workspace) undo(ctx context.Context, log *session.Workspace, seen *Seen) error {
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
	if store.TagOf(log.Records()[point]) == store.CopyTag {
		point = log.Len() - 1
	}
	return log.Truncate(point)
}

// redo runs the undone op again. digest, if given, must be that op's.
func (w Workspace) redo(ctx context.Context, log *session.Workspace, digest string) error {
	if slices.ContainsFunc(log.Records(), func(r session.Record) bool { return r.Digest == digest }) {
		return nil
	}
	undone, err := w.course.store.Undone(ctx, w.key(), log.Len(), true)
	if err != nil {
		return err
	}
	if undone == nil || (digest != "" && digest != undone.Digest) {
		return ErrStaleOp
	}
	return log.Extend(undone.Tag, undone.Op)
}

func valueOr(given *int, otherwise int) int {
	if given == nil {
		return otherwise
	}
	return *given
}
