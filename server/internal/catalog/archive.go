package catalog

import (
	"archive/zip"
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"tempano/sandbox/engine"
)

// Archive writes a zip of the catalog's files, with its names and pointers in catalog.db.
// Nothing can change the catalog meanwhile, so to must not wait for a client.
func (c *Catalog) Archive(ctx context.Context, to io.Writer) error {
	return c.locked(func(r *record) error {
		files, err := c.Files("")
		if err != nil {
			return err
		}
		database, _, err := c.all.receive(bytes.NewReader(nil))
		if err != nil {
			return err
		}
		defer os.Remove(database)
		archive := zip.NewWriter(to)
		if err = writeSQLite(ctx, database, *r); err == nil {
			err = addFile(archive, "catalog.db", database, c.all.config.Now())
		}
		for i := 0; i < len(files) && err == nil; i++ {
			err = addFile(archive, c.Bucket()+"/"+files[i].Key, filepath.Join(c.filesDir(), filepath.FromSlash(files[i].Key)), files[i].Modified)
		}
		return errors.Join(err, archive.Close())
	})
}

func addFile(archive *zip.Writer, name, path string, modified time.Time) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified}
	header.SetMode(0o644)
	entry, err := archive.CreateHeader(header)
	if err != nil {
		return err
	}
	return copyFile(entry, path)
}

// writeSQLite writes the record as a catalog that PyIceberg and `tempano inspect` read.
func writeSQLite(ctx context.Context, path string, r record) error {
	const catalogName = "tempano"
	db, err := sql.Open("sqlite", path+"?_pragma=journal_mode(OFF)&_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	exec := func(statement string, args ...any) {
		if err == nil {
			_, err = db.ExecContext(ctx, statement, args...)
		}
	}
	exec(engine.CatalogSchema)
	const addProperty = `INSERT OR IGNORE INTO iceberg_namespace_properties VALUES (?, ?, ?, ?)`
	for _, n := range r.Namespaces {
		for key, value := range n.Properties {
			exec(addProperty, catalogName, n.Name.String(), key, value)
		}
		exec(addProperty, catalogName, n.Name.String(), "exists", "true")
	}
	for _, t := range r.Tables {
		exec(`INSERT OR IGNORE INTO iceberg_tables VALUES (?, ?, ?, ?, NULL, 'TABLE')`, catalogName, t.Name.Namespace.String(), t.Name.Name, t.Pointer)
	}
	return errors.Join(err, db.Close())
}
