package python

import "tempano/sandbox"

func init() {
	kinds[sandbox.Transaction] = kind{code: writeTransaction, judge: judgeTransaction, advance: advanceTransaction, asserts: assertsSnapshot}
}

// part returns the step of one write of a transaction, on a table with those facts.
func (st *step) part(op sandbox.Op, seen *facts) *step {
	part := *st
	part.Op, part.seen, part.hidden = op, seen, false
	return &part
}

func writeTransaction(w *writer, st *step) (setup, action block) {
	action = block{"transaction = " + st.handle + ".transaction()"}
	for _, op := range st.Op.Split() {
		if op.Kind != sandbox.Append && op.Kind != sandbox.Overwrite && op.Kind != sandbox.Delete {
			continue
		}
		// The rows are prepared from the table, and given to the transaction.
		part := st.part(op, st.seen)
		prepare, _ := kinds[op.Kind].code(w, part)
		part.handle = "transaction"
		_, call := kinds[op.Kind].code(w, part)
		action = concat(action, prepare, call)
	}
	if st.Op.Uncommitted {
		return nil, concat(action, w.neverCommitted())
	}
	return nil, append(action, "transaction.commit_transaction()")
}

func judgeTransaction(st *step) {
	if st.Refusal != nil {
		st.omit(playgroundRule)
		return
	}
	seen := *st.seen
	for _, op := range st.Op.Split() {
		before := seen
		part := st.part(op, &before)
		kinds[op.Kind].judge(part)
		part.judgeLayout()
		st.differences, st.omitted, st.mayFail = part.differences, part.omitted, part.mayFail
		if part.rewritesFirst {
			st.doubt(promotedFilter)
		}
		kinds[op.Kind].advance(&seen, part)
	}
}

func advanceTransaction(f *facts, st *step) {
	commits := f.commits
	for _, op := range st.Op.Split() {
		kinds[op.Kind].advance(f, st.part(op, st.seen))
	}
	f.commits = min(f.commits, commits+1)
	f.noteTwoSnapshots(st)
}
