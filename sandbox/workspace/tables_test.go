package workspace_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/workspace"
)

func createOf(table string) sandbox.Op {
	return sandbox.Op{Kind: sandbox.CreateTable, Table: table, Columns: []sandbox.Column{{Name: "n", Type: sandbox.Int}}}
}

func appendTo(table string, n int) sandbox.Op {
	return sandbox.Op{Kind: sandbox.Append, Table: table, Rows: []sandbox.Row{{"n": json.Number(fmt.Sprint(n))}}}
}

func renameOf(table, to string) sandbox.Op {
	return sandbox.Op{Kind: sandbox.RenameTable, Table: table, NewName: to}
}

// stale gives an op the handle that was loaded after the first op.
func stale(op sandbox.Op) sandbox.Op {
	op.Base = new(0)
	return op
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func afterOps(t *testing.T, scratch *workspace.Scratch, ops []sandbox.Op, look func(*workspace.Workspace)) {
	t.Helper()
	if err := scratch.Use(t.Context(), ops, func(w *workspace.Workspace) error { look(w); return nil }); err != nil {
		t.Fatal(err)
	}
}

func scratchFor(t *testing.T) *workspace.Scratch {
	scratch := must(workspace.NewScratch(sandbox.DefaultLimits()))
	t.Cleanup(func() { _ = scratch.Close() })
	return scratch
}

func TestAnOpThatCannotTellItsTableIsRefused(t *testing.T) {
	drop, scratch := sandbox.Op{Kind: sandbox.DropTable, Table: "k.a"}, scratchFor(t)
	ten := make([]sandbox.Op, 10)
	for i := range ten {
		ten[i] = createOf(fmt.Sprint("k.t", i))
	}
	for _, c := range []struct {
		want sandbox.Code
		ops  []sandbox.Op
	}{
		{sandbox.WhichTable, []sandbox.Op{createOf("k.b"), appendTo("", 1)}},
		{sandbox.WhichTable, []sandbox.Op{createOf("k.b"), stale(appendTo("", 1))}},
		{sandbox.NoSuchTable, []sandbox.Op{appendTo("k.b", 1)}},
		{sandbox.NoSuchTable, []sandbox.Op{renameOf("k.a", "k.b"), stale(appendTo("k.a", 1))}},
		{sandbox.NoSuchTable, []sandbox.Op{createOf("k.b"), drop, stale(appendTo("", 1))}},
		{sandbox.CommitConflict, []sandbox.Op{drop, createOf("k.a"), stale(appendTo("k.a", 1))}},
		{sandbox.TableExists, []sandbox.Op{createOf("k.b"), stale(createOf("k.b"))}},
		{sandbox.TableExists, []sandbox.Op{createOf("k.b"), stale(renameOf("k.a", "k.b"))}},
		{sandbox.TooManyTables, ten},
	} {
		afterOps(t, scratch, append([]sandbox.Op{createOf("k.a")}, c.ops...), func(w *workspace.Workspace) {
			before, after, err := w.Between(w.Len()-1, w.Len(), "", 0)
			if diff := sandbox.Compare(before.State, after.State); err != nil || after.Refusal == nil || after.Refusal.Code != c.want || diff.Committed() {
				t.Errorf("%s: refused with %v, not %s; %v", sandbox.Text(c.ops), after.Refusal, c.want, err)
			}
		})
	}
}

func TestARenameWritesNoFileAndADropDeletesNone(t *testing.T) {
	ops := []sandbox.Op{createOf("k.a"), appendTo("", 1), createOf("k.b"), renameOf("k.a", "otro.c"), {Kind: sandbox.DropTable, Table: "otro.c"}}
	afterOps(t, scratchFor(t), ops, func(w *workspace.Workspace) {
		for to, happened := range map[int]func(sandbox.Diff) bool{4: sandbox.Diff.Renamed, 5: sandbox.Diff.Dropped} {
			before, after, err := w.Between(to-1, to, "", 0)
			if diff := sandbox.Compare(before.State, after.State); err != nil || !happened(diff) || len(diff.Files) != 5 || diff.CountFiles(sandbox.Unchanged) != 5 {
				t.Errorf("op %d: %q became %q, with the files %v; %v", to, before.State.Table, after.State.Table, diff.Files, err)
			}
		}
		if state := must(w.At(5, "")).State; state.Table != "k.b" || !slices.Equal(state.Tables, []string{"k.b"}) {
			t.Errorf("the state is of %q among %v", state.Table, state.Tables)
		}
	})
}

// tablesModel has the numbers in each table.
type tablesModel map[string][]int

// apply returns the tables after an op, and whether it is allowed.
func (m tablesModel) apply(op sandbox.Op, n int) (tablesModel, bool) {
	name := op.Table
	if name == "" && len(m) == 1 {
		name = slices.Collect(maps.Keys(m))[0]
	}
	rows, exists := m[name]
	if _, taken := m[op.NewName]; taken || exists == (op.Kind == sandbox.CreateTable) {
		return m, false
	}
	m = maps.Clone(m)
	switch op.Kind {
	case sandbox.CreateTable:
		m[name] = nil
	case sandbox.Append:
		m[name] = append(slices.Clip(rows), n)
	case sandbox.RenameTable:
		m[op.NewName] = rows
		delete(m, name)
	case sandbox.DropTable:
		delete(m, name)
	}
	return m, true
}

// The names share a folder when accents and letter case are left out.
func TestRandomOpsOnSeveralTablesTouchOnlyTheirOwn(t *testing.T) {
	names := []string{"k.año", "k.ano", "K.ano", "otro.t"}
	for seed := range uint64(4) {
		random, scratch := rand.New(rand.NewPCG(seed, 0)), scratchFor(t)
		anyName := func() string { return names[random.IntN(len(names))] }
		var ops []sandbox.Op
		history := []tablesModel{{}}
		for n := range 50 {
			if undone := len(ops) - 2; undone > 0 && random.IntN(8) == 0 {
				ops, history = ops[:undone], history[:undone+1]
			}
			name := anyName()
			choices := []sandbox.Op{
				createOf(name), createOf(name), appendTo(name, n), appendTo(name, n), appendTo(name, n), appendTo("", n), renameOf(name, anyName()),
				{Kind: sandbox.DropTable, Table: name}, {Kind: sandbox.RemoveOrphans, Table: name},
			}
			op := choices[random.IntN(len(choices))]
			model, allowed := history[len(ops)].apply(op, n)
			ops, history = append(ops, op), append(history, model)
			afterOps(t, scratch, ops, func(w *workspace.Workspace) { wantTables(t, w, model, allowed) })
		}
	}
}

func wantTables(t *testing.T, w *workspace.Workspace, model tablesModel, allowed bool) {
	t.Helper()
	last, log := must(w.At(w.Len(), "")), sandbox.Text(w.Heads())
	if (last.Refusal == nil) != allowed || !slices.Equal(last.State.Tables, slices.Sorted(maps.Keys(model))) {
		t.Fatalf("%s: refused with %v, and the tables are %v", log, last.Refusal, last.State.Tables)
	}
	if outlined := rules.LastTable(w.Heads()).Table; outlined != last.State.Table {
		t.Fatalf("%s: the last table is %q, and %q by the rules", log, last.State.Table, outlined)
	}
	for name, want := range model {
		_, now, err := w.Between(w.Len(), w.Len(), name, math.MaxInt)
		if got := slices.Concat(now.State.Rows...); err != nil || fmt.Sprint(got) != fmt.Sprint(want) || slices.ContainsFunc(now.State.Files, sandbox.File.Stray) {
			t.Fatalf("%s: %s has %v, not %v, or another table's files; %v", log, name, got, want, err)
		}
	}
}
