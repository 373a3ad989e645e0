package warehouse

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"math"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Footer is Contents for a data file, without its rows. The error for a path that is
// none of the state's data files is fs.ErrNotExist.
func (w *Warehouse) Footer(ctx context.Context, at sandbox.State, path string) (_ sandbox.ParquetContents, err error) {
	defer recoverTo(&err)
	if listed, _ := at.File(path); listed.Kind != sandbox.DataFile {
		return sandbox.ParquetContents{}, fs.ErrNotExist
	}
	_, d := w.withDisk(ctx, 0)
	return d.footer(path)
}

func (d *disk) footer(path string) (sandbox.ParquetContents, error) {
	opened, err := d.Open(path)
	if err != nil {
		return sandbox.ParquetContents{}, err
	}
	defer func() { _ = opened.Close() }()
	reader, err := openParquet(opened)
	if err != nil {
		return sandbox.ParquetContents{}, err
	}
	return describeFooter(reader)
}

func parquetContents(ctx context.Context, content []byte) (*sandbox.ParquetContents, error) {
	reader, err := openParquet(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	contents, err := describeFooter(reader)
	if err != nil {
		return nil, err
	}
	contents.Rows, err = readParquet(ctx, reader, &rowDecoder{schema: contents.Schema(), limit: math.MaxInt, nestedValues: math.MaxInt})
	return &contents, err
}

// openParquet leaves the source for its caller to close.
func openParquet(source parquet.ReaderAtSeeker) (*pqarrow.FileReader, error) {
	reader, err := file.NewParquetReader(source)
	if err != nil {
		return nil, fmt.Errorf("reading a Parquet footer: %w", err)
	}
	return pqarrow.NewFileReader(reader, pqarrow.ArrowReadProperties{BatchSize: 4096}, memory.DefaultAllocator)
}

func readParquet(ctx context.Context, reader *pqarrow.FileReader, into *rowDecoder) ([][]sandbox.Value, error) {
	batches, err := reader.GetRecordReader(ctx, nil, nil)
	if err != nil {
		return nil, err
	}
	defer batches.Release()
	for len(into.rows) < into.limit && batches.Next() {
		into.addStored(batches.RecordBatch())
		if into.nestedValues < 0 {
			return nil, errTooManyValues
		}
	}
	return into.rows, cmp.Or(batches.Err(), ctx.Err())
}

func describeFooter(reader *pqarrow.FileReader) (sandbox.ParquetContents, error) {
	footer := reader.ParquetReader().MetaData()
	contents := sandbox.ParquetContents{CreatedBy: footer.GetCreatedBy(), RowGroups: footer.NumRowGroups()}
	layout, err := reader.Schema()
	if err != nil {
		return contents, err
	}
	walk := footerWalk{footer: footer}
	for _, field := range layout.Fields() {
		contents.Columns = append(contents.Columns, walk.column(field, nil))
	}
	contents.Leaves = walk.leaves
	return contents, walk.err
}

// footerWalk visits a file's fields depth first, which is the order of its stored columns.
type footerWalk struct {
	footer *metadata.FileMetaData
	next   int
	leaves []sandbox.ParquetColumn
	err    error
}

func (w *footerWalk) column(field arrow.Field, parent sandbox.Path) sandbox.ParquetColumn {
	column := sandbox.ParquetColumn{Field: sandbox.Field{ID: fieldID(field), Name: field.Name, Required: !field.Nullable}}
	family, stored := nesting(field.Type)
	if stored == nil {
		return w.leaf(column, field.Type, parent)
	}
	var children sandbox.Schema
	for _, child := range stored {
		described := w.column(child, parent.Child(field.Name))
		children = append(children, described.Field)
		column.Bytes += described.Bytes
	}
	column.Field, column.Physical = column.Nest(family, children), "group"
	return column
}

func nesting(t arrow.DataType) (sandbox.Family, []arrow.Field) {
	switch t := t.(type) {
	case *arrow.StructType:
		return sandbox.StructFamily, t.Fields()
	case *arrow.MapType:
		return sandbox.MapFamily, []arrow.Field{t.KeyField(), t.ItemField()}
	case *arrow.ListType:
		return sandbox.ListFamily, []arrow.Field{t.ElemField()}
	}
	return "", nil
}

func (w *footerWalk) leaf(column sandbox.ParquetColumn, t arrow.DataType, parent sandbox.Path) sandbox.ParquetColumn {
	stored := w.footer.Schema.Column(w.next)
	column.ID, column.Physical = int(stored.SchemaNode().FieldID()), stored.PhysicalType().String()
	primitive, err := table.ArrowTypeToIceberg(t, false)
	if err != nil {
		w.err = err
		return column
	}
	column.Type = describeType(primitive)
	for group := range w.footer.NumRowGroups() {
		chunk, err := w.footer.RowGroup(group).ColumnChunk(w.next)
		if err != nil {
			w.err = err
			return column
		}
		column.Bytes += chunk.TotalCompressedSize()
	}
	w.next++
	if parent != nil {
		dotted := column
		dotted.Name = parent.Child(column.Name).String()
		w.leaves = append(w.leaves, dotted)
	}
	return column
}
