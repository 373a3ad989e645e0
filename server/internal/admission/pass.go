package admission

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"tempano/sandbox"
)

// slice is how long a request keeps its worker before it gives way. A lesson's
// step ends well within it.
const slice = 100 * time.Millisecond

// Pass is what one request holds. It is a sandbox.Meter, for one goroutine.
type Pass struct {
	gate    *Gate
	ctx     context.Context
	student *student
	lane    Lane
	// turns are those that it holds, and locks gives back what else others may wait for.
	turns []*student
	locks func()
	// pauseAt is when a rebuild stops to show its progress. Zero is never.
	pauseAt time.Time
	yields  int

	// The rest need the gate's mutex.
	started        chan struct{}
	due, since     time.Time
	working, heavy bool
	wanted, held   int64
	spooled        int64
}

// Enter waits for the student's earlier requests, and then for a worker and that
// many bytes of memory.
func (p *Pass) Enter(bytes int64) error {
	if err := p.takeTurn(p.student.id); err != nil {
		return err
	}
	g := p.gate
	g.mutex.Lock()
	g.enqueue(p, bytes)
	if !p.working && len(g.waiting[p.lane]) > g.config.Room {
		g.dequeue(p)
		g.mutex.Unlock()
		return ErrFull
	}
	g.mutex.Unlock()
	defer p.collectBefore(bytes)
	return p.awaitStart()
}

// collectBefore frees what the last large request left, so that the next one takes
// that room and not more.
func (p *Pass) collectBefore(bytes int64) {
	if bytes > p.gate.config.MemoryBytes/2 && p.ctx.Err() == nil {
		runtime.GC()
	}
}

// awaitStart gives up when the client leaves.
func (p *Pass) awaitStart() error {
	select {
	case <-p.started:
	case <-p.ctx.Done():
		p.gate.mutex.Lock()
		defer p.gate.mutex.Unlock()
		if p.working { // it came just as the client left
			<-p.started
		} else {
			p.gate.dequeue(p)
		}
	}
	return p.ctx.Err()
}

// Reserve implements sandbox.Meter. It waits even if the client has left, so that
// an op that has begun is finished and graded.
func (p *Pass) Reserve(bytes int64) {
	g := p.gate
	defer p.collectBefore(bytes)
	g.mutex.Lock()
	if g.memory.allows(p, bytes) {
		g.memory.take(p, bytes)
		g.mutex.Unlock()
		return
	}
	g.stopWork(p)
	g.enqueue(p, bytes)
	g.mutex.Unlock()
	<-p.started
}

// Scope implements sandbox.Meter.
func (p *Pass) Scope() (release func(inUse int64)) {
	p.gate.mutex.Lock()
	defer p.gate.mutex.Unlock()
	mark := p.held
	return func(inUse int64) { p.shrink(mark + inUse) }
}

func (p *Pass) shrink(bytes int64) {
	g := p.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.memory.shrink(p, bytes)
	g.dispatch()
}

// Settle gives back what a request holds beyond that many bytes. It is for one that
// was let in on a guess, and has since weighed its body.
func Settle(ctx context.Context, bytes int64) {
	if p, ok := sandbox.MeterOf(ctx).(*Pass); ok {
		p.shrink(bytes)
	}
}

// PausedError means that a rebuild was stopped so that its progress can be shown.
// The same request, sent again, goes on from there.
type PausedError struct{ sandbox.Progress }

func (e PausedError) Error() string {
	return fmt.Sprintf("a rebuild paused after %d of %d ops", e.Done, e.Total)
}

// PauseAfter makes a rebuild that is still going on by then end in a PausedError.
// It is for a client that has no other way to learn of progress.
func (p *Pass) PauseAfter(patience time.Duration) { p.pauseAt = time.Now().Add(patience) }

// worthPausing is how many ops must be left. Fewer end before the page is read.
const worthPausing = 20

// Yield implements sandbox.Meter. It fails once the client has left.
func (p *Pass) Yield(progress sandbox.Progress) error {
	p.yields++
	// However long it has waited, each request takes a rebuild at least one op further.
	impatient := !p.pauseAt.IsZero() && time.Now().After(p.pauseAt) && p.yields > 1
	if impatient && progress.Rebuilding && progress.Total-progress.Done >= worthPausing {
		return PausedError{progress}
	}
	g := p.gate
	g.mutex.Lock()
	p.student.progress = progress
	if time.Since(p.since) < slice {
		g.mutex.Unlock()
		return p.ctx.Err()
	}
	g.stopWork(p)
	g.enqueue(p, 0)
	g.mutex.Unlock()
	return p.awaitStart()
}

// Idle implements sandbox.Meter. What it waits for may itself be waiting for
// memory, so the request gives up its place outside the budget too.
func (p *Pass) Idle(wait func()) {
	g := p.gate
	g.mutex.Lock()
	g.stopWork(p)
	g.memory.bringIn(p)
	g.dispatch()
	g.mutex.Unlock()

	wait()

	g.mutex.Lock()
	g.enqueue(p, 0)
	g.mutex.Unlock()
	<-p.started
}

// Holding names what StepAside must release first.
func (p *Pass) Holding(release func()) { p.locks = release }

// StepAside gives up the worker, the memory and the student's turn, before a long
// wait. It may be called more than once.
func (p *Pass) StepAside() {
	if p.locks != nil {
		p.locks()
	}
	g := p.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.stopWork(p)
	g.memory.shrink(p, 0)
	g.dispatch()
	for _, s := range p.turns {
		s.progress = sandbox.Progress{}
		<-s.turn
		g.dropStudent(s)
	}
	p.turns = nil
}
