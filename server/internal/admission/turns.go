package admission

import (
	"context"
	"errors"
	"sync"
)

// ErrTooMany means that one student has as many requests waiting as they may.
var ErrTooMany = errors.New("too many requests from one student")

// Turns lets one request of each student go on at a time. However many a
// student sends, they then hold one place in the Queue.
type Turns struct {
	room      int
	mutex     sync.Mutex
	byStudent map[string]*line
}

type line struct {
	queue    *Queue
	requests int
}

// NewTurns makes turns in which each student may have that many requests waiting.
func NewTurns(room int) *Turns { return &Turns{room: room, byStudent: map[string]*line{}} }

// Take waits for the student's earlier requests, as Queue.Enter does.
func (t *Turns) Take(ctx context.Context, student string) (leave func(), err error) {
	t.mutex.Lock()
	own := t.byStudent[student]
	if own == nil {
		own = &line{queue: NewQueue(1, t.room)}
		t.byStudent[student] = own
	}
	own.requests++
	t.mutex.Unlock()

	forget := func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		own.requests--
		if own.requests == 0 {
			delete(t.byStudent, student)
		}
	}
	next, err := own.queue.Enter(ctx, Public)
	if err != nil {
		forget()
		if errors.Is(err, ErrFull) {
			return nil, ErrTooMany
		}
		return nil, err
	}
	return sync.OnceFunc(func() { next(); forget() }), nil
}
