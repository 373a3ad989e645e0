package python

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"tempano/sandbox"
)

const labelPrefix = "python.label."

// console collects what a script would print.
type console struct {
	translate Translate
	createdAs string // the printed table's first name
	lines     []string
}

func (c *console) print(lines ...string) { c.lines = append(c.lines, lines...) }

func (c *console) label(name string) string { return c.translate(labelPrefix + name) }

func (c *console) value(label string, value any) { c.print(fmt.Sprint(c.label(label), " ", value)) }

// list prints a label, how many items there are, and each item.
func (c *console) list(label string, items []string) {
	c.value(label, len(items))
	c.print(block(items).prefixed("  ")...)
}

func (c *console) rows(label string, schema sandbox.Schema, rows [][]sandbox.Value) {
	c.value(label, len(rows))
	c.print(tableLines(schema, rows)...)
}

func (c *console) files(label string, files []sandbox.File) {
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.Name()
	}
	slices.Sort(names)
	c.list(label, names)
}

// partitions prints each folder that has data files, and how many.
func (c *console) partitions(label string, state sandbox.State) {
	counts := map[string]int{}
	for _, file := range state.LiveData() {
		counts["data/"+partitionFolder(state, file.Partition)]++
	}
	c.print(c.label(label))
	for _, folder := range slices.Sorted(maps.Keys(counts)) {
		c.print(fmt.Sprint("  ", folder, " ", counts[folder]))
	}
}

// refs prints each tag and branch with its count of rows.
func (c *console) refs(label string, state sandbox.State) {
	refs := append(slices.Clone(state.Refs), sandbox.Ref{Name: sandbox.MainBranch, Kind: sandbox.Branch, Snapshot: state.CurrentSnapshot})
	slices.SortFunc(refs, func(a, b sandbox.Ref) int { return strings.Compare(a.Name, b.Name) })
	c.print(c.label(label))
	for _, ref := range refs {
		if i := slices.IndexFunc(state.Snapshots, func(s sandbox.Snapshot) bool { return s.ID == ref.Snapshot }); i >= 0 {
			c.print(fmt.Sprintf("  %s (%s): %d", ref.Name, ref.Kind, state.Snapshots[i].Rows()))
		}
	}
}

func (c *console) String() string { return join(c.lines) }

// tableLines returns the header and the rows as showRows aligns them.
func tableLines(schema sandbox.Schema, rows [][]sandbox.Value) []string {
	cells := make([][]string, len(rows), len(rows)+1)
	for i, row := range rows {
		cells[i] = make([]string, len(schema))
		for j, field := range schema {
			cells[i][j] = printedCell(field, row[j])
		}
	}
	slices.SortFunc(cells, slices.Compare)
	cells = slices.Insert(cells, 0, schema.Names())

	widths := make([]int, len(schema))
	for _, row := range cells {
		for j, cell := range row {
			widths[j] = max(widths[j], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(cells))
	for i, row := range cells {
		for j, cell := range row {
			row[j] = cell + strings.Repeat(" ", widths[j]-utf8.RuneCountInString(cell))
		}
		lines[i] = "  " + strings.TrimRight(strings.Join(row, "  "), " ")
	}
	return lines
}

// withoutMetadataColumns drops a scan's last columns, which the code cannot ask PyIceberg for.
func withoutMetadataColumns(scan sandbox.ScanResult) (sandbox.Schema, [][]sandbox.Value) {
	schema, rows := scan.TableSchema(), make([][]sandbox.Value, len(scan.Rows))
	for i, row := range scan.Rows {
		rows[i] = row[:len(schema)]
	}
	return schema, rows
}
