package session

import "tempano/sandbox"

// runner takes a warehouse through its log's next ops, and writes their receipts.
type runner struct {
	*Workspace
	// state is the one at the ledger's end, as warehouse.Describe gives it.
	state   sandbox.State
	rebuilt bool
}

// runFrom calls run for each record from that position on, which must advance or
// skip once. Before each it gives way to other requests, and gives back the memory
// of the last. It ends by hashing every file, so that none is said to be unchanged
// without having been read again.
func (w *Workspace) runFrom(first int, rebuilding bool, run func(r *runner, position int) error) (err error) {
	w.lease.changed = true
	r := &runner{Workspace: w, rebuilt: w.ledger.at(first).Rebuilt || (rebuilding && w.started)}
	if r.state, err = w.warehouse.Describe(w.ctx, w.ledger.locate(first)); err != nil {
		return err
	}
	meter := w.meter()
	release := meter.Scope()
	defer release(0)
	for position := first; position < w.Len(); position++ {
		release(0)
		meter.Reserve(w.warehouse.Remembered() + int64(len(r.state.Files))*fileWeight)
		progress := sandbox.Progress{Done: position - first, Total: w.Len() - first}
		if rebuilding {
			progress = sandbox.Progress{Done: position, Total: w.Len(), Rebuilding: true}
		}
		if err := meter.Yield(progress); err != nil {
			return err
		}
		if err := run(r, position); err != nil {
			return err
		}
	}
	if !w.warehouse.Holds(w.ctx, r.state.Files) {
		return errDamaged
	}
	return nil
}

// advance runs the next op.
func (r *runner) advance(op sandbox.Op) (*sandbox.Refusal, error) {
	position := len(r.ledger.receipts)
	outcome, err := r.warehouse.Advance(r.ctx, op, position, func(point int) (sandbox.State, error) {
		if point == position {
			return r.state, nil
		}
		return r.warehouse.Describe(r.ctx, r.ledger.locate(point))
	})
	if err != nil {
		return nil, err
	}
	return outcome.Refusal, r.note(outcome)
}

// skip passes over an op that is known to be refused.
func (r *runner) skip(refusal *sandbox.Refusal) error {
	return r.note(sandbox.Outcome{Refusal: refusal, State: r.state})
}

func (r *runner) note(outcome sandbox.Outcome) error {
	before := r.state
	r.state = outcome.State
	return r.ledger.add(r.records[len(r.ledger.receipts)], newReceipt(before, outcome, r.rebuilt))
}
