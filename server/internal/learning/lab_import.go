package learning

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sheet"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// ImportTarget is where a spreadsheet's rows go.
type ImportTarget string

// The targets.
const (
	IntoTable      ImportTarget = ""       // a table of the lab, as it is
	IntoWiderTable ImportTarget = "wider"  // that table, after adding the columns that it lacks
	IntoNewTable   ImportTarget = "beside" // a new table, beside the lab's others
	IntoBestFit    ImportTarget = "best"   // the first of those that the file's headers fit
	IntoNewLab     ImportTarget = "new"    // a new table, in place of the whole lab
)

// Spreadsheet is a file, and what a student has said about it.
type Spreadsheet struct {
	Data []byte
	// Typed is what Data decoded to, if it is Parquet.
	Typed   *sheet.Typed
	Options sheet.Options
	Into    ImportTarget
	// Table names the table that takes the rows, and may be left out if there is only one.
	Table string
	// NewTable names a new table. If it is "", SuggestedName does, with a number if that is taken.
	NewTable, SuggestedName string
	Changes                 sheet.Changes
}

func (s Spreadsheet) parse(schema sandbox.Schema, limits sandbox.Limits) (sheet.Sheet, *sandbox.Refusal) {
	if s.Typed != nil {
		return s.Typed.Parse(schema, limits)
	}
	return sheet.Parse(s.Data, schema, s.Options, limits)
}

func (s Spreadsheet) propose(schema sandbox.Schema, limits sandbox.Limits) (sheet.Sheet, *sandbox.Refusal) {
	if s.Typed != nil {
		return s.Typed.Propose(schema, s.Changes, limits)
	}
	return sheet.Propose(s.Data, schema, s.Changes, s.Options, limits)
}

// Import is a spreadsheet as it was read, ready to show or to run.
type Import struct {
	sheet.Sheet
	// NewTable is "" if the rows go into Table. That is "" if the lab has no such table.
	NewTable, Table string
	// Tables is what the lab had before.
	Tables rules.Catalog
	// Digest differs whenever the file could be read otherwise than the student saw
	// or asked for, so that only that can be confirmed.
	Digest string
}

// Import reads a spreadsheet and runs it as one action, unless the request with that
// key has run already. Before anything runs, review sees how the file was read, as far as
// it could be, and may stop it with an error. A new lab saves the old one, as Replace does.
func (l Lab) Import(requestKey string, file Spreadsheet, choice DropChoice, review func(Import, *sandbox.Refusal) error) Change {
	tag := domain.OwnTag(requestKey)
	return func(ctx context.Context, log *workspace.Workspace) error {
		if _, _, ran := log.Span(string(tag)); ran {
			return nil
		}
		var tables rules.Catalog
		if file.Into != IntoNewLab {
			tables = rules.CatalogAfter(log.Heads())
		}
		read, refusal := l.readSheet(file, tables)
		if err := review(read, refusal); err != nil {
			return err
		}
		switch {
		case refusal != nil:
			return refusal
		case file.Into == IntoNewLab:
			return l.replace(tag, read.ops(), choice)(ctx, log)
		}
		return log.Run(string(tag), read.ops()...)
	}
}

// readSheet returns, with a refusal, what columns it could propose.
func (l Lab) readSheet(file Spreadsheet, tables rules.Catalog) (Import, *sandbox.Refusal) {
	read, refusal := l.readInto(file, tables)
	table := tables.Outline(file.Table)
	read.Table, read.Tables = table.Table, tables
	digest := sha256.New()
	_, _ = digest.Write(file.Data) // a hash takes any write
	_, _ = fmt.Fprint(digest, table.Table, sandbox.Text(table.Schema), file.Options, read.NewTable != "")
	for _, note := range read.Notes {
		_, _ = fmt.Fprint(digest, note.Kind, note.Count, note.Row)
	}
	read.Digest = fmt.Sprintf("%.8x", digest.Sum(nil))
	return read, refusal
}

func (l Lab) readInto(file Spreadsheet, tables rules.Catalog) (read Import, refusal *sandbox.Refusal) {
	limits, best := l.course.limits, file.Into == IntoBestFit
	if file.Into == IntoNewTable || file.Into == IntoNewLab || (best && len(tables) == 0) {
		return l.readAsNewTable(file, tables)
	}
	table, refusal := tables.Find(file.Table)
	if refusal != nil {
		return read, refusal
	}
	read.Sheet, refusal = file.parse(table.Schema, limits)
	if !sheet.NamesOtherColumns(refusal) || file.Into == IntoTable {
		return read, refusal
	}
	read.Sheet, refusal = file.propose(table.Schema, limits)
	mostlyNew := refusal == nil && 2*len(read.New) > len(read.Columns)
	if best && (mostlyNew || sheet.OfAnotherTable(refusal)) {
		return l.readAsNewTable(file, tables)
	}
	return read, refusal
}

func (l Lab) readAsNewTable(file Spreadsheet, tables rules.Catalog) (read Import, refusal *sandbox.Refusal) {
	read.NewTable = cmp.Or(file.NewTable, freeName(file.SuggestedName, tables.Names()))
	read.Sheet, refusal = file.propose(nil, l.course.limits)
	if refusal == nil {
		_, refusal = tables.Apply(read.ops()[0], l.course.limits)
	}
	return read, refusal
}

func freeName(name string, taken []string) string {
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = name + "_" + strconv.Itoa(n)
	}
	return free
}

func (i Import) ops() (ops []sandbox.Op) {
	rows := sandbox.Op{Kind: sandbox.Append, Rows: i.Rows}
	if i.NewTable == "" {
		for _, column := range i.New {
			ops = append(ops, onTable(column.Op(), i.Table, i.Tables))
		}
		return append(ops, onTable(rows, i.Table, i.Tables))
	}
	create := sandbox.Op{Kind: sandbox.CreateTable, Table: i.NewTable}
	for _, column := range i.New {
		create.Columns = append(create.Columns, column.Column)
	}
	if len(i.Tables) > 0 {
		rows.Table = i.NewTable
	}
	return []sandbox.Op{create, rows}
}
