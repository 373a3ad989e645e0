package inspect

import (
	"context"
	"fmt"
	"math"
	"slices"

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

// Read returns the rows of a data file, deleted or not, which the caller must not change.
func (r RowReader) Read(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	// Foreign files with the same bytes can have other rows, since a partition's values may be in their manifest alone.
	if r.table.foreign != nil {
		return r.ReadAnew(ctx, file)
	}
	key := cacheKey{hash: r.table.file(file.FilePath()).SHA256}
	if known, ok := r.table.cache.get(key).(decodedRows); ok {
		if rows, ok := known.as(r.schema, min(r.Limit, int(file.Count()))); ok {
			return rows, nil
		}
	}
	decoded, err := r.decode(ctx, file)
	if weight := rowsWeight(decoded.rows); err == nil && weight <= openWeight {
		r.table.cache.put(key, decoded, weight)
	}
	return decoded.rows, err
}

// ReadLive is Read without the rows that are deleted.
func (r RowReader) ReadLive(ctx context.Context, file *LiveFile) ([][]sandbox.Value, error) {
	if len(file.Deletes) == 0 {
		return r.Read(ctx, file)
	}
	hidden, err := r.table.Hidden(ctx, file)
	if err != nil {
		return nil, err
	}
	whole := r
	whole.Limit = min(r.Limit, int(file.Count())) + hidden.Count()
	stored, err := whole.Read(ctx, file)
	var live [][]sandbox.Value
	for position, row := range stored {
		if !hidden.Has(position) && len(live) < r.Limit {
			live = append(live, row)
		}
	}
	return live, err
}

// ReadAnew is Read, but always opens the file, and the rows are the caller's.
func (r RowReader) ReadAnew(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	decoded, err := r.decode(ctx, file)
	return decoded.rows, err
}

func (r RowReader) decode(ctx context.Context, file iceberg.DataFile) (_ decodedRows, err error) {
	defer r.table.blame(file.FilePath(), &err)
	decoded, columns := decodedRows{schema: r.schema}, r.schema
	if foreign := r.table.foreign; foreign != nil {
		if columns, err = r.foreignSchema(file); err != nil {
			return decodedRows{}, err
		}
		defer func() { foreign.rowBytes -= rowsWeight(decoded.rows) }()
	}
	err = r.table.withParquet(r.table.file(file.FilePath()), func(reader *pqarrow.FileReader) (err error) {
		if isMapped(reader) && (r.table.mapping == nil || file.ContentType() == iceberg.EntryContentPosDeletes) {
			return sandbox.Gap{Reason: sandbox.GapNoFieldIDs, Name: file.FilePath()}
		}
		if stored := reader.ParquetReader().NumRows(); stored != file.Count() {
			return fmt.Errorf("it has %d rows, and its manifest says %d", stored, file.Count())
		}
		for _, stored := range reader.Manifest.Fields {
			decoded.lastStoredID = max(decoded.lastStoredID, codec.FieldID(*stored.Field))
		}
		decoded.rows, err = r.table.readParquet(ctx, reader, &codec.RowDecoder{Schema: columns, Limit: r.Limit, NestedValues: r.NestedValues})
		return err
	})
	if wanted := min(r.Limit, int(file.Count())); err == nil && len(decoded.rows) != wanted {
		err = fmt.Errorf("read %d rows of %d", len(decoded.rows), wanted)
	}
	if err != nil {
		return decodedRows{}, r.table.named(file.FilePath(), err)
	}
	return decoded, nil
}

// decodedRows are the first rows of a data file, as one schema reads them.
type decodedRows struct {
	schema sandbox.Schema
	rows   [][]sandbox.Value
	// lastStoredID is the highest field id among the file's own columns.
	lastStoredID int
}

// as returns that many of the rows as another schema reads them, or false if only the file
// can tell. So a table's files are not all decoded again when a column is added, renamed,
// moved, widened or dropped.
func (d decodedRows) as(schema sandbox.Schema, count int) ([][]sandbox.Value, bool) {
	if count > len(d.rows) {
		return nil, false
	}
	sources, unmoved := make([]int, len(schema)), len(schema) == len(d.schema)
	for i, field := range schema {
		source := i
		if i >= len(d.schema) || d.schema[i].ID != field.ID {
			source = slices.IndexFunc(d.schema, func(f sandbox.Field) bool { return f.ID == field.ID })
		}
		if (source < 0 && field.ID <= d.lastStoredID) || (source >= 0 && !readsAlike(field, d.schema[source])) {
			return nil, false
		}
		sources[i], unmoved = source, unmoved && source == i
	}
	if unmoved {
		return d.rows[:count], true
	}
	rows := make([][]sandbox.Value, count)
	for n := range rows {
		rows[n] = make([]sandbox.Value, len(schema))
		for i, source := range sources {
			if rows[n][i] = schema[i].Default; source >= 0 {
				rows[n][i] = d.rows[n][source]
			}
		}
	}
	return rows, true
}

// readsAlike compares two versions of a column. A default is always primitive. A wider number
// is spelled as the narrower one is, but a date that becomes a timestamp is not.
func readsAlike(a, b sandbox.Field) bool {
	widened := b.Type.PromotesTo(a.Type) && b.Type != sandbox.Date
	return (a.Type == b.Type || widened) && a.Default == b.Default && (a.Fields == nil || a.Children().Equal(b.Children()))
}
