package workspace

import (
	"context"
	"sync/atomic"
)

type holdKey struct{}

type hold struct {
	workspace atomic.Pointer[Workspace]
	ended     atomic.Bool
}

// Hold returns a context in which a workspace stays locked and open after
// Manager.Use, until another is used or release is called. A request that runs an
// op and then reads its result thus loads and checks the workspace once.
func Hold(ctx context.Context) (_ context.Context, release func()) {
	h := &hold{}
	return context.WithValue(ctx, holdKey{}, h), func() {
		h.ended.Store(true)
		h.workspace.Swap(nil).releaseIfAny()
	}
}

// holdOn reports false if the context holds no workspaces.
func holdOn(ctx context.Context, w *Workspace) bool {
	h, ok := ctx.Value(holdKey{}).(*hold)
	if !ok || h.ended.Load() {
		return false
	}
	h.workspace.Swap(w).releaseIfAny()
	return true
}

func takeHeld(ctx context.Context) *Workspace {
	if h, ok := ctx.Value(holdKey{}).(*hold); ok {
		return h.workspace.Swap(nil)
	}
	return nil
}

func (w *Workspace) releaseIfAny() {
	if w != nil {
		w.release()
	}
}
