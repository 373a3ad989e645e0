// Package engine turns an op into a commit on a real Iceberg table. It is the only
// package that writes a table's files. Its comments call iceberg-go "the engine", and
// the files named guard_*.go work round its faults.
package engine

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// The two entries that a warehouse keeps in its directory.
const (
	CatalogFile = "kiosko_catalog.db"
	Folder      = "kiosko_warehouse"
)

// Warehouse is one catalog and the files of its tables. It is for one goroutine at a time.
type Warehouse struct {
	// Reader reads the tables as they are, or once were.
	inspect.Reader

	root   *os.Root
	limits sandbox.Limits
	// occupied is the part of the quota that is not for the tables.
	occupied int64

	db      *sql.DB // nil until first needed
	cache   *inspect.Cache
	written written
}

// Open opens the warehouse in dir, making dir if needed. Other files in dir are
// left alone.
func Open(dir string, limits sandbox.Limits) (*Warehouse, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	cache := kept.take(dir)
	return &Warehouse{Reader: inspect.NewReader(tableFiles{root}, cache), root: root, limits: limits, cache: cache}, nil
}

// Limit sets the limits for the calls that follow. occupied is how many bytes of
// the quota are taken by other things than the tables' files.
func (w *Warehouse) Limit(limits sandbox.Limits, occupied int64) {
	w.limits, w.occupied = limits, occupied
}

// Remove deletes a closed warehouse, and what has been decoded from it.
func Remove(dir string) error {
	kept.take(dir)
	return os.RemoveAll(dir)
}

// Close releases the warehouse. Its files stay.
func (w *Warehouse) Close() error {
	kept.keep(w.root.Name(), w.cache)
	return errors.Join(w.disconnect(), w.root.Close())
}

// Version returns the version of iceberg-go in this binary, such as
// "v0.7.0".
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == "github.com/apache/iceberg-go" {
				return module.Version
			}
		}
	}
	return "unknown"
}
