package server

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"tempano/server/internal/store"
)

const warehousesFolder = "warehouses"

// lockDataFolder makes the folder if needed, and takes it for this process. The
// system releases the lock when the process ends, however that happens.
func lockDataFolder(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("making the data folder: %w; choose another with --data-dir", err)
	}
	lock := flock.New(filepath.Join(dir, "tempano.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("locking the data folder: %w; choose another with --data-dir", err)
	}
	if !locked {
		return nil, fmt.Errorf("another tempano is using the data folder %s; stop it, or choose another folder with --data-dir", dir)
	}
	return lock, nil
}

// Backup copies a data folder's database to a new file, while its server runs
// or not. Warehouses are left out, since they are rebuilt from it.
func Backup(ctx context.Context, dataDir, file string) error {
	return store.Copy(ctx, filepath.Join(dataDir, store.FileName), file)
}

// Restore puts a backup into a data folder whose server is stopped. It returns
// the folder that now holds the database it replaced, if there was one.
func Restore(ctx context.Context, dataDir, file string) (replaced string, err error) {
	lock, err := lockDataFolder(dataDir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()

	staging, err := os.MkdirTemp(dataDir, "restoring-")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	if err := store.Copy(ctx, file, filepath.Join(staging, store.FileName)); err != nil {
		return "", err
	}
	// Opening migrates it, or finds that it is too new, before anything is replaced.
	restored, err := store.Open(ctx, staging, time.Now)
	if err != nil {
		return "", err
	}
	keepEarned(ctx, restored, filepath.Join(dataDir, store.FileName))
	if err := restored.Close(); err != nil {
		return "", err
	}
	if replaced, err = setDatabaseAside(dataDir); err != nil {
		return replaced, err
	}
	if err := os.Rename(filepath.Join(staging, store.FileName), filepath.Join(dataDir, store.FileName)); err != nil {
		return replaced, err
	}
	return replaced, os.RemoveAll(filepath.Join(dataDir, warehousesFolder))
}

// keepEarned carries marks over from the database that a backup replaces. That one
// may be damaged, which must not stop the restore.
func keepEarned(ctx context.Context, restored *store.Store, replaced string) {
	if _, err := os.Stat(replaced); errors.Is(err, fs.ErrNotExist) {
		return
	}
	if err := restored.KeepEarned(ctx, replaced); err != nil {
		slog.Warn("marks earned since the backup could not be read, and are not restored", "error", err)
	}
}

// setDatabaseAside takes the write-ahead log too, which would corrupt another database.
func setDatabaseAside(dataDir string) (aside string, err error) {
	for _, name := range []string{store.FileName, store.FileName + "-wal", store.FileName + "-shm"} {
		if _, err := os.Stat(filepath.Join(dataDir, name)); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if aside == "" {
			if aside, err = os.MkdirTemp(dataDir, "replaced-"); err != nil {
				return "", err
			}
		}
		if err := os.Rename(filepath.Join(dataDir, name), filepath.Join(aside, name)); err != nil {
			return aside, err
		}
	}
	return aside, nil
}
