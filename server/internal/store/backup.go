package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

const partialBackup = ".tempano-partial-"

// WriteBackup copies a database to a new file, which ends in a digest. The file has
// another name until it is whole. A server may be writing to the database meanwhile.
func WriteBackup(ctx context.Context, database, backup string) (err error) {
	if _, err := os.Lstat(backup); err == nil {
		return fmt.Errorf("%s exists already; choose another name", backup)
	}
	partial, err := os.CreateTemp(filepath.Dir(backup), partialBackup+"*")
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, os.Remove(partial.Name()))
		}
	}()
	if err = copyDatabase(ctx, database, partial.Name()); err == nil {
		err = appendDigest(partial)
	}
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), backup)
}

// RemovePartialBackups deletes, as far as it can, what a crash left of backups that were
// last written to before that time.
func RemovePartialBackups(dir string, before time.Time) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), partialBackup) && info.ModTime().Before(before) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// UnpackBackup checks a backup, and makes it the database of an empty folder. It
// reports whether the backup had a digest, as those up to schema 5 do not.
func UnpackBackup(ctx context.Context, backup, dir string) (hadDigest bool, err error) {
	if hadDigest, err = checkDigest(backup); err != nil {
		return false, err
	}
	database, err := os.OpenFile(filepath.Join(dir, FileName), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return false, err
	}
	return hadDigest, errors.Join(copyDatabase(ctx, backup, database.Name()), database.Sync(), database.Close())
}

// copyDatabase fills an empty file with a consistent copy of a database, after
// checking that it is whole and is Témpano's.
func copyDatabase(ctx context.Context, from, to string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	return evenOnFullDisk(from, func(source location) (err error) {
		db, err := source.connect(1, "")
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()

		var verdict string
		var ours bool
		err = db.QueryRowContext(ctx, `SELECT (SELECT integrity_check FROM pragma_integrity_check),
			(SELECT user_version > 0 FROM pragma_user_version) AND EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'marks')`).Scan(&verdict, &ours)
		switch {
		case Damaged(err):
			return fmt.Errorf("%s is damaged, or is not a database: %w", from, err)
		case sqliteCode(err) == sqlite3.SQLITE_BUSY:
			return fmt.Errorf("%s is locked, as it is by a server that started on a full disk: stop that server first", from)
		case err != nil:
			return wrap("reading "+from, err)
		case verdict != "ok":
			return fmt.Errorf("%s is damaged: %s", from, verdict)
		case !ours:
			return fmt.Errorf("%s is not a Témpano database", from)
		}
		_, err = db.ExecContext(ctx, `VACUUM INTO ?`, to)
		return wrap("copying "+from, err)
	})
}
