package python

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

const typesModule = "pyiceberg.types"

// declared returns columns as fields, with the ids after lastID in PyIceberg's order.
func declared(columns []sandbox.Column, lastID *int) sandbox.Schema {
	schema := make(sandbox.Schema, len(columns))
	for i, column := range columns {
		t, _ := column.Type.Canonical()
		schema[i] = sandbox.Field{Name: column.Name, Type: t, Required: column.Required, Doc: column.Doc}
		if children := t.Fields(); children != nil {
			schema[i].Fields = &children
		}
	}
	number(schema, lastID)
	return schema
}

func number(fields sandbox.Schema, lastID *int) {
	for i := range fields {
		*lastID++
		fields[i].ID = *lastID
	}
	for _, field := range fields {
		number(field.Children(), lastID)
	}
}

func (w *writer) schema(fields sandbox.Schema) expr {
	return call(w.use("pyiceberg.schema", "Schema"), w.nestedFields(fields)...)
}

func (w *writer) nestedFields(fields sandbox.Schema) []expr {
	items := make([]expr, len(fields))
	for i, field := range fields {
		args := []expr{fieldID(field), atom(quote(field.Name)), w.icebergType(field)}
		if field.Required {
			args = append(args, atom("required=True"))
		}
		if field.Doc != "" {
			args = append(args, atom("doc="+quote(field.Doc)))
		}
		items[i] = call(w.use(typesModule, "NestedField"), args...)
	}
	return items
}

func fieldID(field sandbox.Field) expr { return atom(strconv.Itoa(field.ID)) }

// icebergType writes a field's type as PyIceberg's, or as text if the playground lacks it.
func (w *writer) icebergType(field sandbox.Field) expr {
	if field.Fields == nil {
		return atom(w.primitiveType(field.Type))
	}
	if field.Type.Family() == sandbox.StructFamily {
		return call(w.use(typesModule, "StructType"), w.nestedFields(field.Children())...)
	}
	var args []expr
	for _, child := range field.Children() {
		args = append(args, fieldID(child), w.icebergType(child))
	}
	if held := heldBy(field); !held.Required {
		args = append(args, atom(held.Name+"_required=False"))
	}
	if field.Type.Family() == sandbox.ListFamily {
		return call(w.use(typesModule, "ListType"), args...)
	}
	return call(w.use(typesModule, "MapType"), args...)
}

// heldBy returns a list's element or a map's value.
func heldBy(collection sandbox.Field) sandbox.Field {
	children := collection.Children()
	return children[len(children)-1]
}

func isCollection(field sandbox.Field) bool {
	return field.Fields != nil && field.Type.Family() != sandbox.StructFamily
}

func (w *writer) primitiveType(t sandbox.Type) string {
	if _, known := t.Canonical(); !known {
		return quote(string(t))
	}
	class := w.use(typesModule, typeOf(t).class)
	if precision, scale, isDecimal := t.Decimal(); isDecimal {
		return fmt.Sprintf("%s(%d, %d)", class, precision, scale)
	}
	return class + "()"
}

func arrowField(field sandbox.Field) expr {
	args := []expr{atom(quote(field.Name)), arrowType(field)}
	if field.Required {
		args = append(args, atom("nullable=False"))
	}
	return call("pa.field", args...)
}

func arrowFields(function string, fields sandbox.Schema) expr {
	whole := expr{open: function + "([", close: "])"}
	for _, field := range fields {
		whole.items = append(whole.items, arrowField(field))
	}
	return whole
}

func arrowType(field sandbox.Field) expr {
	if precision, scale, isDecimal := field.Type.Decimal(); isDecimal {
		return atom(fmt.Sprintf(typeOf(field.Type).arrow, precision, scale))
	}
	switch field.Type.Family() {
	case sandbox.StructFamily:
		return arrowFields("pa.struct", field.Children())
	case sandbox.ListFamily:
		return call("pa.list_", arrowHeld(field))
	case sandbox.MapFamily:
		return call("pa.map_", arrowType(field.Children()[0]), arrowHeld(field))
	}
	return atom(typeOf(field.Type).arrow)
}

func arrowHeld(collection sandbox.Field) expr {
	held := heldBy(collection)
	if held.Required {
		return arrowField(held)
	}
	return arrowType(held)
}

// anyField reports whether a field at any depth passes a test.
func anyField(schema sandbox.Schema, test func(sandbox.Field) bool) bool {
	return slices.ContainsFunc(schema, func(field sandbox.Field) bool { return test(field) || anyField(field.Children(), test) })
}

func isUUID(field sandbox.Field) bool { return field.Type == sandbox.UUID }

func holdsUUID(field sandbox.Field) bool { return anyField(field.Children(), isUUID) }

// schemaText is a schema as PyIceberg prints it.
func schemaText(schema sandbox.Schema) string {
	lines := []string{"table {"}
	for _, field := range schema {
		lines = append(lines, "  "+fieldText(field))
	}
	return strings.Join(append(lines, "}"), "\n")
}

func fieldText(field sandbox.Field) string {
	presence := "optional"
	if field.Required {
		presence = "required"
	}
	text := fmt.Sprintf("%d: %s: %s %s", field.ID, field.Name, presence, typeText(field))
	if field.Doc != "" {
		text += " (" + field.Doc + ")"
	}
	return text
}

func typeText(field sandbox.Field) string {
	if field.Fields == nil {
		return strings.Replace(string(field.Type), ",", ", ", 1)
	}
	describe := fieldText
	if isCollection(field) {
		describe = typeText
	}
	var parts []string
	for _, child := range field.Children() {
		parts = append(parts, describe(child))
	}
	return string(field.Type.Family()) + "<" + strings.Join(parts, ", ") + ">"
}
