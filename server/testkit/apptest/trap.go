package apptest

import (
	"runtime/debug"
	"strings"
	"sync"
	"time"
)

// Moments in a request at which the server reads its clock.
const (
	// BeforeOp is when a request holds its worker and its workspace.
	BeforeOp = "(*Workspace).applyFrom.func1("
	// BeforeLogging is when an op is in the warehouse, and not yet in the log.
	BeforeLogging = "store.(*Store).Save"
)

// trap acts inside a request through Config.Now, so the server needs no hook.
type trap struct {
	moment string
	spring func()
}

func (a *App) now() time.Time {
	if set := a.trap.Load(); set != nil && strings.Contains(string(debug.Stack()), set.moment) && a.trap.CompareAndSwap(set, nil) {
		set.spring()
	}
	return time.Now().Add(time.Duration(a.elapsed.Load()))
}

// At makes the next request that reaches a moment call spring.
func (a *App) At(moment string, spring func()) { a.trap.Store(&trap{moment, spring}) }

// Hold runs send beside the test, and returns once its request has stopped at a
// moment. resume lets the request go on, and waits for send to return.
func (a *App) Hold(moment string, send func()) (resume func()) {
	a.t.Helper()
	reached, resumed := make(chan struct{}), make(chan struct{})
	a.At(moment, func() { close(reached); <-resumed })
	var sender sync.WaitGroup
	sender.Go(send)
	resume = sync.OnceFunc(func() { close(resumed); sender.Wait() })
	a.t.Cleanup(resume)
	select {
	case <-reached:
	case <-time.After(2 * time.Minute):
		a.t.Fatal("no request reached", moment)
	}
	return resume
}
