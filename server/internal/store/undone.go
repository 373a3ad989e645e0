package store

import (
	"context"
	"database/sql"

	"tempano/sandbox/workspace"
)

// updateUndone prepares for a log to be cut at keep and extended with more. It
// reports whether more is what was undone there.
func (t *transaction) updateUndone(log, keep int, more []workspace.Record) (redone bool) {
	// In a crowded database, undoing is how a student frees space.
	if len(more) == 0 && !t.crowded {
		t.exec(`REPLACE INTO undone_ops SELECT * FROM ops WHERE log = ? AND position >= ?`, log, keep)
		return false
	}
	for i, record := range more {
		redone = false
		t.get(&redone, `DELETE FROM undone_ops WHERE log = ? AND position = ? AND digest = ? AND tag = ? RETURNING TRUE`,
			log, keep+i, record.Digest, record.Tag)
		if !redone {
			break
		}
	}
	if !redone {
		t.exec(`DELETE FROM undone_ops WHERE log = ?`, log)
	}
	return redone
}

// Undone returns the op that was undone at a position, or nil. It has
// only its first rows, unless whole is true.
func (s *Store) Undone(ctx context.Context, key workspace.Key, position int, whole bool) (undone *workspace.Record, err error) {
	err = s.each(ctx, "reading an undone op", func(rows *sql.Rows) error {
		record, _, err := scanRecord(rows)
		undone = &record
		return err
	}, `SELECT tag, digest, row_count, bytes, refusal, iif(?, ifnull(whole, head), head)
		FROM logs JOIN undone_ops ON undone_ops.log = logs.id WHERE student = ? AND scope = ? AND position = ?`, whole, key.Student, key.Scope, position)
	return undone, err
}

// ForgetUndone leaves a log with nothing to redo.
func (s *Store) ForgetUndone(ctx context.Context, key workspace.Key) error {
	return s.write(ctx, "forgetting undone ops", func(t *transaction) {
		t.exec(`DELETE FROM undone_ops WHERE log IN (SELECT id FROM logs WHERE student = ? AND scope = ?)`, key.Student, key.Scope)
	})
}
