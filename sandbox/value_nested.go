package sandbox

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Same reports whether two canonical values of one type are equal.
func Same(a, b Value) bool { return reflect.DeepEqual(a, b) }

// NestedValues counts the values inside a struct, a list or a map, at any depth.
func NestedValues(v Value) (count int) {
	switch v := v.(type) {
	case []any:
		for _, element := range v {
			count += 1 + NestedValues(element)
		}
	case map[string]any:
		for _, child := range v {
			count += 1 + NestedValues(child)
		}
	}
	return count
}

// Weight is about how many bytes a value takes as JSON. It leaves out a lone number
// or boolean, which is always small.
func Weight(v Value) (bytes int) {
	const perValue = 8
	switch v := v.(type) {
	case string:
		return len(v)
	case []any:
		for _, element := range v {
			bytes += perValue + Weight(element)
		}
	case map[string]any:
		for name, child := range v {
			bytes += perValue + len(name) + Weight(child)
		}
	}
	return bytes
}

// Text is the package's Text, with a struct's fields in the schema's order.
func (f Field) Text(v Value) string {
	if f.Fields == nil {
		return Text(v)
	}
	return f.jsonText(v)
}

func (f Field) jsonText(v Value) string {
	var parts []string
	children := f.Children()
	object, isObject := v.(map[string]any)
	list, isList := v.([]any)
	switch family := f.Type.Family(); {
	case isList && family == ListFamily:
		for _, element := range list {
			parts = append(parts, children[0].jsonText(element))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case isObject && family == MapFamily:
		for _, key := range slices.Sorted(maps.Keys(object)) {
			parts = append(parts, JSONText(key)+": "+children[1].jsonText(object[key]))
		}
	case isObject && family == StructFamily && children.unknownName(object) == nil:
		for _, child := range children {
			if value, present := object[child.Name]; present {
				parts = append(parts, JSONText(child.Name)+": "+child.jsonText(value))
			}
		}
	default:
		return JSONText(v)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (f Field) example() Value {
	children := f.Children()
	switch f.Type.Family() {
	case ListFamily:
		return []any{children[0].example()}
	case MapFamily:
		return map[string]any{Text(children[0].example()): children[1].example()}
	case StructFamily:
		object := map[string]any{}
		for _, child := range children {
			object[child.Name] = child.example()
		}
		return object
	}
	if f.Type.Notation() == NumberNotation {
		return json.Number("0")
	}
	return f.Type.FromText(cmp.Or(f.Type.Example(), "a"))
}

// valueReader makes values canonical. It counts nested ones as it goes, because the
// two bytes {} stand for as many nulls as a struct has fields.
type valueReader struct {
	limit int
	left  int
	path  Path // of the field that is being read
}

// record lays out a row or a struct in the order of its fields, with defaults for
// those that it omits.
func (r *valueReader) record(fields Schema, given map[string]any) ([]Value, *Refusal) {
	if unknown := fields.unknownName(given); unknown != nil {
		return nil, Refuse(UnknownRowColumn, "name", r.path.Child(*unknown), "columns", List(fields.Names()))
	}
	values := make([]Value, len(fields))
	for i, field := range fields {
		value, present := given[field.Name]
		if !present {
			value = field.Default
		}
		var refusal *Refusal
		if values[i], refusal = r.read(field, value); refusal != nil {
			return nil, refusal
		}
	}
	return values, nil
}

func (r *valueReader) read(field Field, given Value) (value Value, refusal *Refusal) {
	if len(r.path) > 0 {
		r.left--
	}
	r.path = append(r.path, field.Name)
	defer func() { r.path = r.path[:len(r.path)-1] }()
	fits := true
	switch {
	case r.left < 0:
		return nil, Refuse(TooManyNestedValues, "limit", r.limit)
	case given == nil && field.Required:
		return nil, Refuse(MissingRequired, "name", r.path)
	case given == nil:
	case field.Fields == nil:
		value, fits = field.Type.Value(given)
	default:
		value, refusal = r.nested(field, given)
		fits = value != nil || refusal != nil
	}
	if !fits {
		return nil, Refuse(BadValue, "name", r.path, "type", field.Type, "value", JSONText(given))
	}
	return value, refusal
}

// nested returns nil for a value of another shape.
func (r *valueReader) nested(field Field, given Value) (Value, *Refusal) {
	if row, isRow := given.(Row); isRow {
		given = map[string]any(row)
	}
	object, isObject := given.(map[string]any)
	list, isList := given.([]any)
	switch family := field.Type.Family(); {
	case isList && family == ListFamily:
		return r.list(field.Children()[0], list)
	case isObject && family == MapFamily:
		return r.entries(field.Children()[0], field.Children()[1], object)
	case isObject && family == StructFamily:
		values, refusal := r.record(field.Children(), object)
		canonical := make(map[string]any, len(values))
		for i, value := range values {
			canonical[field.Children()[i].Name] = value
		}
		return canonical, refusal
	}
	return nil, nil
}

func (r *valueReader) list(element Field, given []any) (Value, *Refusal) {
	canonical := []any{}
	for _, item := range given {
		value, refusal := r.read(element, item)
		if refusal != nil {
			return nil, refusal
		}
		canonical = append(canonical, value)
	}
	return canonical, nil
}

// entries returns nil if two keys, such as "1" and "01", are one value.
func (r *valueReader) entries(keyField, valueField Field, given map[string]any) (Value, *Refusal) {
	canonical := map[string]any{}
	for _, text := range slices.Sorted(maps.Keys(given)) {
		r.left++ // an entry counts once
		key, refusal := r.read(keyField, keyField.Type.FromText(text))
		if refusal != nil {
			return nil, refusal
		}
		if _, repeated := canonical[Text(key)]; repeated {
			return nil, nil
		}
		if canonical[Text(key)], refusal = r.read(valueField, given[text]); refusal != nil {
			return nil, refusal
		}
	}
	return canonical, nil
}

// unknownName returns the first key that is no field's name, or nil.
func (s Schema) unknownName(object map[string]any) *string {
	known := 0
	for _, field := range s {
		if _, present := object[field.Name]; present {
			known++
		}
	}
	if known == len(object) {
		return nil
	}
	return &slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(name string) bool { return s.Index(name) >= 0 })[0]
}
