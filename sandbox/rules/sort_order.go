package rules

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() { rules[sandbox.SetSortOrder] = setSortOrder }

func setSortOrder(o Outline, op sandbox.Op, _ sandbox.Limits) (_ Outline, refusal *sandbox.Refusal) {
	// An empty list leaves the table unsorted. No list at all is a slip.
	if op.By == nil {
		return o, sandbox.Refuse(sandbox.NeedsSortOrder)
	}
	o.SortOrder, refusal = o.sortOrderOf(op.By)
	return o, refusal
}

func (o Outline) sortOrderOf(declared []sandbox.SortBy) (order sandbox.SortOrder, _ *sandbox.Refusal) {
	for _, by := range declared {
		path, source, refusal := o.Schema.Named(by.Column)
		direction, nulls := strings.ToLower(by.Direction), strings.ToLower(by.Nulls)
		switch {
		case refusal != nil:
			return nil, refusal
		case source.Fields != nil, o.Schema.InCollection(path), slices.ContainsFunc(order, func(f sandbox.SortField) bool { return f.SourceID == source.ID }):
			return nil, sandbox.Refuse(sandbox.BadSortColumn, "name", by.Column)
		case !slices.Contains([]string{"", "asc", "desc"}, direction):
			return nil, sandbox.Refuse(sandbox.BadProperty, "name", "direction", "value", by.Direction, "allowed", "asc, desc")
		case !slices.Contains([]string{"", "first", "last"}, nulls):
			return nil, sandbox.Refuse(sandbox.BadProperty, "name", "nulls", "value", by.Nulls, "allowed", "first, last")
		}
		descending := direction == "desc"
		order = append(order, sandbox.SortField{SourceID: source.ID, Descending: descending, NullsLast: nulls == "last" || (nulls == "" && descending)})
	}
	return order, nil
}

// checkSortSources refuses a schema that lacks a source of the sort order, which the
// earlier schema names.
func (o Outline) checkSortSources(earlier sandbox.Schema) *sandbox.Refusal {
	for _, field := range o.SortOrder {
		if _, _, kept := o.Schema.ByID(field.SourceID); !kept {
			path, _, _ := earlier.ByID(field.SourceID)
			return sandbox.Refuse(sandbox.SortSource, "name", path)
		}
	}
	return nil
}
