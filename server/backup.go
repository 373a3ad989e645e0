package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tempano/server/internal/store"
)

// ErrNewerMarks means that a restore would lose marks, or might, and was not made.
var ErrNewerMarks = errors.New("nothing was restored")

// Backup copies a data folder's database to a new file, while its server runs
// or not. Warehouses are left out, since they are rebuilt from it.
func Backup(ctx context.Context, dataDir, file string) error {
	return store.WriteBackup(ctx, filepath.Join(dataDir, store.FileName), file)
}

// Restoration tells what a restore costs.
type Restoration struct {
	store.Differences
	// Unreadable is why Differences may be incomplete.
	Unreadable error
	// HadDigest is false for a backup whose bytes could not be checked.
	HadDigest bool
	// Replaced is the folder that holds the replaced database, if there was one.
	Replaced string
}

// Restore puts a backup into a data folder whose server is stopped. The folder then
// holds what the backup does, less the students who have deleted their own data.
// Unless discardNewer is true, it returns ErrNewerMarks instead of losing marks.
func Restore(ctx context.Context, dataDir, file string, discardNewer bool) (r Restoration, err error) {
	lock, err := lockDataFolder(dataDir)
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	staging, err := os.MkdirTemp(dataDir, "restoring-")
	if err != nil {
		return r, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	if r.HadDigest, err = store.UnpackBackup(ctx, file, staging); err != nil {
		return r, err
	}
	// Opening migrates it, or finds that it is too new, before anything is replaced.
	restored, err := store.Open(ctx, staging, time.Now)
	if err != nil {
		return r, err
	}
	r.Differences, r.Unreadable = compareWithFolder(ctx, restored, dataDir, filepath.Join(staging, "replaced"))
	if err := restored.Close(); err != nil {
		return r, err
	}
	// Damage is what a backup is for. After any other failure, the marks may well be there.
	uncounted := r.Unreadable != nil && !store.Damaged(r.Unreadable)
	if (len(r.NewerMarks) > 0 || uncounted) && !discardNewer {
		return r, ErrNewerMarks
	}

	if err := emptyWarehouses(dataDir); err != nil {
		return r, err
	}
	if r.Replaced, err = setDatabaseAside(dataDir); err != nil {
		return r, err
	}
	return r, os.Rename(filepath.Join(staging, store.FileName), filepath.Join(dataDir, store.FileName))
}

// compareWithFolder migrates a copy of the folder's database, so that the two have
// one schema and the folder stays as it is.
func compareWithFolder(ctx context.Context, restored *store.Store, dataDir, scratch string) (d store.Differences, err error) {
	names := databaseFiles(dataDir)
	if len(names) == 0 {
		return d, nil
	}
	if err := os.Mkdir(scratch, 0o700); err != nil {
		return d, err
	}
	for _, name := range names {
		if err := copyFile(filepath.Join(dataDir, name), filepath.Join(scratch, name)); err != nil {
			return d, err
		}
	}
	current, err := store.Open(ctx, scratch, time.Now)
	if err == nil {
		err = current.Close()
	}
	if err != nil {
		return d, err
	}
	return restored.PrepareToReplace(ctx, filepath.Join(scratch, store.FileName))
}

// databaseFiles names those that are there. The write-ahead log holds the last
// commits, and would corrupt another database.
func databaseFiles(dataDir string) (names []string) {
	for _, name := range []string{store.FileName, store.FileName + "-wal", store.FileName + "-shm"} {
		if _, err := os.Stat(filepath.Join(dataDir, name)); !errors.Is(err, fs.ErrNotExist) {
			names = append(names, name)
		}
	}
	return names
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

func setDatabaseAside(dataDir string) (aside string, err error) {
	names := databaseFiles(dataDir)
	if len(names) == 0 {
		return "", nil
	}
	if aside, err = os.MkdirTemp(dataDir, "replaced-"); err != nil {
		return "", err
	}
	for _, name := range names {
		if err := os.Rename(filepath.Join(dataDir, name), filepath.Join(aside, name)); err != nil {
			return aside, fmt.Errorf("setting the database aside: %w", err)
		}
	}
	return aside, nil
}
