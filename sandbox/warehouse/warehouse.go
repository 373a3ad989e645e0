// Package warehouse runs ops on a real Iceberg table and reads back what they
// did. It is the only package that knows iceberg-go and Arrow. The files named
// guard_*.go work round the engine's faults; docs/engine.md lists them.
package warehouse

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	sqlcatalog "github.com/apache/iceberg-go/catalog/sql"

	"tempano/sandbox"
)

// The two entries that a warehouse keeps in its directory.
const (
	CatalogFile = "kiosko_catalog.db"
	Folder      = "kiosko_warehouse"
)

// Warehouse is one catalog and the files of its one table. It is for one
// goroutine at a time.
type Warehouse struct {
	root   *os.Root
	limits sandbox.Limits
	// occupied is the part of the quota that is not for the table.
	occupied int64

	db      *sql.DB             // nil until first needed
	catalog *sqlcatalog.Catalog // nil until first needed
	decoded *decoded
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
	return &Warehouse{root: root, limits: limits, decoded: takeDecoded(dir)}, nil
}

// Limit sets the limits for the calls that follow. occupied is how many bytes of
// the quota are taken by other things than the table's files.
func (w *Warehouse) Limit(limits sandbox.Limits, occupied int64) {
	w.limits, w.occupied = limits, occupied
}

// Close releases the warehouse. Its files stay.
func (w *Warehouse) Close() error {
	w.decoded.keepFor(w.root.Name())
	return errors.Join(w.disconnect(), w.root.Close())
}

// EngineVersion returns the version of iceberg-go in this binary, such as
// "v0.7.0".
func EngineVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range info.Deps {
			if module.Path == "github.com/apache/iceberg-go" {
				return module.Version
			}
		}
	}
	return "unknown"
}

// recoverTo, when deferred, turns a panic into an error. The engine panics on
// some damaged files.
func recoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("engine panicked: %v\n%s", cause, debug.Stack())
	}
}
