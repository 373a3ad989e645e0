package python

import (
	"cmp"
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
	code   func(*writer, *facts) block
	output func(*console, sandbox.State)
	// differs gives the differences that only this print would show.
	differs func(*facts) []Difference
}

var printers = []printer{
	valuePrinter("table", `".".join(table.name())`, func(s sandbox.State) any { return s.Table }),
	{
		name:   "schema",
		code:   func(w *writer, _ *facts) block { return w.print("schema", "table.schema()") },
		output: func(out *console, s sandbox.State) { out.value("schema", schemaText(s.Schema)) },
	},
	{
		name:    "rows",
		code:    func(w *writer, p *facts) block { return w.printRows("rows", w.read(p, "table.scan()")) },
		output:  func(out *console, s sandbox.State) { out.rows("rows", s.Schema, s.Rows) },
		differs: func(p *facts) []Difference { return p.reads },
	},
	valuePrinter("row_count", "table.scan().count()", func(s sandbox.State) any { return s.RowCount }),
	{
		name: "data_files",
		code: func(w *writer, p *facts) block {
			return concat(listDataFiles("files", p), call(w.define(showFiles), w.label("data_files"), atom("files")).lines())
		},
		output:  func(out *console, s sandbox.State) { out.files("data_files", s.LiveData()) },
		differs: func(p *facts) []Difference { return p.layout },
	},
	valuePrinter("history", "len(table.history())", func(s sandbox.State) any { return s.History }).flagged(historyDifferences),
	{
		name: "snapshots",
		code: func(w *writer, _ *facts) block {
			return concat(w.print("snapshots", "len(table.snapshots())"),
				block{"for snapshot in table.snapshots():", indent + `print(" ", snapshot.summary.operation.value)`})
		},
		output: func(out *console, s sandbox.State) {
			operations := make([]string, len(s.Snapshots))
			for i, snapshot := range s.Snapshots {
				operations[i] = snapshot.Operation
			}
			out.list("snapshots", operations)
		},
		differs: func(p *facts) []Difference { return p.operations },
	},
	{
		name:   "snapshot_id",
		code:   snapshotIDCode,
		output: func(out *console, s sandbox.State) { out.value("snapshot_id", cmp.Or(s.CurrentSnapshot, "None")) },
	},
	{
		name: "metadata_file",
		code: func(w *writer, _ *facts) block { return w.print("metadata_file", "table.metadata_location") },
		output: func(out *console, s sandbox.State) {
			// PyIceberg names the folders after the new table; the engine keeps them ASCII.
			out.value("metadata_file", path.Join("kiosko_warehouse", strings.Replace(out.createdAs, ".", "/", 1), "metadata", path.Base(s.Pointer)))
		},
	},
	valuePrinter("format_version", "table.format_version", func(s sandbox.State) any { return s.FormatVersion }),
	valuePrinter("last_column_id", "table.metadata.last_column_id", func(s sandbox.State) any { return s.LastColumnID }),
	{
		name: "files_on_disk",
		code: func(w *writer, _ *facts) block {
			find := "files = " + w.use("pathlib", "Path") + `(table.location()).rglob("*.parquet")`
			return concat(block{find}, w.print("files_on_disk", "len(list(files))"))
		},
		output: func(out *console, s sandbox.State) {
			data := slices.DeleteFunc(slices.Clone(s.Files), func(f sandbox.File) bool { return f.Kind != sandbox.DataFile })
			out.value("files_on_disk", len(data))
		},
		differs: func(p *facts) []Difference { return p.disk },
	},
	valuePrinter("identifier", `", ".join(sorted(table.schema().identifier_field_names()))`, func(s sandbox.State) any {
		return strings.Join(slices.Sorted(slices.Values(s.IdentifierNames())), ", ")
	}),
	valuePrinter("spec", "table.spec()", func(s sandbox.State) any { return specText(s.Spec()) }),
	{
		name: "partitions",
		code: func(w *writer, p *facts) block {
			return concat(listDataFiles("files", p), call(w.define(showPartitions), w.label("partitions"), atom("files")).lines())
		},
		output:  func(out *console, s sandbox.State) { out.partitions("partitions", s) },
		differs: func(p *facts) []Difference { return p.layout },
	},
	{
		name: "refs",
		code: func(w *writer, _ *facts) block {
			return call(w.define(showRefs), w.label("refs"), atom("table")).lines()
		},
		output: func(out *console, s sandbox.State) { out.refs("refs", s) },
	},
}

// valuePrinter prints one expression, after the label of the print's own name.
func valuePrinter(name Print, expression string, value func(sandbox.State) any) printer {
	return printer{
		name:   name,
		code:   func(w *writer, _ *facts) block { return w.print(string(name), expression) },
		output: func(out *console, s sandbox.State) { out.value(string(name), value(s)) },
	}
}

func (p printer) flagged(differs func(*facts) []Difference) printer {
	p.differs = differs
	return p
}

func historyDifferences(p *facts) []Difference {
	return union(p.history, p.positions...)
}

func (w *writer) prints(p *plan) block { return concat(w.printsApart(p)) }

// printsApart returns the notes on differences, the before and after, and the other prints.
func (w *writer) printsApart(p *plan) (notes, compared, printed block) {
	notes, compared = w.explain(p.printDifferences()), p.comparison.after(w, p.last)
	for _, printer := range p.printers {
		printed = concat(printed, printer.code(w, p.last))
	}
	return notes, compared, printed
}

func (p *plan) printDifferences() []Difference {
	var all []Difference
	for _, printer := range p.printers {
		if printer.differs != nil {
			all = union(all, printer.differs(p.last)...)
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

func (w *writer) print(label, expression string) block {
	return call("print", w.label(label), atom(expression)).lines()
}

func (w *writer) printRows(label string, data expr) block {
	return call(w.define(showRows), w.label(label), data).lines()
}

// read writes the reading of a scan into Arrow.
func (w *writer) read(p *facts, scan string) expr {
	if p.nestedUUID {
		return call(w.define(readScan), atom(scan))
	}
	return atom(scan + ".to_arrow()")
}

func snapshotIDCode(w *writer, p *facts) block {
	variable, value := w.snapshotVariable(p.currentPosition()), "table.current_snapshot().snapshot_id"
	if len(p.writes) == 0 {
		value = "table.metadata.current_snapshot_id"
	}
	return concat(block{variable + " = " + value}, w.print("snapshot_id", variable))
}
