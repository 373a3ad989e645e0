package admission

import (
	"fmt"
	"time"

	"tempano/sandbox"
)

// worthPausing is how many ops must be left. Fewer end before the page is read.
const worthPausing = 20

// PausedError means that a rebuild was stopped so that its progress can be shown.
// The same request, sent again, goes on from there.
type PausedError struct{ sandbox.Progress }

func (e PausedError) Error() string {
	return fmt.Sprintf("a rebuild paused after %d of %d ops", e.Done, e.Total)
}

// PauseAfter makes a rebuild that is still going on by then end in a PausedError.
// It is for a client that has no other way to learn of progress.
func (p *Pass) PauseAfter(patience time.Duration) { p.pauseAt = time.Now().Add(patience) }

// Pace runs one op of a request, unless its client has left. It is a workspace.Pace.
//
// A request that has run for long gives its worker to a newcomer, and from then on takes
// turns with the other long requests, one op at a time. It does not ask for a worker
// again, because every worker might be waiting for the workspace that it has open.
func (p *Pass) Pace(progress sandbox.Progress, op func() error) error {
	p.ops++
	// However long it has waited, each request takes a rebuild at least one op further.
	impatient := !p.pauseAt.IsZero() && time.Now().After(p.pauseAt) && p.ops > 1
	if impatient && progress.Rebuilding && progress.Total-progress.Done >= worthPausing {
		return PausedError{progress}
	}
	if err := p.ctx.Err(); err != nil {
		return err
	}
	g := p.gate
	g.mutex.Lock()
	for _, s := range p.locked {
		s.progress = progress
	}
	g.mutex.Unlock()
	if time.Since(p.started) < g.config.WorkerTime {
		return op()
	}
	p.releaseWorker()
	if err := g.slowOps.acquire(p.ctx, p.lane, 1); err != nil {
		return err
	}
	defer g.slowOps.release(1)
	return op()
}

// Progress tells how far a student's running request has come. It is zero if
// there is none, or it has run no op.
func (g *Gate) Progress(id string) sandbox.Progress {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if s := g.students[id]; s != nil {
		return s.progress
	}
	return sandbox.Progress{}
}
