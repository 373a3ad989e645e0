package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Check proves that the database is still in its folder, and can be read and
// written.
func (s *Store) Check(ctx context.Context) error {
	// An open connection would go on writing to a file that has been deleted.
	if _, err := os.Stat(s.path); err != nil {
		return err
	}
	var version int
	if err := s.reader.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	return s.write(ctx, func(t *transaction) { t.exec(fmt.Sprintf(`PRAGMA user_version = %d`, version)) })
}

// diskFull makes SQLite's ways of reporting a full disk match the system's.
func diskFull(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && (cause.Code() == sqlite3.SQLITE_FULL || cause.Code() == sqlite3.SQLITE_IOERR_SHMSIZE) {
		return fmt.Errorf("%w: %w", err, syscall.ENOSPC)
	}
	return err
}
