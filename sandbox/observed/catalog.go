package observed

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver

	"tempano/sandbox"
)

const sqliteMagic = "SQLite format 3\x00"

// sqliteSuffixes name the files of one database. A commit ends when its journal is deleted.
var sqliteSuffixes = []string{"", "-wal", "-journal"}

var errNotACatalog = errors.New("it is not an Iceberg catalog")

// readCatalog returns the rows of a SQLite catalog, as PyIceberg and Iceberg's JDBC catalog
// keep it. It reads a copy: SQLite would lock the file against its writers, and may make
// files beside it.
func (f folder) readCatalog(ctx context.Context, name string) ([]Pointer, error) {
	if !f.beginsWith(name, sqliteMagic) {
		return nil, errNotACatalog
	}
	temp, err := os.MkdirTemp("", "catalog-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	copied := filepath.Join(temp, "catalog.db")
	for _, suffix := range sqliteSuffixes {
		content, err := f.ReadFile(name + suffix)
		if err == nil {
			err = os.WriteFile(copied+suffix, content, 0o600)
		}
		if err != nil && (suffix == "" || f.has(name+suffix)) {
			return nil, err
		}
	}
	pointers, err := queryCatalog(ctx, copied)
	if err != nil && !errors.Is(err, errNotACatalog) {
		return nil, sandbox.Damaged(name, err)
	}
	return pointers, err
}

func (f folder) beginsWith(name, magic string) bool {
	_, file, err := f.open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(magic))
	_, err = io.ReadFull(file, start)
	return err == nil && bytes.Equal(start, []byte(magic))
}

func queryCatalog(ctx context.Context, file string) (pointers []Pointer, err error) {
	db, err := sql.Open("sqlite", file)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	// Columns that are computed, like a view, would run a stranger's SQL.
	const columns = `SELECT count(*) FILTER (WHERE c.hidden = 0 AND c.name IN ('table_namespace', 'table_name', 'metadata_location')),
			count(*) FILTER (WHERE c.hidden = 0 AND c.name = 'iceberg_type')
		FROM pragma_table_list('iceberg_tables') t, pragma_table_xinfo('iceberg_tables') c WHERE t.type = 'table'`
	var needed, typed int
	if err := db.QueryRowContext(ctx, columns).Scan(&needed, &typed); err != nil {
		return nil, err
	}
	if needed != 3 {
		return nil, errNotACatalog
	}
	query := `SELECT table_namespace || '.' || table_name, metadata_location FROM iceberg_tables WHERE metadata_location IS NOT NULL`
	if typed > 0 {
		query += ` AND iceberg_type IS NOT 'VIEW'`
	}
	rows, err := db.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row Pointer
		if err := rows.Scan(&row.Name, &row.Metadata); err != nil {
			return nil, err
		}
		pointers = append(pointers, row)
	}
	return pointers, rows.Err()
}
