package lessons

import (
	"fmt"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// nothingLost names the goal that every exercise has after its author's.
const nothingLost = "nothing_lost"

// mayLose is what an author lets a student lose of one table, although the solution keeps it.
type mayLose struct {
	whole     bool   // the table may be dropped or renamed
	fields    []int  // by id; a field's children go with it
	rows      string // a filter on the starting table
	refs      []string
	snapshots []int // by position
}

// parseMayLose reads one mapping, or a list of one for each table.
func parseMayLose(n node, item Item) map[string]mayLose {
	if !n.present() {
		return nil
	}
	nodes := []node{n}
	if n.Kind == yaml.SequenceNode {
		nodes = n.list()
	}
	catalog, byTable := rules.CatalogAfter(item.Start), map[string]mayLose{}
	for _, n := range nodes {
		m := n.mapping(tableKey, "whole", "columns", "rows", "refs", "snapshots")
		name := item.own.atStart
		if m.get(tableKey).present() {
			name = oneOf(m.get(tableKey), "table", catalog.Names())
		} else if name == "" && len(catalog) > 1 {
			n.fail("the exercise starts with several tables", "say which with `table:`")
		}
		table := catalog.Outline(name)
		if _, repeated := byTable[table.Table]; repeated {
			n.fail(fmt.Sprintf("%q is named twice", table.Table), "put all that it may lose together")
		}
		byTable[table.Table] = parseLosses(m, table)
	}
	return byTable
}

func parseLosses(m mapping, table rules.Outline) (may mayLose) {
	may.whole = m.get("whole").flag()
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

// change is a starting table, and the same table now. If it was dropped, it has no name now.
type change struct{ start, now sandbox.State }

func (c change) lacksSomething() bool { return len(mayLose{}.tableLosses(c, c.start)) > 0 }

// nothingLostCondition wants every starting table that the author's solution keeps to keep
// its name, and every field id, value, ref and snapshot that the solution keeps.
func nothingLostCondition(may map[string]mayLose) Condition {
	losses := func(f Facts) (notes []Note) {
		for _, c := range f.changes {
			notes = append(notes, may[c.start.Table].tableLosses(c, f.solved[c.start.Table])...)
		}
		return notes
	}
	c := condition(nothingLost, func(f Facts) (bool, string) { return len(losses(f)) == 0, "" })
	c.explain = losses
	return c
}

func (may mayLose) tableLosses(c change, solved sandbox.State) (notes []Note) {
	name := c.start.Table
	switch {
	case may.whole || solved.Table == "":
		return nil
	case c.now.Table == "":
		return []Note{note("lost_table", "name", name)}
	case c.now.Table != name && solved.Table == name:
		notes = []Note{note("renamed_table", "name", name, "to", c.now.Table)}
	}
	inside := may.losses(c.start, solved, c.now)
	if len(inside) > 0 && len(c.now.Tables) > 1 {
		notes = append(notes, note("in_table", "name", c.now.Table))
	}
	return append(notes, inside...)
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
