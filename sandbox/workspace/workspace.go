package workspace

import (
	"context"
	"log/slog"
	"slices"

	"golang.org/x/sync/errgroup"

	"tempano/sandbox"
	"tempano/sandbox/engine"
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

	records []Record
	started bool

	// These are unset until the warehouse is known to match the log.
	warehouse *engine.Warehouse
	ledger    *ledger
	seen      map[moment]sandbox.Outcome

	// checked is true if every file has been hashed since the last op, and suspect once
	// this use has met what may be damage.
	checked, suspect bool
	check            *errgroup.Group
	onlyWhatIsRead   bool

	allOrNone   bool
	justRebuilt bool
}

// load reads the log, or else takes the seed.
func (w *Workspace) load() (err error) {
	if w.records, w.started, err = w.config.Journal.Load(w.ctx, w.request.Key); err != nil {
		return err
	}
	if !w.started {
		w.records, err = newRecords(nil, SeedTag, w.request.Seed)
	}
	return err
}

// Started reports whether the student has written to this log.
func (w *Workspace) Started() bool { return w.started }

// Dormant reports whether the student's warehouse has been deleted, so that
// reading it would rebuild it.
func (w *Workspace) Dormant() bool { return w.started && len(w.records) > 0 && w.lease.empty() }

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
	for i, op := range ops { // one at a time, since writing out a large one is slow
		record, err := newRecords(w.records[:i], "", []sandbox.Op{op})
		if err != nil || record[0].Digest != w.records[i].Digest {
			return false
		}
	}
	return true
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

func (w *Workspace) wholeOp(position int) (sandbox.Op, error) {
	record := w.records[position]
	if !record.Partial() {
		return record.Op, nil
	}
	whole, err := w.wholeJSON(position, record)
	if err != nil {
		return sandbox.Op{}, err
	}
	var op sandbox.Op
	err = op.UnmarshalJSON(whole)
	return op, err
}

func (w *Workspace) wholeJSON(position int, record Record) ([]byte, error) {
	switch {
	case !record.Partial():
		return record.Op.MarshalJSON()
	case record.Whole != nil:
		return record.Whole, nil
	}
	return w.config.Journal.LoadWhole(w.ctx, w.request.Key, position)
}

func (w *Workspace) close() {
	_ = w.endCheck() // attempt reports it
	if w.warehouse != nil {
		if err := w.warehouse.Close(); err != nil {
			slog.Error("closing a warehouse", "error", err)
		}
	}
	w.warehouse, w.ledger, w.seen, w.checked = nil, nil, nil, false
}
