package store

import (
	"context"
	"database/sql"

	"tempano/sandbox/workspace"
)

// UnjudgedLogs lists the exercises' logs from before schema 6 that may be solved
// and are not recorded as done.
func (s *Store) UnjudgedLogs(ctx context.Context) (keys []workspace.Key, err error) {
	err = s.each(ctx, "listing the logs to judge", func(rows *sql.Rows) error {
		var key workspace.Key
		err := rows.Scan(&key.Student, &key.Scope)
		keys = append(keys, key)
		return err
	}, `SELECT student, scope FROM unjudged_logs JOIN logs ON logs.id = unjudged_logs.log`)
	return keys, err
}

// NoteJudged takes a log off that list.
func (s *Store) NoteJudged(ctx context.Context, key workspace.Key) error {
	return s.write(ctx, "noting that a log was judged", func(t *transaction) {
		t.exec(`DELETE FROM unjudged_logs WHERE log IN (SELECT id FROM logs WHERE student = ? AND scope = ?)`, key.Student, key.Scope)
	})
}
