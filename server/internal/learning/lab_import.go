package learning

import (
	"context"
	"crypto/sha256"
	"fmt"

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
	IntoTable      ImportTarget = ""      // the lab's table, as it is
	IntoWiderTable ImportTarget = "wider" // the lab's table, after adding the columns that it lacks
	IntoNewTable   ImportTarget = "new"
	IntoBestFit    ImportTarget = "best" // the first of those that the file's headers fit
)

// Spreadsheet is a file, and what a student has said about it.
type Spreadsheet struct {
	Data    []byte
	Options sheet.Options
	Into    ImportTarget
	// Table names a new table.
	Table   string
	Changes sheet.Changes
}

// Import is a spreadsheet as it was read, ready to show or to run.
type Import struct {
	sheet.Sheet
	// NewTable is "" if the rows go into the lab's table.
	NewTable string
	// Digest differs whenever the file could be read otherwise than the student saw
	// or asked for, so that only that can be confirmed.
	Digest string
}

// ReadSheet reads a spreadsheet for a lab whose table has that schema, which is nil
// if it has no table. With a refusal, it returns what columns it could propose.
func (l Lab) ReadSheet(file Spreadsheet, schema sandbox.Schema) (Import, *sandbox.Refusal) {
	read, refusal := l.readInto(file, schema)
	digest := sha256.New()
	_, _ = digest.Write(file.Data) // a hash takes any write
	_, _ = fmt.Fprint(digest, sandbox.Text(schema), file.Options, read.NewTable != "")
	for _, note := range read.Notes {
		_, _ = fmt.Fprint(digest, note.Kind, note.Count, note.Row)
	}
	read.Digest = fmt.Sprintf("%.8x", digest.Sum(nil))
	return read, refusal
}

func (l Lab) readInto(file Spreadsheet, schema sandbox.Schema) (read Import, refusal *sandbox.Refusal) {
	limits, best := l.course.limits, file.Into == IntoBestFit
	if file.Into == IntoNewTable || (best && schema == nil) {
		return l.readAsNewTable(file)
	}
	if schema == nil {
		return read, sandbox.Refuse(sandbox.NoTable)
	}
	read.Sheet, refusal = sheet.Parse(file.Data, schema, file.Options, limits)
	if !sheet.NamesOtherColumns(refusal) || file.Into == IntoTable {
		return read, refusal
	}
	read.Sheet, refusal = sheet.Propose(file.Data, schema, file.Changes, file.Options, limits)
	mostlyNew := refusal == nil && 2*len(read.New) > len(read.Columns)
	if best && (mostlyNew || sheet.OfAnotherTable(refusal)) {
		return l.readAsNewTable(file)
	}
	return read, refusal
}

func (l Lab) readAsNewTable(file Spreadsheet) (read Import, refusal *sandbox.Refusal) {
	read.NewTable = file.Table
	read.Sheet, refusal = sheet.Propose(file.Data, nil, file.Changes, file.Options, l.course.limits)
	if refusal == nil {
		_, refusal = rules.Outline{}.Apply(read.ops()[0], l.course.limits)
	}
	return read, refusal
}

func (i Import) ops() []sandbox.Op {
	var ops []sandbox.Op
	create := sandbox.Op{Kind: sandbox.CreateTable, Table: i.NewTable}
	for _, column := range i.New {
		ops, create.Columns = append(ops, column.Op()), append(create.Columns, column.Column)
	}
	if i.NewTable != "" {
		ops = []sandbox.Op{create}
	}
	return append(ops, sandbox.Op{Kind: sandbox.Append, Rows: i.Rows})
}

// RunImport runs an import as one action, unless the request with that key has run
// already. A new table replaces the lab, which is saved as by Replace.
func (l Lab) RunImport(ctx context.Context, requestKey string, read Import, choice DropChoice) error {
	tag := domain.OwnTag(requestKey)
	if read.NewTable != "" {
		return l.replace(ctx, tag, read.ops(), choice)
	}
	return l.use(ctx, func(log *workspace.Workspace) error { return log.Run(string(tag), read.ops()...) })
}
