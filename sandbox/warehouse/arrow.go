package warehouse

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// newBatch lays out rows of canonical values of a schema as columns. stored is the same
// schema, with the names that the file is to have.
func newBatch(schema sandbox.Schema, stored *iceberg.Schema, rows [][]sandbox.Value) (arrow.RecordBatch, error) {
	const withFieldIDs, largeTypes = true, false
	layout, err := table.SchemaToArrowSchema(stored, nil, withFieldIDs, largeTypes)
	if err != nil {
		return nil, err
	}
	builder := array.NewRecordBuilder(memory.DefaultAllocator, layout)
	defer builder.Release()
	builder.Reserve(len(rows))
	for i, column := range builder.Fields() {
		write := encoderOf(schema[i], column)
		for _, row := range rows {
			write(row[i])
		}
	}
	return builder.NewRecordBatch(), nil
}

// encoderOf returns the function that appends a field's values to a builder.
func encoderOf(field sandbox.Field, builder array.Builder) func(sandbox.Value) {
	write := valueEncoder(field, builder)
	return func(value sandbox.Value) {
		if value == nil {
			builder.AppendNull()
		} else {
			write(value)
		}
	}
}

func valueEncoder(field sandbox.Field, builder array.Builder) func(sandbox.Value) {
	children := field.Children()
	switch builder := builder.(type) {
	case *array.StructBuilder:
		writers := make([]func(sandbox.Value), len(children))
		for i, child := range children {
			writers[i] = encoderOf(child, builder.FieldBuilder(i))
		}
		return func(value sandbox.Value) {
			builder.Append(true)
			for i, write := range writers {
				write(value.(map[string]any)[children[i].Name])
			}
		}
	case *array.ListBuilder:
		write := encoderOf(children[0], builder.ValueBuilder())
		return func(value sandbox.Value) {
			builder.Append(true)
			for _, element := range value.([]any) {
				write(element)
			}
		}
	case *array.MapBuilder:
		writeKey, writeValue := encoderOf(children[0], builder.KeyBuilder()), encoderOf(children[1], builder.ItemBuilder())
		return func(value sandbox.Value) {
			builder.Append(true)
			entries := value.(map[string]any)
			for _, key := range slices.Sorted(maps.Keys(entries)) {
				writeKey(children[0].Type.FromText(key))
				writeValue(entries[key])
			}
		}
	}
	write := storageOf(field.Type).write
	return func(value sandbox.Value) { write(builder, value) }
}

var errTooManyValues = errors.New("too many nested values")

// rowDecoder turns batches into rows of a schema. It matches fields by id at every
// depth, and its rows share no memory with the batches.
type rowDecoder struct {
	schema sandbox.Schema
	limit  int // of rows
	// nestedValues is how many more may be made. Below zero, the rows are not whole.
	nestedValues int
	rows         [][]sandbox.Value
}

// decoder returns the value at one position of a column.
type decoder func(int) sandbox.Value

// addStored takes a batch as a file has it.
func (d *rowDecoder) addStored(batch arrow.RecordBatch) {
	columns := d.fields(d.schema, batch.Schema().Fields(), batch.Column)
	for i := range min(int(batch.NumRows()), d.limit-len(d.rows)) {
		row := make([]sandbox.Value, len(columns))
		for j, read := range columns {
			row[j] = read(i)
		}
		d.rows = append(d.rows, row)
	}
}

// fields finds each wanted field among the stored ones. One that is absent reads as
// its default.
func (d *rowDecoder) fields(wanted sandbox.Schema, stored []arrow.Field, column func(int) arrow.Array) []decoder {
	positions := make(map[int]int, len(stored))
	for i, field := range stored {
		positions[fieldID(field)] = i
	}
	decoders := make([]decoder, len(wanted))
	for i, field := range wanted {
		decoders[i] = func(int) sandbox.Value { return field.Default }
		if at, present := positions[field.ID]; present {
			decoders[i] = d.field(field, column(at))
		}
	}
	return decoders
}

// fieldID returns 0 for a field without one.
func fieldID(field arrow.Field) int {
	text, _ := field.Metadata.GetValue(table.ArrowParquetFieldIDKey)
	id, _ := strconv.Atoi(text)
	return id
}

func (d *rowDecoder) field(field sandbox.Field, column arrow.Array) decoder {
	var read decoder
	switch column := column.(type) {
	case *array.Struct:
		read = d.object(field.Children(), column)
	case *array.Map:
		read = d.entries(field.Children(), column)
	case *array.List:
		read = d.list(field.Children()[0], column)
	default:
		primitive := storageOf(field.Type).read
		read = func(i int) sandbox.Value { return primitive(column, i) }
	}
	return func(i int) sandbox.Value {
		if column.IsNull(i) || d.nestedValues < 0 {
			return nil
		}
		return read(i)
	}
}

func (d *rowDecoder) object(fields sandbox.Schema, column *array.Struct) decoder {
	decoders := d.fields(fields, column.DataType().(*arrow.StructType).Fields(), column.Field)
	return func(i int) sandbox.Value {
		d.nestedValues -= len(fields)
		object := make(map[string]any, len(fields))
		for j, read := range decoders {
			object[fields[j].Name] = read(i)
		}
		return object
	}
}

func (d *rowDecoder) list(element sandbox.Field, column *array.List) decoder {
	read := d.field(element, column.ListValues())
	return func(i int) sandbox.Value {
		start, end := column.ValueOffsets(i)
		list := make([]any, end-start)
		d.nestedValues -= len(list)
		for j := range list {
			list[j] = read(int(start) + j)
		}
		return list
	}
}

func (d *rowDecoder) entries(fields sandbox.Schema, column *array.Map) decoder {
	key, value := d.field(fields[0], column.Keys()), d.field(fields[1], column.Items())
	return func(i int) sandbox.Value {
		start, end := column.ValueOffsets(i)
		entries := make(map[string]any, end-start)
		d.nestedValues -= int(end - start)
		for j := int(start); j < int(end); j++ {
			entries[sandbox.Text(key(j))] = value(j)
		}
		return entries
	}
}
