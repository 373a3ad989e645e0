package python

import (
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
// Deprecated: use TakeHome.Script.
func Script(entries []sandbox.Entry, t Translate) string { return TakeHome{Entries: entries}.Script(t) }

// Notebook returns notebook.ipynb, with no check of the table that it ends with.
//
// Deprecated: use TakeHome.Notebook.
func Notebook(entries []sandbox.Entry, t Translate) ([]byte, error) {
	return TakeHome{Entries: entries}.Notebook(t)
}

// ArchiveReadme is ReadmeOf for a table of which only the name is known.
//
// Deprecated: use ReadmeOf.
func ArchiveReadme(table string, t Translate) string { return ReadmeOf(sandbox.State{Table: table}, t) }
