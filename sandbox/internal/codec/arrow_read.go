package codec

import (
	"errors"
	"strconv"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// ErrTooManyValues means that rows have more nested values than may be decoded.
var ErrTooManyValues = errors.New("too many nested values")

// RowDecoder turns batches into rows of a schema. It matches fields by id at every
// depth, and its rows share no memory with the batches.
type RowDecoder struct {
	Schema sandbox.Schema
	Limit  int // of rows
	// NestedValues is how many more may be made. Below zero, the rows are not whole.
	NestedValues int
	Rows         [][]sandbox.Value
}

// decoder returns the value at one position of a column.
type decoder func(int) sandbox.Value

// Add takes a batch as a file has it.
func (d *RowDecoder) Add(batch arrow.RecordBatch) {
	columns := d.fields(d.Schema, batch.Schema().Fields(), batch.Column)
	for i := range min(int(batch.NumRows()), d.Limit-len(d.Rows)) {
		row := make([]sandbox.Value, len(columns))
		for j, read := range columns {
			row[j] = read(i)
		}
		d.Rows = append(d.Rows, row)
	}
}

// fields finds each wanted field among the stored ones. One that is absent reads as
// its default.
func (d *RowDecoder) fields(wanted sandbox.Schema, stored []arrow.Field, column func(int) arrow.Array) []decoder {
	positions := make(map[int]int, len(stored))
	for i, field := range stored {
		positions[FieldID(field)] = i
	}
	decoders := make([]decoder, len(wanted))
	for i, field := range wanted {
		decoders[i] = func(int) sandbox.Value { return field.Default }
		if UnreadType(field) != "" {
			decoders[i] = func(int) sandbox.Value { return sandbox.Unread{} }
		} else if at, present := positions[field.ID]; present {
			decoders[i] = d.field(field, column(at))
		}
	}
	return decoders
}

// FieldID returns 0 for a field without one.
func FieldID(field arrow.Field) int {
	text, _ := field.Metadata.GetValue(table.ArrowParquetFieldIDKey)
	id, _ := strconv.Atoi(text)
	return id
}

// field panics on a column that is stored as a type that the field cannot have had.
func (d *RowDecoder) field(field sandbox.Field, column arrow.Array) decoder {
	read := convert(field.Type, column)
	switch family := field.Type.Family(); {
	case read != nil:
	case family == sandbox.StructFamily:
		read = d.object(field.Children(), column.(*array.Struct))
	case family == sandbox.MapFamily:
		read = d.entries(field.Children(), column.(*array.Map))
	case family == sandbox.ListFamily:
		read = d.list(field.Children()[0], column.(*array.List))
	default:
		primitive := readerOf(field.Type).read
		read = func(i int) sandbox.Value { return primitive(column, i) }
	}
	return func(i int) sandbox.Value {
		if column.IsNull(i) || d.NestedValues < 0 {
			return nil
		}
		return read(i)
	}
}

func (d *RowDecoder) object(fields sandbox.Schema, column *array.Struct) decoder {
	decoders := d.fields(fields, column.DataType().(*arrow.StructType).Fields(), column.Field)
	return func(i int) sandbox.Value {
		d.NestedValues -= len(fields)
		object := make(map[string]any, len(fields))
		for j, read := range decoders {
			object[fields[j].Name] = read(i)
		}
		return object
	}
}

func (d *RowDecoder) list(element sandbox.Field, column *array.List) decoder {
	read := d.field(element, column.ListValues())
	return func(i int) sandbox.Value {
		start, end := column.ValueOffsets(i)
		list := make([]any, end-start)
		d.NestedValues -= len(list)
		for j := range list {
			list[j] = read(int(start) + j)
		}
		return list
	}
}

func (d *RowDecoder) entries(fields sandbox.Schema, column *array.Map) decoder {
	key, value := d.field(fields[0], column.Keys()), d.field(fields[1], column.Items())
	return func(i int) sandbox.Value {
		start, end := column.ValueOffsets(i)
		entries := make(map[string]any, end-start)
		d.NestedValues -= int(end - start)
		for j := int(start); j < int(end); j++ {
			entries[sandbox.Text(key(j))] = value(j)
		}
		return entries
	}
}
