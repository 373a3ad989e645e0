package session

import (
	"context"
	"log/slog"
	"math"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/warehouse"
)

// Workspace is one log and its warehouse, for the length of a Manager.Use. The
// warehouse is made only when a method needs it.
//
// A point is a moment in the log: point n is after its first n ops, so point 0
// is the empty warehouse and point Len is now.
type Workspace struct {
	ctx     context.Context
	config  *Config
	request Request
	lease   *lease
	dir     string

	records []Record
	started bool

	warehouse   *warehouse.Warehouse // nil until it is known to match the log
	seen        map[int]evidence     // by point
	justRebuilt bool
}

// Started reports whether the student has written to this log.
func (w *Workspace) Started() bool { return w.started }

// Dormant reports whether the student's warehouse has been deleted, so that
// reading it would rebuild it.
func (w *Workspace) Dormant() bool { return w.started && len(w.records) > 0 && w.lease.bytes == 0 }

// Len returns the number of ops in the log, the seed's included.
func (w *Workspace) Len() int { return len(w.records) }

// Records returns the log.
func (w *Workspace) Records() []Record { return w.records }

// Heads returns the log's entries as its records hold them.
func (w *Workspace) Heads() []sandbox.Entry {
	entries := make([]sandbox.Entry, len(w.records))
	for i, record := range w.records {
		entries[i] = record.Entry
	}
	return entries
}

// Entries returns the log's entries with all their rows.
func (w *Workspace) Entries() ([]sandbox.Entry, error) {
	entries := w.Heads()
	for i := range entries {
		var err error
		if entries[i].Op, err = w.wholeOp(i); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// Holds reports whether the log is exactly these ops.
func (w *Workspace) Holds(ops []sandbox.Op) bool {
	if len(ops) != len(w.records) {
		return false
	}
	records, err := newRecords(nil, "", ops)
	return err == nil && slices.EqualFunc(records, w.records, func(a, b Record) bool { return a.Digest == b.Digest })
}

// Span returns the points just before and after the ops with that tag.
func (w *Workspace) Span(tag string) (from, to int, found bool) {
	from = slices.IndexFunc(w.records, func(r Record) bool { return r.Tag == tag })
	if from < 0 {
		return 0, 0, false
	}
	for to = from; to < len(w.records) && w.records[to].Tag == tag; {
		to++
	}
	return from, to, true
}

// At returns what was observed at a point, with up to EvidenceRows rows.
func (w *Workspace) At(point int) (sandbox.Outcome, error) {
	outcome, err := w.withRows(point, EvidenceRows)
	return outcome.Abridged(EvidenceRows), err
}

// WholeAt is At with all the rows.
func (w *Workspace) WholeAt(point int) (sandbox.Outcome, error) {
	return w.withRows(point, math.MaxInt)
}

// withRows reads the rows from the warehouse if the evidence has fewer than wanted.
func (w *Workspace) withRows(point, wanted int) (sandbox.Outcome, error) {
	if point == 0 {
		return sandbox.Outcome{}, nil
	}
	if _, err := w.Warehouse(); err != nil {
		return sandbox.Outcome{}, err
	}
	seen, err := w.evidenceAt(point)
	outcome := seen.Outcome
	if err != nil {
		return outcome, err
	}
	if len(outcome.State.Rows) < min(wanted, outcome.State.RowCount) {
		read, err := w.warehouse.Read(w.ctx, outcome.State, sandbox.Op{Kind: sandbox.Scan})
		if err != nil {
			return outcome, err
		}
		outcome.State.Rows = read.Rows
	}
	if outcome.Scan != nil && len(outcome.Scan.Rows) < min(wanted, outcome.Scan.RowCount) {
		read, err := w.warehouse.Read(w.ctx, outcome.State, w.records[point-1].Op)
		if err != nil {
			return outcome, err
		}
		outcome.Scan = &read
	}
	return outcome, nil
}

// Rebuilt reports whether the warehouse's ids and file names differ from those
// that the student first saw. It is known once At has been called.
func (w *Workspace) Rebuilt() bool { return w.seen[len(w.records)].Rebuilt }

// JustRebuilt reports whether that happened during this use.
func (w *Workspace) JustRebuilt() bool { return w.justRebuilt }

func (w *Workspace) evidenceAt(point int) (evidence, error) {
	if seen, ok := w.seen[point]; ok || point == 0 {
		return seen, nil
	}
	seen, err := readEvidence(w.dir, point-1, w.records[point-1])
	if err == nil {
		w.seen[point] = seen
	}
	return seen, err
}

func (w *Workspace) wholeOp(position int) (sandbox.Op, error) {
	record := w.records[position]
	if !record.Partial() {
		return record.Op, nil
	}
	whole := record.Whole
	if whole == nil {
		var err error
		if whole, err = w.config.Journal.LoadWhole(w.ctx, w.request.Key, position); err != nil {
			return sandbox.Op{}, err
		}
	}
	var op sandbox.Op
	err := op.UnmarshalJSON(whole)
	return op, err
}

func (w *Workspace) close() {
	if w.warehouse != nil {
		if err := w.warehouse.Close(); err != nil {
			slog.Error("closing a warehouse", "error", err)
		}
	}
	w.warehouse, w.seen = nil, nil
}
