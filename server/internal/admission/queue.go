// Package admission decides whose request runs next, and whose is turned away.
package admission

import (
	"container/list"
	"context"
	"errors"
	"sync"
)

// ErrFull means that a lane has as many requests waiting as it may.
var ErrFull = errors.New("the queue is full")

// Lane separates requests that must not be able to crowd each other out.
type Lane int

// The lanes.
const (
	Public Lane = iota
	Class
	lanes
)

// Queue lets a few requests work at once. Each lane waits in order of arrival,
// and the lanes take turns.
type Queue struct {
	mutex   sync.Mutex
	idle    int
	room    int
	waiting [lanes]list.List // of chan struct{}, closed to hand over a worker
	last    Lane
}

// NewQueue makes a queue with that many workers, and that much room in each lane.
func NewQueue(workers, room int) *Queue { return &Queue{idle: workers, room: room} }

// Enter waits for a worker. The function that it returns gives the worker back,
// and may be called more than once.
func (q *Queue) Enter(ctx context.Context, lane Lane) (leave func(), err error) {
	q.mutex.Lock()
	if q.idle > 0 {
		q.idle--
		q.mutex.Unlock()
		return sync.OnceFunc(q.leave), nil
	}
	if q.waiting[lane].Len() >= q.room {
		q.mutex.Unlock()
		return nil, ErrFull
	}
	turn := make(chan struct{})
	position := q.waiting[lane].PushBack(turn)
	q.mutex.Unlock()

	select {
	case <-turn:
		return sync.OnceFunc(q.leave), nil
	case <-ctx.Done():
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	select {
	case <-turn: // it came just as the client left
		q.handOver()
	default:
		q.waiting[lane].Remove(position)
	}
	return nil, ctx.Err()
}

// Waiting counts the requests in all lanes.
func (q *Queue) Waiting() (count int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for lane := range lanes {
		count += q.waiting[lane].Len()
	}
	return count
}

func (q *Queue) leave() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.handOver()
}

func (q *Queue) handOver() {
	for range lanes {
		q.last = (q.last + 1) % lanes
		if next := q.waiting[q.last].Front(); next != nil {
			turn, _ := q.waiting[q.last].Remove(next).(chan struct{})
			close(turn)
			return
		}
	}
	q.idle++
}
