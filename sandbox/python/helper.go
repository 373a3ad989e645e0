package python

import (
	"maps"
	"slices"
	"strings"
)

// helper is a function that a script defines before its catalog, where the page
// folds it away with the imports.
type helper struct {
	name    string
	imports [][2]string // module and name
	source  string
}

// showRows sorts, because a scan promises no order. Sorting by the printed text
// works for any mix of types and nulls. tableLines gives what it prints.
var showRows = helper{name: "show_rows", source: `def show_rows(label, data):
    rows = [row.values() for row in data.to_pylist()]
    lines = sorted(list(map(str, row)) for row in rows)
    lines.insert(0, data.column_names)
    widths = [max(map(len, cells)) for cells in zip(*lines)]
    print(label, len(rows))
    for line in lines:
        cells = map(str.ljust, line, widths)
        print(" ", "  ".join(cells).rstrip(" "))`}

var showFiles = helper{name: "show_files", imports: [][2]string{{"pathlib", "Path"}}, source: `def show_files(label, paths):
    print(label, len(paths))
    for name in sorted(Path(path).name for path in paths):
        print(" ", name)`}

var showPartitions = helper{name: "show_partitions", source: `def show_partitions(label, paths):
    names = [path.rpartition("/data/")[2] for path in paths]
    folders = ["data/" + name.rpartition("/")[0] for name in names]
    print(label)
    for folder in sorted(set(folders)):
        print(" ", folder, folders.count(folder))`}

var showRefs = helper{name: "show_refs", source: `def show_refs(label, table):
    print(label)
    for name, ref in sorted(table.refs().items()):
        rows = table.scan().use_ref(name).count()
        print(" ", name, f"({ref.snapshot_ref_type.value}):", rows)`}

// readScan is for a uuid inside a nested column, of which to_arrow cannot make an empty table.
var readScan = helper{name: "read_scan", source: `def read_scan(scan):
    try:
        return scan.to_arrow()
    except NotImplementedError:
        return scan.to_arrow_batch_reader().read_all()`}

var readRows = helper{name: "read_rows", imports: [][2]string{{"csv", "DictReader"}}, source: `def read_rows(name, parsers):
    with open(name, encoding="utf-8", newline="") as file:
        return [
            {
                column: parsers[column](text) if text else None
                for column, text in row.items()
            }
            for row in DictReader(file)
        ]`}

// define returns the name of a helper, which the script will then hold.
func (w *writer) define(h helper) string {
	for _, imported := range h.imports {
		w.use(imported[0], imported[1])
	}
	w.helpers[h.name] = h.source
	return h.name
}

// preamble returns the imports and the helpers. It is to be called last, and
// placed first.
func (w *writer) preamble() block {
	lines := w.importBlock()
	for _, name := range slices.Sorted(maps.Keys(w.helpers)) {
		lines = concat(lines, block{""}, strings.Split(w.helpers[name], "\n"))
	}
	return lines
}
