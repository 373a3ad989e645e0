package python

import (
	"fmt"
	"slices"

	"tempano/sandbox"
)

// rememberedIDs is the variable in which a take-home keeps snapshot ids, by position.
const rememberedIDs = "snapshot_ids"

// observed is what the playground saw of a log's snapshots. PyIceberg may make more than
// the playground for one op, so a take-home does not count them: it keeps the id of each
// snapshot that a later op names, as soon as that snapshot is made.
type observed struct {
	lastPositions []int // after each op
	named         []int // the positions that some op names, in order
}

// NeedsPositions reports whether a TakeHome of these entries needs its LastPositions.
func NeedsPositions(entries []sandbox.Entry) bool {
	return slices.ContainsFunc(entries, func(e sandbox.Entry) bool {
		return positionsIn(e.Op) != nil || e.Op.Kind == sandbox.Compact || e.Op.Kind == sandbox.Upsert
	})
}

func positionsIn(op sandbox.Op) []int {
	if op.Snapshot != nil {
		return []int{*op.Snapshot}
	}
	return op.Snapshots
}

// observed returns nil if the take-home has no positions.
func (h TakeHome) observed() *observed {
	if h.LastPositions == nil {
		return nil
	}
	o := &observed{lastPositions: h.LastPositions}
	for _, entry := range h.Entries {
		o.named = append(o.named, positionsIn(entry.Op)...)
	}
	o.named = slices.Compact(slices.Sorted(slices.Values(o.named)))
	return o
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

func (w *writer) declareRemembered(o *observed) block {
	if o == nil || len(o.named) == 0 {
		return nil
	}
	return concat(block{""}, w.comment("python.note.remembered_ids"), block{rememberedIDs + " = {}"})
}

// remember follows a step's own code. It counts back from the newest snapshot.
func (st *step) remember() (lines block) {
	for _, position := range st.namedLater() {
		back := st.observed.lastPositions[st.at] - position + 1
		lines = append(lines, fmt.Sprintf("%s[%d] = %s.snapshots()[-%d].snapshot_id", rememberedIDs, position, st.handle, back))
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
