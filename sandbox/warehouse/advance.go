package warehouse

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tempano/sandbox"
)

// Apply runs an op and observes the result. before is the warehouse's current
// state. from is the state that the writer loaded the table at: before, unless
// op.Base names an earlier one.
//
// A student's mistake is the outcome's Refusal, and an error is a fault of the
// server. Either way the warehouse is left as it was.
func (w *Warehouse) Apply(ctx context.Context, op sandbox.Op, before, from sandbox.State) (sandbox.Outcome, error) {
	return (&job{warehouse: w, op: op, before: before, from: from}).apply(ctx)
}

// ApplyAt is Apply for the op at a position of a log. stateAt returns the state
// after that many of the log's ops, which is how op.Base is found.
func (w *Warehouse) ApplyAt(ctx context.Context, op sandbox.Op, position int, stateAt func(ops int) (sandbox.State, error)) (sandbox.Outcome, error) {
	return (&job{warehouse: w, op: op}).applyAt(ctx, position, stateAt)
}

// Advance is ApplyAt without reading the table back. It takes and returns states
// as Describe does, hashes only the new files, and leaves a scan's result to Read.
func (w *Warehouse) Advance(ctx context.Context, op sandbox.Op, position int, stateAt func(ops int) (sandbox.State, error)) (sandbox.Outcome, error) {
	return (&job{warehouse: w, op: op, checkOnly: true}).applyAt(ctx, position, stateAt)
}

func (j *job) applyAt(ctx context.Context, position int, stateAt func(ops int) (sandbox.State, error)) (_ sandbox.Outcome, err error) {
	if j.before, err = stateAt(position); err != nil {
		return sandbox.Outcome{}, err
	}
	j.from = j.before
	if base := j.op.Base; base != nil {
		if *base < 0 || *base >= position {
			return sandbox.Outcome{Refusal: sandbox.Refuse(sandbox.BadBase, "base", *base), State: j.before}, nil
		}
		if j.from, err = stateAt(*base + 1); err != nil {
			return sandbox.Outcome{}, err
		}
	}
	return j.apply(ctx)
}

func (j *job) apply(ctx context.Context) (sandbox.Outcome, error) {
	w, unchanged := j.warehouse, sandbox.Outcome{State: j.before}
	// Writing rows takes what reading them does: their values, and Arrow's copy.
	rows := int64(len(j.op.Rows))
	sandbox.MeterOf(ctx).Reserve(shapeOf(j.from.Schema).weight(rows, rows) + nestedWriteWeight(j.op.Rows, j.from.Schema, w.limits))
	if _, refusal := j.from.Outline().Apply(j.op, w.limits); refusal != nil {
		if !refusal.Recorded() {
			refusal.Engine = j.askEngine(ctx, refusal.Code)
		}
		unchanged.Refusal = refusal
		return unchanged, nil
	}
	err := j.run(ctx, w.limits.WarehouseBytes-w.occupied-Footprint(j.before.Files))
	if err == nil {
		var after sandbox.State
		if after, err = j.observe(ctx); err == nil {
			return sandbox.Outcome{State: after, Scan: j.scan}, nil
		}
	}
	if undoErr := w.Restore(ctx, j.before); undoErr != nil {
		return unchanged, fmt.Errorf("%s: %w; then restoring: %w", j.op.Kind, err, undoErr)
	}
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
		unchanged.Refusal = refusal
		return unchanged, nil
	}
	return unchanged, fmt.Errorf("%s: %w", j.op.Kind, err)
}

func (j *job) observe(ctx context.Context) (sandbox.State, error) {
	if !j.checkOnly {
		return j.warehouse.Observe(ctx)
	}
	located, err := j.warehouse.locate(ctx, j.before.Files)
	if err != nil {
		return sandbox.State{}, err
	}
	return j.warehouse.Describe(ctx, located)
}

// run keeps the op within the time limit and within budget bytes of new files.
func (j *job) run(ctx context.Context, budget int64) error {
	limit := j.warehouse.limits.OpTime
	timed, cancel := context.WithCancel(ctx)
	defer cancel()
	clock := &opClock{Meter: sandbox.MeterOf(ctx), deadline: time.Now().Add(limit), timer: time.AfterFunc(limit, cancel)}
	defer clock.timer.Stop()
	timed, d := j.warehouse.withDisk(sandbox.WithMeter(timed, clock), budget)
	err := j.execute(timed, d)
	switch fault := d.seal(); {
	case errors.Is(fault, errOverQuota):
		return j.warehouse.full()
	case fault != nil:
		return fault
	case ctx.Err() != nil:
		return ctx.Err()
	case timed.Err() != nil || time.Now().After(clock.deadline):
		return sandbox.Refuse(sandbox.OpTimeout, "limit", limit)
	}
	return withDiskFull(err)
}

// opClock stops while an op waits for memory, which is no fault of the op's.
type opClock struct {
	sandbox.Meter
	deadline time.Time
	timer    *time.Timer
}

func (c *opClock) Reserve(bytes int64) {
	left := time.Until(c.deadline)
	c.timer.Stop()
	c.Meter.Reserve(bytes)
	c.deadline = time.Now().Add(left)
	c.timer.Reset(left)
}
