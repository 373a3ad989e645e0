package python

import (
	"bytes"
	"strings"

	"tempano/sandbox"
)

// Output returns what Code prints about the table after the entries, under labels
// that are not translated, and with no comparison.
//
// Deprecated: use Printed.
func (s Snippet) Output(outcomes []sandbox.Outcome) string {
	p := s.plan()
	p.comparison, p.printers = comparison{}, nil
	p.choosePrinters(s.Prints)
	return p.printed(func(id string) string { return strings.TrimPrefix(id, labelPrefix) + ":" }, sandbox.State{}, outcomes)
}

// Script returns script.py, with no check of the table that it ends with.
//
// Deprecated: use TakeHome.Program.
func Script(entries []sandbox.Entry, t Translate) string {
	var script strings.Builder
	_ = TakeHome{Entries: entries}.program(t, nil).WriteScript(&script) // a Builder never fails
	return script.String()
}

// Notebook returns notebook.ipynb, with no check of the table that it ends with.
//
// Deprecated: use TakeHome.Program.
func Notebook(entries []sandbox.Entry, t Translate) ([]byte, error) {
	var notebook bytes.Buffer
	err := TakeHome{Entries: entries}.program(t, nil).WriteNotebook(&notebook)
	return notebook.Bytes(), err
}

// ArchiveReadme is ReadmeOf for a table of which only the name is known.
//
// Deprecated: use ReadmeOf.
func ArchiveReadme(table string, t Translate) string { return ReadmeOf(sandbox.State{Table: table}, t) }
