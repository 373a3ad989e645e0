package session

import (
	"fmt"

	"tempano/sandbox"
	"tempano/sandbox/warehouse"
)

// Warehouse returns the warehouse, for reading, after checking every file
// against the log's last state. One that is missing or damaged is rebuilt.
func (w *Workspace) Warehouse() (*warehouse.Warehouse, error) {
	if w.warehouse != nil {
		return w.warehouse, nil
	}
	if w.lease.bytes > 0 || w.lease.changed {
		if w.open(w.config.Limits) == nil && w.intact() {
			return w.warehouse, nil
		}
	}
	if err := w.rebuild(); err != nil {
		w.close()
		return nil, fmt.Errorf("rebuilding a warehouse: %w", err)
	}
	return w.warehouse, nil
}

func (w *Workspace) open(limits sandbox.Limits) (err error) {
	w.close()
	w.seen = map[int]evidence{}
	w.warehouse, err = warehouse.Open(w.dir, limits)
	return err
}

func (w *Workspace) intact() bool {
	last, err := w.evidenceAt(len(w.records))
	if err != nil {
		return false
	}
	state := last.Outcome.State
	// With no table, a catalog that a crash left half made would match as well.
	if state.Table != "" && w.warehouse.Matches(w.ctx, state) {
		return true
	}
	// A crash between an op and its record leaves the warehouse ahead of the log.
	w.lease.changed = true
	return w.warehouse.Restore(w.ctx, state) == nil && w.warehouse.Matches(w.ctx, state)
}

func (w *Workspace) rebuild() error {
	w.close()
	if err := w.lease.clear(); err != nil {
		return err
	}
	if len(w.records) == 0 {
		return w.open(w.config.Limits)
	}
	// What was acknowledged must come back, even under limits that have shrunk.
	if err := w.open(sandbox.NoLimits()); err != nil {
		return err
	}
	w.justRebuilt = w.started
	for position := range w.records {
		if err := w.replay(position); err != nil {
			return err
		}
	}
	return w.open(w.config.Limits)
}

func (w *Workspace) replay(position int) error {
	record := &w.records[position]
	outcome := sandbox.Outcome{Refusal: record.Refusal, State: w.seen[position].Outcome.State}
	if record.Refusal == nil {
		op, err := w.wholeOp(position)
		if err != nil {
			return err
		}
		if outcome, err = w.apply(position, op); err != nil {
			return err
		}
		// A seed runs here for the first time, and may hold a refusal on purpose.
		record.Refusal = outcome.Refusal
		if outcome.Refusal != nil && w.started {
			return fmt.Errorf("op %d was accepted once and is now refused: %s", position, outcome.Refusal.Code)
		}
	}
	return w.keep(position, evidence{Outcome: outcome, Rebuilt: w.started})
}

// apply runs an op on the state that the log has at that position.
func (w *Workspace) apply(position int, op sandbox.Op) (sandbox.Outcome, error) {
	w.lease.changed = true
	return w.warehouse.ApplyAt(w.ctx, op, position, func(point int) (sandbox.State, error) {
		seen, err := w.evidenceAt(point)
		return seen.Outcome.State, err
	})
}

// keep stores the evidence of the op at that position. Memory holds only the
// newest, because each lists every file of the table.
func (w *Workspace) keep(position int, seen evidence) error {
	seen.Outcome = abridge(seen.Outcome)
	delete(w.seen, position-1)
	w.seen[position+1] = seen
	return writeEvidence(w.dir, position, w.records[position], seen)
}
