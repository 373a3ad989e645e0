package sandbox

import (
	"slices"
	"strings"
)

// Lookup finds a field by its path. As in Iceberg, "element" or "value" may be left
// out before a field of the struct that a list or a map holds.
func (s Schema) Lookup(path Path) (Field, *Refusal) {
	field := Field{Fields: &s}
	for i, name := range path {
		if field.Children().Index(name) < 0 {
			field = field.HeldStruct()
		}
		if field.Fields == nil {
			return Field{}, Refuse(NotAStruct, "name", path[:i], "type", field.Type)
		}
		at := field.Children().Index(name)
		if at < 0 {
			return Field{}, Refuse(NoSuchColumn, "name", path[:i+1], "columns", List(field.Children().Names()))
		}
		field = field.Children()[at]
	}
	return field, nil
}

// HeldStruct returns the struct that a list or a map holds, or else the field itself.
func (f Field) HeldStruct() Field {
	if children := f.Children(); f.IsCollection() && children[len(children)-1].Type.Family() == StructFamily {
		return children[len(children)-1]
	}
	return f
}

// IsCollection reports whether the field is a list or a map.
func (f Field) IsCollection() bool {
	return f.Type.Family() == ListFamily || f.Type.Family() == MapFamily
}

// ByName finds a field at any depth by its dotted name.
func (s Schema) ByName(name string) (Path, Field, bool) {
	for path, field := range s.All() {
		if path.String() == name {
			return path, field, true
		}
	}
	return nil, Field{}, false
}

// ByID finds a field at any depth by its id.
func (s Schema) ByID(id int) (Path, Field, bool) {
	for path, field := range s.All() {
		if field.ID == id {
			return path, field, true
		}
	}
	return nil, Field{}, false
}

// Filterable returns the dotted names of the fields that have one primitive value in
// each row, which are those that can be compared or partitioned by.
func (s Schema) Filterable() []string {
	var names []string
	for path, field := range s.All() {
		if field.Fields == nil && !s.InCollection(path) {
			names = append(names, path.String())
		}
	}
	return names
}

// Cell returns what a row, in the schema's order, has at a path through structs. It is
// nil inside a null struct.
func (s Schema) Cell(row []Value, path Path) Value { return Descend(row[s.Index(path[0])], path[1:]) }

// Descend returns what a struct has at a path through its fields, or nil inside a null one.
func Descend(value Value, path Path) Value {
	for _, name := range path {
		object, _ := value.(map[string]any)
		value = object[name]
	}
	return value
}

// Named is ByName for a name that a student gave. It also knows the short names
// that Lookup does.
func (s Schema) Named(name string) (Path, Field, *Refusal) {
	if path, field, found := s.ByName(name); found {
		return path, field, nil
	}
	if field, refusal := s.Lookup(strings.Split(name, ".")); refusal == nil {
		path, _, _ := s.ByID(field.ID)
		return path, field, nil
	}
	return nil, Field{}, Refuse(NoSuchColumn, "name", name, "columns", List(s.Filterable()))
}

// Ancestors returns the fields that the one at an exact path is inside, outermost first.
func (s Schema) Ancestors(path Path) []Field {
	var fields []Field
	parent, _ := path.Split()
	for _, name := range parent {
		field := s[s.Index(name)]
		fields, s = append(fields, field), field.Children()
	}
	return fields
}

// InCollection reports whether the field at an exact path is inside a list or a map.
func (s Schema) InCollection(path Path) bool {
	return slices.ContainsFunc(s.Ancestors(path), Field.IsCollection)
}

// NamesOf returns the dotted names of the fields with those ids.
func (s Schema) NamesOf(ids []int) []string {
	var names []string
	for _, id := range ids {
		path, _, _ := s.ByID(id)
		names = append(names, path.String())
	}
	return names
}
