package sqlcode

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// typeNames has the types that Spark calls something else.
var typeNames = map[sandbox.Type]string{sandbox.Long: "BIGINT", sandbox.Timestamp: "TIMESTAMP_NTZ", sandbox.TimestampTZ: "TIMESTAMP"}

// declared writes a type as an op has it. Text that is no type is quoted, for Spark to refuse.
func (st *step) declared(t sandbox.Type) string {
	field, refusal := sandbox.ParseType(t, sandbox.NoLimits())
	if refusal != nil {
		return Name(string(t))
	}
	return st.typeOf(field)
}

func (st *step) typeOf(field sandbox.Field) string {
	switch children := field.Children(); field.Type.Family() {
	case sandbox.StructFamily:
		return "STRUCT<" + list(each(children, func(f sandbox.Field) string { return Name(f.Name) + ": " + st.typeOf(f) + notNull(f.Required) })) + ">"
	case sandbox.ListFamily:
		return "ARRAY<" + st.typeOf(children[0]) + ">"
	case sandbox.MapFamily:
		return "MAP<" + list(each(children, st.typeOf)) + ">"
	case sandbox.Time.Family(), sandbox.UUID.Family():
		st.note(textInstead)
		return "STRING"
	}
	return cmp.Or(typeNames[field.Type], strings.ToUpper(string(field.Type)))
}

func notNull(required bool) string {
	if required {
		return " NOT NULL"
	}
	return ""
}

func described(doc string) string {
	if doc == "" {
		return ""
	}
	return " COMMENT " + text(doc)
}

// literal writes a value for a field. One that does not fit is written as it is.
func literal(field sandbox.Field, value sandbox.Value) string {
	if field.Fields == nil {
		if canonical, fits := field.Type.Value(value); fits && canonical != nil {
			return primitive(field.Type, canonical)
		}
	}
	switch value := value.(type) {
	case nil:
		return "NULL"
	case string:
		return text(value)
	case []any:
		element := child(field, "element")
		return "array(" + list(each(value, func(v any) string { return literal(element, v) })) + ")"
	case map[string]any:
		return object(field, value)
	}
	return sandbox.JSONText(value)
}

func child(field sandbox.Field, name string) sandbox.Field {
	if i := field.Children().Index(name); i >= 0 {
		return field.Children()[i]
	}
	return sandbox.Field{}
}

func object(field sandbox.Field, value map[string]any) string {
	keys := slices.Sorted(maps.Keys(value))
	if field.Type.Family() == sandbox.MapFamily {
		key, held := child(field, "key"), child(field, "value")
		return "map(" + list(each(keys, func(k string) string { return literal(key, key.Type.FromText(k)) + ", " + literal(held, value[k]) })) + ")"
	}
	unknown := slices.DeleteFunc(keys, func(k string) bool { return field.Children().Index(k) >= 0 })
	return "named_struct(" + list(each(append(field.Children().Names(), unknown...), func(name string) string {
		return text(name) + ", " + cell(child(field, name), value, name)
	})) + ")"
}

// cell writes what a row or a struct has for a field, or else the field's default.
func cell(field sandbox.Field, values map[string]any, name string) string {
	if value, given := values[name]; given {
		return literal(field, value)
	}
	return literal(field, field.Default)
}

func primitive(t sandbox.Type, value sandbox.Value) string {
	spelled := sandbox.Text(value)
	switch t.Family() {
	case sandbox.Date.Family():
		return "DATE " + text(spelled)
	case sandbox.Timestamp.Family(), sandbox.TimestampTZ.Family():
		return typeNames[t] + " " + text(strings.Replace(spelled, "T", " ", 1))
	case sandbox.Binary.Family():
		return "X" + text(spelled)
	case sandbox.Float.Family():
		// With no suffix it would be compared as a double, which it does not equal.
		number, _ := strconv.ParseFloat(spelled, 32)
		return strconv.FormatFloat(number, 'g', -1, 32) + "F"
	case sandbox.Double.Family():
		// Spark reads it as a decimal, which has few digits to spare and no negative zero.
		if len(spelled) > 15 || spelled == "-0" {
			return spelled + "D"
		}
	case sandbox.DecimalFamily:
		return spelled
	}
	if _, isNumber := value.(json.Number); isNumber || t == sandbox.Boolean {
		return spelled
	}
	return text(spelled)
}
