package views

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/views/opform"
)

// LoggedOp is an op of a log, which may lack all but the first of its rows.
type LoggedOp struct {
	sandbox.Entry
	RowCount int
	Undoable bool
	// Digest identifies the log up to and including this op.
	Digest string
}

// Bench is where a student builds an op: in the lab, or in an exercise.
type Bench struct {
	ID    string // begins the ids of its regions and controls
	Place string
	Page  string // where the bench is, with a query that names it, for use without scripts
	Kinds []sandbox.Kind
	// Advanced adds the choices of not committing and of a stale handle.
	Advanced bool
	Limits   sandbox.Limits

	Log []LoggedOp
	// Undone is the op that can be redone, if any.
	Undone    *LoggedOp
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
func (b Bench) Region() Region { return Region{b.ID + "-bench", b.content()} }

// CodeRegion returns the code of the op that the form holds.
func (b Bench) CodeRegion() Region { return Region{b.ID + "-code", b.code()} }

// Schema returns the columns that the form offers.
func (b Bench) Schema() sandbox.Schema { return sandbox.OutlineAfter(b.entries()).Schema }

func (b Bench) kind() sandbox.Kind { return sandbox.Kind(b.Values.Get("op")) }

func (b Bench) entries() []sandbox.Entry {
	entries := make([]sandbox.Entry, len(b.Log))
	for i, logged := range b.Log {
		entries[i] = logged.Entry
	}
	return entries
}

// draft is the form's op as code. It reports false while the form is too
// incomplete to have any. What Iceberg would refuse has code, and no warning:
// finding out is the student's part.
func (b Bench) draft() (python.Snippet, bool) {
	history := b.entries()
	outline := sandbox.OutlineAfter(history)
	op, malformed := opform.Read(b.Values, outline.Schema)
	if malformed != nil || (op.Base != nil && (*op.Base < 0 || *op.Base >= len(history))) {
		return python.Snippet{}, false
	}
	_, refusal := outline.Apply(op, b.Limits)
	unfinished := []sandbox.Code{
		sandbox.NoTable, sandbox.NoColumns, sandbox.BadTableName, sandbox.UnknownType, sandbox.NothingToUpdate,
		sandbox.EmptyName, sandbox.NoRows, sandbox.FilterMissing, sandbox.FilterSyntax,
	}
	if refusal != nil && (refusal.OverLimit() || slices.Contains(unfinished, refusal.Code)) {
		return python.Snippet{}, false
	}
	return python.Snippet{History: history, Entries: []sandbox.Entry{{Op: op}}}, true
}

// choice is an option of a list.
type choice struct{ value, label string }

func (b Bench) choices(ctx context.Context, widget opform.Widget) (choices []choice) {
	add := func(value, label string) { choices = append(choices, choice{value, label}) }
	switch widget {
	case opform.PositionList:
		add("", t(ctx, "form.first"))
		for _, field := range b.Schema() {
			add(field.Name, t(ctx, "form.after", "name", field.Name))
		}
	case opform.ColumnList:
		for _, field := range b.Schema() {
			add(field.Name, t(ctx, "form.column_choice", "name", field.Name, "type", field.Type, "id", field.ID))
		}
	case opform.NewTypeList:
		add("", t(ctx, "form.keep"))
		return append(choices, b.choices(ctx, opform.TypeList)...)
	case opform.TypeList:
		for _, name := range sandbox.Families() {
			add(string(name), string(name))
		}
	case opform.RequiredList:
		add("", t(ctx, "form.keep"))
		add("false", t(ctx, "field.optional"))
		add("true", t(ctx, "field.required"))
	case opform.AnySnapshotList:
		add("", t(ctx, "form.current_snapshot"))
		return append(choices, b.choices(ctx, opform.SnapshotList)...)
	case opform.SnapshotList:
		for i, snapshot := range b.Snapshots {
			position := cmp.Or(snapshot.Position, i+1)
			add(strconv.Itoa(position), t(ctx, "snapshot.name", "position", position)+" · "+snapshot.Operation+" · "+t(ctx, "count.rows", "n", int(snapshot.Records)))
		}
	case opform.VersionList:
		add("2", "v2")
		add("3", "v3")
	}
	return choices
}

func (b Bench) commitChoices(ctx context.Context) []choice {
	return []choice{{"", t(ctx, "form.commit_yes")}, {"false", t(ctx, "form.commit_no")}}
}

func (b Bench) baseChoices(ctx context.Context) []choice {
	choices := []choice{{"", t(ctx, "form.base_current")}}
	for i, logged := range slices.Backward(b.Log) {
		if logged.Op.Kind.Writes() && logged.Refusal == nil && !logged.Op.Uncommitted {
			choices = append(choices, choice{strconv.Itoa(i), t(ctx, "form.base_after", "position", strconv.Itoa(i), "op", logged.Op.Kind)})
		}
	}
	return choices
}
