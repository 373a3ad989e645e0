package sandbox

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"slices"
)

// RowDiff is the difference between the rows of two states.
type RowDiff struct {
	// Branch is the branch whose rows these are, or "" for main.
	Branch string
	// The counts are of all the rows, and Rows has only the first few of each change.
	Added, Removed, Changed int
	Rows                    []DiffRow
}

// DiffRow follows one row. Both sides have the later schema's columns, and a side
// where the row is absent is nil.
type DiffRow struct {
	Change        Change
	Before, After []Value
}

// Empty reports whether no row was added, removed or changed.
func (d RowDiff) Empty() bool { return d.Added+d.Removed+d.Changed == 0 }

// CompareRows finds what became of the rows, and lists at most that many of each change:
// the removed ones, and then the others in their order.
//
// Earlier rows are read with the later schema, so a change of schema changes no row. Equal
// rows are matched one to one, in any order. Iceberg keeps no identity of a row, so two
// that differ count as one changed row only if they alone have some key; see rowKey.
func CompareRows(before, after State, most int) RowDiff {
	old := projectRows(before, after.Schema)
	m := newRowMatcher(old, after.Rows)
	m.matchEqual()
	m.matchByKey(rowKey(after, old))

	var diff RowDiff
	unchanged := 0
	count := func(total *int, change DiffRow) {
		if *total++; *total <= most {
			diff.Rows = append(diff.Rows, change)
		}
	}
	for i, row := range old {
		if !m.taken[i] {
			count(&diff.Removed, DiffRow{Removed, row, nil})
		}
	}
	for i, row := range after.Rows {
		switch match := m.matches[i]; match.change {
		case Unchanged:
			count(&unchanged, DiffRow{Unchanged, row, row})
		case Changed:
			count(&diff.Changed, DiffRow{Changed, old[match.old], row})
		default:
			count(&diff.Added, DiffRow{Added, nil, row})
		}
	}
	return diff
}

// rowMatcher gives each later row at most one earlier row.
type rowMatcher struct {
	old, current [][]Value
	taken        []bool     // of old
	matches      []rowMatch // of current
	digester
}

type rowMatch struct {
	change Change // empty while there is no match
	old    int
}

func newRowMatcher(old, current [][]Value) *rowMatcher {
	return &rowMatcher{old: old, current: current, taken: make([]bool, len(old)), matches: make([]rowMatch, len(current))}
}

func (m *rowMatcher) matchEqual() {
	if len(m.old) == 0 || len(m.current) == 0 {
		return
	}
	waiting := make(map[digest][]int, len(m.old))
	for i, row := range m.old {
		key := m.digest(row)
		waiting[key] = append(waiting[key], i)
	}
	for i, row := range m.current {
		key := m.digest(row)
		if equal := waiting[key]; len(equal) > 0 {
			m.taken[equal[0]], m.matches[i], waiting[key] = true, rowMatch{Unchanged, equal[0]}, equal[1:]
		}
	}
}

// matchByKey pairs the rows that are left, where only one on each side has a key.
func (m *rowMatcher) matchByKey(key func([]Value) []Value) {
	if key == nil {
		return
	}
	olds := m.indexBy(key, m.old, func(i int) bool { return !m.taken[i] })
	for k, i := range m.indexBy(key, m.current, func(i int) bool { return m.matches[i].change == "" }) {
		if old, found := olds[k]; found && old != repeatedKey && i != repeatedKey {
			m.taken[old], m.matches[i] = true, rowMatch{Changed, old}
		}
	}
}

const repeatedKey = -1

// indexBy maps each key of the wanted rows to the position of its row, or to repeatedKey.
func (d *digester) indexBy(key func([]Value) []Value, rows [][]Value, wanted func(int) bool) map[digest]int {
	index := map[digest]int{}
	for i, row := range rows {
		if !wanted(i) {
			continue
		}
		k := d.digest(key(row))
		if _, seen := index[k]; seen {
			i = repeatedKey
		}
		index[k] = i
	}
	return index
}

// rowKey returns what tells rows apart: the identifier fields or, without any, the first
// column if it has a different value in every row. Otherwise it is nil.
func rowKey(after State, old [][]Value) func([]Value) []Value {
	if len(old) == 0 || len(after.Rows) == 0 {
		return nil
	}
	if len(after.Identifier) > 0 {
		paths := make([]Path, len(after.Identifier))
		for i, id := range after.Identifier {
			paths[i], _, _ = after.Schema.ByID(id)
		}
		return func(row []Value) (key []Value) {
			for _, path := range paths {
				key = append(key, after.Schema.Cell(row, path))
			}
			return key
		}
	}
	first := func(row []Value) []Value { return row[:1] }
	for _, rows := range [][][]Value{old, after.Rows} {
		if len(new(digester).indexBy(first, rows, func(i int) bool { return rows[i][0] != nil })) < len(rows) {
			return nil
		}
	}
	return first
}

// digest stands for some values, so that matching keeps no copy of their text.
type digest [sha256.Size]byte

type digester struct{ buffer []byte }

func (d *digester) digest(values []Value) digest {
	d.buffer = d.buffer[:0]
	for _, value := range values {
		var kind byte
		var text string
		switch value := value.(type) {
		case nil:
		case string:
			kind, text = 's', value
		case json.Number:
			kind, text = 'n', string(value)
		default:
			kind, text = 'j', JSONText(value)
		}
		d.buffer = append(binary.AppendUvarint(append(d.buffer, kind), uint64(len(text))), text...)
	}
	return sha256.Sum256(d.buffer)
}

// projectRows returns a state's rows as another schema reads them, by field id.
func projectRows(state State, schema Schema) [][]Value {
	if state.Schema.Equal(schema) {
		return state.Rows
	}
	sources := make([]int, len(schema))
	for i, field := range schema {
		sources[i] = state.Schema.IndexOfID(field.ID)
	}
	rows := make([][]Value, len(state.Rows))
	for n, row := range state.Rows {
		rows[n] = make([]Value, len(schema))
		for i, source := range sources {
			if rows[n][i] = schema[i].Default; source >= 0 {
				rows[n][i] = projectValue(row[source], state.Schema[source], schema[i])
			}
		}
	}
	return rows
}

// projectValue needs no case for a widened type, whose values are spelled as they were.
func projectValue(value Value, from, to Field) Value {
	if _, unread := value.(Unread); value == nil || to.Fields == nil || unread {
		return value
	}
	was, is := from.Children(), to.Children()
	if list, isList := value.([]any); isList {
		list = slices.Clone(list)
		for i, element := range list {
			list[i] = projectValue(element, was[0], is[0])
		}
		return list
	}
	object, _ := value.(map[string]any)
	projected := make(map[string]any, len(object))
	if to.Type.Family() == MapFamily {
		for key, entry := range object {
			projected[key] = projectValue(entry, was[1], is[1])
		}
		return projected
	}
	for _, child := range is {
		projected[child.Name] = child.Default
		if i := was.IndexOfID(child.ID); i >= 0 {
			projected[child.Name] = projectValue(object[was[i].Name], was[i], child)
		}
	}
	return projected
}

// WrittenBranch returns the branch whose head moved, with its snapshot before and after.
// That is main if it moved, and else the first other branch that has a new snapshot.
func (d Diff) WrittenBranch() (name, from, to string) {
	if d.Before.CurrentSnapshot != d.After.CurrentSnapshot {
		return "", d.Before.CurrentSnapshot, d.After.CurrentSnapshot
	}
	for _, ref := range d.ChangedRefs() {
		head := ref.After.Snapshot
		if ref.After.Kind != Branch || d.Before.SnapshotPosition(head) > 0 {
			continue
		}
		if ref.Change == Changed {
			return ref.After.Name, ref.Before.Snapshot, head
		}
		return ref.After.Name, d.lastKnownAncestor(head), head
	}
	return "", d.Before.CurrentSnapshot, d.After.CurrentSnapshot
}

// lastKnownAncestor follows a snapshot's parents to one that the earlier state has, or to "".
func (d Diff) lastKnownAncestor(id string) string {
	for _, snapshot := range slices.Backward(d.After.Snapshots) {
		if snapshot.ID == id && d.Before.SnapshotPosition(id) == 0 {
			id = snapshot.Parent
		}
	}
	if d.Before.SnapshotPosition(id) == 0 {
		return ""
	}
	return id
}
