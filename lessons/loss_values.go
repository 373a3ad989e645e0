package lessons

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// valuesNamed is how many of a column's lost values a note lists.
const valuesNamed = 3

// record is a row's values in some fields, each as sandbox.Quote writes it. A null is
// "", because it is no value: filling it in loses nothing.
type record []string

// lostValues names the values of those fields that start and solved both have, and got
// lacks. If they are all there, it names a row whose values are no longer together.
func lostValues(ids []int, start, solved, got sandbox.State) (notes []Note) {
	was, kept, left := recordsOf(start, ids), recordsOf(solved, ids), recordsOf(got, ids)
	names := make([]string, len(ids))
	for i, id := range ids {
		path, _, _ := start.Schema.ByID(id)
		names[i] = path.String()
		if lost := lostInColumn(i, was, kept, left); len(lost) > 0 {
			notes = append(notes, note("lost_values", "name", names[i], "values", listValues(lost)))
		}
	}
	if notes != nil {
		return notes
	}
	wanted, _ := findRecords(was, kept)
	if _, lost := findRecords(wanted, left); len(lost) > 0 {
		var cells []string
		for i, value := range lost[0] {
			if value != "" {
				cells = append(cells, names[i]+" = "+value)
			}
		}
		return []Note{note("lost_row", "row", listValues(cells))}
	}
	return nil
}

func listValues(values []string) string {
	if len(values) > valuesNamed {
		values = append(values[:valuesNamed:valuesNamed], "…")
	}
	return strings.Join(values, ", ")
}

// lostInColumn returns the values that are left fewer times than both was and kept have them.
func lostInColumn(column int, was, kept, left []record) (lost []string) {
	count := func(records []record) map[string]int {
		counts := map[string]int{}
		for _, r := range records {
			counts[r[column]]++
		}
		return counts
	}
	inKept, inLeft := count(kept), count(left)
	for value, times := range count(was) {
		if value != "" && inLeft[value] < min(times, inKept[value]) {
			lost = append(lost, value)
		}
	}
	slices.Sort(lost)
	return lost
}

// findRecords pairs each wanted record with another among those given that has all
// its values. Equal records are paired first, and then those with the fewest nulls.
func findRecords(wanted, among []record) (found, missing []record) {
	among = slices.Clone(among)
	pair := func(records []record, key func(record) string) (unpaired []record) {
		free := map[string][]int{}
		for i, r := range among {
			if r != nil {
				k := key(r)
				free[k] = append(free[k], i)
			}
		}
		for _, r := range records {
			if k := key(r); len(free[k]) > 0 {
				among[free[k][0]], free[k] = nil, free[k][1:]
				found = append(found, r)
			} else {
				unpaired = append(unpaired, r)
			}
		}
		return unpaired
	}
	byNulls := map[string][]record{}
	for _, r := range pair(wanted, func(r record) string { return r.key(nil) }) {
		if nulls := r.nulls(); strings.Contains(nulls, "0") { // it has a value to lose
			byNulls[nulls] = append(byNulls[nulls], r)
		}
	}
	fewestFirst := func(a, b string) int { return strings.Count(a, "1") - strings.Count(b, "1") }
	for _, nulls := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(byNulls))), fewestFirst) {
		alike := byNulls[nulls]
		missing = append(missing, pair(alike, func(r record) string { return r.key(alike[0]) })...)
	}
	return found, missing
}

// key joins the record's values, leaving out the fields in which like has a null.
func (r record) key(like record) string {
	var key strings.Builder
	for i, value := range r {
		if like == nil || like[i] != "" {
			key.WriteString(strconv.Itoa(len(value)))
			key.WriteByte(':')
			key.WriteString(value)
		}
	}
	return key.String()
}

// nulls has a 1 for each null, and a 0 for each value.
func (r record) nulls() string {
	digits := make([]byte, len(r))
	for i, value := range r {
		digits[i] = '0'
		if value == "" {
			digits[i] = '1'
		}
	}
	return string(digits)
}

// recordsOf reads fields by id, so that a rename or a move changes nothing.
func recordsOf(table sandbox.State, ids []int) []record {
	records := make([]record, len(table.Rows))
	for i := range records {
		records[i] = make(record, len(ids))
	}
	for j, id := range ids {
		path, _, _ := table.Schema.ByID(id)
		column := table.Schema.Index(path[0])
		for i, row := range table.Rows {
			if value := valueAt(table.Schema[column], row[column], path[1:]); value != nil {
				records[i][j] = sandbox.Quote(value)
			}
		}
	}
	return records
}

// valueAt returns what a field's value has at a path inside it. Through a list or a
// map, that is a list or a map of what each element has, or nil if none has anything.
func valueAt(field sandbox.Field, value sandbox.Value, path sandbox.Path) sandbox.Value {
	if len(path) == 0 || value == nil {
		return value
	}
	position := field.Children().Index(path[0])
	inner := func(v sandbox.Value) sandbox.Value { return valueAt(field.Children()[position], v, path[1:]) }
	object, _ := value.(map[string]any)
	switch family := field.Type.Family(); {
	case family == sandbox.StructFamily:
		return inner(object[path[0]])
	case family == sandbox.ListFamily:
		list, _ := value.([]any)
		elements := make([]any, len(list))
		for i, element := range list {
			elements[i] = inner(element)
		}
		if slices.ContainsFunc(elements, func(element any) bool { return element != nil }) {
			return elements
		}
	case position == 0 && len(object) > 0: // a map's keys
		return slices.Sorted(maps.Keys(object))
	default:
		entries := map[string]any{}
		for key, held := range object {
			if held = inner(held); held != nil {
				entries[key] = held
			}
		}
		if len(entries) > 0 {
			return entries
		}
	}
	return nil
}
