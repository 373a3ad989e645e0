package store

import "context"

// KeepPreviousLab stores the log of a lab that has been replaced.
func (s *Store) KeepPreviousLab(ctx context.Context, student string, log []byte) error {
	return s.writeFor(ctx, student, func(t *transaction) {
		t.exec(`REPLACE INTO previous_labs VALUES (?, ?)`, student, log)
	})
}

// PreviousLab returns what KeepPreviousLab stored, or nil.
func (s *Store) PreviousLab(ctx context.Context, student string) (log []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT log FROM previous_labs WHERE student = ?`, student).Scan(&log)
	return log, ignoreNoRows(err)
}

// HasPreviousLab reports whether PreviousLab would return a log.
func (s *Store) HasPreviousLab(ctx context.Context, student string) (found bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM previous_labs WHERE student = ?)`, student).Scan(&found)
	return found, err
}
