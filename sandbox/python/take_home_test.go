package python

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

func (r run) end() sandbox.State { return r.outcomes[len(r.outcomes)-1].State }

func (r run) takeHome(t *testing.T) TakeHome {
	t.Helper()
	home := TakeHome{Entries: r.entries, Digests: map[string]map[string]string{}}
	for _, table := range r.tables {
		var err error
		home.Digests[table.Table], err = Digests(table, func(scan sandbox.Op) (sandbox.ScanResult, error) { return r.read(t, table, scan) })
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, outcome := range r.outcomes {
		home.LastPositions = append(home.LastPositions, outcome.State.LastPosition)
	}
	return home
}

func scriptOf(t testing.TB, home TakeHome) string {
	t.Helper()
	program, err := home.Program(spanish)
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	if err := program.WriteScript(&script); err != nil {
		t.Fatal(err)
	}
	return script.String()
}

// printRefs follows a script, so that a test need not trust the script's own check.
const printRefs = `
for name, ref in sorted(table.refs().items()):
    if name != "main":
        scan = table.scan(snapshot_id=ref.snapshot_id)
        show_rows(name, globals().get("read_scan", type(scan).to_arrow)(scan))
`

// refsOutput is what printRefs prints of one of the engine's tables.
func (r run) refsOutput(t *testing.T, table sandbox.State) string {
	t.Helper()
	var lines []string
	for _, ref := range table.Refs {
		found, err := r.read(t, table, sandbox.Op{Kind: sandbox.Scan, Snapshot: new(table.SnapshotPosition(ref.Snapshot))})
		if err != nil {
			t.Fatal(err)
		}
		lines = slices.Concat(lines, []string{fmt.Sprint(ref.Name, " ", found.RowCount)}, tableLines(found.Schema, found.Rows))
	}
	return join(lines)
}

func TestScriptRebuildsTheTable(t *testing.T) { eachCase(t, checkScript) }

// checkScript lets a script stop at its last check only if it warned of a write.
func checkScript(t *testing.T, r run) {
	t.Helper()
	p := r.takeHome(t).plan()
	runScript(t, r, slices.ContainsFunc(p.steps, func(st *step) bool {
		return (st.mayFail && st.Op.Kind.Writes()) || slices.Contains(st.differences, nullCollection)
	}))
}

func runScript(t *testing.T, r run, mayStop bool) {
	t.Helper()
	home := r.takeHome(t)
	script, p := scriptOf(t, home), home.plan()
	want := (&plan{steps: p.steps, last: p.last}).printed(spanish, sandbox.State{}, r.outcomes) + r.finalOutput()
	exact := !slices.ContainsFunc(p.steps, func(st *step) bool { return st.mayFail || st.inexact })
	if !exact {
		want = r.finalOutput()
	}
	for _, table := range r.tables {
		script, want = script+join(loadTable(mainHandle, table.Table))+printRefs, want+r.refsOutput(t, table)
	}
	got := pytest.Run(t, t.TempDir(), script)
	if mayStop && got.Error == spanish("python.script.other_table") && !strings.HasSuffix(got.Stdout, want) {
		t.Logf("the script stopped, with the flags %v", p.flags())
		return
	}
	if got.Error != "" || !strings.HasSuffix(got.Stdout, want) || (exact && got.Stdout != want) {
		t.Errorf("%s\nprinted:\n%s%s\nwant:\n%s", script, got.Stdout, got.Error, want)
	}
}

func (p *plan) flags() (all []Difference) {
	for _, st := range p.steps {
		all = union(all, st.differences...)
	}
	return all
}

func TestScriptRebuildsEveryRef(t *testing.T) {
	const upsertOp = `{"op": "upsert", "on": ["a"], "rows": [{"a": 1, "b": "new"}, {"a": 2}, {"a": 7}]}`
	for name, ops := range map[string][]string{
		"a branch at a compaction": {
			`{"op": "add_partition", "column": "b"}`, appendOp, `{"op": "compact"}`,
			`{"op": "create_branch", "name": "x", "snapshot": 3}`, `{"op": "append", "branch": "x", "rows": [{"a": 9}]}`,
		},
		"a compaction with nothing to do": {`{"op": "compact"}`, appendOp, `{"op": "create_tag", "name": "x", "snapshot": 2}`},
		"a tag inside an overwrite":       {`{"op": "overwrite", "rows": [{"a": 9}]}`, `{"op": "create_tag", "name": "x", "snapshot": 2}`},
		"an upsert after a new column":    {addOp, upsertOp},
		"an upsert on an older branch":    {branchOp, addOp, appendOp, strings.Replace(upsertOp, "{", `{"branch": "x", `, 1)},
		"an upsert beside a uuid":         {`{"op": "add_column", "name": "u", "type": "uuid"}`, upsertOp},
		"deletes by a widened column":     {widenOp, `{"op": "delete", "where": "a = 5"}`, `{"op": "delete", "where": "a = 1"}`},
		"an upsert by a widened key":      {widenOp, upsertOp},
		"a delete by a date's default":    {upgradeOp, `{"op": "add_column", "name": "d", "type": "date", "default": "2024-03-15"}`, `{"op": "delete", "where": "d = '2024-03-15' AND a = 1"}`},
		"a tag inside an upsert":          {addOp, upsertOp, `{"op": "create_tag", "name": "x", "snapshot": 3}`},
	} {
		t.Run(name, func(t *testing.T) {
			r := replay(t, parseOps(t, append([]string{createOp, appendOp}, ops...)...))
			if i := slices.IndexFunc(r.entries, func(e sandbox.Entry) bool { return e.Refusal != nil }); i >= 0 {
				t.Fatalf("op %d is refused: %v", i, r.entries[i].Refusal)
			}
			runScript(t, r, false)
		})
	}
}

// historyOp makes, names or removes snapshots, in ways that a script can always follow.
func (g *generator) historyOp(position int) sandbox.Op {
	key := func() json.Number { return json.Number(strconv.Itoa(g.IntN(6))) }
	rows := []sandbox.Row{{"a": key(), "b": pick(g, "x", "y")}, {"a": json.Number(strconv.Itoa(6 + g.IntN(20))), "b": "z"}}
	branch, ref := pick(g, "", "", "x"), pick(g, "x", "y", "z")
	return pick(g,
		sandbox.Op{Kind: sandbox.Append, Rows: rows, Branch: branch},
		sandbox.Op{Kind: sandbox.Upsert, Rows: rows, Branch: branch, On: pick(g, []string{"a"}, []string{"a", "b"})},
		sandbox.Op{Kind: sandbox.Overwrite, Rows: rows, Branch: branch, Where: pick(g, "", "b = 'x'")},
		sandbox.Op{Kind: sandbox.Delete, Where: "a <= " + string(key()), Branch: branch},
		sandbox.Op{Kind: sandbox.Compact},
		pick(g, sandbox.Op{Kind: sandbox.AddColumn, Name: pick(g, "c", "d"), Type: sandbox.Int}, sandbox.Op{Kind: sandbox.AddPartition, Column: "b"}),
		sandbox.Op{Kind: sandbox.CreateBranch, Name: "x", Snapshot: &position},
		sandbox.Op{Kind: pick(g, sandbox.CreateTag, sandbox.CreateBranch), Name: ref, Snapshot: pick(g, nil, &position, &position)},
		pick(g, sandbox.Op{Kind: sandbox.Rollback, Snapshot: &position}, sandbox.Op{Kind: sandbox.FastForward, Name: "x"},
			sandbox.Op{Kind: sandbox.ExpireSnapshots, Snapshots: []int{position}}, sandbox.Op{Kind: sandbox.DropRef, Name: ref}),
	)
}

func TestScriptRebuildsEveryRefOfRandomHistories(t *testing.T) {
	pytest.Require(t)
	for seed := *firstSeed; seed < *firstSeed+2**randomLogs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g, ops := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}, parseOps(t, createOp, appendOp)
			for len(ops) < 18 {
				ops = append(ops, g.historyOp(1+g.IntN(len(ops)*2/3)))
			}
			runScript(t, replay(t, ops), false)
		})
	}
}

func TestScriptStopsWhenARefDiffers(t *testing.T) {
	r := replay(t, parseOps(t, createOp, appendOp, branchOp, `{"op": "append", "branch": "x", "rows": [{"a": 3}]}`, `{"op": "create_tag", "name": "y"}`))
	for kept, want := range map[int]string{1: "main, x, y", 3: "x, y", 4: "y"} {
		home := r.takeHome(t)
		home.Entries = home.Entries[:kept]
		got := pytest.Run(t, t.TempDir(), scriptOf(t, home))
		if got.Error != spanish("python.script.other_table") || !strings.HasSuffix(got.Stdout, "Refs que no coinciden: "+want+"\n") {
			t.Errorf("with %d ops: %+v", kept, got)
		}
	}
}
