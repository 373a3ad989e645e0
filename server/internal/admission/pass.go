package admission

import (
	"context"
	"runtime"
	"time"
)

// Pass is what one request holds. It is for one goroutine.
type Pass struct {
	gate    *Gate
	ctx     context.Context
	student *student
	lane    Lane

	locked  []*student
	memory  *pool // nil while it has no reservation
	bytes   int64
	working bool
	spooled int64

	// started is when it got its worker, and pauseAt is when a rebuild stops to show
	// its progress. Zero is never.
	started, pauseAt time.Time
	ops              int
}

// Arrive counts a request, whose waits end when ctx does. The caller goes on to Lock
// and Enter, and must Leave.
func (g *Gate) Arrive(ctx context.Context, id string, lane Lane) (*Pass, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	s := g.useStudent(id)
	if s.requests > waitingPerStudent {
		g.dropStudent(s)
		return nil, ErrTooMany
	}
	s.requests++
	return &Pass{gate: g, ctx: ctx, student: s, lane: lane}, nil
}

// Enter waits for that many bytes of memory, and then for a worker. It is called once
// after each Lock.
func (p *Pass) Enter(bytes int64) error {
	g := p.gate
	memory := g.memoryFor(bytes)
	bytes = min(bytes, memory.size)
	if err := p.queueFor(memory, bytes); err != nil {
		return err
	}
	p.memory, p.bytes = memory, bytes
	g.reserved.Add(bytes)
	if bytes > g.large.size/2 {
		runtime.GC() // so that it reuses the memory that the last large request left
	}
	if err := p.queueFor(g.workers, 1); err != nil {
		return err
	}
	p.working, p.started = true, time.Now()
	return nil
}

// queueFor refuses a request that would have to wait in a full lane.
func (p *Pass) queueFor(wanted *pool, units int64) error {
	if wanted.units.TryAcquire(units) {
		return nil
	}
	waiting := &p.gate.waiting[p.lane]
	defer waiting.Add(-1)
	if waiting.Add(1) > int64(p.gate.config.QueueLength) {
		return ErrFull
	}
	return wanted.acquire(p.ctx, p.lane, units)
}

func (p *Pass) releaseWorker() {
	if p.working {
		p.working = false
		p.gate.workers.release(1)
	}
}

// Release gives up the worker, the memory and the locks, before the request waits
// for its client. It may be called more than once.
func (p *Pass) Release() {
	p.releaseWorker()
	if p.memory != nil {
		p.gate.reserved.Add(-p.bytes)
		p.memory.release(p.bytes)
		p.memory = nil
	}
	p.unlock()
}

// Spool counts bytes of a body or a reply that are on their way. A student must leave
// as much of the lane's share free as they take. It never waits, because a slow client
// could keep its bytes for hours.
func (p *Pass) Spool(bytes int64) error {
	g := p.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.spooled[p.lane]+p.student.spooled+2*bytes > g.config.SpoolBytes {
		return ErrFull
	}
	p.addSpooled(bytes)
	return nil
}

// addSpooled needs the mutex.
func (p *Pass) addSpooled(bytes int64) {
	p.spooled += bytes
	p.student.spooled += bytes
	p.gate.spooled[p.lane] += bytes
}

// Leave ends the request.
func (p *Pass) Leave() {
	p.Release()
	g := p.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	p.addSpooled(-p.spooled)
	p.student.requests--
	g.dropStudent(p.student)
}
