package engine

import (
	"errors"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/server/testkit"
)

// The flags still win: go test -run Model -rapid.checks 3000 -rapid.seed 0
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": testkit.Size("10", "30"), "rapid.steps": "20", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// The model is a table of plain maps, with no files. For a longer run, add
// -rapid.checks 3000 -rapid.seed 0.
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
	dir     string
	state   sandbox.State
	log     []sandbox.Op // every op that was tried
	history []machine    // as it was after each action, without its own history
}

func runMachine(t *rapid.T, dir string) *machine {
	m := &machine{dir: dir, model: model{refs: map[string]modelRef{}}}
	m.create(t)
	m.setModes(t)
	m.load(t)
	t.Repeat(map[string]func(*rapid.T){
		"": m.compare, "append": m.load, "append more": m.load, "overwrite": m.overwrite, "delete": m.delete, "upsert": m.upsert,
		"scan": m.scan, "scan more": m.scan, "travel": m.travel, "rollback": m.rollback, "abandon": m.abandon, "upgrade": m.upgrade,
		"add": m.add, "rename": m.rename, "drop": m.drop, "move": m.move, "update": m.update, "swap": m.swap, "union": m.union, "identify": m.identify,
		"partition": m.partition, "a partition": m.partition, "unpartition": m.unpartition,
		"branch": m.createRef, "drop ref": m.dropRef, "fast-forward": m.fastForward,
		"compact": m.compact, "expire": m.expire, "orphans": m.removeOrphans, "undo": m.undo,
		"modes": m.setModes, "sort": m.setSortOrder, "set": m.updateRows, "set more": m.updateRows, "edit": m.editRows, "edit more": m.editRows,
		"delete more": m.delete, "stream": m.upsertByEquality, "rewrite": m.rewrite,
	})
	return m
}

// use opens the warehouse anew, as a request does.
func (m *machine) use(t *rapid.T, work func(*Warehouse) error) {
	w, err := Open(m.dir, sandbox.DefaultLimits())
	check(t, err)
	check(t, errors.Join(work(w), w.Close()))
}

// apply runs an op, which must be accepted or refused with one of the given codes.
func (m *machine) apply(t *rapid.T, op sandbox.Op, tolerated ...sandbox.Code) (outcome sandbox.Outcome) {
	text := toJSON(t, op)
	t.Log(text)
	op, refusal := sandbox.ParseOp([]byte(text))
	if refusal != nil {
		t.Fatalf("unreadable: %v", refusal)
	}
	m.use(t, func(w *Warehouse) (err error) {
		outcome, err = applyAfter(t.Context(), w, op, m.state)
		return err
	})
	if outcome.Refusal != nil && !slices.Contains(tolerated, outcome.Refusal.Code) {
		t.Fatalf("refused: %v", outcome.Refusal)
	}
	diff := sandbox.Compare(m.state, outcome.State)
	deletes := op.Kind == sandbox.ExpireSnapshots || op.Kind == sandbox.RemoveOrphans
	if diff.CountFiles(sandbox.Changed) > 0 || (diff.CountFiles(sandbox.Removed) > 0 && !deletes) {
		t.Fatalf("a file was changed or removed")
	}
	if outcome.Refusal == nil {
		want, _ := rules.OutlineOf(m.state).Apply(op, sandbox.DefaultLimits())
		wantJSON(t, "outline", rules.OutlineOf(outcome.State), strings.Replace(toJSON(t, want), `"Refs":[]`, `"Refs":null`, 1))
	}
	m.state, m.log = outcome.State, append(m.log, op)
	return outcome
}

// accepts runs an op that must be accepted exactly if the model allows it.
func (m *machine) accepts(t *rapid.T, allowed bool, op sandbox.Op, otherwise ...sandbox.Code) bool {
	if refusal := m.apply(t, op, otherwise...).Refusal; (refusal == nil) != allowed {
		t.Fatalf("the refusal is %v", refusal)
	}
	return allowed
}

func (m *machine) compare(t *rapid.T) {
	wantJSON(t, "schema", m.state.Schema, toJSON(t, m.schema))
	wantJSON(t, "version, last id, last position and identifier",
		[]any{m.state.FormatVersion, m.state.LastColumnID, m.state.LastPosition, m.state.Identifier},
		toJSON(t, []any{m.version, m.lastID, len(m.versions), m.identifier}))
	refs := map[string]modelRef{}
	for _, ref := range append(m.state.Refs, sandbox.Ref{Name: "main", Kind: sandbox.Branch, Snapshot: m.state.CurrentSnapshot}) {
		if ref.Snapshot != "" {
			refs[ref.Name] = modelRef{ref.Kind, m.state.SnapshotPosition(ref.Snapshot)}
		}
	}
	if !maps.Equal(refs, m.refs) {
		t.Fatalf("the refs are %v, not %v", refs, m.refs)
	}
	wantRows(t, m.state.Rows, project(m.rows(""), m.schema))
	for _, snapshot := range m.state.Snapshots {
		if version := m.versions[snapshot.Position-1]; version.expired || (!version.opaque && snapshot.EqualityDeletes == 0 && snapshot.Rows() != int64(len(version.rows))) {
			t.Fatalf("snapshot %d has expired, or counts %d rows of %d", snapshot.Position, snapshot.Records, len(version.rows))
		}
	}
	m.checkRowCountAndIDs(t)
	m.history = append(m.history, machine{model: m.clone(), state: m.state})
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
	for range pick(t, "columns", 2, 1, 3) {
		field := drawField(t, 2)
		field.Name = drawNewName(t, m.schema)
		m.schema = append(m.schema, field)
		op.Columns = append(op.Columns, sandbox.Column{Name: field.Name, Type: field.Type, Required: field.Required})
	}
	m.number(m.schema)
	if by, found := m.drawPartition(t); found && pick(t, "partitioned", true, false) {
		op.PartitionBy = []sandbox.PartitionBy{by}
	}
	m.apply(t, op)
}

// write runs an op that changes a branch's rows to those, in a number of snapshots
// within a range.
func (m *machine) write(t *rapid.T, op sandbox.Op, rows []modelRow, fewest, most int) {
	if m.apply(t, op, sandbox.PartitionOverflow).Refusal != nil {
		return
	}
	snapshots := m.state.LastPosition - len(m.versions)
	if snapshots < fewest || snapshots > most {
		t.Fatalf("%d snapshots, not %d to %d", snapshots, fewest, most)
	}
	if snapshots > 0 {
		m.checkChanges(t, op.Branch, rows)
	}
	m.commit(op.Branch, snapshots, rows)
}

func (m *machine) load(t *rapid.T) {
	op := sandbox.Op{Kind: sandbox.Append, Rows: drawRows(t, m.schema), Branch: m.drawRef(t, sandbox.Branch)}
	m.write(t, op, slices.Concat(m.rows(op.Branch), storeRows(op.Rows, m.schema)), 1, 1)
}

func (m *machine) abandon(t *rapid.T) {
	op := sandbox.Op{Kind: pick(t, "kind", sandbox.Append, sandbox.Overwrite), Rows: drawRows(t, m.schema), Uncommitted: true}
	m.write(t, op, nil, 0, 0)
}

func (m *machine) overwrite(t *rapid.T) {
	op := sandbox.Op{Kind: sandbox.Overwrite, Rows: drawRows(t, m.schema), Branch: m.drawRef(t, sandbox.Branch)}
	gone, kept := m.rows(op.Branch), []modelRow(nil)
	if pick(t, "filtered", true, false) {
		where := m.drawWhere(t, m.schema)
		op.Where = where.text
		gone, kept = where.split(gone)
	}
	deletes := min(len(gone), 1)
	if op.Spark = pick(t, "spark", false, true); op.Spark {
		deletes = 0
	}
	m.write(t, op, append(kept, storeRows(op.Rows, m.schema)...), 1+deletes, 1+2*deletes+m.hollowFiles(op))
}

func (m *machine) delete(t *rapid.T) {
	where := m.drawWhere(t, m.schema)
	op := sandbox.Op{Kind: sandbox.Delete, Where: where.text, Branch: m.drawRef(t, sandbox.Branch)}
	gone, kept := where.split(m.rows(op.Branch))
	fewest, most := min(len(gone), 1), 2*min(len(gone), 1)+m.hollowFiles(op)
	if op.Spark = pick(t, "spark", false, true); op.Spark {
		fewest, most = 1, 1
	}
	m.write(t, op, kept, fewest, most)
}

func (m *machine) upsert(t *rapid.T) {
	key := m.drawPrimitive(t)
	op := sandbox.Op{Kind: sandbox.Upsert, On: []string{key.name()}, Branch: m.drawRef(t, sandbox.Branch), Rows: []sandbox.Row{}}
	rows, updates, inserts := slices.Clone(m.rows(op.Branch)), 0, 0
	var incoming []modelRow
	for _, given := range drawRows(t, m.schema) {
		row := storeRow(given, m.schema)
		if row.get(key...) == nil {
			continue
		}
		sameKey := comparison(key, "=", row.get(key...))
		if repeats, _ := sameKey.split(incoming); repeats != nil {
			continue
		}
		op.Rows, incoming = append(op.Rows, given), append(incoming, row)
		old, others := sameKey.split(rows)
		switch rows = append(others, row); {
		case len(old) > 1:
			m.accepts(t, false, op, sandbox.AmbiguousKey)
			return
		case old == nil:
			inserts = 1
		case toJSON(t, old[0].project(m.schema)) != toJSON(t, row.project(m.schema)):
			updates = 1
		}
	}
	if m.state.Properties.MergesOnRead(sandbox.AsMerge) {
		updates, inserts = 0, max(updates, inserts)
	}
	m.write(t, op, rows, 2*updates+inserts, 3*updates+inserts)
}

func (m *machine) drawPrimitive(t *rapid.T) column {
	columns := slices.DeleteFunc(columnsOf(m.schema, nil), func(c column) bool { return c.field().Type.Nested() })
	if len(columns) == 0 {
		t.Skip("only lists and maps")
	}
	return pick(t, "column", columns...)
}

// drawWhere favours the sources of partitions.
func (m *machine) drawWhere(t *rapid.T, schema sandbox.Schema) predicate {
	columns := columnsOf(schema, nil)
	for _, c := range columns {
		if slices.ContainsFunc(m.state.Specs, func(spec sandbox.Spec) bool { return isSource(spec, c.field().ID) }) {
			columns = append(columns, c, c, c)
		}
	}
	return drawPredicate(t, columns, 2)
}

func isSource(spec sandbox.Spec, id int) bool {
	return slices.ContainsFunc(spec.Fields, func(f sandbox.PartitionField) bool { return f.SourceID == id })
}

func (m *machine) scan(t *rapid.T) {
	ref, schema := m.drawRef(t, sandbox.Branch, sandbox.Tag), m.schema
	if m.refs[ref].kind == sandbox.Tag {
		schema = m.versions[m.head(ref)-1].schema
	}
	m.scanVersion(t, sandbox.Op{Kind: sandbox.Scan, Ref: ref}, schema, m.rows(ref))
}

func (m *machine) travel(t *rapid.T) {
	position := m.drawPosition(t)
	op, version := sandbox.Op{Kind: sandbox.Scan, Snapshot: &position}, m.versions[position-1]
	if m.accepts(t, !version.expired, op, sandbox.NoSuchSnapshot) {
		m.scanVersion(t, op, version.schema, version.rows)
	}
}

// scanVersion checks pruning against the model's full scan, with a few filters.
func (m *machine) scanVersion(t *rapid.T, op sandbox.Op, schema sandbox.Schema, rows []modelRow) {
	for range 3 {
		where := m.drawWhere(t, schema)
		op.Where = where.text
		t.Log(toJSON(t, op))
		m.use(t, func(w *Warehouse) error {
			result, err := w.Read(t.Context(), m.state, op)
			check(t, err)
			matching, _ := where.split(rows)
			wantJSON(t, "scanned schema", result.Schema, toJSON(t, schema))
			wantRows(t, result.Rows, project(matching, schema))
			for _, path := range result.Skipped {
				file, _ := m.state.File(path)
				if reason := result.Reasons[path]; reason == "" || (reason == sandbox.SkippedByPartition && file.Partition == nil) {
					t.Fatalf("%s, in the partition %q, is skipped for %q", path, file.Partition, reason)
				}
			}
			return nil
		})
	}
}

func (m *machine) drawPosition(t *rapid.T) int {
	if len(m.versions) == 0 {
		t.Skip("no snapshot")
	}
	position := rapid.IntRange(1, len(m.versions)).Draw(t, "snapshot")
	for m.versions[position-1].opaque {
		position++
	}
	return position
}

func (m *machine) upgrade(t *rapid.T) {
	m.version = 3
	m.apply(t, sandbox.Op{Kind: sandbox.UpgradeFormat, FormatVersion: 3})
}
