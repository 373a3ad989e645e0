package lessons

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// grid is columns and rows, of the table or of a scan.
type grid struct {
	schema sandbox.Schema
	rows   [][]sandbox.Value
}

// cell returns a row's value in a column, or in a field of a struct by its dotted name.
func (s grid) cell(row []sandbox.Value, name string) (value sandbox.Value, t sandbox.Type, found bool) {
	path, field, found := s.schema.ByName(name)
	if !found || !throughStructs(s.schema, path) {
		return nil, "", false
	}
	return s.schema.Cell(row, path), field.Type, true
}

// throughStructs reports whether a field has one value in each row, as none inside a list or a map does.
func throughStructs(schema sandbox.Schema, path sandbox.Path) bool {
	for depth := 1; depth < len(path); depth++ {
		if outer, _ := schema.Lookup(path[:depth]); outer.Type.Family() != sandbox.StructFamily {
			return false
		}
	}
	return true
}

func tableOf(f Facts) grid { return grid{f.Diff.After.Schema, f.Diff.After.Rows} }

func scanOf(f Facts) grid {
	if f.Scan == nil {
		return grid{}
	}
	return grid{f.Scan.Schema, f.Scan.Rows}
}

// columnConditions gives each property a condition of its own, so that a
// student is told exactly which one is unmet.
func columnConditions(n node) []Condition {
	m := n.mapping("name", "type", "required", "id", "new_id", "default")
	name := m.need("name").text()
	var conditions []Condition
	add := func(id, want string, judge func(sandbox.Field, Facts) (bool, string)) {
		conditions = append(conditions, condition(id, func(f Facts) (bool, string) {
			_, field, found := f.Diff.After.Schema.ByName(name)
			if !found {
				return false, ""
			}
			return judge(field, f)
		}, "name", name, "want", want))
	}
	add("column", "", func(sandbox.Field, Facts) (bool, string) { return true, "" })
	conditions[0].nearMiss = func(f Facts) NearMiss { return tableOf(f).nearName(name) }

	if given := m.get("type"); given.present() {
		want, known := sandbox.Type(given.text()).Canonical()
		if !known {
			given.fail(fmt.Sprintf("unknown type %q", want), choose(string(want), append(sandbox.SimpleTypes(), "decimal(p,s)")))
		}
		add("column_type", string(want), func(c sandbox.Field, _ Facts) (bool, string) { return c.Type == want, string(c.Type) })
	}
	if given := m.get("required"); given.present() {
		want := given.flag()
		add(fmt.Sprintf("column_required_%t", want), "", func(c sandbox.Field, _ Facts) (bool, string) { return c.Required == want, "" })
	}
	if given := m.get("id"); given.present() {
		want := given.number()
		add("column_id", given.Value, func(c sandbox.Field, _ Facts) (bool, string) { return c.ID == want, strconv.Itoa(c.ID) })
	}
	if given := m.get("new_id"); given.present() {
		want := given.flag()
		add(fmt.Sprintf("column_new_id_%t", want), "", func(c sandbox.Field, f Facts) (bool, string) {
			return (c.ID > f.Diff.Before.LastColumnID) == want, strconv.Itoa(c.ID)
		})
	}
	if given := m.get("default"); given.present() {
		want := given.value()
		add("column_default", sandbox.Quote(want), func(c sandbox.Field, _ Facts) (bool, string) {
			return same(c.Type, c.Default, want), sandbox.Quote(c.Default)
		})
	}
	return conditions
}

func noColumnCondition(n node) []Condition {
	name := n.text()
	judge := func(f Facts) (bool, string) {
		_, _, found := f.Diff.After.Schema.ByName(name)
		return !found, ""
	}
	return []Condition{condition("no_column", judge, "name", name)}
}

func columnsCondition(name string, of func(Facts) grid) func(node) []Condition {
	return func(n node) []Condition {
		want := n.texts()
		return []Condition{condition(name, func(f Facts) (bool, string) {
			got := of(f).schema.Names()
			return slices.Equal(got, want), strings.Join(got, ", ")
		}, "want", strings.Join(want, ", ")).withNearMiss(func(f Facts) NearMiss { return of(f).nearName(want...) })}
	}
}

// valuesCondition wants one value in every row, and at least one row.
func valuesCondition(n node) []Condition {
	m := n.mapping("column", "all")
	name := m.need("column").text()
	var want sandbox.Value
	if all := m.need("all"); all.present() {
		want = all.value()
	}
	near := func(f Facts) NearMiss { return tableOf(f).nearRow([][2]node{{m.get("column"), m.get("all")}}) }
	return []Condition{condition("values", func(f Facts) (bool, string) {
		table := tableOf(f)
		for _, row := range table.rows {
			got, t, found := table.cell(row, name)
			if !found {
				return false, ""
			}
			if !same(t, got, want) {
				return false, sandbox.Quote(got)
			}
		}
		return len(table.rows) > 0, ""
	}, "name", name, "want", sandbox.Quote(want)).withNearMiss(near)}
}

// rowsCondition wants exactly the listed rows, in any order, looking only at
// the columns that they name.
func rowsCondition(name string, of func(Facts) grid) func(node) []Condition {
	return func(n node) []Condition {
		want := strconv.Itoa(len(n.list()))
		conditions := []Condition{condition(name, func(f Facts) (bool, string) {
			got := strconv.Itoa(len(of(f).rows))
			return got == want && of(f).schema != nil, got
		}, "want", want)}

		listed := map[string]int{}
		for _, row := range n.list() {
			pairs := row.pairs()
			cells := make([]string, len(pairs))
			for i, pair := range pairs {
				cells[i] = pair[0].Value + " = " + sandbox.Quote(pair[1].value())
			}
			text := strings.Join(cells, ", ")
			listed[text]++
			times := listed[text]
			judge := func(f Facts) (bool, string) { return of(f).countMatching(pairs) >= times, "" }
			near := func(f Facts) NearMiss { return of(f).nearRow(pairs) }
			has := condition(name+"_has", judge, "want", text).withNearMiss(near)
			has.Wanted = wantedIn(pairs)
			conditions = append(conditions, has)
		}
		return conditions
	}
}

func (s grid) countMatching(cells [][2]node) (count int) {
	for _, row := range s.rows {
		differs := slices.ContainsFunc(cells, func(cell [2]node) bool {
			got, t, found := s.cell(row, cell[0].Value)
			return !found || !same(t, got, cell[1].value())
		})
		if !differs {
			count++
		}
	}
	return count
}

func same(t sandbox.Type, canonical, written sandbox.Value) bool {
	want, fits := t.Value(written)
	return fits && sandbox.Same(want, canonical)
}
