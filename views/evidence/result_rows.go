package evidence

import (
	"slices"

	"tempano/sandbox"
)

const (
	// mostRowsWithContext is the largest table whose unchanged rows stand beside the others.
	mostRowsWithContext = 6
	// mostTableRows is how many rows of an unchanged table a result shows.
	mostTableRows = 8
)

// rowGrid is some rows of a result, with what became of each row and each column.
type rowGrid struct {
	columns []gridColumn
	rows    []sandbox.DiffRow
	// hidden counts the rows that are left out, and signed is true if any row changed.
	hidden int
	signed bool
}

type gridColumn struct {
	sandbox.Field
	change sandbox.Change // empty if it is as it was
}

func (e Evidence) gridColumns() (columns []gridColumn) {
	for _, field := range e.Diff.Fields {
		if field.Parent != 0 || field.Change == sandbox.Removed {
			continue
		}
		column := gridColumn{Field: field.After}
		if field.Change != sandbox.Unchanged && e.Diff.Before.Table != "" {
			column.change = field.Change
		}
		columns = append(columns, column)
	}
	return columns
}

// changedRows has the rows that were added, changed or removed.
func (e Evidence) changedRows() rowGrid {
	rows := slices.DeleteFunc(slices.Clone(e.Rows.Rows), func(row sandbox.DiffRow) bool { return row.Change == sandbox.Unchanged })
	grid := rowGrid{columns: e.gridColumns(), rows: rows, hidden: e.Rows.Added + e.Rows.Removed + e.Rows.Changed - len(rows), signed: true}
	if e.Scan == nil && e.Rows.Branch == "" && e.Diff.After.RowCount != sandbox.Uncounted && e.Diff.After.RowCount+e.Rows.Removed <= mostRowsWithContext {
		grid.rows = e.Rows.Rows
	}
	return grid
}

// showsTable is true of a result whose news in the rows is only their columns.
func (e Evidence) showsTable() bool {
	return e.Scan == nil && e.Rows.Empty() && len(e.Diff.After.Rows) > 0 && (e.ShowsTable || len(e.Diff.ChangedFields()) > 0)
}

// tableRows has the table's first rows, with the values of any column that was just dropped.
func (e Evidence) tableRows() rowGrid {
	before, after := e.Diff.Before, e.Diff.After
	grid := rowGrid{columns: e.gridColumns()}
	var dropped []int
	for i, field := range before.Schema {
		// Only one snapshot is sure to give its rows in one order.
		if after.Schema.IndexOfID(field.ID) < 0 && before.CurrentSnapshot == after.CurrentSnapshot && len(before.Rows) == len(after.Rows) {
			grid.columns, dropped = append(grid.columns, gridColumn{field, sandbox.Removed}), append(dropped, i)
		}
	}
	for n, row := range after.Rows[:min(len(after.Rows), mostTableRows)] {
		row = slices.Clone(row)
		for _, i := range dropped {
			row = append(row, before.Rows[n][i])
		}
		grid.rows = append(grid.rows, sandbox.DiffRow{Change: sandbox.Unchanged, Before: row, After: row})
	}
	grid.hidden = after.RowCount - len(grid.rows)
	return grid
}

// news returns the position of the first column in which something differs, or -1.
func (g rowGrid) news() int {
	for i, column := range g.columns {
		if column.change != "" || slices.ContainsFunc(g.rows, func(row sandbox.DiffRow) bool { return differsAt(row, i) }) {
			return i
		}
	}
	return -1
}

func differsAt(row sandbox.DiffRow, column int) bool {
	return row.Change == sandbox.Changed && !sandbox.Same(row.Before[column], row.After[column])
}

// spelledValue turns a nested value into text, with its fields in the schema's order.
func spelledValue(field sandbox.Field, value sandbox.Value) sandbox.Value {
	if _, unread := value.(sandbox.Unread); field.Type.Nested() && value != nil && !unread {
		return field.Text(value)
	}
	return value
}
