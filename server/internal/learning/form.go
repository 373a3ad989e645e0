package learning

import (
	"context"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/workspace"
)

// FormChoice is which form a page asks for. Any field may be left out.
type FormChoice struct {
	Table string
	Kind  sandbox.Kind
	// Sent is the key of the request that sent this form. If its op was accepted, the
	// form moves on to the table that the op left.
	Sent string
}

// Form is what an editor's form is drawn from.
type Form struct {
	Log
	Tables rules.Catalog
	// Table is the one that was chosen, or else that of the last op. If there is no such
	// table it has only that name, and Missing says so. No other takes its place, or
	// sending the form again would change a table that the student did not choose.
	Table   rules.Outline
	Missing *sandbox.Refusal
	// Kinds are the ops on offer. Kind is one of them, or "" if none is chosen.
	Kinds []sandbox.Kind
	Kind  sandbox.Kind
	// Snapshots are read only for a kind that chooses among them.
	Snapshots []sandbox.Snapshot
}

// Form reads an editor's form. Most kinds leave the warehouse alone.
func (e Editor) Form(ctx context.Context, choice FormChoice) (Form, error) {
	return read(ctx, e.Workspace, func(log *workspace.Workspace) (Form, error) { return e.readForm(ctx, log, choice) })
}

func (e Editor) readForm(ctx context.Context, log *workspace.Workspace, choice FormChoice) (f Form, err error) {
	if f.Log, err = e.readLog(ctx, log); err != nil {
		return f, err
	}
	if f.Accepted(choice.Sent) {
		choice.Table = ""
		if actsOnCatalog(choice.Kind) {
			choice.Kind = ""
		}
	}
	f.Tables, f.Table = rules.CatalogAfter(log.Heads()), rules.LastTable(log.Heads())
	if choice.Table != "" && len(f.Tables) > 0 {
		f.Table, f.Missing = f.Tables.Find(choice.Table)
		f.Table.Table = choice.Table
	}
	f.Kinds = e.kindsFor(f.Tables)
	switch {
	case slices.Contains(f.Kinds, choice.Kind):
		f.Kind = choice.Kind
	// Listing snapshots takes a warehouse, which only a click may make.
	case len(f.Kinds) > 0 && (f.Started || !namesSnapshots(f.Kinds[0])):
		f.Kind = f.Kinds[0]
	}
	if !namesSnapshots(f.Kind) || f.Missing != nil {
		return f, nil
	}
	now, err := log.At(log.Len(), f.Table.Table)
	f.Snapshots = now.State.Snapshots
	return f, err
}

// shownTable is the name of the form's table, or "" if there is no such table.
func (f Form) shownTable() string {
	if f.Missing != nil {
		return ""
	}
	return f.Table.Table
}

// kindsFor offers nothing but a new table where there is none. An exercise stops
// offering one once there are as many as its solution ever has.
func (e Editor) kindsFor(tables rules.Catalog) []sandbox.Kind {
	wantsTable := e.Exercise == nil || len(tables) == 0 || slices.ContainsFunc(
		rules.Catalogs(slices.Concat(e.Exercise.Start, e.Exercise.Solution)),
		func(solved rules.Catalog) bool { return len(solved) > len(tables) })
	return slices.DeleteFunc(slices.Clone(e.Kinds), func(kind sandbox.Kind) bool {
		if kind == sandbox.CreateTable {
			return !wantsTable
		}
		return len(tables) == 0 || !kind.HasForm()
	})
}

func actsOnCatalog(kind sandbox.Kind) bool {
	return kind == sandbox.CreateTable || kind == sandbox.RenameTable || kind == sandbox.DropTable
}

func namesSnapshots(kind sandbox.Kind) bool {
	return slices.Contains(kind.Keys(), "snapshot") || slices.Contains(kind.Keys(), "snapshots")
}

// RunForm is Run for the op that a form builds from the columns of the table that it
// names. A form whose table is gone is refused, and nothing is logged.
func (e Editor) RunForm(requestKey, table string, build func(sandbox.Schema) (sandbox.Op, *sandbox.Refusal)) Change {
	return e.runOnce(requestKey, func(log *workspace.Workspace) (sandbox.Op, *sandbox.Refusal) {
		tables := rules.CatalogAfter(log.Heads())
		outline, missing := tables.Find(table)
		op, refusal := build(outline.Schema)
		switch {
		case op.Kind == sandbox.CreateTable, !op.Kind.Known():
			return op, refusal
		case missing != nil:
			return op, missing
		}
		return onTable(op, outline.Table, tables), refusal
	})
}

// onTable names an op's table, unless the warehouse has only that one and keeps it.
func onTable(op sandbox.Op, table string, tables rules.Catalog) sandbox.Op {
	if len(tables) != 1 || tables[0].Table != table || actsOnCatalog(op.Kind) {
		op.Table = table
	}
	return op
}
