package python

import (
	"slices"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.ExpireSnapshots] = expireSnapshots
	kinds[sandbox.Compact] = compact
	kinds[sandbox.RemoveOrphans] = removeOrphans
}

var expireSnapshots = kind{
	code: func(w *writer, st *step) (setup, action block) {
		ids, lookup := w.snapshotIDs(st, st.Op.Snapshots...)
		byIDs := expr{open: "expiry.by_ids([", items: ids, close: "])"}
		return nil, concat(lookup, w.stageThenCommit(st, "expiry", "maintenance.expire_snapshots", byIDs))
	},
	raises: valueErrors(sandbox.NoSuchSnapshot, sandbox.SnapshotInUse),
	judge: func(st *step) {
		for _, position := range st.Op.Snapshots {
			judgePosition(st, &position)
		}
		// The list of ids is built first, so a missing one is found before one in use.
		if st.refusedAs(sandbox.SnapshotInUse) && len(st.Op.Snapshots) > 1 && (st.observed != nil || !st.seen.surelyHas(st.Op.Snapshots)) {
			st.omit(playgroundRule)
		}
		if st.Refusal == nil && !st.Op.Uncommitted {
			st.flag(expiryKeepsFiles)
		}
	},
	advance: func(p *facts, st *step) {
		p.commits++
		p.expired = slices.Concat(p.expired, st.Op.Snapshots)
		p.history = union(p.history, expiryKeepsFiles)
	},
}

// surelyHas reports whether the table is known to have a snapshot at each position.
func (f *facts) surelyHas(positions []int) bool {
	return !slices.ContainsFunc(positions, func(position int) bool { return !f.knows(&position) || slices.Contains(f.expired, position) })
}

// PyIceberg cannot compact, so the code writes every row again. The playground's own
// Python has the real thing.
var compact = kind{
	code: func(w *writer, st *step) (setup, action block) {
		rewrite := w.rewrite(st)
		if op := st.Op; op.Uncommitted || op.Where != "" || op.By != nil || op.Strategy != "" || op.Options != nil {
			return nil, rewrite
		}
		return nil, concat(w.inPlayground(st, "compact"), block{"else:"}, rewrite.prefixed(indent))
	},
	judge: func(st *step) {
		if st.madeNothing() {
			st.skip()
			return
		}
		st.flag(noCompaction)
		st.inexact = true
		judgePartitions(st)
	},
	advance: func(p *facts, st *step) {
		p.noteWrite(st)
		p.positions, p.operations = union(p.positions, noCompaction), union(p.operations, noCompaction)
	},
}

// rewrite overwrites main with its own rows.
func (w *writer) rewrite(st *step) block {
	return w.write(st, "overwrite", w.read(st.seen, st.handle+".scan()"))
}

var removeOrphans = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.inPlayground(st, "remove_orphans")
	},
	judge: func(st *step) {
		if st.Op.Uncommitted {
			st.omit(noOrphanRemoval)
		}
		st.flag(noOrphanRemoval)
	},
	asserts: assertsNothing,
}

// inPlayground calls a method that only the playground's own Python has.
func (w *writer) inPlayground(st *step, method string) block {
	maintenance := st.handle + ".maintenance"
	return block{
		"if hasattr(" + maintenance + ", " + quote(method) + "):",
		indent + maintenance + "." + method + "()  # " + w.translate("python.note.playground_only"),
	}
}
