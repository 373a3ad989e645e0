package learning

import (
	"context"

	"tempano/sandbox/workspace"
)

// Change is something to do to a workspace's log. The use cases that read a page take
// one, which may be nil, and make it first. So a request locks and checks its warehouse
// once, and its page shows its own change and no later one.
//
// A change that fails may be tried again; see workspace.Manager.Use.
type Change func(context.Context, *workspace.Workspace) error

// Make makes a change whose reply shows nothing of the warehouse, and returns the log.
func (w Workspace) Make(ctx context.Context, change Change) (Log, error) {
	return readAfter(ctx, w, change, func(log *workspace.Workspace) (Log, error) {
		return Log{Records: log.Records(), Started: log.Started()}, nil
	})
}

// readAfter makes a change and then reads, in one use of the workspace.
func readAfter[T any](ctx context.Context, w Workspace, change Change, work func(*workspace.Workspace) (T, error)) (T, error) {
	return read(ctx, w, func(log *workspace.Workspace) (none T, err error) {
		if change != nil {
			if err := change(ctx, log); err != nil {
				return none, err
			}
			change = nil // only the reading is repeated if it finds damage
		}
		return work(log)
	})
}

// reset is the change that goes back to the seed.
func reset(_ context.Context, log *workspace.Workspace) error { return log.Reset() }
