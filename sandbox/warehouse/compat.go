package warehouse

import (
	"context"
	"fmt"

	"tempano/sandbox"
)

// Replay runs ops in order in an empty warehouse, and returns one outcome for
// each. The last state and the last scan have all their rows; the others have up
// to 200. After an error it returns the outcomes so far.
//
// Deprecated: use session.Scratch, which runs a log as a student's is run.
func (w *Warehouse) Replay(ctx context.Context, ops []sandbox.Op) ([]sandbox.Outcome, error) {
	outcomes := []sandbox.Outcome{{}}
	var last, lastScan sandbox.Outcome
	scannedAt := 0
	for at, op := range ops {
		var err error
		last, err = w.ApplyAt(ctx, op, at, func(ops int) (sandbox.State, error) { return outcomes[ops].State, nil })
		if err != nil {
			return outcomes[1:], fmt.Errorf("op %d: %w", at, err)
		}
		if last.Scan != nil {
			lastScan, scannedAt = last, at+1
		}
		if at > 0 {
			outcomes[at] = outcomes[at].Abridged(200)
		}
		outcomes = append(outcomes, last)
	}
	outcomes[scannedAt].Scan = lastScan.Scan
	return outcomes[1:], nil
}
