package lti

import (
	"slices"
	"sync"
	"time"
)

const mostRefusals = 5

// Refusal is a request that was turned down in a frame which could not show why, because
// its site is not registered. Anyone can cause one.
type Refusal struct {
	Error
	At time.Time
}

type recentRefusals struct {
	sync.Mutex
	newestFirst []Refusal
}

// NoteRefusal keeps the last few different refusals for the owner, until a restart.
func (t *Tool) NoteRefusal(e Error) {
	t.refusals.Lock()
	defer t.refusals.Unlock()
	others := slices.DeleteFunc(t.refusals.newestFirst, func(r Refusal) bool { return r.Error == e })
	t.refusals.newestFirst = append([]Refusal{{e, t.store.Now()}}, others[:min(len(others), mostRefusals-1)]...)
}

// Refusals lists what NoteRefusal has kept, newest first.
func (t *Tool) Refusals() []Refusal {
	t.refusals.Lock()
	defer t.refusals.Unlock()
	return slices.Clone(t.refusals.newestFirst)
}

// forgetRefusals follows a change of the registrations, which may be their remedy.
func (t *Tool) forgetRefusals() {
	t.refusals.Lock()
	defer t.refusals.Unlock()
	t.refusals.newestFirst = nil
}
