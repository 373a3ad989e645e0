package python

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
)

// Print names something that a snippet prints after its ops.
type Print string

// Prints lists what a snippet can print.
func Prints() []Print {
	names := make([]Print, len(printers))
	for i, p := range printers {
		names[i] = p.name
	}
	return names
}

// printer keeps the code that prints something beside what it prints.
type printer struct {
	name   Print
	code   func(*writer, *prediction) block
	output func(sandbox.State) []string
	// differs gives the differences that only this print would show.
	differs func(*prediction) []Difference
}

var printers = []printer{
	{name: "table", code: fixed("print(table.name())"), output: func(s sandbox.State) []string {
		namespace, name, _ := strings.Cut(s.Table, ".")
		return []string{fmt.Sprintf("(%s, %s)", repr(sandbox.String, namespace), repr(sandbox.String, name))}
	}},
	{name: "schema", code: fixed("print(table.schema())"), output: schemaLines},
	{name: "rows", code: fixed(printRows("table.scan()")...), output: func(s sandbox.State) []string {
		return rowLines(s.Schema, s.Rows)
	}},
	{
		name:   "row_count",
		code:   fixed(`print("rows:", table.scan().count())`),
		output: labelled("rows", func(s sandbox.State) any { return s.RowCount }),
	},
	{name: "data_files", code: dataFilesCode, output: dataFileLines},
	{
		name:   "history",
		code:   fixed(`print("history:", len(table.history()))`),
		output: labelled("history", func(s sandbox.State) any { return s.History }),
		differs: func(p *prediction) []Difference {
			return append(when(p.historyDiffers, commitHistory), when(p.positionsDiffer, deleteSnapshots)...)
		},
	},
	{
		name: "snapshots",
		code: fixed(
			"for n, snapshot in enumerate(table.snapshots(), 1):",
			indent+"print(n, snapshot.summary.operation.value)"),
		output:  snapshotLines,
		differs: func(p *prediction) []Difference { return when(p.operationsDiffer, deleteSnapshots) },
	},
	{
		name:   "snapshot_id",
		code:   snapshotIDCode,
		output: labelled("snapshot", func(s sandbox.State) any { return cmp.Or(s.CurrentSnapshot, "None") }),
	},
	{name: "metadata_file", code: fixed("print(table.metadata_location)"), output: func(s sandbox.State) []string {
		// PyIceberg names the folders after the table; the engine keeps them ASCII.
		folder := strings.Replace(s.Table, ".", "/", 1)
		return []string{path.Join("kiosko_warehouse", folder, "metadata", path.Base(s.Pointer))}
	}},
	{
		name:   "format_version",
		code:   fixed(`print("format_version:", table.format_version)`),
		output: labelled("format_version", func(s sandbox.State) any { return s.FormatVersion }),
	},
	{
		name:   "last_column_id",
		code:   fixed(`print("last_column_id:", table.metadata.last_column_id)`),
		output: labelled("last_column_id", func(s sandbox.State) any { return s.LastColumnID }),
	},
	{
		name: "files_on_disk",
		code: func(w *writer, _ *prediction) block {
			return block{
				"files = " + w.use("pathlib", "Path") + `("kiosko_warehouse").rglob("*.parquet")`,
				`print("*.parquet:", len(list(files)))`,
			}
		},
		output: labelled("*.parquet", func(s sandbox.State) any {
			return len(slices.DeleteFunc(slices.Clone(s.Files), func(f sandbox.File) bool { return f.Kind != sandbox.DataFile }))
		}),
		differs: func(p *prediction) []Difference { return when(p.filesDiffer, StrayFiles) },
	},
}

func (w *writer) prints(p *plan) block {
	lines := w.explain(p.printDifferences())
	for _, printer := range p.printers {
		lines = concat(lines, printer.code(w, p.end()))
	}
	return lines
}

func (p *plan) printDifferences() []Difference {
	var all []Difference
	for _, printer := range p.printers {
		if printer.differs != nil {
			all = union(all, printer.differs(p.end())...)
		}
	}
	return all
}

func when(holds bool, d Difference) []Difference {
	if holds {
		return []Difference{d}
	}
	return nil
}

func fixed(lines ...string) func(*writer, *prediction) block {
	return func(*writer, *prediction) block { return lines }
}

func labelled(label string, value func(sandbox.State) any) func(sandbox.State) []string {
	return func(s sandbox.State) []string { return []string{fmt.Sprint(label, ": ", value(s))} }
}

// printRows sorts, because a scan promises no order. Sorting by the printed
// text works for any mix of types and nulls.
func printRows(scan string) block {
	return block{"rows = " + scan + ".to_arrow().to_pylist()", "for row in sorted(rows, key=str):", indent + "print(row)"}
}

func rowLines(schema sandbox.Schema, rows [][]sandbox.Value) []string {
	keys := make([]string, len(schema))
	for i, field := range schema {
		keys[i] = repr(sandbox.String, field.Name) + ": "
	}
	lines, pairs := make([]string, len(rows)), make([]string, len(schema))
	for i, row := range rows {
		for j, field := range schema {
			pairs[j] = keys[j] + repr(field.Type, row[j])
		}
		lines[i] = "{" + strings.Join(pairs, ", ") + "}"
	}
	slices.Sort(lines)
	return lines
}

func schemaLines(s sandbox.State) []string {
	lines := []string{"table {"}
	for _, field := range s.Schema {
		presence := "optional"
		if field.Required {
			presence = "required"
		}
		line := fmt.Sprintf("  %d: %s: %s %s", field.ID, field.Name, presence, strings.Replace(string(field.Type), ",", ", ", 1))
		if field.Doc != "" {
			line += " (" + field.Doc + ")"
		}
		lines = append(lines, line)
	}
	return append(lines, "}")
}

// dataFilesCode plans a scan, because inspect.files() fails on a widened column.
func dataFilesCode(w *writer, _ *prediction) block {
	return block{
		"tasks = table.scan().plan_files()",
		"for path in sorted(task.file.file_path for task in tasks):",
		indent + "print(" + w.use("pathlib", "Path") + "(path).name)",
	}
}

func dataFileLines(s sandbox.State) []string {
	var names []string
	for _, file := range s.LiveData() {
		names = append(names, file.Name())
	}
	return names
}

func snapshotLines(s sandbox.State) []string {
	lines := make([]string, len(s.Snapshots))
	for i, snapshot := range s.Snapshots {
		lines[i] = fmt.Sprint(i+1, " ", snapshot.Operation)
	}
	return lines
}

func snapshotIDCode(w *writer, p *prediction) block {
	variable, value := w.snapshotVariable(p.current.position), "table.current_snapshot().snapshot_id"
	if p.current.madeBy == 0 {
		value = "table.metadata.current_snapshot_id"
	}
	return block{variable + " = " + value, `print("snapshot:", ` + variable + ")"}
}
