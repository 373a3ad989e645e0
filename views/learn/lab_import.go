package learn

import (
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sheet"
	"tempano/views/opform"
	"tempano/views/ui"
)

// Import is the form for a spreadsheet: rows for the lab's table, or a new table.
type Import struct {
	// Table is the one that the page shows, and Tables has the names of those that there are.
	Table  rules.Outline
	Tables []string
	Once   string
	Text   string
	// File is one that was sent without scripts. A page cannot put it back in its input.
	File    []byte
	Refused ImportReply
}

func (i Import) example() string { return strings.Join(i.Table.Schema.Names(), ",") }

func (i Import) targetRegion() ui.Region {
	return ui.Region{ID: "lab-import-table", Content: i.target()}
}

// targets lists the tables that could take the rows. One that is gone stays chosen, so
// that no other takes its place until the student chooses.
func (i Import) targets() []string {
	if i.Table.Table == "" || slices.Contains(i.Tables, i.Table.Table) {
		return i.Tables
	}
	return append([]string{i.Table.Table}, i.Tables...)
}

// ImportStep is how far a spreadsheet that was not refused has got.
type ImportStep string

// The steps.
const (
	ImportChooseSource ImportStep = "source" // there are both pasted cells and a file
	ImportPreview      ImportStep = "preview"
	ImportDone         ImportStep = "done"
)

// ImportReply is the reply to a spreadsheet: why it was refused or else how far
// it has got, with the answers that were given about it.
type ImportReply struct {
	Refusal *sandbox.Refusal
	Answers opform.Answers
	// About identifies the file or cells that the answers and the reply's inputs are about.
	About string

	Step  ImportStep
	Sheet sheet.Sheet
	// Digest identifies the rows shown, so that only those can be confirmed.
	Digest string
	// FromFile is false of pasted cells, which have no encoding to choose.
	FromFile bool
	// Typed is true of Parquet, which has no layout to choose.
	Typed bool

	// NewTable is the name of the table that the file would make, or "" if its rows
	// would go into CurrentTable. That is "" in an empty lab.
	NewTable, CurrentTable string
	// Tables has the names of the lab's tables.
	Tables []string
}

// Region is only the message, so that the form keeps its file.
func (r ImportReply) Region() ui.Region {
	return ui.Region{ID: "lab-import-message", Content: r.message()}
}

// answers returns those that a button carries. The rest have fields of their own.
func (r ImportReply) answers() opform.Answers {
	return r.Answers.Without("encoding", "separator", "header")
}

// choseLayout reports whether any of those fields has an answer.
func (r ImportReply) choseLayout() bool { return len(r.answers()) < len(r.Answers) }

// headerChoices lists the rows that can be chosen as the header.
func (r ImportReply) headerChoices() (rows []string) {
	const listed = 20
	for row := range listed {
		rows = append(rows, strconv.Itoa(row+1))
	}
	if chosen := r.Answers.Options().Header; chosen > listed {
		rows = append(rows, strconv.Itoa(chosen))
	}
	return rows
}

// confirmLabel returns the message for the button that runs the import, and what it counts.
func (r ImportReply) confirmLabel() (id string, count int) {
	switch {
	case r.NewTable != "":
		return "own.create", len(r.Sheet.Rows)
	case r.Sheet.New != nil:
		return "own.extend", len(r.Sheet.New)
	}
	return "import.run", len(r.Sheet.Rows)
}

// otherTarget returns where else the rows could go, or "".
func (r ImportReply) otherTarget() string {
	switch {
	case r.CurrentTable == "" || sheet.Unreadable(r.Refusal), r.Refusal != nil && r.Refusal.Code == sheet.AmbiguousEncoding:
		return ""
	case r.NewTable != "":
		return "wider"
	}
	return "new"
}

// typeChoices lists the types that a proposed column can be given.
func typeChoices(column sheet.NewColumn) []sandbox.Type {
	types := append(sandbox.SimpleTypes(), sandbox.Decimal(12, 2), sandbox.Decimal(18, 4), sandbox.Decimal(38, 10))
	for _, own := range []sandbox.Type{column.Proposed.Type, column.Type} {
		if !slices.Contains(types, own) {
			types = append(types, own)
		}
	}
	return types
}

func previewCells(columns sandbox.Schema, rows []sandbox.Row) [][]sandbox.Value {
	// The rows were read for these columns, so they fit.
	cells, _ := columns.Cells(rows)
	return cells
}
