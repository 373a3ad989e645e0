package warehouse

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

// The flags still win: go test -run Model -rapid.checks 3000 -rapid.seed 0
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.steps": "14", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func TestRandomOpsAgreeWithModel(t *testing.T) {
	parent := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(parent, "")
		check(t, err)
		defer func() { check(t, os.RemoveAll(dir)) }()
		runMachine(t, dir)
	})
}

// machine runs each op on a warehouse and on the model.
type machine struct {
	model
	dir   string
	state sandbox.State
}

func runMachine(t *rapid.T, dir string) *machine {
	m := &machine{dir: dir}
	m.create(t)
	m.load(t)
	t.Repeat(map[string]func(*rapid.T){
		"": m.compare, "append": m.load, "append more": m.load, "overwrite": m.overwrite, "delete": m.delete, "delete more": m.delete,
		"scan": m.scan, "travel": m.travel, "add": m.add, "rename": m.rename, "drop": m.drop, "move": m.move,
		"update": m.update, "upgrade": m.upgrade, "rollback": m.rollback, "abandon": m.abandon,
	})
	return m
}

// apply opens the warehouse anew, as a request does. The op must be accepted, or
// refused with the given code.
func (m *machine) apply(t *rapid.T, op sandbox.Op, tolerated ...sandbox.Code) sandbox.Outcome {
	t.Log(toJSON(t, op))
	w, err := Open(m.dir, sandbox.DefaultLimits())
	check(t, err)
	defer func() { check(t, w.Close()) }()
	outcome, err := w.Apply(t.Context(), op, m.state, m.state)
	check(t, err)
	if outcome.Refusal != nil && !slices.Contains(tolerated, outcome.Refusal.Code) {
		t.Fatalf("refused: %v", outcome.Refusal)
	}
	diff := sandbox.Compare(m.state, outcome.State)
	if diff.CountFiles(sandbox.Changed)+diff.CountFiles(sandbox.Removed) > 0 {
		t.Fatalf("a file was changed or removed")
	}
	m.state = outcome.State
	return outcome
}

func (m *machine) compare(t *rapid.T) {
	wantJSON(t, "schema", m.state.Schema, toJSON(t, m.schema))
	wantJSON(t, "version, last id, snapshots and current",
		[]int{m.state.FormatVersion, m.state.LastColumnID, len(m.state.Snapshots), m.state.SnapshotPosition(m.state.CurrentSnapshot)},
		toJSON(t, []int{m.version, m.lastID, len(m.versions), m.current}))
	wantRows(t, m.state.Rows, project(m.rows(), m.schema))
	if total := m.state.Snapshots[m.current-1].Records; total != int64(len(m.rows())) {
		t.Fatalf("the summary counts %d rows of %d", total, len(m.rows()))
	}
}

func wantRows(t failer, got, want [][]sandbox.Value) {
	t.Helper()
	sorted := func(rows [][]sandbox.Value) (texts []string) {
		for _, row := range rows {
			texts = append(texts, toJSON(t, row))
		}
		slices.Sort(texts)
		return texts
	}
	wantJSON(t, "rows", sorted(got), toJSON(t, sorted(want)))
}

func (m *machine) create(t *rapid.T) {
	m.version = pick(t, "version", 2, 3)
	op := sandbox.Op{Kind: sandbox.CreateTable, Table: "kiosko.t", FormatVersion: m.version}
	for range pick(t, "columns", 1, 2, 3) {
		m.lastID++
		field := sandbox.Field{ID: m.lastID, Name: drawNewName(t, m.schema), Type: drawType(t), Required: pick(t, "required", false, false, true)}
		m.schema = append(m.schema, field)
		op.Columns = append(op.Columns, sandbox.Column{Name: field.Name, Type: field.Type, Required: field.Required})
	}
	m.apply(t, op)
}

func (m *machine) load(t *rapid.T) {
	rows := drawRows(t, m.schema)
	m.apply(t, sandbox.Op{Kind: sandbox.Append, Rows: rows})
	m.append(rows)
}

func (m *machine) abandon(t *rapid.T) {
	m.apply(t, sandbox.Op{Kind: pick(t, "kind", sandbox.Append, sandbox.Overwrite), Rows: drawRows(t, m.schema), Uncommitted: true})
}

func (m *machine) overwrite(t *rapid.T) {
	rows := drawRows(t, m.schema)
	m.apply(t, sandbox.Op{Kind: sandbox.Overwrite, Rows: rows})
	if len(m.rows()) > 0 {
		m.commit(nil, false)
	}
	m.append(rows)
}

func (m *machine) delete(t *rapid.T) {
	where := drawPredicate(t, m.schema, 2)
	m.apply(t, sandbox.Op{Kind: sandbox.Delete, Where: where.text})
	if gone, kept := where.split(m.rows()); len(gone) > 0 {
		if len(m.state.Snapshots) == len(m.versions)+2 {
			m.commit(nil, true)
		}
		m.commit(kept, false)
	}
}

func (m *machine) scan(t *rapid.T) { m.scanVersion(t, nil, m.schema, m.rows()) }

func (m *machine) travel(t *rapid.T) {
	position := m.drawPosition(t)
	m.scanVersion(t, &position, m.versions[position-1].schema, m.versions[position-1].rows)
}

func (m *machine) scanVersion(t *rapid.T, position *int, schema sandbox.Schema, rows []modelRow) {
	where := drawPredicate(t, schema, 2)
	result := m.apply(t, sandbox.Op{Kind: sandbox.Scan, Where: where.text, Snapshot: position}).Scan
	matching, _ := where.split(rows)
	wantJSON(t, "scanned schema", result.Schema, toJSON(t, schema))
	wantRows(t, result.Rows, project(matching, schema))
}

func (m *machine) drawPosition(t *rapid.T) int {
	position := rapid.IntRange(1, len(m.versions)).Draw(t, "snapshot")
	if m.versions[position-1].opaque {
		position++
	}
	return position
}

func (m *machine) rollback(t *rapid.T) {
	position := m.drawPosition(t)
	refusal := m.apply(t, sandbox.Op{Kind: sandbox.Rollback, Snapshot: &position}, sandbox.NotAncestor).Refusal
	if (refusal == nil) != m.isAncestor(position) {
		t.Fatalf("rollback to %d: refusal %v", position, refusal)
	}
	if refusal == nil {
		m.current = position
	}
}

func (m *machine) add(t *rapid.T) {
	field := sandbox.Field{ID: m.lastID + 1, Name: drawNewName(t, m.schema), Type: drawType(t)}
	if m.version == 3 && pick(t, "default", true, true, false) {
		field.Default, field.Required = drawValue(t, field.Type), pick(t, "required", false, true)
	}
	var tolerated []sandbox.Code
	if field.Type == sandbox.Long || field.Type == sandbox.Timestamp || field.Type == sandbox.TimestampTZ {
		tolerated = append(tolerated, sandbox.DefaultUnsupported)
	}
	op := sandbox.Op{Kind: sandbox.AddColumn, Name: field.Name, Type: field.Type, Required: &field.Required, Default: field.Default}
	if m.apply(t, op, tolerated...).Refusal == nil {
		m.schema, m.lastID = append(m.schema, field), field.ID
	}
}

func (m *machine) drawColumn(t *rapid.T) int {
	return rapid.IntRange(0, len(m.schema)-1).Draw(t, "column")
}

func (m *machine) rename(t *rapid.T) {
	field, name := &m.schema[m.drawColumn(t)], drawNewName(t, m.schema)
	m.apply(t, sandbox.Op{Kind: sandbox.RenameColumn, Name: field.Name, NewName: name})
	field.Name = name
}

func (m *machine) drop(t *rapid.T) {
	if len(m.schema) == 1 {
		t.Skip("one column")
	}
	i := m.drawColumn(t)
	m.apply(t, sandbox.Op{Kind: sandbox.DropColumn, Name: m.schema[i].Name})
	m.schema = slices.Delete(m.schema, i, i+1)
}

func (m *machine) move(t *rapid.T) {
	from, to := m.drawColumn(t), m.drawColumn(t)
	field := m.schema[from]
	m.schema = slices.Insert(slices.Delete(m.schema, from, from+1), to, field)
	op := sandbox.Op{Kind: sandbox.MoveColumn, Name: field.Name, First: to == 0}
	if to > 0 {
		op.After = m.schema[to-1].Name
	}
	m.apply(t, op)
}

func (m *machine) update(t *rapid.T) {
	field := &m.schema[m.drawColumn(t)]
	if wider, widens := widerTypes[field.Type]; widens {
		field.Type = wider
	}
	field.Required, field.Doc = field.Required && pick(t, "required", true, false), pick(t, "doc", "", "país")
	m.apply(t, sandbox.Op{Kind: sandbox.UpdateColumn, Name: field.Name, Type: field.Type, Required: &field.Required, Doc: &field.Doc})
}

func (m *machine) upgrade(t *rapid.T) {
	m.version = 3
	m.apply(t, sandbox.Op{Kind: sandbox.UpgradeFormat, FormatVersion: 3})
}
