package python

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/server/testkit/pytest"
)

// tablesLog creates, renames and drops tables among few names, so that names are reused,
// and gives each table a history.
func (g *generator) tablesLog(t *testing.T) (ops []sandbox.Op) {
	create := parseOps(t, createOp)[0]
	var catalog rules.Catalog
	anyName := func() string { return pick(g, "kiosko.t", "kiosko.u", "ventas.t", "ventas.año") }
	for len(ops) < 22 {
		op := g.historyOp(1 + g.IntN(2))
		switch {
		case len(catalog) < 2 || g.oneIn(10):
			op = create
		case g.oneIn(4):
			op = sandbox.Op{Kind: pick(g, sandbox.RenameTable, sandbox.RenameTable, sandbox.DropTable), Uncommitted: g.oneIn(8)}
		case g.oneIn(3):
			op = parseOps(t, appendOp)[0]
		}
		if op.Kind == sandbox.RenameTable {
			op.NewName = anyName()
		}
		if op.Table = pick(g, anyName(), anyName(), ""); op.Kind != sandbox.CreateTable && !g.oneIn(10) {
			op.Table = pick(g, catalog...).Table
		}
		if op.Kind == sandbox.Append && g.oneIn(4) {
			op.Base = new(max(0, len(ops)-1-g.IntN(4)))
		}
		catalog, _ = catalog.Apply(op, sandbox.DefaultLimits())
		ops = append(ops, op)
	}
	return ops
}

func TestRandomLogsOfSeveralTables(t *testing.T) {
	pytest.Require(t)
	for seed := *firstSeed; seed < *firstSeed+*randomLogs; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			ops := (&generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}).tablesLog(t)
			t.Cleanup(func() {
				if log, _ := json.Marshal(ops); t.Failed() {
					t.Logf("%s", log)
				}
			})
			r := replay(t, ops)
			checkSnippets(t, r)
			checkScript(t, r)
			checkArchive(t, r)
		})
	}
}

func on(table, op string) string { return strings.Replace(op, "{", `{"table": "`+table+`", `, 1) }

var createOtherOp = strings.Replace(createOp, "kiosko.t", "ventas.u", 1)

func TestScriptStopsWhenAnyTableDiffers(t *testing.T) {
	r := replay(t, parseOps(t, createOp, appendOp, createOtherOp, on("kiosko.t", branchOp), on("ventas.u", appendOp),
		on("ventas.u", `{"op": "rename_table", "to": "ventas.v"}`)))
	runScript(t, r, false)
	for kept, want := range map[int]string{3: "kiosko.t x, ventas.u main, ventas.v main", 5: "ventas.u main, ventas.v main"} {
		home := r.takeHome(t)
		home.Entries = home.Entries[:kept]
		got := pytest.Run(t, t.TempDir(), scriptOf(t, home))
		if got.Error != spanish("python.script.other_table") || !strings.HasSuffix(got.Stdout, "Refs que no coinciden: "+want+"\n") {
			t.Errorf("with %d ops: %+v", kept, got)
		}
	}
}

func TestAnOpWithNoTableOfItsOwnRunsOnNoOther(t *testing.T) {
	for _, op := range []string{addOp, on("kiosko.none", addOp)} {
		r := replay(t, parseOps(t, createOp, createOtherOp, op))
		code := Snippet{History: r.entries[:2], Entries: r.entries[2:], Prints: finalPrints, Try: true}.Code(spanish)
		for line := range strings.Lines(code) {
			if strings.Contains(line, "add_column") && !strings.HasPrefix(line, "#") {
				t.Errorf("%s runs:\n%s", op, code)
			}
		}
	}
}
