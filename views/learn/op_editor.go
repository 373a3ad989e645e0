package learn

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/python"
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
func (b OpEditor) Schema() sandbox.Schema { return sandbox.OutlineAfter(b.entries()).Schema }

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

// choice is an option of a list.
type choice struct{ value, label string }

func (b OpEditor) choices(ctx context.Context, widget opform.Widget) (choices []choice) {
	add := func(value, label string) { choices = append(choices, choice{value, label}) }
	switch widget {
	case opform.PositionList:
		add("", ui.T(ctx, "form.first"))
		for _, field := range b.Schema() {
			add(field.Name, ui.T(ctx, "form.after", "name", field.Name))
		}
	case opform.ColumnList:
		for _, field := range b.Schema() {
			add(field.Name, ui.T(ctx, "form.column_choice", "name", field.Name, "type", field.Type, "id", field.ID))
		}
	case opform.NewTypeList:
		add("", ui.T(ctx, "form.keep"))
		return append(choices, b.choices(ctx, opform.TypeList)...)
	case opform.TypeList:
		for _, name := range sandbox.Families() {
			add(string(name), string(name))
		}
	case opform.RequiredList:
		add("", ui.T(ctx, "form.keep"))
		add("false", ui.T(ctx, "field.optional"))
		add("true", ui.T(ctx, "field.required"))
	case opform.AnySnapshotList:
		add("", ui.T(ctx, "form.current_snapshot"))
		return append(choices, b.choices(ctx, opform.SnapshotList)...)
	case opform.SnapshotList:
		for i, snapshot := range b.Snapshots {
			position := cmp.Or(snapshot.Position, i+1)
			add(strconv.Itoa(position), ui.T(ctx, "snapshot.name", "position", position)+" · "+snapshot.Operation+" · "+ui.T(ctx, "count.rows", "n", int(snapshot.Records)))
		}
	case opform.VersionList:
		add("2", "v2")
		add("3", "v3")
	}
	return choices
}

func (b OpEditor) commitChoices(ctx context.Context) []choice {
	return []choice{{"", ui.T(ctx, "form.commit_yes")}, {"false", ui.T(ctx, "form.commit_no")}}
}

func (b OpEditor) baseChoices(ctx context.Context) []choice {
	choices := []choice{{"", ui.T(ctx, "form.base_current")}}
	for i, logged := range slices.Backward(b.Log) {
		if logged.Op.Kind.Writes() && logged.Refusal == nil && !logged.Op.Uncommitted {
			choices = append(choices, choice{strconv.Itoa(i), ui.T(ctx, "form.base_after", "position", strconv.Itoa(i), "op", logged.Op.Kind)})
		}
	}
	return choices
}
