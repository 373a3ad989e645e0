package warehouse

import (
	"bytes"
	"context"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet/file"
	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func parquetContents(ctx context.Context, content []byte) (*sandbox.ParquetContents, error) {
	parquet, err := file.NewParquetReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	defer func() { _ = parquet.Close() }()
	columns, err := pqarrow.NewFileReader(parquet, pqarrow.ArrowReadProperties{BatchSize: 4096}, memory.DefaultAllocator)
	if err != nil {
		return nil, err
	}
	batches, err := columns.GetRecordReader(ctx, nil, nil)
	if err != nil {
		return nil, err
	}
	defer batches.Release()

	footer := parquet.MetaData()
	contents := &sandbox.ParquetContents{CreatedBy: footer.GetCreatedBy(), RowGroups: footer.NumRowGroups()}
	var schema sandbox.Schema
	for i, field := range batches.Schema().Fields() {
		column, err := describeColumn(footer, i, field)
		if err != nil {
			return nil, err
		}
		contents.Columns = append(contents.Columns, column)
		schema = append(schema, column.Field)
	}
	for batches.Next() {
		contents.Rows = append(contents.Rows, batchRows(batches.RecordBatch(), schema)...)
	}
	return contents, batches.Err()
}

func describeColumn(footer *metadata.FileMetaData, i int, field arrow.Field) (sandbox.ParquetColumn, error) {
	t, err := table.ArrowTypeToIceberg(field.Type, false)
	if err != nil {
		return sandbox.ParquetColumn{}, err
	}
	stored := footer.Schema.Column(i)
	column := sandbox.ParquetColumn{
		Field:    sandbox.Field{ID: int(stored.SchemaNode().FieldID()), Name: stored.Name(), Type: describeType(t), Required: !field.Nullable},
		Physical: stored.PhysicalType().String(),
	}
	for group := range footer.NumRowGroups() {
		chunk, err := footer.RowGroup(group).ColumnChunk(i)
		if err != nil {
			return column, err
		}
		column.Bytes += chunk.TotalCompressedSize()
	}
	return column, nil
}
