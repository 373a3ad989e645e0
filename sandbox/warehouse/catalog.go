package warehouse

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"

	"github.com/apache/iceberg-go"
	sqlcatalog "github.com/apache/iceberg-go/catalog/sql"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

const catalogName = "kiosko"

// A warehouse can be rebuilt from its log, so it does without durability. It has
// one user at a time, so it does without locks too.
const pragmas = "nolock=1&_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)"

// connect returns the catalog's database, whose file the first query creates.
func (w *Warehouse) connect() (*sql.DB, error) {
	if w.db != nil {
		return w.db, nil
	}
	path := filepath.ToSlash(filepath.Join(w.root.Name(), CatalogFile))
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/"), RawQuery: pragmas}
	var err error
	w.db, err = sql.Open("sqlite", uri.String())
	return w.db, err
}

func (w *Warehouse) disconnect() error {
	db := w.db
	if db == nil {
		return nil
	}
	w.db, w.catalog = nil, nil
	return db.Close()
}

func (w *Warehouse) hasCatalog() bool {
	_, err := w.root.Stat(CatalogFile)
	return !errors.Is(err, fs.ErrNotExist)
}

// engineCatalog returns the engine's view of the catalog, creating it if needed.
func (w *Warehouse) engineCatalog() (*sqlcatalog.Catalog, error) {
	if w.catalog != nil {
		return w.catalog, nil
	}
	isNew := !w.hasCatalog()
	if empty := emptyCatalog.Load(); isNew && empty != nil {
		if err := w.root.WriteFile(CatalogFile, *empty, 0o600); err != nil {
			return nil, err
		}
		isNew = false
	}
	db, err := w.connect()
	if err != nil {
		return nil, err
	}
	properties := iceberg.Properties{"warehouse": Folder, "init_catalog_tables": strconv.FormatBool(isNew)}
	if w.catalog, err = sqlcatalog.NewCatalog(catalogName, db, sqlcatalog.SQLite, properties); err != nil || !isNew {
		return w.catalog, err
	}
	if empty, err := w.root.ReadFile(CatalogFile); err == nil {
		emptyCatalog.Store(&empty)
	}
	return w.catalog, nil
}

// emptyCatalog is the first catalog that the engine made, before it had a table.
// Copying it is quicker than creating its SQL tables for each warehouse.
var emptyCatalog atomic.Pointer[[]byte]

// pointer returns the table's name and the metadata file that the catalog names.
// Both are empty before the table exists.
func (w *Warehouse) pointer(ctx context.Context) (name, location string, err error) {
	if !w.hasCatalog() {
		return "", "", nil
	}
	db, err := w.connect()
	if err != nil {
		return "", "", err
	}
	const query = `SELECT table_namespace || '.' || table_name, metadata_location FROM iceberg_tables WHERE catalog_name = ?`
	err = db.QueryRowContext(uninterrupted(ctx), query, catalogName).Scan(&name, &location)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return "", "", fmt.Errorf("reading the catalog: %w", err)
	}
	return name, location, nil
}

// movePointer does what no Iceberg commit can: it goes back to an older file.
func (w *Warehouse) movePointer(ctx context.Context, location, previous string) error {
	_, current, err := w.pointer(ctx)
	if err != nil || current == location {
		return err
	}
	if current == "" {
		return errors.New("the catalog has no table")
	}
	const update = `UPDATE iceberg_tables SET metadata_location = ?, previous_metadata_location = NULLIF(?, '')`
	_, err = w.db.ExecContext(uninterrupted(ctx), update, location, previous)
	return withDiskFull(err)
}

// catalogIsSound reads every page of the catalog anew.
func (w *Warehouse) catalogIsSound(ctx context.Context) bool {
	if w.disconnect() != nil {
		return false
	}
	if !w.hasCatalog() {
		return true
	}
	db, err := w.connect()
	var verdict string
	return err == nil && db.QueryRowContext(uninterrupted(ctx), `PRAGMA integrity_check`).Scan(&verdict) == nil && verdict == "ok"
}

// uninterrupted is the context for the catalog's short queries. A cancelled one
// would roll back in the background, holding the lock that Restore then needs.
func uninterrupted(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

// withDiskFull makes SQLite's word for a full disk match the system's.
func withDiskFull(err error) error {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok && cause.Code() == sqlitecodes.SQLITE_FULL {
		return errors.Join(err, syscall.ENOSPC)
	}
	return err
}
