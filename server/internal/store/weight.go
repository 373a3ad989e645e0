package store

import (
	"context"

	"tempano/sandbox"
)

const (
	// blobCopies is how often a stored log is in memory while it is read or written out.
	blobCopies = 4
	// recordWeight is the bytes of memory that an op takes beside its values.
	recordWeight = 1 << 10
)

// reserve waits for the memory that a read is about to take: weight for each of the
// bytes that a query counts. It holds no connection meanwhile.
func (s *Store) reserve(ctx context.Context, weight int64, countBytes string, args ...any) error {
	var bytes int64
	if err := ignoreNoRows(s.reader.QueryRowContext(ctx, countBytes, args...).Scan(&bytes)); err != nil {
		return wrap("measuring a log", err)
	}
	sandbox.MeterOf(ctx).Reserve(bytes * weight)
	return nil
}
