package lessons

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// onlyColumnsCondition wants every field with another name than those listed to be
// as it was: the same id, name, type and rules, in the same order. A nested field is
// listed by its dotted name, and a listed field may change inside too.
func onlyColumnsCondition(n node) []Condition {
	free := n.texts()
	return []Condition{condition("only_columns_change", func(f Facts) (bool, string) {
		diff := sandbox.Compare(
			sandbox.State{Schema: without(f.Diff.Before.Schema, nil, free)},
			sandbox.State{Schema: without(f.Diff.After.Schema, nil, free)})
		var changed []string
		for _, field := range diff.ChangedFields() {
			if name := diff.PathOf(field).String(); !slices.Contains(changed, name) {
				changed = append(changed, name)
			}
		}
		return changed == nil, strings.Join(changed, ", ")
	})}
}

// without returns the fields that are not named. A nested one is left with only its
// family for a type, since the whole type spells out every field inside.
func without(schema sandbox.Schema, parent sandbox.Path, names []string) (others sandbox.Schema) {
	for _, field := range schema {
		path := parent.Child(field.Name)
		if slices.Contains(names, path.String()) {
			continue
		}
		if field.Fields != nil {
			field.Type, field.Fields = sandbox.Type(field.Type.Family()), new(without(field.Children(), path, names))
		}
		others = append(others, field)
	}
	return others
}

// unchangedParts are what `unchanged` can name.
var unchangedParts = map[string]func(sandbox.Diff) bool{
	"schema":       func(d sandbox.Diff) bool { return len(d.ChangedFields()) == 0 && !d.IdentifierChanged() },
	"rows":         func(d sandbox.Diff) bool { return sameOtherRows(d, noRow, noRow) },
	"partitioning": func(d sandbox.Diff) bool { return !d.SpecChanged() },
	"main": func(d sandbox.Diff) bool {
		return d.Before.CurrentSnapshot == d.After.CurrentSnapshot && d.Before.History == d.After.History
	},
	"snapshots": func(d sandbox.Diff) bool { return d.ExpiredSnapshots() == 0 && !d.Dropped() },
	"refs": func(d sandbox.Diff) bool {
		return !slices.ContainsFunc(d.ChangedRefs(), func(r sandbox.RefDiff) bool { return r.Change != sandbox.Added })
	},
}

func noRow([]sandbox.Value) bool { return false }

// unchangedConditions want parts of the table to be as they were. There may be new
// snapshots and new refs.
func unchangedConditions(n node) []Condition {
	return mapNodes(n.filled(), func(part node) Condition {
		name := oneOf(part, "part", slices.Sorted(maps.Keys(unchangedParts)))
		return condition("unchanged_"+name, func(f Facts) (bool, string) { return unchangedParts[name](f.Diff), "" })
	})
}

// onlyRowsCondition wants the rows that a filter does not match to be as they
// were, in the columns that the table had then and has now.
func onlyRowsCondition(n node) []Condition {
	where := n.text()
	if _, refusal := filter.Parse(where, sandbox.DefaultLimits()); refusal != nil {
		n.fail("this is not a filter", "write one for the rows that may change, such as `store_id = 'S02'`")
	}
	return []Condition{condition("only_rows_change", func(f Facts) (bool, string) {
		was, wasBound := rowMatcher(where, f.Diff.Before.Schema)
		is, isBound := rowMatcher(where, f.Diff.After.Schema)
		return wasBound && isBound && sameOtherRows(f.Diff, was, is), ""
	})}
}

// sameOtherRows compares the rows that may not change, in any order.
func sameOtherRows(d sandbox.Diff, freeBefore, freeAfter func([]sandbox.Value) bool) bool {
	return slices.Equal(otherRows(d.Before, d.After.Schema, freeBefore), otherRows(d.After, d.Before.Schema, freeAfter))
}

// otherRows returns, as sorted texts, the rows that are not free to change.
func otherRows(state sandbox.State, shared sandbox.Schema, free func([]sandbox.Value) bool) (texts []string) {
	for _, row := range state.Rows {
		if free(row) {
			continue
		}
		cells := map[string]any{}
		for i, field := range state.Schema {
			cells[field.Name] = row[i]
		}
		texts = append(texts, sandbox.Text(sharedFields(state.Schema, cells, shared)))
	}
	slices.Sort(texts)
	return texts
}

// sharedFields returns a row's or a struct's values by field id, for the ids that
// another schema has too. So a rename, a new field or a dropped one changes nothing.
func sharedFields(fields sandbox.Schema, values map[string]any, shared sandbox.Schema) map[int]sandbox.Value {
	byID := map[int]sandbox.Value{}
	for _, field := range fields {
		if i := shared.IndexOfID(field.ID); i >= 0 {
			byID[field.ID] = sharedValue(field, values[field.Name], shared[i])
		}
	}
	return byID
}

func sharedValue(field sandbox.Field, value sandbox.Value, shared sandbox.Field) sandbox.Value {
	held := func(inner sandbox.Value) sandbox.Value { // a list's element, or a map's value
		last := len(field.Children()) - 1
		return sharedValue(field.Children()[last], inner, shared.Children()[last])
	}
	switch value := value.(type) {
	case []any:
		elements := make([]any, len(value))
		for i, element := range value {
			elements[i] = held(element)
		}
		return elements
	case map[string]any:
		if field.Type.Family() == sandbox.StructFamily {
			return sharedFields(field.Children(), value, shared.Children())
		}
		entries := map[string]any{}
		for key, inner := range value {
			entries[key] = held(inner)
		}
		return entries
	}
	return value
}

// dataKept reports whether the table still reads every data file that it read.
func dataKept(diff sandbox.Diff) bool {
	return !slices.ContainsFunc(diff.Files, func(f sandbox.FileDiff) bool {
		return f.Kind == sandbox.DataFile && f.WasLive && (!f.Live || f.Change != sandbox.Unchanged)
	})
}
