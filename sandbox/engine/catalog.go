package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"
	"syscall"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"

	"tempano/sandbox/inspect"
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
	w.db = nil
	return db.Close()
}

// hasCatalog is false of an empty file too, which is what a failed first commit leaves.
func (w *Warehouse) hasCatalog() bool {
	info, err := w.root.Stat(CatalogFile)
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || info.Size() > 0)
}

// CatalogSchema is that of Iceberg's JDBC catalog, which PyIceberg's SqlCatalog shares.
const CatalogSchema = `
	CREATE TABLE IF NOT EXISTS iceberg_tables (
		catalog_name TEXT NOT NULL, table_namespace TEXT NOT NULL, table_name TEXT NOT NULL,
		metadata_location TEXT, previous_metadata_location TEXT, iceberg_type TEXT,
		PRIMARY KEY (catalog_name, table_namespace, table_name));
	CREATE TABLE IF NOT EXISTS iceberg_namespace_properties (
		catalog_name TEXT NOT NULL, namespace TEXT NOT NULL, property_key TEXT NOT NULL, property_value TEXT,
		PRIMARY KEY (catalog_name, namespace, property_key));`

// readCatalog returns the catalog's rows, sorted by name.
func (w *Warehouse) readCatalog(ctx context.Context) (tables []Pointer, err error) {
	if !w.hasCatalog() {
		return nil, nil
	}
	db, err := w.connect()
	if err != nil {
		return nil, err
	}
	const query = `SELECT table_namespace || '.' || table_name, metadata_location FROM iceberg_tables WHERE catalog_name = ? ORDER BY 1`
	rows, err := db.QueryContext(uninterrupted(ctx), query, catalogName)
	if err != nil {
		return nil, fmt.Errorf("reading the catalog: %w", err)
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var row Pointer
		if err := rows.Scan(&row.Table, &row.Metadata); err != nil {
			return nil, fmt.Errorf("reading the catalog: %w", err)
		}
		tables = append(tables, row)
	}
	return tables, rows.Err()
}

// writeCatalog makes the catalog that of a listing, in one transaction. Commits, renames,
// drops and undos all end here.
func (w *Warehouse) writeCatalog(ctx context.Context, l Listing) error {
	db, err := w.connect()
	if err != nil {
		return err
	}
	ctx, isNew := uninterrupted(ctx), !w.hasCatalog()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return withDiskFull(err)
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after the commit
	exec := func(statement string, args ...any) {
		if err == nil {
			_, err = tx.ExecContext(ctx, statement, args...)
		}
	}
	if isNew {
		exec(CatalogSchema)
	} else {
		exec(`DELETE FROM iceberg_tables; DELETE FROM iceberg_namespace_properties`)
	}
	for _, row := range l.Tables {
		namespace, name, _ := strings.Cut(row.Table, ".")
		previous := inspect.PreviousMetadata(l.Locate(row.ID()).Files, row.Metadata)
		exec(`INSERT INTO iceberg_tables VALUES (?, ?, ?, ?, NULLIF(?, ''), 'TABLE')`, catalogName, namespace, name, row.Metadata, previous)
		exec(`INSERT OR IGNORE INTO iceberg_namespace_properties VALUES (?, ?, 'exists', 'true')`, catalogName, namespace)
	}
	if err == nil {
		err = tx.Commit()
	}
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
