package inspect

import (
	"context"
	"fmt"
	"math"

	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// RowReader projects a table's data files onto one schema by field id.
//
// iceberg-go's scan fails on a date or time default, and on a file that has none of the
// columns or of a struct's fields. It takes a row group that is half null for all null,
// and has NOT IN match a null. So Arrow reads whole files, and Filter.Matches picks the rows.
type RowReader struct {
	table  *Table
	schema sandbox.Schema
	// Limit is the most rows to take from one file.
	Limit int
	// NestedValues is the most of those in one file, beyond which reading fails.
	NestedValues int
}

// RowReader returns a reader with no limits.
func (t *Table) RowReader(schema sandbox.Schema) RowReader {
	return RowReader{table: t, schema: schema, Limit: math.MaxInt, NestedValues: math.MaxInt}
}

// Read returns the rows of a data file, which the caller must not change.
func (r RowReader) Read(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	t, wanted := r.table, min(r.Limit, int(file.Count()))
	key := cacheKey{t.file(file.FilePath()).SHA256, int64(t.Schema().ID)}
	if known, ok := t.cache.get(key).(decodedRows); ok && len(known.rows) >= wanted && known.schema.Equal(r.schema) {
		return known.rows[:wanted], nil
	}
	rows, err := r.ReadAnew(ctx, file)
	if weight := rowsWeight(rows); err == nil && weight <= openWeight {
		t.cache.put(key, decodedRows{r.schema, rows}, weight)
	}
	return rows, err
}

// ReadAnew is Read, but always opens the file, and the rows are the caller's.
func (r RowReader) ReadAnew(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	var rows [][]sandbox.Value
	err := r.table.withParquet(file.FilePath(), func(reader *pqarrow.FileReader) (err error) {
		rows, err = readParquet(ctx, reader, &codec.RowDecoder{Schema: r.schema, Limit: r.Limit, NestedValues: r.NestedValues})
		return err
	})
	if wanted := min(r.Limit, int(file.Count())); err == nil && len(rows) != wanted {
		err = fmt.Errorf("read %d rows of %d", len(rows), wanted)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.FilePath(), err)
	}
	return rows, nil
}
