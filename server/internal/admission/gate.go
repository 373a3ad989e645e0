// Package admission decides whose request runs next, and whose is turned away.
//
// A request waits for three things: its student's turn, a worker, and the memory
// that it is about to use. It holds none of them while it waits for its client.
package admission

import (
	"errors"
	"slices"
	"sort"
	"sync"
	"time"
)

var (
	// ErrFull means that a lane has as much waiting as it may.
	ErrFull = errors.New("the queue is full")
	// ErrTooMany means that one student has as many requests waiting as they may.
	ErrTooMany = errors.New("too many requests from one student")
)

// Lane separates requests that must not be able to crowd each other out.
type Lane int

// The lanes.
const (
	Public Lane = iota
	Class
	lanes
)

// Config sets up a Gate.
type Config struct {
	// Workers is how many requests run at once. Room more may wait in each lane.
	Workers, Room int
	// MemoryBytes is shared by all requests but one, which may take what it needs.
	MemoryBytes int64
	// SpoolBytes bounds the bodies and replies that each lane has on their way.
	SpoolBytes int64
}

// Gate shares workers and memory among requests. It is safe for concurrent use.
type Gate struct {
	config Config

	mutex    sync.Mutex
	students map[string]*student
	usage    usage
	waiting  [lanes][]*Pass // each in order of due
	last     Lane
	// heavy counts those of the working that have used much time lately.
	working, heavy int
	memory         budget
	spooled        [lanes]int64
}

// NewGate returns a gate with nobody in it.
func NewGate(config Config) *Gate {
	return &Gate{config: config, students: map[string]*student{}, usage: newUsage(), memory: budget{bytes: config.MemoryBytes}}
}

// Load is what a gate has let in, and what it keeps waiting.
type Load struct {
	Waiting       int
	ReservedBytes int64
}

// Load measures the gate.
func (g *Gate) Load() Load {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return Load{Waiting: len(g.waiting[Public]) + len(g.waiting[Class]), ReservedBytes: g.memory.reserved()}
}

// The methods below need the mutex.

// bytesPerSecond turns the memory that a request asks for into a place in the queue.
// Large ones run one at a time, and a modest one must not wait for all of them.
const bytesPerSecond = 8 << 20

// enqueue puts a request as far back as its student has used time lately, and further
// if it is large. Whoever uses little goes first, and yet everybody's moment comes.
func (g *Gate) enqueue(p *Pass, bytes int64) {
	used := g.usage.of(p.student.id)
	size := time.Duration(bytes/bytesPerSecond) * time.Second
	p.due, p.heavy, p.wanted = time.Now().Add(used+size), used > heavyUse, bytes
	queue := g.waiting[p.lane]
	place := sort.Search(len(queue), func(i int) bool { return queue[i].due.After(p.due) })
	g.waiting[p.lane] = slices.Insert(queue, place, p)
	g.dispatch()
}

func (g *Gate) dequeue(p *Pass) {
	place := slices.Index(g.waiting[p.lane], p)
	g.waiting[p.lane] = slices.Delete(g.waiting[p.lane], place, place+1)
}

// dispatch starts all the requests that can start. The lanes take turns.
func (g *Gate) dispatch() {
	for g.working < g.config.Workers {
		p := g.next()
		if p == nil {
			return
		}
		g.dequeue(p)
		g.memory.take(p, p.wanted)
		g.last, g.working = p.lane, g.working+1
		if p.heavy {
			g.heavy++
		}
		p.working, p.since = true, time.Now()
		p.started <- struct{}{}
	}
}

// next keeps half of the workers for students who have used little, because a
// worker cannot be taken back in the middle of an op.
func (g *Gate) next() *Pass {
	heavyFits := g.heavy < max(1, g.config.Workers/2)
	for step := range lanes {
		for _, p := range g.waiting[(g.last+1+step)%lanes] {
			if (heavyFits || !p.heavy) && g.memory.allows(p, p.wanted) {
				return p
			}
		}
	}
	return nil
}

// stopWork takes back a request's worker, and charges its student for the time.
// The caller must dispatch.
func (g *Gate) stopWork(p *Pass) {
	if !p.working {
		return
	}
	p.working = false
	g.usage.add(p.student.id, time.Since(p.since))
	g.working--
	if p.heavy {
		g.heavy--
	}
}
