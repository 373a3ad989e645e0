package python

import "tempano/sandbox"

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
