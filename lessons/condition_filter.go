package lessons

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// filteredOf returns the rows of the starting table that the last op's filter
// matches, however it is spelled and even if the op was refused.
func filteredOf(f Facts) grid {
	if len(f.Entries) == 0 {
		return grid{}
	}
	start := f.Diff.Before
	matches, bound := rowMatcher(f.Entries[len(f.Entries)-1].Op.Where, start.Schema)
	if !bound {
		return grid{}
	}
	return grid{start.Schema, slices.DeleteFunc(slices.Clone(start.Rows), func(row []sandbox.Value) bool { return !matches(row) })}
}

// filterColumnsCondition wants the last scan's filter to name just these columns.
func filterColumnsCondition(n node) []Condition {
	want := mapNodes(n.filled(), node.text)
	return []Condition{condition("filter_columns", func(f Facts) (bool, string) {
		if f.Scan == nil {
			return false, ""
		}
		parsed, _ := bindFilter(f.scanFilter, f.Scan.Schema) // the scan ran, so it binds
		got := slices.Compact(slices.Sorted(slices.Values(columnsOf(parsed))))
		return slices.Equal(got, slices.Sorted(slices.Values(want))), strings.Join(got, ", ")
	}, "want", strings.Join(want, ", "))}
}

func columnsOf(parsed filter.Filter) (names []string) {
	if parsed.Path != nil {
		return []string{parsed.Path.String()}
	}
	for _, operand := range parsed.Operands {
		names = append(names, columnsOf(operand)...)
	}
	return names
}

// rowsWhereCondition counts the table's rows that a filter matches.
func rowsWhereCondition(n node) []Condition {
	m := n.mapping("filter", "count")
	written, count := m.need("filter"), m.need("count")
	if !written.present() || !count.present() {
		return nil
	}
	where := written.text()
	if _, refusal := filter.Parse(where, sandbox.DefaultLimits()); refusal != nil {
		written.fail("this is not a filter", "write one such as `store_id = 'S02'`")
	}
	c := countCondition("rows_where", func(f Facts) (count int) {
		matches, bound := rowMatcher(where, f.Diff.After.Schema)
		if !bound {
			return nothingToCount
		}
		for _, row := range f.Diff.After.Rows {
			if matches(row) {
				count++
			}
		}
		return count
	}, count)
	c.Args["filter"] = where
	return []Condition{c}
}

func rowMatcher(where string, schema sandbox.Schema) (matches func([]sandbox.Value) bool, bound bool) {
	parsed, bound := bindFilter(where, schema)
	return parsed.Matches, bound
}

func bindFilter(where string, schema sandbox.Schema) (_ filter.Filter, bound bool) {
	parsed, refusal := filter.Parse(where, sandbox.DefaultLimits())
	if refusal == nil {
		parsed, refusal = parsed.Bind(schema)
	}
	return parsed, refusal == nil
}
