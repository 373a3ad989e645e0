package python

import (
	"fmt"
	"regexp"
	"slices"

	"tempano/sandbox"
)

// judgePosition judges an op's use of the snapshot at a position.
func judgePosition(st *step, position *int) {
	switch why := st.seen.positions; {
	case st.omitted:
	case position == nil || *position < 1:
		st.omit(playgroundRule)
	case st.observed != nil:
		judgeRemembered(st, *position)
		return
	case why == nil, st.refusedAs(sandbox.NoSuchSnapshot) && slices.Contains(st.seen.expired, *position):
	case st.Refusal != nil:
		// The refusal may also turn on which snapshot is current.
		st.omit(why...)
	case !st.seen.knows(position) && (st.Op.Kind != sandbox.ExpireSnapshots || !st.seen.onlyHistoryIsShifted()):
		st.doubt(why...)
	}
	if !st.omitted && st.refusedAs(sandbox.NoSuchSnapshot) {
		st.raises = "IndexError"
		if st.seen.expired != nil {
			st.raises = "KeyError"
		}
	}
}

// onlyHistoryIsShifted reports whether a position that the playground lets expire is
// free in PyIceberg too. A compaction gives it more snapshots, never fewer, so that
// holds while main is the newest and every other ref is from before.
func (f *facts) onlyHistoryIsShifted() bool {
	return slices.Equal(f.positions, []Difference{noCompaction}) && !f.refsShifted
}

// snapshotIDs returns an expression for the id at each position, since ids are random,
// and what must come before them.
func (w *writer) snapshotIDs(st *step, positions ...int) (ids []expr, setup block) {
	format, first := st.handle+".snapshots()[%d].snapshot_id", 1
	switch {
	case st.observed != nil:
		format, first = st.observed.variable+"[%d]", 0
	case st.seen.expired != nil:
		// A snapshot's sequence number is its position, whatever has expired.
		format, first = "ids[%d]", 0
		setup = block{"snapshots = " + st.handle + ".snapshots()", "ids = {s.sequence_number: s.snapshot_id for s in snapshots}"}
	}
	for _, position := range positions {
		ids = append(ids, atom(fmt.Sprintf(format, position-first)))
	}
	return ids, setup
}

// snapshotID puts the id of the op's snapshot, or else of the current one, in a variable.
func (w *writer) snapshotID(st *step) (variable expr, lookup block) {
	if st.Op.Snapshot == nil {
		return atom("snapshot_id"), block{"snapshot_id = " + st.handle + ".current_snapshot().snapshot_id"}
	}
	ids, setup := w.snapshotIDs(st, *st.Op.Snapshot)
	name := w.snapshotVariable(*st.Op.Snapshot)
	return atom(name), append(setup, name+" = "+ids[0].flat())
}

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

func (w *writer) snapshotVariable(position int) string {
	if name := w.snapshotNames[position]; identifier.MatchString(name) {
		return name
	}
	return "snapshot_id"
}
