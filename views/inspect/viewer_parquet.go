package inspect

import (
	"slices"

	"tempano/sandbox"
)

// shortType leaves out what a nested type holds, which has rows of its own.
func shortType(t sandbox.Type) string {
	if t.Nested() {
		return string(t.Family())
	}
	return string(t)
}

// storedColumns lists a file's columns, each nested one followed by its leaves.
func storedColumns(file sandbox.ParquetContents) []sandbox.ParquetColumn {
	var all []sandbox.ParquetColumn
	for _, column := range file.Columns {
		all = append(all, column)
		for _, leaf := range file.Leaves {
			if _, _, inside := column.Children().ByID(leaf.ID); inside {
				all = append(all, leaf)
			}
		}
	}
	return all
}

// inFileOrder writes each nested cell as text, with a struct's fields as the file orders them.
func inFileOrder(columns []sandbox.ParquetColumn, rows [][]sandbox.Value) [][]sandbox.Value {
	ordered := make([][]sandbox.Value, len(rows))
	for i, row := range rows {
		ordered[i] = slices.Clone(row)
		for j, column := range columns {
			if column.Fields != nil && row[j] != nil {
				ordered[i][j] = column.Text(row[j])
			}
		}
	}
	return ordered
}

func isDropped(schema sandbox.Schema, column sandbox.ParquetColumn) bool {
	return schema.IndexOfID(column.ID) < 0 && !column.Reserved()
}
