package workspace

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"tempano/sandbox"
)

// Scratch runs logs that belong to no student, such as a lesson being checked,
// in a temporary workspace. It is for one goroutine.
type Scratch struct {
	manager *Manager
}

// NewScratch makes the temporary folder, which Close deletes.
func NewScratch(limits sandbox.Limits) (*Scratch, error) {
	dir, err := os.MkdirTemp("", "tempano-")
	if err != nil {
		return nil, fmt.Errorf("making a temporary warehouse: %w", err)
	}
	// With a clock that stands still, no log is refused for being slow to load.
	stopped := func() time.Time { return time.Time{} }
	manager, err := NewManager(Config{Dir: dir, Journal: &memoryJournal{}, Limits: limits, DiskBytes: math.MaxInt64, Now: stopped})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return &Scratch{manager}, nil
}

// Close deletes the warehouse.
func (s *Scratch) Close() error { return os.RemoveAll(s.manager.config.Dir) }

// Use calls work with a workspace that has run these ops. Those that begin the previous
// log too are not run again.
func (s *Scratch) Use(ctx context.Context, ops []sandbox.Op, work func(*Workspace) error) error {
	return s.manager.Use(ctx, Request{}, func(w *Workspace) error {
		if err := w.become(ops); err != nil {
			return err
		}
		return work(w)
	})
}

// Run returns the outcome of each op of a log, as At does with no table's name. The last
// state and the last scan have all their rows, and the others up to EvidenceRows.
func (s *Scratch) Run(ctx context.Context, ops []sandbox.Op) (outcomes []sandbox.Outcome, err error) {
	err = s.Use(ctx, ops, func(w *Workspace) error {
		outcomes, err = w.outcomes()
		return err
	})
	return outcomes, err
}

// become makes the log these ops, keeping those that it already begins with.
func (w *Workspace) become(ops []sandbox.Op) error {
	records, err := newRecords(nil, "", ops)
	if err != nil {
		return err
	}
	shared := 0
	for shared < min(len(records), w.Len()) && records[shared].Digest == w.records[shared].Digest {
		shared++
	}
	if err := w.Truncate(shared); err != nil {
		return err
	}
	w.records = append(w.records, records[shared:]...)
	if err := w.applyFrom(shared, ops[shared:], true); err != nil {
		return err
	}
	return w.save(w.saveInJournal, shared)
}

func (w *Workspace) outcomes() ([]sandbox.Outcome, error) {
	outcomes := make([]sandbox.Outcome, w.Len())
	scanned := false
	for i, record := range slices.Backward(w.records) {
		read := w.At
		isScan := record.Op.Kind == sandbox.Scan && record.Refusal == nil
		if i == w.Len()-1 || (isScan && !scanned) {
			read = w.WholeAt
		}
		scanned = scanned || isScan
		var err error
		if outcomes[i], err = read(i+1, ""); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}

// memoryJournal holds one log, whatever the key.
type memoryJournal struct {
	records []Record
	found   bool
}

func (j *memoryJournal) Load(context.Context, Key) ([]Record, bool, error) {
	return slices.Clone(j.records), j.found, nil
}

func (j *memoryJournal) LoadWhole(_ context.Context, _ Key, position int) ([]byte, error) {
	return j.records[position].Whole, nil
}

func (j *memoryJournal) Save(_ context.Context, _ Key, keep int, more []Record) error {
	j.records, j.found = slices.Concat(j.records[:keep], more), true
	return nil
}

func (j *memoryJournal) Delete(context.Context, Key) error {
	*j = memoryJournal{}
	return nil
}
