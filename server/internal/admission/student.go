package admission

import (
	"slices"

	"tempano/sandbox"
)

// waitingPerStudent is enough for a page of frames that all refresh at once.
const waitingPerStudent = 32

// student is one who has requests under way. All but lock need the gate's mutex.
type student struct {
	id string
	// lock is full while one of the requests runs, so that the rest hold no place in a queue.
	lock chan struct{}
	// users counts their requests, and whoever holds or waits for their lock.
	users, requests int
	spooled         int64
	progress        sandbox.Progress
}

// useStudent and dropStudent need the mutex.
func (g *Gate) useStudent(id string) *student {
	if g.students[id] == nil {
		g.students[id] = &student{id: id, lock: make(chan struct{}, 1)}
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

// Lock waits until no other request of these students is running, and keeps theirs
// waiting until Release. It first releases all that the pass holds, and then locks in
// sorted order, so that two requests cannot wait for each other.
func (p *Pass) Lock(students ...string) error {
	p.Release()
	for _, id := range slices.Compact(slices.Sorted(slices.Values(students))) {
		if err := p.lock(id); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pass) lock(id string) error {
	g := p.gate
	g.mutex.Lock()
	s := g.useStudent(id)
	g.mutex.Unlock()
	select {
	case s.lock <- struct{}{}:
		p.locked = append(p.locked, s)
		return nil
	case <-p.ctx.Done():
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.dropStudent(s)
		return p.ctx.Err()
	}
}

func (p *Pass) unlock() {
	p.gate.mutex.Lock()
	defer p.gate.mutex.Unlock()
	for _, s := range p.locked {
		s.progress = sandbox.Progress{}
		<-s.lock
		p.gate.dropStudent(s)
	}
	p.locked = nil
}
