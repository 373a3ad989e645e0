package lessons

import (
	"fmt"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// nothingLost names the goal that every exercise has after its author's.
const nothingLost = "nothing_lost"

// mayLose is what an author lets a student lose, although the solution keeps it.
type mayLose struct {
	fields    []int  // by id; a field's children go with it
	rows      string // a filter on the starting table
	refs      []string
	snapshots []int // by position
}

func parseMayLose(n node, start []sandbox.Entry) (may mayLose) {
	if !n.present() {
		return may
	}
	m, table := n.mapping("columns", "rows", "refs", "snapshots"), rules.LastTable(start)
	var columns, refs []string
	for path := range table.Schema.All() {
		columns = append(columns, path.String())
	}
	for _, ref := range table.Refs {
		refs = append(refs, ref.Name)
	}
	may.fields = mapNodes(m.get("columns").list(), func(name node) int {
		_, field, _ := table.Schema.ByName(oneOf(name, "column", columns))
		return field.ID
	})
	may.refs = mapNodes(m.get("refs").list(), func(name node) string { return oneOf(name, "ref", refs) })
	may.snapshots = mapNodes(m.get("snapshots").list(), node.number)
	if rows := m.get("rows"); rows.present() {
		may.rows = rows.text()
		if _, bound := rowMatcher(may.rows, table.Schema); !bound {
			rows.fail("this is not a filter on the starting table", "write one for the rows that may be lost, such as `store_id = 'S02'`")
		}
	}
	return may
}

// nothingLostCondition wants the table to keep every field id, value, ref and
// snapshot of the starting table that the author's solution keeps.
func nothingLostCondition(may mayLose) Condition {
	losses := func(f Facts) []Note { return may.losses(f.Diff.Before, f.Solution, f.Diff.After) }
	c := condition(nothingLost, func(f Facts) (bool, string) { return len(losses(f)) == 0, "" })
	c.explain = losses
	return c
}

// NeedSolution reports whether judging the facts takes Facts.Solution. It does not
// while the table has all that it started with.
func (f Facts) NeedSolution() bool {
	return len(mayLose{}.losses(f.Diff.Before, f.Diff.Before, f.Diff.After)) > 0
}

// losses names what start and solved both have, and got lacks. The solution ran in
// another warehouse, so its snapshots are matched by position and not by id.
func (may mayLose) losses(start, solved, got sandbox.State) []Note {
	notes, kept := may.lostFields(start.Schema, nil, solved.Schema, got.Schema)
	if isFree, bound := rowMatcher(may.rows, start.Schema); may.rows != "" && bound {
		start.Rows = slices.DeleteFunc(slices.Clone(start.Rows), isFree)
	}
	return slices.Concat(notes, lostValues(kept, start, solved, got), may.lostRefs(start, solved, got), may.lostSnapshots(start, solved, got))
}

// lostFields names the outermost fields that are lost. It also returns the ids of the
// primitive fields that are kept, whose values must be kept too.
func (may mayLose) lostFields(start sandbox.Schema, parent sandbox.Path, solved, got sandbox.Schema) (notes []Note, kept []int) {
	for _, field := range start {
		path := parent.Child(field.Name)
		_, _, inSolved := solved.ByID(field.ID)
		_, _, inGot := got.ByID(field.ID)
		switch {
		case !inSolved || slices.Contains(may.fields, field.ID):
		case !inGot:
			notes = append(notes, note("lost_field", "name", path.String(), "id", strconv.Itoa(field.ID)))
		case field.Fields == nil:
			kept = append(kept, field.ID)
		default:
			innerNotes, innerKept := may.lostFields(field.Children(), path, solved, got)
			notes, kept = append(notes, innerNotes...), append(kept, innerKept...)
		}
	}
	return notes, kept
}

// lostRefs also names a ref that has moved, if the solution leaves it in its place.
func (may mayLose) lostRefs(start, solved, got sandbox.State) (notes []Note) {
	for _, ref := range start.Refs {
		kept, inSolved := solved.Ref(ref.Name)
		left, inGot := got.Ref(ref.Name)
		position := start.SnapshotPosition(ref.Snapshot)
		switch {
		case !inSolved || kept.Kind != ref.Kind || slices.Contains(may.refs, ref.Name):
		case !inGot || left.Kind != ref.Kind:
			notes = append(notes, note(fmt.Sprintf("lost_%s", ref.Kind), "name", ref.Name))
		case solved.SnapshotPosition(kept.Snapshot) == position && got.SnapshotPosition(left.Snapshot) != position:
			notes = append(notes, note("moved_ref", "name", ref.Name, "snapshot", strconv.Itoa(position)))
		}
	}
	return notes
}

// lostSnapshots matches got's by id, because a table that is made again counts from 1 again.
func (may mayLose) lostSnapshots(start, solved, got sandbox.State) (notes []Note) {
	for _, snapshot := range start.Snapshots {
		inSolved := slices.ContainsFunc(solved.Snapshots, func(other sandbox.Snapshot) bool { return other.Position == snapshot.Position })
		inGot := slices.ContainsFunc(got.Snapshots, func(other sandbox.Snapshot) bool { return other.ID == snapshot.ID })
		if inSolved && !inGot && !slices.Contains(may.snapshots, snapshot.Position) {
			notes = append(notes, note("lost_snapshot", "snapshot", strconv.Itoa(snapshot.Position)))
		}
	}
	return notes
}
