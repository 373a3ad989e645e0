package warehouse

import (
	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// newBatch lays out rows of canonical values, in the schema's order, as columns.
func newBatch(schema *iceberg.Schema, rows [][]sandbox.Value) (arrow.RecordBatch, error) {
	const withFieldIDs, largeTypes = true, false
	layout, err := table.SchemaToArrowSchema(schema, nil, withFieldIDs, largeTypes)
	if err != nil {
		return nil, err
	}
	builder := array.NewRecordBuilder(memory.DefaultAllocator, layout)
	defer builder.Release()
	builder.Reserve(len(rows))
	for i, column := range builder.Fields() {
		write := storageOf(describeType(schema.Field(i).Type)).write
		for _, row := range rows {
			if row[i] == nil {
				column.AppendNull()
			} else {
				write(column, row[i])
			}
		}
	}
	return builder.NewRecordBatch(), nil
}

// batchRows is the inverse of newBatch. The rows share no memory with the batch.
func batchRows(batch arrow.RecordBatch, schema sandbox.Schema) [][]sandbox.Value {
	rows := make([][]sandbox.Value, batch.NumRows())
	for i := range rows {
		rows[i] = make([]sandbox.Value, len(schema))
	}
	for j, column := range batch.Columns() {
		read := storageOf(schema[j].Type).read
		for i, row := range rows {
			if column.IsValid(i) {
				row[j] = read(column, i)
			}
		}
	}
	return rows
}
