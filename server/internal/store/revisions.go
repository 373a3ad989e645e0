package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tempano/lessons"
	"tempano/sandbox/workspace"
)

// ErrNoRevision means that no lesson has, or still has, that revision.
var ErrNoRevision = errors.New("no such revision")

// KeepRevisions stores frozen lessons, by revision, and drops the old ones that
// no student is on. On a full disk that waits for the first write of a student's,
// so that the server can start.
func (s *Store) KeepRevisions(ctx context.Context, frozen map[string][]byte) error {
	s.unsavedRevisions.Store(&frozen)
	if err := s.saveRevisions(ctx); !workspace.DiskFull(err) {
		return err
	}
	return nil
}

func (s *Store) saveRevisions(ctx context.Context) error {
	frozen := s.unsavedRevisions.Load()
	if frozen == nil {
		return nil
	}
	err := s.write(ctx, "saving lesson revisions", func(t *transaction) {
		// A request that is under way may be about to pin the outgoing revision.
		t.exec(`UPDATE revisions SET retired_at = ? WHERE retired_at IS NULL`, s.now().Unix())
		for revision, lesson := range *frozen {
			t.exec(`REPLACE INTO revisions VALUES (?, NULL, ?)`, revision, lesson)
		}
		t.exec(`DELETE FROM revisions WHERE retired_at < ? AND id NOT IN (SELECT value FROM marks WHERE kind = ?)`,
			s.now().Add(-time.Hour).Unix(), lessons.Pinned)
	})
	if err == nil {
		s.unsavedRevisions.CompareAndSwap(frozen, nil)
	}
	return err
}

// Revision returns a frozen lesson.
func (s *Store) Revision(ctx context.Context, revision string) (frozen []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT lesson FROM revisions WHERE id = ?`, revision).Scan(&frozen)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoRevision
	}
	return frozen, wrap("reading a lesson revision", err)
}
