package engine

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

func modes(mode string) sandbox.Properties {
	all := sandbox.Properties{}
	for _, statement := range sandbox.Statements() {
		all[statement.ModeProperty()] = mode
	}
	return all
}

// The ops name no snapshot, because a delete may make one in one mode and two in the other.
func TestBothModesGiveTheSameRows(t *testing.T) {
	rapid.Check(t, func(random *rapid.T) {
		m := &machine{dir: t.TempDir(), model: model{refs: map[string]modelRef{}}}
		m.create(random)
		m.apply(random, sandbox.Op{Kind: sandbox.SetProperties, Properties: modes(sandbox.MergeOnReadMode)})
		m.load(random)
		random.Repeat(map[string]func(*rapid.T){
			"append": m.load, "delete": m.delete, "set": m.updateRows, "edit": m.editRows, "upsert": m.upsert, "overwrite": m.overwrite,
			"stream": m.upsertByEquality, "compact": m.compact, "upgrade": m.upgrade, "add": m.add, "drop": m.drop, "update": m.update,
		})
		m.log[1].Properties = modes(sandbox.CopyOnWriteMode)
		twin := newBench(t)
		twin.replay(m.log)
		wantRows(random, twin.state.Rows, m.state.Rows)
		if slices.ContainsFunc(twin.state.Snapshots, func(s sandbox.Snapshot) bool { return s.PositionDeletes > 0 }) {
			random.Fatalf("copy-on-write wrote position deletes")
		}
	})
}

func (m *machine) setModes(t *rapid.T) {
	op := sandbox.Op{Kind: sandbox.SetProperties, Properties: sandbox.Properties{}, Remove: []string{sandbox.TargetBytesProperty}}
	for _, statement := range sandbox.Statements() {
		op.Properties[statement.ModeProperty()] = pick(t, "mode", sandbox.MergeOnReadMode, sandbox.MergeOnReadMode, sandbox.CopyOnWriteMode)
	}
	if pick(t, "small files", false, false, false, true) {
		op.Properties[sandbox.TargetBytesProperty], op.Properties[sandbox.CodecProperty] = "100", pick(t, "codec", "zstd", "gzip", "uncompressed")
	}
	m.apply(t, op)
}

func (m *machine) drawOrder(t *rapid.T) []sandbox.SortBy {
	return []sandbox.SortBy{{Column: m.drawPrimitive(t).name(), Direction: pick(t, "direction", "", "desc"), Nulls: pick(t, "nulls", "", "first", "last")}}
}

func (m *machine) setSortOrder(t *rapid.T) {
	m.apply(t, sandbox.Op{Kind: sandbox.SetSortOrder, By: m.drawOrder(t)[:pick(t, "fields", 1, 1, 0)]})
}

// hollowFiles is 1 if a write may drop, in a snapshot of its own, files whose rows are all deleted already.
func (m *machine) hollowFiles(op sandbox.Op) int {
	head := m.head(op.Branch)
	if slices.ContainsFunc(m.state.Snapshots, func(s sandbox.Snapshot) bool { return s.Position == head && s.PositionDeletes+s.EqualityDeletes > 0 }) {
		return 1
	}
	return 0
}

func (m *machine) drawAssignment(t *rapid.T) sandbox.Row {
	field := pick(t, "column", m.schema...)
	return sandbox.Row{field.Name: drawCell(t, field)}
}

func (m *machine) assign(row modelRow, set sandbox.Row) modelRow {
	row = maps.Clone(row)
	maps.Copy(row, storeRow(set, m.schema))
	return row
}

func (m *machine) updateRows(t *rapid.T) {
	where := m.drawWhere(t, m.schema)
	op := sandbox.Op{Kind: sandbox.Update, Where: where.text, Set: m.drawAssignment(t), Branch: m.drawRef(t, sandbox.Branch), Spark: pick(t, "spark", false, true)}
	matching, rows := where.split(m.rows(op.Branch))
	for _, row := range matching {
		rows = append(rows, m.assign(row, op.Set))
	}
	snapshots := 0
	if op.Spark || matching != nil {
		snapshots = 1
	}
	m.write(t, op, rows, snapshots, snapshots)
}

func (m *machine) editRows(t *rapid.T) {
	op := sandbox.Op{Kind: sandbox.EditRows, As: pick(t, "as", sandbox.Statements()...), Branch: m.drawRef(t, sandbox.Branch), Rows: []sandbox.Row{}}
	var rows []modelRow
	for _, row := range m.rows(op.Branch) {
		whole := sandbox.Row{}
		for i, value := range row.project(m.schema) {
			whole[m.schema[i].Name] = value
		}
		switch pick(t, "edit", "", "delete", "update", "", "keep") {
		case "delete":
			op.Rows = append(op.Rows, sandbox.Edit{Old: whole}.Row())
			continue
		case "update":
			set := m.drawAssignment(t)
			op.Rows, row = append(op.Rows, sandbox.Edit{Old: whole, New: set}.Row()), m.assign(row, set)
		case "keep":
			op.Rows = append(op.Rows, sandbox.Edit{Kept: whole}.Row())
		}
		rows = append(rows, row)
	}
	for _, row := range drawRows(t, m.schema) {
		op.Rows, rows = append(op.Rows, sandbox.Edit{New: row}.Row()), append(rows, storeRow(row, m.schema))
	}
	m.write(t, op, rows, 1, 1)
}

func (m *machine) upsertByEquality(t *rapid.T) {
	key := m.drawPrimitive(t)
	op := sandbox.Op{Kind: sandbox.Upsert, Equality: true, On: []string{key.name()}, Branch: m.drawRef(t, sandbox.Branch), Rows: []sandbox.Row{}}
	if of := key.field().Type; of == sandbox.Float || of == sandbox.Double {
		m.accepts(t, false, op, sandbox.EqualityKey)
		return
	}
	older := m.rows(op.Branch)
	var incoming []modelRow
	for _, given := range drawRows(t, m.schema) {
		row := storeRow(given, m.schema)
		if row.get(key...) == nil {
			continue
		}
		sameKey := comparison(key, "=", row.get(key...))
		if repeats, _ := sameKey.split(incoming); repeats == nil {
			op.Rows, incoming = append(op.Rows, given), append(incoming, row)
			_, older = sameKey.split(older)
		}
	}
	m.write(t, op, slices.Concat(older, incoming), min(len(incoming), 1), min(len(incoming), 1))
}

// rewrite is a compaction with options, which may leave some files as they are.
func (m *machine) rewrite(t *rapid.T) {
	op := sandbox.Op{Kind: sandbox.Compact, Strategy: pick(t, "strategy", sandbox.Binpack, sandbox.SortStrategy, "")}
	op.Options = pick(t, "options", sandbox.Properties{"rewrite-all": "true"}, sandbox.Properties{sandbox.TargetBytesOption: "900"}, nil)
	if op.Strategy != sandbox.Binpack {
		op.By = m.drawOrder(t)
	}
	if pick(t, "filtered", false, true) {
		op.Where = m.drawWhere(t, m.schema).text
	}
	m.moveRows(t, op)
}

// moveRows runs an op after which each row must have its values and its lineage.
func (m *machine) moveRows(t *rapid.T, op sandbox.Op) bool {
	before := m.lineage(t)
	if m.apply(t, op, sandbox.PartitionOverflow).Refusal != nil {
		return false
	}
	m.commit("", m.state.LastPosition-len(m.versions), m.rows(""))
	if len(before) > 0 && before[0][len(m.schema)] != nil {
		wantRows(t, m.lineage(t), before)
	}
	return true
}

// lineage returns main's rows with their lineage, or nil if it cannot be selected.
func (m *machine) lineage(t *rapid.T) (rows [][]sandbox.Value) {
	if m.version < 3 || m.schema.Index(sandbox.RowIDColumn) >= 0 {
		return nil
	}
	m.use(t, func(w *Warehouse) error {
		result, err := w.Read(t.Context(), m.state, sandbox.Op{Kind: sandbox.Scan, With: sandbox.LineageColumns().Names()})
		rows = result.Rows
		return err
	})
	return rows
}

func (m *machine) checkRowCountAndIDs(t *rapid.T) {
	m.use(t, func(w *Warehouse) error {
		unread, err := w.Observe(t.Context(), m.state, 0)
		if err == nil && unread.RowCount != len(m.rows("")) {
			t.Fatalf("%d rows are counted, of %d", unread.RowCount, len(m.rows("")))
		}
		for path, masked := range unread.Masked {
			contents, err := w.Contents(t.Context(), unread, path)
			check(t, err)
			scan, err := w.Read(t.Context(), unread, sandbox.Op{Kind: sandbox.Scan})
			check(t, err)
			left := scan.Matched[slices.Index(scan.Opened, path)]
			wantJSON(t, "stored and hidden rows", []int{masked.Stored, masked.Hidden, len(contents.Deleted), scan.Masked[path].Hidden},
				toJSON(t, []int{len(contents.Parquet.Rows), masked.Stored - left, masked.Hidden, masked.Hidden}))
		}
		return err
	})
	rows, ids := m.lineage(t), map[sandbox.Value]int{}
	for _, row := range rows {
		ids[row[len(m.schema)]]++
	}
	if ids[nil] != len(rows) && (ids[nil] > 0 || len(ids) != len(rows)) {
		t.Fatalf("some row ids are null or repeated: %v", ids)
	}
}

// checkChanges adds the changes of a branch's new snapshots to the rows that it had.
func (m *machine) checkChanges(t *rapid.T, branch string, after []modelRow) {
	m.use(t, func(w *Warehouse) error {
		changes, err := w.Changes(t.Context(), m.state, m.head(branch), m.state.LastPosition)
		check(t, err)
		had, has := project(m.rows(branch), m.schema), project(after, m.schema)
		for _, change := range changes {
			if change.Change == sandbox.Added {
				had = append(had, change.Row)
			} else {
				has = append(has, change.Row)
			}
		}
		wantRows(t, had, has)
		return nil
	})
}
