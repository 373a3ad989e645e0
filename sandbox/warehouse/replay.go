package warehouse

import (
	"context"
	"fmt"

	"tempano/sandbox"
)

const abridgedRows = 200

// Replay runs ops in order in an empty warehouse, and returns one outcome for
// each. The last state and the last scan have all their rows; the others are
// abridged. After an error it returns the outcomes so far.
func (w *Warehouse) Replay(ctx context.Context, ops []sandbox.Op) ([]sandbox.Outcome, error) {
	var (
		outcomes   = make([]sandbox.Outcome, 0, len(ops))
		state      sandbox.State
		lastScan   *sandbox.ScanResult
		lastScanAt int
	)
	for at, op := range ops {
		outcome, err := w.applyAfter(ctx, op, state, outcomes)
		if err != nil {
			return outcomes, fmt.Errorf("op %d: %w", at, err)
		}
		if outcome.Scan != nil {
			lastScan, lastScanAt = outcome.Scan, at
		}
		state, outcomes = outcome.State, append(outcomes, outcome.Abridged(abridgedRows))
	}
	if len(ops) > 0 {
		outcomes[len(ops)-1].State, outcomes[lastScanAt].Scan = state, lastScan
	}
	return outcomes, nil
}

func (w *Warehouse) applyAfter(ctx context.Context, op sandbox.Op, state sandbox.State, earlier []sandbox.Outcome) (sandbox.Outcome, error) {
	switch {
	case op.Base == nil:
		return w.Apply(ctx, op, state, state)
	case *op.Base < 0 || *op.Base >= len(earlier):
		return sandbox.Outcome{Refusal: sandbox.Refuse(sandbox.BadBase, "base", *op.Base), State: state}, nil
	}
	return w.Apply(ctx, op, state, earlier[*op.Base].State)
}
