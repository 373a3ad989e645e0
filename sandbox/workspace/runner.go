package workspace

import (
	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/rules"
)

// runner takes a warehouse through its log's next ops, and writes their receipts.
type runner struct {
	*Workspace
	// listing is the one at the ledger's end.
	listing engine.Listing
	rebuilt bool
}

// runFrom calls run for each record from that position on, which must advance or
// skip once. It then has every file hashed, so that none is said to be unchanged
// without having been read again. Only a rebuild waits for that here.
func (w *Workspace) runFrom(first int, rebuilding bool, run func(r *runner, position int) error) error {
	if err := w.endCheck(); err != nil {
		return err
	}
	w.lease.changed, w.checked = true, false
	r := &runner{Workspace: w, rebuilt: w.ledger.at(first).Rebuilt || (rebuilding && w.started)}
	r.listing = w.ledger.listing(first)
	for position := first; position < w.Len(); position++ {
		progress := sandbox.Progress{Done: position - first, Total: w.Len() - first}
		if rebuilding {
			progress = sandbox.Progress{Done: position, Total: w.Len(), Rebuilding: true}
		}
		if err := w.request.Pace.run(progress, func() error { return run(r, position) }); err != nil {
			return err
		}
	}
	if rebuilding {
		return w.checkFiles()
	}
	w.beginCheck()
	return nil
}

// advance runs the next op.
func (r *runner) advance(op sandbox.Op) (*sandbox.Refusal, error) {
	position := len(r.ledger.receipts)
	if op.Kind.OnNamespace() {
		if refusal := rules.CheckNamespace(r.Heads()[:position], op); refusal != nil {
			return refusal, r.skip(sandbox.Entry{Op: op, Refusal: refusal})
		}
	}
	applied, err := r.warehouse.Apply(r.ctx, op, position, func(point int) engine.Listing {
		if point == position {
			return r.listing
		}
		return r.ledger.listing(point)
	})
	if err != nil {
		return nil, err
	}
	return applied.Refusal, r.note(applied)
}

// skip passes over an op that is known to be refused.
func (r *runner) skip(entry sandbox.Entry) error {
	applied := engine.Applied{Refusal: entry.Refusal, After: r.listing}
	if entry.Op.Kind.NamesTable() {
		applied.Table, _ = r.listing.Find(entry.Op.Table) // it may have been refused for naming none
	}
	return r.note(applied)
}

func (r *runner) note(applied engine.Applied) error {
	before := r.listing
	r.listing = applied.After
	return r.ledger.add(r.records[len(r.ledger.receipts)], newReceipt(before, applied, r.rebuilt))
}

// Pace is called for each op of a write or a rebuild. It may make the op wait for other
// requests, and it stops the work by returning an error without calling op.
type Pace func(progress sandbox.Progress, op func() error) error

func (pace Pace) run(progress sandbox.Progress, op func() error) error {
	if pace == nil {
		return op()
	}
	return pace(progress, op)
}
