package store

import (
	"context"
	"errors"
	"fmt"
	"os"
)

// Copy writes a consistent copy of a database to a new file, after checking
// that it is whole and is Témpano's. A server may be writing to it meanwhile.
func Copy(ctx context.Context, from, to string) (err error) {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	db, err := connect(from, 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	var verdict string
	var ours bool
	err = db.QueryRowContext(ctx, `SELECT (SELECT quick_check FROM pragma_quick_check),
		(SELECT user_version > 0 FROM pragma_user_version) AND EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'marks')`).Scan(&verdict, &ours)
	switch {
	case err != nil:
		return fmt.Errorf("%s is damaged, or is not a database: %w", from, err)
	case verdict != "ok":
		return fmt.Errorf("%s is damaged: %s", from, verdict)
	case !ours:
		return fmt.Errorf("%s is not a Témpano database", from)
	}

	// Made first, so that it is private and never replaces a file.
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, to)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}
