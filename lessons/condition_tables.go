package lessons

import (
	"slices"
	"strings"
)

// tableKey names the table that the conditions beside it are about.
const tableKey = "table"

// onTable makes conditions be about the table that has a name. None is met while no table
// has it. With no conditions, it wants only that one does.
func onTable(n node, conditions []Condition) []Condition {
	name := tableName(n)
	if NeedMoments(conditions) {
		n.fail("`in_order:` is not about one table", "put `table:` beside the conditions of each stage")
	}
	if len(conditions) == 0 {
		return []Condition{condition("table", func(f Facts) (bool, string) { return slices.Contains(f.tables, name), "" }, "name", name)}
	}
	for i := range conditions {
		conditions[i].Table = name
	}
	return conditions
}

func tableName(n node) string {
	name := n.text()
	if namespace, own, _ := strings.Cut(name, "."); namespace == "" || own == "" {
		n.fail("this is not a table's name", "write it with its namespace, such as `kiosko.dim_store`")
	}
	return name
}

func noTableCondition(n node) []Condition {
	name := tableName(n)
	return []Condition{condition("no_table", func(f Facts) (bool, string) { return !slices.Contains(f.tables, name), "" }, "name", name)}
}

// tablesCondition wants the warehouse to have these tables and no other.
func tablesCondition(n node) []Condition {
	want := slices.Sorted(slices.Values(mapNodes(n.filled(), tableName)))
	judge := func(f Facts) (bool, string) { return slices.Equal(f.tables, want), strings.Join(f.tables, ", ") }
	return []Condition{condition("tables", judge, "want", strings.Join(want, ", "))}
}

// tablesNamed lists the tables whose facts the conditions need, beside the item's own.
func tablesNamed(conditions []Condition) (names []string) {
	for _, c := range conditions {
		if c.Table != "" {
			names = append(names, c.Table)
		}
		names = append(names, tablesNamed(c.stage)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
