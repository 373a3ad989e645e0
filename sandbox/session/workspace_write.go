package session

import (
	"errors"
	"os"
	"slices"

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
	more, err := newRecords(w.records, tag, ops)
	if err != nil {
		return err
	}
	if refusal := w.checkSize(slices.Concat(w.records, more)); refusal != nil {
		return refusal
	}
	if _, err := w.Warehouse(); err != nil {
		return err
	}
	kept := len(w.records)
	w.records = append(w.records, more...)
	err = w.applyFrom(kept, ops, false)
	if err == nil {
		err = w.save(kept)
	}
	if err != nil {
		// The next use finds the warehouse ahead of its log, and takes it back.
		w.records = w.records[:kept]
		w.close()
	}
	return err
}

// Truncate goes back to an earlier point. The files and snapshots of that point
// keep their names and ids; later ones are deleted.
func (w *Workspace) Truncate(point int) error {
	if err := w.config.Journal.Save(w.ctx, w.request.Key, point, nil); err != nil {
		return err
	}
	for position := point; position < len(w.records); position++ {
		// A leftover would do no harm: its checksum fits no other log.
		_ = os.Remove(evidencePath(w.dir, position))
	}
	w.records = w.records[:point]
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
	if refusal := w.checkSize(records); refusal != nil {
		return refusal
	}
	old := w.records
	w.records = nil
	if err = w.rebuild(); err == nil {
		w.records = records
		err = w.applyFrom(0, ops, true)
	}
	if err == nil {
		err = w.save(0)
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
	start, limit := w.config.Now(), loadOpTimes*w.config.Limits.OpTime
	for i, op := range ops {
		if loading && w.config.Now().Sub(start) > limit {
			return sandbox.Refuse(sandbox.LoadTimeout, "limit", limit)
		}
		position := first + i
		outcome, err := w.apply(position, op)
		if err != nil {
			return err
		}
		if outcome.Refusal != nil && outcome.Refusal.OverLimit() && !loading {
			return outcome.Refusal
		}
		w.records[position].Refusal = outcome.Refusal
		if err := w.keep(position, evidence{Outcome: outcome, Rebuilt: w.seen[position].Rebuilt}); err != nil {
			return err
		}
	}
	return nil
}

// save stores the records from that position on, or all if none is stored yet.
func (w *Workspace) save(kept int) error {
	if !w.started {
		kept = 0
		if err := w.recallSeedRefusals(); err != nil {
			return err
		}
	}
	if err := w.config.Journal.Save(w.ctx, w.request.Key, kept, w.records[kept:]); err != nil {
		return err
	}
	w.started = true
	return nil
}

// recallSeedRefusals fills in what a seed's ops met, which may have been
// observed during an earlier request.
func (w *Workspace) recallSeedRefusals() error {
	for position, record := range w.records {
		if record.Tag != SeedTag {
			break
		}
		seen, err := w.evidenceAt(position + 1)
		if err != nil {
			return err
		}
		w.records[position].Refusal = seen.Outcome.Refusal
	}
	return nil
}

func (w *Workspace) checkSize(records []Record) *sandbox.Refusal {
	limits := w.config.Limits
	if len(records) > limits.Ops {
		return sandbox.Refuse(sandbox.TooManyOps, "limit", limits.Ops)
	}
	// Counted as log.json writes it in version 1, so that every log can be loaded again.
	bytes := int64(len(`{"version":1,"ops":[]}`+"\n\n") - len(",")) // the first op has no comma
	var rows int64
	for _, record := range records {
		bytes += record.Bytes + int64(len(",\n"))
		rows += int64(record.RowCount)
	}
	if rows > limits.LogRows() {
		return sandbox.Refuse(sandbox.TooManyLogRows, "limit", limits.LogRows())
	}
	if bytes > limits.LogBytes {
		return sandbox.Refuse(sandbox.LogTooLarge, "limit", sandbox.ByteSize(limits.LogBytes))
	}
	return nil
}
