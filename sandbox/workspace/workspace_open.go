package workspace

import (
	"fmt"

	"tempano/sandbox"
	"tempano/sandbox/engine"
)

// catalogBytes is more than the catalog takes on disk.
const catalogBytes = 32 << 10

// Warehouse returns the warehouse, for reading, after checking every file against
// the ledger. One that is missing or damaged is rebuilt. One that is behind its
// log, because a rebuild was stopped, goes on from where it is.
func (w *Workspace) Warehouse() (*engine.Warehouse, error) {
	if err := w.prepare(!w.onlyWhatIsRead); err != nil {
		return nil, err
	}
	return w.warehouse, w.checkFiles()
}

// prepare brings the warehouse to the end of the log, unless it is open already.
func (w *Workspace) prepare(hashFirst bool) (err error) {
	if w.warehouse != nil {
		return nil
	}
	if w.lease.empty() || w.open() != nil || !w.intact(hashFirst || w.suspect) {
		err = w.openEmpty()
	}
	if err == nil {
		err = w.catchUp()
	}
	if err != nil {
		w.close()
		return fmt.Errorf("rebuilding a warehouse: %w", err)
	}
	return nil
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

// intact reads the ledger, and reports whether the warehouse is as it says. Without
// hash, a catalog that matches is enough.
func (w *Workspace) intact(hash bool) bool {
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
	if tables := w.ledger.at(last).Tables; !hash && !cut && len(tables) > 0 && w.warehouse.CatalogMatches(w.ctx, tables) {
		return true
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
	w.checked = w.warehouse.KeepDeleted(w.ctx, w.ledger.deleted(last))
	return w.checked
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
