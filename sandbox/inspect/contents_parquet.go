package inspect

import (
	"context"
	"io/fs"
	"math"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Footer is Contents for a data file, without its rows. The error for a path that is
// none of the state's data files is fs.ErrNotExist.
func (r Reader) Footer(at sandbox.State, path string) (contents sandbox.ParquetContents, err error) {
	defer Recover(&err)
	listed, _ := at.File(path)
	if listed.Kind != sandbox.DataFile {
		return contents, fs.ErrNotExist
	}
	err = r.within(at).withParquet(listed, func(reader *pqarrow.FileReader) (err error) {
		contents, err = describeFooter(reader)
		return err
	})
	return contents, err
}

// Parquet reads a file that is in no table, with up to that many of its rows.
func (r Reader) Parquet(ctx context.Context, name string, rows int) (sandbox.ParquetContents, error) {
	contents, err := r.parquetContents(ctx, sandbox.File{Path: name}, rows)
	return *contents, err
}

func (r Reader) parquetContents(ctx context.Context, listed sandbox.File, limit int) (*sandbox.ParquetContents, error) {
	var contents sandbox.ParquetContents
	err := r.withParquet(listed, func(reader *pqarrow.FileReader) (err error) {
		if contents, err = describeFooter(reader); err == nil {
			contents.Rows, err = r.readParquet(ctx, reader, &codec.RowDecoder{Schema: contents.Schema(), Limit: limit, NestedValues: math.MaxInt})
			contents.Unlisted = int(reader.ParquetReader().NumRows()) - len(contents.Rows)
		}
		return err
	})
	return &contents, err
}

func describeFooter(reader *pqarrow.FileReader) (sandbox.ParquetContents, error) {
	footer := reader.ParquetReader().MetaData()
	contents := sandbox.ParquetContents{CreatedBy: footer.GetCreatedBy(), RowGroups: footer.NumRowGroups(), Mapped: isMapped(reader)}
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
	column := sandbox.ParquetColumn{Field: sandbox.Field{ID: codec.FieldID(field), Name: field.Name, Required: !field.Nullable}}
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
	if extension, ok := t.(arrow.ExtensionType); ok && arrow.IsNested(extension.StorageType().ID()) { // a variant
		parts := w.column(arrow.Field{Name: column.Name, Type: extension.StorageType()}, parent)
		column.Type, column.Physical, column.Bytes = codec.StoredType(t), parts.Physical, parts.Bytes
		return column
	}
	column.ID, column.Physical, column.Type = int(stored.SchemaNode().FieldID()), stored.PhysicalType().String(), codec.StoredType(t)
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
