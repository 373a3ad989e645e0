package warehouse

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// reader has the engine project data files onto one schema by field id.
//
// The engine never sees a filter. It takes a row group that is half null for all
// null, and holds null < 'b' true, so Filter.Matches picks the rows instead.
type reader struct {
	scan   *table.Scan // nil for a schema with nested columns
	disk   *disk
	schema sandbox.Schema
	// limit is the most rows to take from one file.
	limit int
	// nestedValues is the most of those in one file, beyond which reading fails.
	nestedValues int
}

func (h *handle) reader(options ...table.ScanOption) (reader, error) {
	scan := h.Scan(append(options, table.WithMaxConcurrency(1))...)
	schema, err := scan.Projection()
	if err != nil {
		return reader{}, err
	}
	r := h.nestedReader(describeSchema(schema))
	if !hasNested(r.schema) {
		r.scan = scan
	}
	return r, nil
}

// nestedReader matches field ids by itself. The engine fails on a file that has none
// of a struct's present fields.
func (h *handle) nestedReader(schema sandbox.Schema) reader {
	return reader{disk: h.disk, schema: schema, limit: math.MaxInt, nestedValues: math.MaxInt}
}

// read returns the rows of a data file, up to the limit.
func (r reader) read(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	wanted := min(r.limit, int(file.Count()))
	sandbox.MeterOf(ctx).Reserve(fileWeight(file, r.schema, wanted))
	rows, err := r.project(ctx, file)
	// The engine fails on a file that has none of the schema's columns.
	if err != nil && strings.Contains(err.Error(), "no leaf column readers matched") {
		return slices.Repeat([][]sandbox.Value{r.defaults()}, wanted), nil
	}
	if err == nil && len(rows) != wanted {
		err = fmt.Errorf("read %d rows of %d", len(rows), wanted)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.FilePath(), err)
	}
	return rows, nil
}

func (r reader) project(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	if r.scan == nil {
		return r.projectNested(ctx, file)
	}
	_, batches, err := r.scan.ReadTasks(ctx, []table.FileScanTask{{File: file, Length: file.FileSizeBytes()}})
	if err != nil {
		return nil, err
	}
	decoded := rowDecoder{schema: r.schema, limit: r.limit}
	for batch, err := range batches {
		if err != nil {
			return nil, err
		}
		decoded.addProjected(batch)
		batch.Release()
	}
	return decoded.rows, ctx.Err()
}

func (r reader) projectNested(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	opened, err := r.disk.Open(file.FilePath())
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }()
	parquet, err := openParquet(opened)
	if err != nil {
		return nil, err
	}
	return readParquet(ctx, parquet, &rowDecoder{schema: r.schema, limit: r.limit, nestedValues: r.nestedValues})
}

func (r reader) defaults() []sandbox.Value {
	row := make([]sandbox.Value, len(r.schema))
	for i, field := range r.schema {
		row[i] = field.Default
	}
	return row
}
