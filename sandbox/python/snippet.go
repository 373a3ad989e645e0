// Package python writes ops as PyIceberg code, says what that code prints, and
// says where PyIceberg differs from the playground.
package python

import "tempano/sandbox"

// Translate looks up a comment or a paragraph in the message catalog.
type Translate func(id string) string

// Snippet is some ops of a log, to be written as one standalone script.
type Snippet struct {
	History       []sandbox.Entry
	Entries       []sandbox.Entry
	Prints        []Print
	Try           bool
	SnapshotNames map[int]string
}

// Difference names a way in which PyIceberg differs.
type Difference string

// Print names something that a snippet prints.
type Print string

// Prints lists what a snippet can print.
func Prints() []Print {
	return []Print{"table", "schema", "rows", "row_count", "data_files", "history", "snapshots", "snapshot_id", "metadata_file", "format_version", "last_column_id", "files_on_disk"}
}

// Differences lists every difference.
func Differences() []Difference { return nil }

// Code returns the script.
func (s Snippet) Code(Translate) string { return "" }

// Output returns what Code prints.
func (s Snippet) Output([]sandbox.Outcome) string { return "" }

// Differences returns each entry's differences.
func (s Snippet) Differences() [][]Difference { return make([][]Difference, len(s.Entries)) }

// Script returns script.py.
func Script([]sandbox.Entry, Translate) string { return "" }

// Notebook returns notebook.ipynb.
func Notebook([]sandbox.Entry, Translate) ([]byte, error) { return nil, nil }

// ArchiveReadme says how to open warehouse.zip.
func ArchiveReadme(string, Translate) string { return "" }
