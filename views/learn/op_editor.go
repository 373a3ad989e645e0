package learn

import (
	"net/url"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
	"tempano/server/domain"
	"tempano/views/opform"
	"tempano/views/paths"
	"tempano/views/ui"
)

// OpEditor is where a student builds an op: in the lab, or in an exercise.
type OpEditor struct {
	ID string // begins the ids of its regions and controls
	// Workspace begins the paths of its requests, and Page is where it is, for use without scripts.
	Workspace, Page string
	// Table is the one that its form names, which a form from an old page may find gone.
	// Tables has the names of those that there are.
	Table  rules.Outline
	Tables []string
	Kinds  []sandbox.Kind
	// Advanced adds the choices of not committing and of a stale handle.
	Advanced bool
	Limits   sandbox.Limits

	Log []domain.LoggedOp
	// Undone is the op that can be redone, if any.
	Undone    *domain.LoggedOp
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

// Region returns the editor's region.
func (b OpEditor) Region() ui.Region { return ui.Region{ID: b.ID + "-bench", Content: b.content()} }

// CodeRegion returns the code of the op that the form holds.
func (b OpEditor) CodeRegion() ui.Region { return ui.Region{ID: b.ID + "-code", Content: b.code()} }

// choosesTable reports whether the form could be about another table.
func (b OpEditor) choosesTable() bool {
	return slices.ContainsFunc(b.Tables, func(name string) bool { return name != b.Table.Table })
}

// formPath leads to the form of a kind of op on a table. It names even the only table,
// because another tab may replace that one before the link is followed.
func (b OpEditor) formPath(path string, kind sandbox.Kind, table string) string {
	return paths.OfTable(paths.WithQuery(path, "op", kind), table)
}

func (b OpEditor) kind() sandbox.Kind { return sandbox.Kind(b.Values.Get("op")) }

// snapshots returns the form's table with only those, which are there if the form chooses among them.
func (b OpEditor) snapshots() sandbox.State {
	return sandbox.State{Table: b.Table.Table, Snapshots: b.Snapshots}
}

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
	op, malformed := opform.Read(b.Values, b.Table.Schema)
	if malformed != nil {
		return python.Snippet{}, false
	}
	if op.Kind != sandbox.CreateTable {
		op.Table = b.Table.Table
	}
	return python.Draft(b.entries(), op, b.Limits)
}
