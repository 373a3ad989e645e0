package python

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/server/testkit"
	"tempano/server/testkit/pytest"
)

var (
	randomLogs = flag.Int("random-logs", testkit.Size(1, 3), "how many random logs of each sort to run in PyIceberg")
	firstSeed  = flag.Int("first-seed", 0, "the seed of the first random log")
)

func TestRandomLogsHaveNoUnflaggedDifference(t *testing.T) {
	pytest.Require(t)
	for name, sort := range logSorts {
		for seed := *firstSeed; seed < *firstSeed+*randomLogs; seed++ {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				ops := (&generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), logSort: sort}).log()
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
}

var (
	randomNames = []string{"a", "b", "c", "d", "año x"}
	flatTypes   = []sandbox.Type{"string", "int", "long", "float", "double", "boolean", "date", "timestamp", "decimal(4,2)", "decimal(20,2)", "decimal(9,3)"}
)

// generator makes ops that are mostly valid, and rows that are rich in nulls.
type generator struct {
	*rand.Rand
	logSort
	outline rules.Outline
}

func pick[T any](g *generator, items ...T) T { return items[g.IntN(len(items))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) log() []sandbox.Op {
	create := sandbox.Op{Kind: sandbox.CreateTable, Table: "kiosko.t", FormatVersion: pick(g, 2, 2, 2, 3)}
	for _, name := range randomNames[:3] {
		create.Columns = append(create.Columns, sandbox.Column{Name: name, Type: pick(g, g.types...), Required: g.oneIn(4)})
	}
	if g.partitioned {
		create.PartitionBy = []sandbox.PartitionBy{{Column: "a", Transform: g.transform(create.Columns[0].Type)}}
	}
	ops := []sandbox.Op{create}
	for len(ops) < 12 {
		g.outline, _ = g.outline.Apply(ops[len(ops)-1], sandbox.DefaultLimits())
		op := g.op()
		if g.more != nil && g.oneIn(2) {
			op = g.more(g)
		}
		if g.more != nil && len(ops) == 1 {
			op = sandbox.Op{Kind: sandbox.Append, Rows: g.rows()}
		}
		if op.Kind.Writes() {
			op.Uncommitted = g.oneIn(12)
			if g.oneIn(8) {
				op.Base = new(max(0, len(ops)-1-g.IntN(3)))
			}
		}
		ops = append(ops, op)
	}
	return ops
}

func (g *generator) op() sandbox.Op {
	name, t := g.field().Name, pick(g, g.types...)
	return pick(g,
		sandbox.Op{Kind: sandbox.Append, Rows: g.rows()},
		sandbox.Op{Kind: sandbox.Append, Rows: g.rows()},
		sandbox.Op{Kind: pick(g, sandbox.Append, sandbox.Overwrite), Rows: g.rows()},
		sandbox.Op{Kind: sandbox.Delete, Where: g.filter(2)},
		sandbox.Op{Kind: sandbox.Scan, Where: g.filter(2)},
		sandbox.Op{Kind: pick(g, sandbox.Scan, sandbox.Delete), Where: g.filter(1)},
		sandbox.Op{Kind: sandbox.Scan, Where: pick(g, "", g.filter(1)), Snapshot: new(1 + g.IntN(3))},
		sandbox.Op{Kind: sandbox.Rollback, Snapshot: new(1 + g.IntN(3))},
		sandbox.Op{Kind: sandbox.AddColumn, Name: pick(g, randomNames...), Type: t, Required: new(g.oneIn(6)), Default: pick(g, nil, g.value(t))},
		sandbox.Op{Kind: sandbox.UpdateColumn, Name: name, Type: pick(g, "", t, "long", "double", "decimal(20,2)"), Required: pick(g, nil, nil, new(g.oneIn(2)))},
		pick(g,
			sandbox.Op{Kind: sandbox.RenameColumn, Name: name, NewName: pick(g, randomNames...)},
			sandbox.Op{Kind: sandbox.DropColumn, Name: name},
			sandbox.Op{Kind: sandbox.MoveColumn, Name: name, After: g.field().Name}),
	)
}

func (g *generator) field() sandbox.Field {
	if g.oneIn(25) {
		return sandbox.Field{Name: pick(g, randomNames...), Type: pick(g, g.types...)}
	}
	return pick(g, g.outline.Schema...)
}

func (g *generator) value(t sandbox.Type) sandbox.Value {
	if t.Nested() {
		return g.nestedValue(t)
	}
	switch t {
	case sandbox.String:
		return pick(g, "", "a", "ñ", "a name that is longer than its bounds")
	case sandbox.TimestampTZ:
		return pick(g, "1969-12-31T23:59:59.5Z", "2024-03-15T22:30:00-05:00", "2024-04-16T00:00:00Z")
	case sandbox.Time:
		return pick(g, "00:00:00", "09:30:00", "23:59:59.25")
	case sandbox.UUID:
		return pick(g, "00000000-0000-0000-0000-000000000001", "f79c3e09-677c-4bbd-a479-3f349cb785e7")
	case sandbox.Binary:
		return pick(g, "", "00ff", "275c0ae9")
	case sandbox.Boolean:
		return g.oneIn(2)
	case sandbox.Date, sandbox.Timestamp:
		return pick(g, "1969-12-31", "2024-03-15", "2024-03-16")
	case sandbox.Int, sandbox.Long:
		return pick[json.Number](g, "-1", "0", "1", "2")
	default:
		return pick[json.Number](g, "-1", "0", "0.1", "2.5")
	}
}

func (g *generator) rows() []sandbox.Row {
	rows := make([]sandbox.Row, 1+g.IntN(3))
	for i := range rows {
		rows[i] = sandbox.Row{}
		for _, field := range g.outline.Schema {
			if (field.Required && !g.oneIn(30)) || !g.oneIn(3) {
				rows[i][field.Name] = g.value(field.Type)
			}
		}
	}
	return rows
}

func (g *generator) filter(depth int) string {
	if depth > 0 && !g.oneIn(3) {
		return fmt.Sprintf("%s(%s %s %s)", pick(g, "", "", "NOT "), g.filter(depth-1), pick(g, "AND", "OR"), g.filter(depth-1))
	}
	field, name := g.filterField()
	literal := func() string { return "'" + sandbox.Text(g.value(field.Type)) + "'" }
	return name + " " + pick(g,
		pick(g, "=", "!=")+literal(),
		pick(g, "<", "<=", ">", ">=")+literal(),
		pick(g, "IN (", "NOT IN (")+literal()+", "+literal()+")",
		pick(g, "IS NULL", "IS NOT NULL"),
		g.laterPredicate(field.Type, literal))
}
