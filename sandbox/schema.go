package sandbox

import "slices"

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
}

// Schema is a table's columns, in order.
type Schema []Field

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
		return 0, Refuse(NoSuchColumn, "name", name, "columns", join(s.Names()))
	}
	return i, nil
}
