package store

import (
	"context"
	"time"

	"tempano/lessons"
)

// KeepRevisions stores frozen lessons, by revision, and drops the old ones that
// no student is on.
func (s *Store) KeepRevisions(ctx context.Context, frozen map[string][]byte) error {
	return s.write(ctx, "saving lesson revisions", func(t *transaction) {
		// A request that is under way may be about to pin the outgoing revision.
		t.exec(`UPDATE revisions SET retired_at = ? WHERE retired_at IS NULL`, s.now().Unix())
		for revision, lesson := range frozen {
			t.exec(`REPLACE INTO revisions VALUES (?, NULL, ?)`, revision, lesson)
		}
		t.exec(`DELETE FROM revisions WHERE retired_at < ? AND id NOT IN (SELECT value FROM marks WHERE kind = ?)`,
			s.now().Add(-time.Hour).Unix(), lessons.Pinned)
	})
}

// Revision returns a frozen lesson.
func (s *Store) Revision(ctx context.Context, revision string) (frozen []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT lesson FROM revisions WHERE id = ?`, revision).Scan(&frozen)
	return frozen, wrap("reading a lesson revision", err)
}
