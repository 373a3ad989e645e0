// Package codec converts the playground's types and values to and from those of
// iceberg-go and Arrow, for the packages that read and write tables.
package codec

import (
	"fmt"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// EngineSchema returns a schema as iceberg-go has it.
func EngineSchema(schema sandbox.Schema, identifier []int) *iceberg.Schema {
	return iceberg.NewSchemaWithIdentifiers(0, append([]int{}, identifier...), engineFields(schema)...)
}

func engineFields(schema sandbox.Schema) []iceberg.NestedField {
	fields := make([]iceberg.NestedField, len(schema))
	for i, field := range schema {
		fields[i] = iceberg.NestedField{ID: field.ID, Name: field.Name, Type: EngineType(field), Required: field.Required, Doc: field.Doc}
		if field.Default != nil {
			stored, _ := storageOf(field.Type).storeDefault(field.Default) // see checkDefaultsSurvive
			fields[i].InitialDefault, fields[i].WriteDefault = stored, stored
		}
	}
	return fields
}

// EngineType returns a field's type as iceberg-go has it.
func EngineType(field sandbox.Field) iceberg.Type {
	children := engineFields(field.Children())
	switch field.Type.Family() {
	case sandbox.StructFamily:
		return &iceberg.StructType{FieldList: children}
	case sandbox.ListFamily:
		element := children[0]
		return &iceberg.ListType{ElementID: element.ID, Element: element.Type, ElementRequired: element.Required}
	case sandbox.MapFamily:
		key, value := children[0], children[1]
		return &iceberg.MapType{KeyID: key.ID, KeyType: key.Type, ValueID: value.ID, ValueType: value.Type, ValueRequired: value.Required}
	default:
		return storageOf(field.Type).engineType(field.Type)
	}
}

// DescribeType returns a primitive type of iceberg-go's.
func DescribeType(t iceberg.Type) sandbox.Type {
	described, _ := sandbox.Type(t.String()).Canonical()
	return described
}

// DescribeSchema is the inverse of EngineSchema.
func DescribeSchema(schema *iceberg.Schema) sandbox.Schema { return describeFields(schema.Fields()) }

func describeFields(fields []iceberg.NestedField) sandbox.Schema {
	var described sandbox.Schema
	for _, stored := range fields {
		field := sandbox.Field{ID: stored.ID, Name: stored.Name, Required: stored.Required, Doc: stored.Doc}
		if nested, isNested := stored.Type.(iceberg.NestedType); isNested {
			field = field.Nest(sandbox.Family(nested.Type()), describeFields(nested.Fields()))
		} else {
			field.Type = DescribeType(stored.Type)
		}
		if stored.InitialDefault != nil {
			field.Default = loadDefault(field.Type, stored.InitialDefault)
		}
		described = append(described, field)
	}
	return described
}

// EngineSpec returns a partition spec as iceberg-go has it.
func EngineSpec(spec sandbox.Spec) (iceberg.PartitionSpec, error) {
	fields := make([]iceberg.PartitionField, len(spec.Fields))
	for i, field := range spec.Fields {
		transform, err := iceberg.ParseTransform(string(field.Transform))
		if err != nil {
			return iceberg.PartitionSpec{}, fmt.Errorf("partition field %q: %w", field.Name, err)
		}
		fields[i] = iceberg.PartitionField{SourceIDs: []int{field.SourceID}, FieldID: field.ID, Name: field.Name, Transform: transform}
	}
	return iceberg.NewPartitionSpecID(spec.ID, fields...), nil
}

// DescribeSpec is the inverse of EngineSpec.
func DescribeSpec(spec iceberg.PartitionSpec) sandbox.Spec {
	described := sandbox.Spec{ID: spec.ID()}
	for _, field := range spec.Fields() {
		described.Fields = append(described.Fields, sandbox.PartitionField{
			ID: field.FieldID, SourceID: field.SourceID(), Name: field.Name, Transform: sandbox.Transform(field.Transform.String()),
		})
	}
	return described
}

// EngineSortOrder returns a sort order as iceberg-go has it. The catalog gives it its id.
func EngineSortOrder(order sandbox.SortOrder) (table.SortOrder, error) {
	if len(order) == 0 {
		return table.UnsortedSortOrder, nil
	}
	fields := make([]table.SortField, len(order))
	for i, field := range order {
		fields[i] = table.SortField{SourceIDs: []int{field.SourceID}, Transform: iceberg.IdentityTransform{}, Direction: table.SortASC, NullOrder: table.NullsFirst}
		if field.Descending {
			fields[i].Direction = table.SortDESC
		}
		if field.NullsLast {
			fields[i].NullOrder = table.NullsLast
		}
	}
	return table.NewSortOrder(table.UnsortedSortOrderID+1, fields)
}

// DescribeSortOrder is the inverse of EngineSortOrder.
func DescribeSortOrder(order table.SortOrder) (described sandbox.SortOrder) {
	for _, stored := range order.Fields() {
		field := sandbox.SortField{SourceID: stored.SourceID(), Descending: stored.Direction == table.SortDESC, NullsLast: stored.NullOrder == table.NullsLast}
		if transform := sandbox.Transform(stored.Transform.String()); transform != sandbox.Identity {
			field.Transform = transform
		}
		described = append(described, field)
	}
	return described
}

// PositionDeleteSchema is that of a position delete file.
func PositionDeleteSchema() sandbox.Schema { return DescribeSchema(iceberg.PositionalDeleteSchema) }
