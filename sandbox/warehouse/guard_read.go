package warehouse

import (
	"context"
	"fmt"
	"math"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// reader projects data files onto one schema by field id.
//
// The engine's scan fails on a date or time default, and on a file that has none of the
// columns or of a struct's fields. It takes a row group that is half null for all null,
// and has NOT IN match a null. So Arrow reads whole files, and Filter.Matches picks the rows.
type reader struct {
	disk   *disk
	schema sandbox.Schema
	// limit is the most rows to take from one file.
	limit int
	// nestedValues is the most of those in one file, beyond which reading fails.
	nestedValues int
}

// reader reads with the schema that a scan with those options has.
func (h *handle) reader(options ...table.ScanOption) (reader, error) {
	schema, err := h.Scan(options...).Projection()
	if err != nil {
		return reader{}, err
	}
	return h.readerOf(describeSchema(schema)), nil
}

func (h *handle) readerOf(schema sandbox.Schema) reader {
	return reader{disk: h.disk, schema: schema, limit: math.MaxInt, nestedValues: math.MaxInt}
}

// read returns the rows of a data file, up to the limit.
func (r reader) read(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
	wanted := min(r.limit, int(file.Count()))
	sandbox.MeterOf(ctx).Reserve(fileWeight(file, r.schema, wanted))
	rows, err := r.project(ctx, file)
	if err == nil && len(rows) != wanted {
		err = fmt.Errorf("read %d rows of %d", len(rows), wanted)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.FilePath(), err)
	}
	return rows, nil
}

func (r reader) project(ctx context.Context, file iceberg.DataFile) ([][]sandbox.Value, error) {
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
