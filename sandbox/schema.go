package sandbox

import (
	"iter"
	"slices"
	"strings"
)

// Field is a column as the table's metadata records it.
type Field struct {
	ID       int    `json:"id"`
	Name     string `json:"name"`
	Type     Type   `json:"type"`
	Required bool   `json:"required"`
	// Default is read where a file lacks the column, and written where a row
	// omits it.
	Default Value  `json:"default,omitempty"`
	Doc     string `json:"doc,omitempty"`
	// Fields are those of a nested column, and nil for any other. It is a pointer so
	// that a Field can still be a map's key; compare two with Equal, not with ==.
	Fields *Schema `json:"fields,omitempty"`
}

// Children returns the fields inside a nested column, or nil.
func (f Field) Children() Schema {
	if f.Fields == nil {
		return nil
	}
	return *f.Fields
}

// Equal reports whether two fields are the same, down to their children.
func (f Field) Equal(other Field) bool {
	children, others := f.Children(), other.Children()
	f.Fields, other.Fields = nil, nil
	return f == other && children.Equal(others)
}

// Path names a field by its own name, after those of the fields that it is inside.
type Path []string

// String returns the dotted name, by which Iceberg finds a field. No two fields of a
// schema have the same one.
func (p Path) String() string { return strings.Join(p, ".") }

// Child returns the path of a field inside this one.
func (p Path) Child(name string) Path { return append(slices.Clip(p), name) }

// Split returns the parent's path, which is nil for a column, and the field's own name.
func (p Path) Split() (parent Path, name string) {
	if len(p) < 2 {
		return nil, p.String()
	}
	return slices.Clip(p[:len(p)-1]), p[len(p)-1]
}

// Schema is a table's columns, in order.
type Schema []Field

// Equal reports whether two schemas have the same fields in the same order.
func (s Schema) Equal(other Schema) bool { return slices.EqualFunc(s, other, Field.Equal) }

// Clone returns a copy that shares no field with s, at any depth.
func (s Schema) Clone() Schema {
	clone := slices.Clone(s)
	for i, field := range clone {
		if field.Fields != nil {
			clone[i].Fields = new(field.Fields.Clone())
		}
	}
	return clone
}

// All yields every field at any depth, each before its children.
func (s Schema) All() iter.Seq2[Path, Field] {
	return func(yield func(Path, Field) bool) { s.walk(nil, yield) }
}

func (s Schema) walk(parent Path, yield func(Path, Field) bool) bool {
	for _, field := range s {
		path := parent.Child(field.Name)
		if !yield(path, field) || !field.Children().walk(path, yield) {
			return false
		}
	}
	return true
}

// Index returns the position of the column with that name, or -1.
func (s Schema) Index(name string) int {
	return slices.IndexFunc(s, func(f Field) bool { return f.Name == name })
}

// IndexOfID returns the position of the column with that field id, or -1.
func (s Schema) IndexOfID(id int) int {
	return slices.IndexFunc(s, func(f Field) bool { return f.ID == id })
}

// Names returns the columns' names, in order.
func (s Schema) Names() []string {
	names := make([]string, len(s))
	for i, field := range s {
		names[i] = field.Name
	}
	return names
}

// Find is Index for a name that a student gave.
func (s Schema) Find(name string) (int, *Refusal) {
	i := s.Index(name)
	if i < 0 {
		return 0, Refuse(NoSuchColumn, "name", name, "columns", List(s.Names()))
	}
	return i, nil
}
