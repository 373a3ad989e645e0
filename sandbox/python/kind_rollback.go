package python

import (
	"fmt"
	"regexp"
	"slices"

	"tempano/sandbox"
)

var rollback = kind{
	code: func(w *writer, st *step) (setup, action block) {
		variable, lookup := w.snapshotID(st)
		change := call("manage.rollback_to_snapshot", atom(variable))
		if st.Op.Uncommitted {
			return nil, concat(lookup, block{"manage = " + st.handle + ".manage_snapshots()"}, change.lines(), w.neverCommitted())
		}
		return nil, concat(lookup, block{"with " + st.handle + ".manage_snapshots() as manage:"}, change.linesAt(indent))
	},
	raises:        map[sandbox.Code]string{sandbox.NotAncestor: valueError, sandbox.NoSuchSnapshot: "IndexError"},
	judge:         judgePosition,
	movesSnapshot: true,
	advance: func(p *prediction, st *step) {
		targets := p.candidates(st.Op.Snapshot)
		switch {
		case !p.knows(st.Op.Snapshot):
			p.doubts++
			p.current = snapshot{madeBy: st.at + 1, files: slices.Concat(filesOf(targets), p.current.files)}
		case p.current.madeBy != targets[0].madeBy || p.current.position != targets[0].position:
			p.commits++
			p.current = targets[0]
		}
	},
}

func judgePosition(st *step) {
	switch position := st.Op.Snapshot; {
	case position == nil && st.Op.Kind == sandbox.Scan, st.seen.knows(position):
	case position == nil || *position < 1:
		st.omit(playgroundRule)
	case st.seen.positionsDiffer && st.Refusal != nil:
		st.omit(deleteSnapshots)
	case st.seen.positionsDiffer:
		st.doubt(deleteSnapshots)
	}
}

// snapshotID looks the op's snapshot up by position, since ids are random.
func (w *writer) snapshotID(st *step) (variable string, lookup block) {
	position := 0
	if st.Op.Snapshot != nil {
		position = *st.Op.Snapshot
	}
	variable = w.snapshotVariable(position)
	return variable, block{fmt.Sprintf("%s = %s.snapshots()[%d].snapshot_id", variable, st.handle, position-1)}
}

var identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

func (w *writer) snapshotVariable(position int) string {
	if name := w.snapshotNames[position]; identifier.MatchString(name) {
		return name
	}
	return "snapshot_id"
}
