package warehouse

import (
	"fmt"
	"strings"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/decimal128"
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
		for _, row := range rows {
			appendCell(column, row[i])
		}
	}
	return builder.NewRecordBatch(), nil
}

func appendCell(column array.Builder, value sandbox.Value) {
	if value == nil {
		column.AppendNull()
		return
	}
	switch column := column.(type) {
	case *array.StringBuilder:
		column.Append(value.(string))
	case *array.BooleanBuilder:
		column.Append(value.(bool))
	case *array.Int32Builder:
		column.Append(int32(integerOf(sandbox.Int, value)))
	case *array.Int64Builder:
		column.Append(integerOf(sandbox.Long, value))
	case *array.Float32Builder:
		column.Append(float32(floatOf(value)))
	case *array.Float64Builder:
		column.Append(floatOf(value))
	case *array.Date32Builder:
		column.Append(arrow.Date32(integerOf(sandbox.Date, value)))
	case *array.TimestampBuilder:
		column.Append(arrow.Timestamp(integerOf(sandbox.Timestamp, value)))
	case *array.Decimal128Builder:
		column.Append(decimal128.FromBigInt(unscaledOf(value)))
	default:
		panic(fmt.Sprintf("cannot write a column of %s", column.Type()))
	}
}

// batchRows is the inverse of newBatch. The rows share no memory with the batch.
func batchRows(batch arrow.RecordBatch) [][]sandbox.Value {
	rows := make([][]sandbox.Value, batch.NumRows())
	for i := range rows {
		rows[i] = make([]sandbox.Value, batch.NumCols())
		for j, column := range batch.Columns() {
			rows[i][j] = cell(column, i)
		}
	}
	return rows
}

func cell(column arrow.Array, i int) sandbox.Value {
	if column.IsNull(i) {
		return nil
	}
	switch column := column.(type) {
	case array.StringLike:
		return strings.Clone(column.Value(i))
	case *array.Boolean:
		return column.Value(i)
	case *array.Int32:
		return integerValue(sandbox.Int, int64(column.Value(i)))
	case *array.Int64:
		return integerValue(sandbox.Long, column.Value(i))
	case *array.Float32:
		return sandbox.FloatValue(float64(column.Value(i)))
	case *array.Float64:
		return sandbox.FloatValue(column.Value(i))
	case *array.Date32:
		return integerValue(sandbox.Date, int64(column.Value(i)))
	case *array.Timestamp:
		return integerValue(sandbox.Timestamp, int64(column.Value(i)))
	case *array.Decimal128:
		return decimalValue(column.Value(i).BigInt(), int(column.DataType().(*arrow.Decimal128Type).Scale))
	}
	panic(fmt.Sprintf("cannot read a column of %s", column.DataType()))
}
