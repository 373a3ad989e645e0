package apptest

import (
	"sync"
	"time"
)

// Moment is a point in a request at which a test can act.
type Moment string

// The moments.
const (
	// BeforeOp is when a request holds its worker and its workspace.
	BeforeOp Moment = "before an op"
	// BeforeLogging is when an op is in the warehouse, and not yet in the log.
	BeforeLogging Moment = "before logging an op"
)

type trap struct {
	moment Moment
	spring func()
}

func (a *App) watchOp(ran bool) {
	moment := BeforeOp
	if ran {
		moment = BeforeLogging
	}
	if set := a.trap.Load(); set != nil && set.moment == moment && a.trap.CompareAndSwap(set, nil) {
		set.spring()
	}
}

// At makes the next request that reaches a moment call spring.
func (a *App) At(moment Moment, spring func()) { a.trap.Store(&trap{moment, spring}) }

// Hold runs send beside the test, and returns once its request has stopped at a
// moment. resume lets the request go on, and waits for send to return.
func (a *App) Hold(moment Moment, send func()) (resume func()) {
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
