package admission

import (
	"context"

	"tempano/sandbox"
)

// waitingPerStudent has room for a page of frames that all refresh at once.
const waitingPerStudent = 32

// student is one who has requests under way.
type student struct {
	id string
	// turn is full while one of them runs, so that the rest hold no place in a queue.
	turn chan struct{}
	// users counts their requests, and whoever holds or waits for their turn.
	users, requests int
	spooled         int64
	progress        sandbox.Progress
}

// useStudent and dropStudent need the mutex.
func (g *Gate) useStudent(id string) *student {
	if g.students[id] == nil {
		g.students[id] = &student{id: id, turn: make(chan struct{}, 1)}
	}
	g.students[id].users++
	return g.students[id]
}

func (g *Gate) dropStudent(s *student) {
	s.users--
	if s.users == 0 {
		delete(g.students, s.id)
	}
}

// Arrive counts a request, which ends when ctx does. The context that it returns
// has the pass as its sandbox.Meter. The caller must Leave.
func (g *Gate) Arrive(ctx context.Context, id string, lane Lane) (context.Context, *Pass, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	s := g.useStudent(id)
	if s.requests > waitingPerStudent {
		g.dropStudent(s)
		return ctx, nil, ErrTooMany
	}
	s.requests++
	p := &Pass{gate: g, ctx: ctx, student: s, lane: lane, started: make(chan struct{}, 1)}
	return sandbox.WithMeter(ctx, p), p, nil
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

// Spool counts bytes of a body or a reply that are on their way. Like memory, a
// student's must leave as much free as they take. It never waits: a slow client
// could keep the room for hours.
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

// Leave gives back all that the pass holds.
func (p *Pass) Leave() {
	p.StepAside()
	g := p.gate
	g.mutex.Lock()
	defer g.mutex.Unlock()
	p.addSpooled(-p.spooled)
	p.student.requests--
	g.dropStudent(p.student)
}
