package store

import (
	"context"
	"fmt"
	"os"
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
	return s.write(ctx, "checking the database", func(t *transaction) { t.exec(fmt.Sprintf(`PRAGMA user_version = %d`, version)) })
}
