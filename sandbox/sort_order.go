package sandbox

import "slices"

// SortBy declares a field of a sort order.
type SortBy struct {
	Column    string `json:"column"`              // dotted for a field of a struct
	Direction string `json:"direction,omitempty"` // "asc", the default, or "desc"
	Nulls     string `json:"nulls,omitempty"`     // "first" or "last"; by default a null is the least value
}

// SortField is one part of a SortOrder.
type SortField struct {
	SourceID   int  `json:"source_id"`
	Descending bool `json:"descending,omitempty"`
	NullsLast  bool `json:"nulls_last,omitempty"`
	// Transform is empty for the column itself. Only other engines' tables have another.
	Transform Transform `json:"transform,omitempty"`
}

// SortOrder is the order of the rows in new data files. With no fields it sorts nothing.
type SortOrder []SortField

// Text writes the order as SQL does, and says where nulls go only if that is not the default.
func (o SortOrder) Text(schema Schema) string {
	parts := make([]string, len(o))
	for i, field := range o {
		path, _, _ := schema.ByID(field.SourceID)
		parts[i] = path.String()
		if field.Transform != "" {
			parts[i] = string(field.Transform) + "(" + parts[i] + ")"
		}
		if field.Descending {
			parts[i] += " DESC"
		}
		switch {
		case field.NullsLast == field.Descending:
		case field.NullsLast:
			parts[i] += " NULLS LAST"
		default:
			parts[i] += " NULLS FIRST"
		}
	}
	return List(parts)
}

// Sort orders rows that begin with a schema's columns. Equal rows stay as they were.
func (o SortOrder) Sort(schema Schema, rows [][]Value) {
	// Sorting stably by each field, from the last, leaves the first in charge.
	for _, field := range slices.Backward(o) {
		path, source, _ := schema.ByID(field.SourceID)
		column := schema.Index(path[0])
		slices.SortStableFunc(rows, func(a, b []Value) int {
			return field.compare(source.Type, Descend(a[column], path[1:]), Descend(b[column], path[1:]))
		})
	}
}

func (f SortField) compare(t Type, a, b Value) int {
	switch {
	case a == nil && b == nil:
		return 0
	case a == nil && f.NullsLast, b == nil && !f.NullsLast:
		return 1
	case a == nil, b == nil:
		return -1
	case f.Descending:
		return t.Compare(b, a)
	}
	return t.Compare(a, b)
}
