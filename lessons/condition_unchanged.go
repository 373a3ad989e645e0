package lessons

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

// onlyColumnsCondition wants every column with another name than those listed to
// be as it was: the same id, name, type and rules, in the same order.
func onlyColumnsCondition(n node) []Condition {
	free := n.texts()
	others := func(schema sandbox.Schema) sandbox.Schema {
		return slices.DeleteFunc(slices.Clone(schema), func(f sandbox.Field) bool { return slices.Contains(free, f.Name) })
	}
	return []Condition{condition("only_columns_change", func(f Facts) (bool, string) {
		diff := sandbox.Compare(sandbox.State{Schema: others(f.Diff.Before.Schema)}, sandbox.State{Schema: others(f.Diff.After.Schema)})
		var changed []string
		for _, field := range diff.ChangedFields() {
			if name := field.Field().Name; !slices.Contains(changed, name) {
				changed = append(changed, name)
			}
		}
		return changed == nil, strings.Join(changed, ", ")
	})}
}

// onlyRowsCondition wants the rows that a filter does not match to be as they
// were, in the columns that the table had then and has now.
func onlyRowsCondition(n node) []Condition {
	where := n.text()
	if _, refusal := sandbox.ParseFilter(where, sandbox.DefaultLimits()); refusal != nil {
		n.fail("this is not a filter", "write one for the rows that may change, such as `store_id = 'S02'`")
	}
	return []Condition{condition("only_rows_change", func(f Facts) (bool, string) {
		before, after := f.Diff.Before, f.Diff.After
		was, wasBound := otherRows(before, after.Schema, where)
		is, isBound := otherRows(after, before.Schema, where)
		return wasBound && isBound && slices.Equal(was, is), ""
	})}
}

// otherRows returns, as sorted texts, the rows that a filter does not match.
func otherRows(state sandbox.State, shared sandbox.Schema, where string) (texts []string, bound bool) {
	matches, bound := rowMatcher(where, state.Schema)
	if !bound {
		return nil, false
	}
	for _, row := range state.Rows {
		if matches(row) {
			continue
		}
		byID := map[int]sandbox.Value{}
		for i, field := range state.Schema {
			if shared.IndexOfID(field.ID) >= 0 {
				byID[field.ID] = row[i]
			}
		}
		texts = append(texts, sandbox.Text(byID))
	}
	slices.Sort(texts)
	return texts, true
}

// dataKept reports whether the table still reads every data file that it read.
func dataKept(diff sandbox.Diff) bool {
	return !slices.ContainsFunc(diff.Files, func(f sandbox.FileDiff) bool {
		return f.Kind == sandbox.DataFile && f.WasLive && (!f.Live || f.Change != sandbox.Unchanged)
	})
}
