package workspace

import (
	"errors"
	"fmt"

	"tempano/sandbox"
	"tempano/sandbox/engine"
)

// errDamaged means that the folder does not hold what its ledger says.
var errDamaged = errors.New("the warehouse does not match its log")

// catalogBytes is more than the catalog takes on disk.
const catalogBytes = 32 << 10

// Warehouse returns the warehouse, for reading, after checking every file against
// the ledger. One that is missing or damaged is rebuilt. One that is behind its
// log, because a rebuild was stopped, goes on from where it is.
func (w *Workspace) Warehouse() (*engine.Warehouse, error) {
	if w.warehouse != nil {
		return w.warehouse, nil
	}
	var err error
	if w.lease.empty() || w.open() != nil || !w.intact() {
		err = w.openEmpty()
	}
	if err == nil {
		err = w.catchUp()
	}
	if err != nil {
		w.close()
		return nil, fmt.Errorf("rebuilding a warehouse: %w", err)
	}
	return w.warehouse, nil
}

func (w *Workspace) open() (err error) {
	w.close()
	w.ledger, w.seen = newLedger(w.lease.path()), map[moment]sandbox.Outcome{}
	w.warehouse, err = engine.Open(w.lease.path(), w.config.Limits)
	return err
}

func (w *Workspace) openEmpty() error {
	w.close()
	if err := w.lease.clear(); err != nil {
		return err
	}
	return w.open()
}

// intact reads the ledger, and reports whether the warehouse is as it says.
func (w *Workspace) intact() bool {
	cut, err := w.ledger.read(w.records)
	last := len(w.ledger.receipts)
	if err != nil || last == 0 {
		return false
	}
	if !w.started {
		// A seed may hold a refusal on purpose, which an earlier request met.
		for position, r := range w.ledger.receipts {
			w.records[position].Refusal = r.Refusal
		}
	}
	listing := w.ledger.listing(last)
	// With no table, a catalog that a crash left half made would match as well.
	if cut || len(listing.Files) == 0 || !w.warehouse.Matches(w.ctx, listing) {
		// An undo, or a crash between an op and its record, leaves the warehouse ahead.
		w.lease.changed = true
		if w.warehouse.Restore(w.ctx, listing) != nil || !w.warehouse.Matches(w.ctx, listing) {
			return false
		}
	}
	return w.warehouse.KeepDeleted(w.ctx, w.ledger.deleted(last))
}

// liftLimits is for what was acknowledged, which must come back even under limits
// that have shrunk.
func (w *Workspace) liftLimits() (restore func()) {
	lifted := w.warehouse
	lifted.Limit(sandbox.NoLimits(), 0)
	return func() { lifted.Limit(w.config.Limits, 0) }
}

// catchUp runs the log's ops that the warehouse has not.
func (w *Workspace) catchUp() error {
	first := len(w.ledger.receipts)
	if first == w.Len() {
		return nil
	}
	w.justRebuilt = w.started
	defer w.liftLimits()()
	return w.runFrom(first, true, func(r *runner, position int) error {
		record := &w.records[position]
		if record.Refusal != nil {
			return r.skip(record.Entry)
		}
		op, err := w.wholeOp(position)
		if err != nil {
			return err
		}
		if record.Refusal, err = r.advance(op); err == nil && record.Refusal != nil && w.started {
			return fmt.Errorf("op %d was accepted once and is now refused: %s", position, record.Refusal.Code)
		}
		return err
	})
}
