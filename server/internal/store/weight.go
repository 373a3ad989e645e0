package store

import (
	"context"
	"strings"

	"tempano/sandbox/session"
)

// Weight measures a log without loading it. One that does not exist weighs nothing.
type Weight struct {
	Ops, Rows int
	Bytes     int64
}

// WeighLog measures what Load would return.
func (s *Store) WeighLog(ctx context.Context, key session.Key) (w Weight, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT count(*), ifnull(sum(row_count), 0), ifnull(sum(bytes), 0)
		FROM logs JOIN ops ON ops.log = logs.id WHERE student = ? AND scope = ?`, key.Student, key.Scope).Scan(&w.Ops, &w.Rows, &w.Bytes)
	return w, wrap("measuring a log", err)
}

// WeighShared measures the bytes that Shared would return.
func (s *Store) WeighShared(ctx context.Context, code string) (w Weight, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT length(log) FROM shares WHERE code = ?`, strings.ToLower(code)).Scan(&w.Bytes)
	return w, wrap("measuring a shared log", ignoreNoRows(err))
}

// WeighSavedLog measures the bytes that SavedLog would return.
func (s *Store) WeighSavedLog(ctx context.Context, student string, id int) (w Weight, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT length(log) FROM saved_labs WHERE student = ? AND id = ?`, student, id).Scan(&w.Bytes)
	return w, wrap("measuring a saved lab", ignoreNoRows(err))
}
