package learn

import (
	"net/url"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
	"tempano/views/evidence"
	"tempano/views/opform"
	"tempano/views/ui"
)

// OpEditor is where a student builds an op: in the lab, or in an exercise.
type OpEditor struct {
	ID    string // begins the ids of its regions and controls
	Place string
	Page  string // where the bench is, with a query that names it, for use without scripts
	Kinds []sandbox.Kind
	// Advanced adds the choices of not committing and of a stale handle.
	Advanced bool
	Limits   sandbox.Limits

	Log []evidence.LoggedOp
	// Undone is the op that can be redone, if any.
	Undone    *evidence.LoggedOp
	Snapshots []sandbox.Snapshot
	// Values fill the form; with no "op" among them, only the kinds are shown.
	Values url.Values
	// Once tells a form that is sent twice from one that is filled in twice.
	Once string
	// Refusal is why the form was not run, if that is not in the log.
	Refusal *sandbox.Refusal
	// Focus moves the keyboard to the button.
	Focus bool
}

// Region returns the bench's region.
func (b OpEditor) Region() ui.Region { return ui.Region{ID: b.ID + "-bench", Content: b.content()} }

// CodeRegion returns the code of the op that the form holds.
func (b OpEditor) CodeRegion() ui.Region { return ui.Region{ID: b.ID + "-code", Content: b.code()} }

// Schema returns the columns that the form offers.
func (b OpEditor) Schema() sandbox.Schema { return b.table().Schema }

func (b OpEditor) table() rules.Outline { return rules.LastTable(b.entries()) }

func (b OpEditor) kind() sandbox.Kind { return sandbox.Kind(b.Values.Get("op")) }

func (b OpEditor) entries() []sandbox.Entry {
	entries := make([]sandbox.Entry, len(b.Log))
	for i, logged := range b.Log {
		entries[i] = logged.Entry
	}
	return entries
}

// draft is the form's op as code. It reports false while the form is too
// incomplete to have any.
func (b OpEditor) draft() (python.Snippet, bool) {
	op, malformed := opform.Read(b.Values, b.Schema())
	if malformed != nil {
		return python.Snippet{}, false
	}
	return python.Draft(b.entries(), op, b.Limits)
}
