package python

import (
	"fmt"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// observed is what the playground saw of one table's snapshots. PyIceberg may make more than
// the playground for one op, so a take-home does not count them: it keeps the id of each
// snapshot that a later op names, as soon as that snapshot is made.
type observed struct {
	variable      string // in which the ids are kept, by position
	lastPositions []int  // after each op of the log
	named         []int  // the positions that some op names, in order
}

// NeedsPositions reports whether a TakeHome of these entries needs its LastPositions.
func NeedsPositions(entries []sandbox.Entry) bool {
	return slices.ContainsFunc(entries, func(e sandbox.Entry) bool {
		return positionsIn(e.Op) != nil || e.Op.Kind == sandbox.Compact || e.Op.Kind == sandbox.Upsert || e.Op.Kind == sandbox.Update
	})
}

func positionsIn(op sandbox.Op) []int {
	if op.Snapshot != nil {
		return []int{*op.Snapshot}
	}
	return op.Snapshots
}

// observeTables sorts a take-home's positions by table. It returns nil if there are none.
func observeTables(entries []sandbox.Entry, lineage rules.Lineage, lastPositions []int) map[rules.TableID]*observed {
	if lastPositions == nil {
		return nil
	}
	tables, variables := map[rules.TableID]*observed{}, 0
	for at, entry := range entries {
		id := lineage.Of(at)
		if lineage.Outline(at+1, id).Table == "" {
			continue
		}
		if tables[id] == nil {
			tables[id] = &observed{variable: "snapshot_ids", lastPositions: make([]int, len(entries))}
		}
		o := tables[id]
		for later := at; later < len(entries); later++ {
			o.lastPositions[later] = lastPositions[at]
		}
		if o.named == nil && len(positionsIn(entry.Op)) > 0 {
			if variables++; variables > 1 {
				o.variable += fmt.Sprint("_", variables)
			}
		}
		o.named = slices.Compact(slices.Sorted(slices.Values(slices.Concat(o.named, positionsIn(entry.Op)))))
	}
	return tables
}

// before returns the last position before the op at a place in the log.
func (o *observed) before(at int) int {
	if at == 0 {
		return 0
	}
	return o.lastPositions[at-1]
}

// endsAnOp reports whether a snapshot is the last that its op made.
func (o *observed) endsAnOp(position int) bool { return slices.Contains(o.lastPositions, position) }

// namedLater returns the positions that the step made and that some op names.
func (st *step) namedLater() []int {
	if st.observed == nil {
		return nil
	}
	before, last := st.observed.before(st.at), st.observed.lastPositions[st.at]
	return slices.DeleteFunc(slices.Clone(st.observed.named), func(position int) bool { return position <= before || position > last })
}

// madeNothing reports whether the step was seen to be accepted and to make no snapshot.
func (st *step) madeNothing() bool {
	return st.observed != nil && st.Refusal == nil && !st.Op.Uncommitted && st.observed.before(st.at) == st.observed.lastPositions[st.at]
}

func (w *writer) declareRemembered(p *plan) block {
	var lines block
	for _, st := range p.steps {
		if o := st.observed; o != nil && len(o.named) > 0 && !slices.Contains(lines, o.variable+" = {}") {
			lines = append(lines, o.variable+" = {}")
		}
	}
	if lines == nil {
		return nil
	}
	return concat(block{""}, w.comment("python.note.remembered_ids"), lines)
}

// remember follows a step's own code. It counts back from the newest snapshot.
func (st *step) remember() (lines block) {
	for _, position := range st.namedLater() {
		back := st.observed.lastPositions[st.at] - position + 1
		lines = append(lines, fmt.Sprintf("%s[%d] = %s.snapshots()[-%d].snapshot_id", st.observed.variable, position, st.handle, back))
	}
	return lines
}

// judgeRemembered is judgePosition for a take-home.
func judgeRemembered(st *step, position int) {
	switch missing := st.refusedAs(sandbox.NoSuchSnapshot); {
	case st.Refusal != nil && st.seen != st.now:
		st.omit(staleCommit) // the script knows of snapshots that this writer has not seen
	case position > st.observed.before(st.at):
		st.raises = "KeyError"
	case st.observed.endsAnOp(position), missing, !slices.Contains(st.seen.operations, deleteSnapshots):
	case st.Refusal != nil:
		st.omit(deleteSnapshots)
	default:
		st.doubt(deleteSnapshots)
	}
}
