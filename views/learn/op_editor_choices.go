package learn

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/views/opform"
	"tempano/views/ui"
)

// choice is an option of a list, or one of several boxes to tick.
type choice struct{ value, label string }

// listed returns the options of a control's list. It is nil for one that has nothing
// to offer beyond its default, such as the branch of a table that has none.
func (b OpEditor) listed(ctx context.Context, c opform.Control) []choice {
	choices := b.choices(ctx, c.Widget)
	first := map[opform.Widget]string{
		opform.ParentList: ui.T(ctx, "form.no_parent"), opform.BranchList: "main", opform.ReadRefList: "main",
	}[c.Widget]
	switch {
	case c.MustChoose():
		return withPrompt(ctx, choices)
	case first != "" && choices != nil:
		return append([]choice{{"", first}}, choices...)
	}
	return choices
}

func withPrompt(ctx context.Context, choices []choice) []choice {
	if choices == nil {
		return []choice{{"", ui.T(ctx, "form.none_yet")}}
	}
	return append([]choice{{"", ui.T(ctx, "form.choose")}}, choices...)
}

func (b OpEditor) choices(ctx context.Context, widget opform.Widget) []choice {
	keep := choice{"", ui.T(ctx, "form.keep")}
	switch widget {
	case opform.PositionList, opform.ColumnList, opform.ParentList, opform.SourceList, opform.KeyChecks, opform.IdentifierChecks:
		return b.fieldChoices(ctx, widget)
	case opform.BranchList, opform.ToPublishList, opform.ReadRefList, opform.RefList:
		return b.refChoices(ctx, widget == opform.ReadRefList || widget == opform.RefList)
	case opform.NewTypeList:
		return append([]choice{keep}, named(sandbox.Families())...)
	case opform.TypeList:
		return named(slices.Concat(sandbox.Families(), opform.NestedChoices()))
	case opform.RequiredList:
		return []choice{keep, {"false", ui.T(ctx, "field.optional")}, {"true", ui.T(ctx, "field.required")}}
	case opform.AnySnapshotList:
		current := choice{"", ui.T(ctx, "form.current")}
		if b.kind() == sandbox.Scan {
			current.label = ui.T(ctx, "form.current_snapshot")
		}
		return append([]choice{current}, b.snapshotChoices(ctx)...)
	case opform.SnapshotList, opform.SnapshotChecks:
		return b.snapshotChoices(ctx)
	case opform.PartitionList:
		return b.partitionChoices()
	case opform.VersionList:
		return []choice{{"2", "v2"}, {"3", "v3"}}
	}
	return b.layoutChoices(ctx, widget)
}

func (b OpEditor) layoutChoices(ctx context.Context, widget opform.Widget) []choice {
	switch widget {
	case opform.ModeList:
		return append([]choice{{"", ui.T(ctx, "form.keep")}}, named([]string{sandbox.CopyOnWriteMode, sandbox.MergeOnReadMode})...)
	case opform.SortList:
		return append(b.sortChoices(ctx), choice{opform.Unsorted, ui.T(ctx, "form.unsorted")})
	case opform.AnySortList:
		return append([]choice{{"", "—"}}, b.sortChoices(ctx)...)
	case opform.MetadataChecks:
		if b.Table.FormatVersion < 3 {
			return named([]string{sandbox.FileColumn, sandbox.PositionColumn})
		}
		return named(sandbox.MetadataColumns().Names())
	}
	return nil
}

func (b OpEditor) sortChoices(ctx context.Context) (choices []choice) {
	for _, name := range b.Table.Schema.Filterable() {
		choices = append(choices, choice{opform.SortChoice("asc", name), name}, choice{opform.SortChoice("desc", name), ui.T(ctx, "form.descending", "name", name)})
	}
	return choices
}

func named[S ~string](names []S) []choice {
	choices := make([]choice, len(names))
	for i, name := range names {
		choices[i] = choice{string(name), string(name)}
	}
	return choices
}

func (b OpEditor) fieldChoices(ctx context.Context, widget opform.Widget) (choices []choice) {
	schema := b.Table.Schema
	if widget == opform.KeyChecks || widget == opform.IdentifierChecks {
		return named(schema.Filterable())
	}
	if widget == opform.PositionList {
		choices = []choice{{"", ui.T(ctx, "form.first")}}
	}
	sources := schema.Filterable()
	for path, field := range schema.All() {
		name, shown := path.String(), string(field.Type)
		if field.Fields != nil {
			shown = string(field.Type.Family())
		}
		label := ui.T(ctx, "form.column_choice", "name", name, "type", shown, "id", field.ID)
		switch {
		case widget == opform.ParentList && field.Type.Family() != sandbox.StructFamily:
			continue
		case widget == opform.SourceList && !slices.Contains(sources, name):
			continue
		case widget == opform.PositionList:
			label = ui.T(ctx, "form.after", "name", name)
		}
		choices = append(choices, choice{name, label})
	}
	return choices
}

func (b OpEditor) refChoices(ctx context.Context, tagsToo bool) (choices []choice) {
	for _, ref := range b.Table.Refs {
		if ref.Kind == sandbox.Branch || tagsToo {
			choices = append(choices, choice{ref.Name, ui.T(ctx, "form.ref_"+string(ref.Kind), "name", ref.Name)})
		}
	}
	return choices
}

func (b OpEditor) partitionChoices() (choices []choice) {
	for _, field := range b.Table.Spec().Fields {
		choices = append(choices, choice{field.Name, field.Name + " (" + string(field.Transform) + ")"})
	}
	return choices
}

func (b OpEditor) snapshotChoices(ctx context.Context) (choices []choice) {
	for i, snapshot := range b.Snapshots {
		position := cmp.Or(snapshot.Position, i+1)
		label := ui.T(ctx, "snapshot.name", "position", position) + " · " + snapshot.Operation + " · " + ui.EnvOf(ctx).T.SnapshotRows(snapshot)
		choices = append(choices, choice{strconv.Itoa(position), label})
	}
	return choices
}

// ticked returns the boxes of a control that are ticked. A fresh form has no "once".
func (b OpEditor) ticked(c opform.Control) []string {
	if c.Widget == opform.IdentifierChecks && !b.Values.Has("once") {
		return b.Table.IdentifierNames()
	}
	return b.Values[c.Key]
}

func changeChoices(ctx context.Context) (choices []choice) {
	for _, kind := range opform.ChangeChoices() {
		choices = append(choices, choice{string(kind), ui.T(ctx, "op."+string(kind))})
	}
	return withPrompt(ctx, choices)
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
