package python

import (
	"cmp"
	"slices"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.Rollback] = rollback
	kinds[sandbox.CreateTag] = createRef
	kinds[sandbox.CreateBranch] = createRef
	kinds[sandbox.DropRef] = dropRef
	kinds[sandbox.FastForward] = fastForward
}

var rollback = kind{
	code: func(w *writer, st *step) (setup, action block) {
		id, lookup := w.snapshotID(st)
		return nil, concat(lookup, w.manage(st, call("manage.rollback_to_snapshot", id)))
	},
	raises: valueErrors(sandbox.NotAncestor, sandbox.NoSuchSnapshot),
	judge: func(st *step) {
		judgePosition(st, st.Op.Snapshot)
		judgeMove(st)
	},
	advance: moveMain,
	asserts: assertsSnapshot,
}

var createRef = kind{
	code: func(w *writer, st *step) (setup, action block) {
		id, lookup := w.snapshotID(st)
		return nil, concat(lookup, w.manage(st, call("manage."+string(st.Op.Kind), id, atom(quote(st.Op.Name)))))
	},
	raises: valueErrors(sandbox.NoSuchSnapshot),
	judge: func(st *step) {
		if st.Op.Snapshot != nil || st.Refusal != nil {
			judgePosition(st, st.Op.Snapshot)
		}
	},
	advance: func(f *facts, _ *step) {
		f.commits++
		f.noteRefChange()
	},
}

var dropRef = kind{
	code: func(w *writer, st *step) (setup, action block) {
		ref, _ := st.seen.Ref(st.Op.Name)
		return nil, w.manage(st, call("manage.remove_"+string(cmp.Or(ref.Kind, sandbox.Branch)), atom(quote(st.Op.Name))))
	},
	advance: func(f *facts, _ *step) { f.commits, f.moves = f.commits+1, f.moves+1 },
}

var fastForward = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.manage(st, call("manage.set_current_snapshot", atom("ref_name="+quote(st.Op.Name))))
	},
	raises: valueErrors(sandbox.NoSuchRef),
	judge: func(st *step) {
		if len(st.seen.writes) == 0 && st.Refusal == nil {
			st.omit(playgroundRule) // main, which PyIceberg knows only once it has a snapshot
		}
		judgeMove(st)
	},
	advance: moveMain,
}

// judgeMove judges a move of main after a compaction, which in PyIceberg rewrites files
// that the playground may keep.
func judgeMove(st *step) {
	if st.Refusal == nil && slices.Contains(st.seen.positions, noCompaction) {
		st.flag(noCompaction)
		st.inexact = true
	}
}

func (w *writer) manage(st *step, change expr) block {
	return w.stage(st, "manage", "manage_snapshots", change)
}

// moveMain notes that a snapshot became the current one, which commits unless it already was.
func moveMain(f *facts, _ *step) {
	f.doubts, f.moves, f.mainSchema = f.doubts+1, f.moves+1, nil
	f.noteRefChange()
}

// skipsRefCheck reports whether a refusal is a check on refs that PyIceberg lacks.
func (st *step) skipsRefCheck() bool {
	switch st.Refusal.Code {
	case sandbox.RefExists, sandbox.MainRef, sandbox.NotFastForward:
		return true
	case sandbox.NoSuchRef:
		return st.Op.Kind != sandbox.Scan && st.Op.Kind != sandbox.FastForward
	case sandbox.NotABranch:
		return st.Op.Kind == sandbox.FastForward
	}
	return false
}
