package codec

import (
	"maps"
	"slices"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// NewBatch lays out rows of canonical values of a schema as columns. stored is the same
// schema, with the names that the file is to have.
func NewBatch(schema sandbox.Schema, stored *iceberg.Schema, rows [][]sandbox.Value) (arrow.RecordBatch, error) {
	const withFieldIDs, largeTypes = true, false
	layout, err := table.SchemaToArrowSchema(stored, nil, withFieldIDs, largeTypes)
	if err != nil {
		return nil, err
	}
	builder := array.NewRecordBuilder(memory.DefaultAllocator, layout)
	defer builder.Release()
	builder.Reserve(len(rows))
	writers := make([]func(sandbox.Value), len(schema))
	for i, column := range builder.Fields() {
		writers[i] = encoderOf(schema[i], column)
	}
	for _, row := range rows { // in the order that they lie in memory
		for i, write := range writers {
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
