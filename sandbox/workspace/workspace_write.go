package workspace

import (
	"errors"
	"slices"
	"time"

	"tempano/sandbox"
)

// loadOpTimes is how many times the limit for one op a whole log may take to load.
const loadOpTimes = 6

// Run applies ops and logs them under a tag, all or none. It does nothing if
// the log has that tag already, so a retry never runs twice.
//
// An op that Iceberg refuses is logged like any other. Going over a limit is
// returned as a *sandbox.Refusal instead, and logs nothing.
func (w *Workspace) Run(tag string, ops ...sandbox.Op) error {
	if _, _, done := w.Span(tag); done {
		return nil
	}
	return w.Extend(tag, ops...)
}

// Extend is Run whether or not the log has the tag.
func (w *Workspace) Extend(tag string, ops ...sandbox.Op) error {
	return w.ExtendWith(w.saveInJournal, tag, ops...)
}

// Saver stores a change to a log, as Journal.Save does.
type Saver func(keep int, more []Record) error

// ExtendWith is Extend for a caller that stores the new records itself, so that it
// can store what follows from them in the same commit. While save runs, the
// workspace can be read and has the new ops. If save fails, they are taken back.
func (w *Workspace) ExtendWith(save Saver, tag string, ops ...sandbox.Op) error {
	more, err := newRecords(w.records, tag, ops)
	if err != nil {
		return err
	}
	if err := w.checkSize(w.Len(), more); err != nil {
		return err
	}
	if err := w.prepare(false); err != nil {
		return err
	}
	kept := len(w.records)
	w.records = append(w.records, more...)
	err = w.applyFrom(kept, ops, false)
	if err == nil {
		err = w.save(save, kept)
	}
	if err != nil {
		// The next use finds the warehouse ahead of its log, and takes it back.
		w.records = w.records[:kept]
		w.close()
	}
	return err
}

// AllOrNone calls write, during which any refusal is treated as going over a limit is: it
// is returned, and none of the ops that came with it is logged.
func (w *Workspace) AllOrNone(write func() error) error {
	w.allOrNone = true
	defer func() { w.allOrNone = false }()
	return write()
}

// Truncate goes back to an earlier point. The files and snapshots of that point
// keep their names and ids; later ones are deleted.
func (w *Workspace) Truncate(point int) error {
	if err := w.saveInJournal(point, nil); err != nil {
		return err
	}
	w.records, w.started = slices.Clip(w.records[:point]), true
	w.close()
	_, err := w.Warehouse()
	return err
}

// Replace starts again from other ops. If it fails, the old log stays.
func (w *Workspace) Replace(tag string, ops []sandbox.Op) error {
	records, err := newRecords(nil, tag, ops)
	if err != nil {
		return err
	}
	if err := w.checkSize(0, records); err != nil {
		return err
	}
	old := w.records
	if err = w.openEmpty(); err == nil {
		w.records = records
		err = w.applyFrom(0, ops, true)
	}
	if err == nil {
		err = w.save(w.saveInJournal, 0)
	}
	if err != nil {
		// Ops that the two logs share would pass for the old ones, under new ids.
		w.records = old
		w.close()
		return errors.Join(err, w.lease.clear())
	}
	return nil
}

// Reset deletes the log and the warehouse, which leaves the seed.
func (w *Workspace) Reset() error {
	seed, err := newRecords(nil, SeedTag, w.request.Seed)
	if err != nil {
		return err
	}
	if err := w.config.Journal.Delete(w.ctx, w.request.Key); err != nil {
		return err
	}
	w.records, w.started = seed, false
	w.close()
	return w.lease.clear()
}

// applyFrom runs the ops of the records from that position on. A loaded log
// keeps the ops that go over a limit, since later ops count positions.
func (w *Workspace) applyFrom(first int, ops []sandbox.Op, loading bool) error {
	limits := w.config.Limits
	// Time spent giving way to others does not count against the limit.
	var spent time.Duration
	return w.runFrom(first, false, func(r *runner, position int) error {
		if limit := loadOpTimes * limits.OpTime; loading && spent >= limit {
			return sandbox.Refuse(sandbox.LoadTimeout, "limit", limit)
		}
		start := w.config.Now()
		w.warehouse.Limit(limits, catalogBytes+w.ledger.bytes+w.ledger.deletedBytes)
		refusal, err := r.advance(ops[position-first])
		spent += w.config.Now().Sub(start)
		if err == nil && refusal != nil && (refusal.OverLimit() || w.allOrNone) && !loading {
			return refusal
		}
		w.records[position].Refusal = refusal
		return err
	})
}

func (w *Workspace) saveInJournal(keep int, more []Record) error {
	return w.config.Journal.Save(w.ctx, w.request.Key, keep, more)
}

// save stores the records from that position on, or all if none is stored yet.
func (w *Workspace) save(save Saver, kept int) error {
	if !w.started {
		kept = 0
	}
	if err := save(kept, w.records[kept:]); err != nil {
		return err
	}
	w.started = true
	for i := range w.records {
		w.records[i].Whole = nil // the journal has it now
	}
	return nil
}

// checkSize returns a *sandbox.Refusal if the log's first records and more after
// them would go over a limit.
func (w *Workspace) checkSize(keep int, more []Record) error {
	limits, records := w.config.Limits, slices.Concat(w.records[:keep], more)
	if len(records) > limits.Ops {
		return sandbox.Refuse(sandbox.TooManyOps, "limit", limits.Ops)
	}
	// Counted as log.json writes it in version 1, so that every log can be loaded again.
	const frame = `{"version":1,"ops":[]}` + "\n\n"
	bytes := int64(len(frame) - len(",")) // the first op has no comma
	var rows int64
	for _, record := range records {
		bytes += record.Bytes + int64(len(",\n"))
		rows += int64(record.RowCount)
	}
	switch {
	case rows > limits.LogRows():
		return sandbox.Refuse(sandbox.TooManyLogRows, "limit", limits.LogRows())
	case bytes > limits.LogBytes:
		return sandbox.Refuse(sandbox.LogTooLarge, "limit", sandbox.ByteSize(limits.LogBytes))
	case bytes*sandbox.MostWeightPerByte <= limits.LogWeight():
		return nil
	}
	weight := sandbox.Weigh(frame)
	for position, record := range records {
		whole, err := w.wholeJSON(position, record)
		if err != nil {
			return err
		}
		weight += sandbox.Weigh(whole) + sandbox.Weigh(",\n")
	}
	if refusal := limits.CheckWeight(weight); refusal != nil {
		return refusal
	}
	return nil
}
