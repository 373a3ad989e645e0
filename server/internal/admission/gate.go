// Package admission decides when a request runs, and whether it is turned away.
//
// A request waits for three things, always in this order: its student's lock, one
// reservation of memory, and a worker. It never asks for more memory while it holds
// some, so requests cannot deadlock. It holds nothing while it waits for its client.
package admission

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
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
	// Workers is how many requests start at once. QueueLength more may wait in each lane.
	Workers, QueueLength int
	// WorkerTime is how long a request of many ops keeps its worker.
	WorkerTime time.Duration
	// SmallBytes is the memory that the requests of up to 16 MB share, and LargeBytes
	// is for the rest. A request that asks for more than LargeBytes gets all of it.
	SmallBytes, LargeBytes int64
	// SpoolBytes bounds the bodies and replies that each lane has on their way.
	SpoolBytes int64
}

// smallSizes are the largest reservations in each pool of small requests. A request
// waits for memory only behind requests of about its own size.
var smallSizes = [...]int64{1 << 20, 4 << 20, 16 << 20}

// Gate shares workers and memory among requests. It is safe for concurrent use.
type Gate struct {
	config Config

	small   [len(smallSizes)]*pool
	large   *pool
	workers *pool
	// slowOps bounds the ops of requests that have given up their worker. See Pass.Pace.
	slowOps *pool

	waiting  [lanes]atomic.Int64
	reserved atomic.Int64

	mutex    sync.Mutex
	students map[string]*student
	spooled  [lanes]int64
}

// NewGate returns a gate with nobody in it.
func NewGate(config Config) *Gate {
	g := &Gate{
		config:   config,
		large:    newPool(config.LargeBytes),
		workers:  newPool(int64(config.Workers)),
		slowOps:  newPool(int64(config.Workers / 2)),
		students: map[string]*student{},
	}
	for i := range g.small {
		g.small[i] = newPool(config.SmallBytes / int64(len(g.small)))
	}
	return g
}

func (g *Gate) memoryFor(bytes int64) *pool {
	for i, size := range smallSizes {
		if bytes <= min(size, g.small[i].size) {
			return g.small[i]
		}
	}
	return g.large
}

// Load is what a gate has let in, and what it keeps waiting.
type Load struct {
	Waiting, ReservedBytes int64
}

// Load measures the gate.
func (g *Gate) Load() Load {
	return Load{Waiting: g.waiting[Public].Load() + g.waiting[Class].Load(), ReservedBytes: g.reserved.Load()}
}

// pool is a semaphore at which the lanes take turns, because only the first request
// of each lane may wait at it.
type pool struct {
	size  int64
	units *semaphore.Weighted
	first [lanes]*semaphore.Weighted
}

func newPool(size int64) *pool {
	size = max(1, size)
	p := &pool{size: size, units: semaphore.NewWeighted(size)}
	for lane := range lanes {
		p.first[lane] = semaphore.NewWeighted(1)
	}
	return p
}

func (p *pool) acquire(ctx context.Context, lane Lane, units int64) error {
	if err := p.first[lane].Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.first[lane].Release(1)
	return p.units.Acquire(ctx, units)
}

func (p *pool) release(units int64) { p.units.Release(units) }
