package session

import (
	"math"

	"tempano/sandbox"
)

// EvidenceRows is how many rows of a table or a scan At returns.
const EvidenceRows = 50

// fileWeight is about the bytes of memory that a state, its diff and its view
// take for each file.
const fileWeight = 1 << 10

// At observes the table as it was at a point, with up to EvidenceRows rows. It
// reads the files that the table had then, which never change.
func (w *Workspace) At(point int) (sandbox.Outcome, error) {
	if seen, ok := w.seen[point]; ok {
		return seen, nil
	}
	outcome, err := w.observe(point, EvidenceRows)
	if err != nil || point == 0 {
		return outcome, err
	}
	outcome = outcome.Abridged(EvidenceRows)
	w.remember(point, outcome)
	return outcome, nil
}

// WholeAt is At with all the rows.
func (w *Workspace) WholeAt(point int) (sandbox.Outcome, error) {
	if seen, ok := w.seen[point]; ok && isWhole(seen) {
		return seen, nil
	}
	return w.observe(point, math.MaxInt)
}

func isWhole(o sandbox.Outcome) bool {
	return len(o.State.Rows) == o.State.RowCount && (o.Scan == nil || len(o.Scan.Rows) == o.Scan.RowCount)
}

// remember keeps only a few outcomes, because each lists every file of the table.
func (w *Workspace) remember(point int, outcome sandbox.Outcome) {
	const few = 4
	if len(w.seen) == few {
		clear(w.seen)
	}
	w.seen[point] = outcome
}

func (w *Workspace) observe(point, rows int) (outcome sandbox.Outcome, err error) {
	if point == 0 {
		return outcome, nil
	}
	if _, err := w.Warehouse(); err != nil {
		return outcome, err
	}
	located := w.ledger.locate(point)
	w.meter().Reserve(int64(len(located.Files)) * fileWeight)
	outcome.Refusal = w.ledger.at(point).Refusal
	if outcome.State, err = w.warehouse.ObserveAt(w.ctx, located, rows); err != nil {
		return outcome, err
	}
	if op := w.records[point-1].Op; op.Kind == sandbox.Scan && outcome.Refusal == nil {
		defer w.liftLimits()()
		scan, err := w.warehouse.Read(w.ctx, outcome.State, op)
		outcome.Scan = &scan
		return outcome, err
	}
	return outcome, nil
}

// Pointer returns the metadata file that the catalog named at a point. Unlike At,
// it decodes nothing.
func (w *Workspace) Pointer(point int) (string, error) {
	if _, err := w.Warehouse(); err != nil {
		return "", err
	}
	return w.ledger.at(point).Pointer, nil
}

// Rebuilt reports whether the warehouse's ids and file names differ from those
// that the student first saw. It is known once At has been called.
func (w *Workspace) Rebuilt() bool { return w.ledger != nil && w.ledger.at(w.Len()).Rebuilt }

// JustRebuilt reports whether that happened during this use.
func (w *Workspace) JustRebuilt() bool { return w.justRebuilt }
