package server

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"tempano/sandbox/workspace"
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

// openStore gives up the warehouses, which can be rebuilt, if a migration has no space.
func openStore(ctx context.Context, config Config) (*store.Store, error) {
	db, err := store.Open(ctx, config.DataDir, config.Now)
	if workspace.DiskFull(err) && emptyWarehouses(config.DataDir) == nil {
		db, err = store.Open(ctx, config.DataDir, config.Now)
	}
	if workspace.DiskFull(err) {
		return nil, fmt.Errorf("the disk has no space to create or upgrade the database; free some and start again: %w", err)
	}
	return db, err
}

// emptyWarehouses leaves their folder, which a full disk may have no space to make.
func emptyWarehouses(dataDir string) error {
	dir := filepath.Join(dataDir, warehousesFolder)
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Mkdir(dir, 0o700)
}
