package sandbox

import "context"

// Meter shares a server's time and memory among requests. Work finds it in its
// context, and tells it what is about to be built. It is for one goroutine.
type Meter interface {
	// Reserve waits until that many more bytes may be held in memory. They are
	// held to the end of the request, unless a Scope gives them back.
	Reserve(bytes int64)
	// Scope returns a function that gives back what is reserved from now on, but
	// for the bytes that are still in use. It may be called more than once.
	Scope() (release func(inUse int64))
	// Yield comes before each op, and lets others go first. An error means that
	// the work must stop there.
	Yield(Progress) error
	// Idle calls wait, which blocks, and lets others work meanwhile.
	Idle(wait func())
}

// Progress is how far a run of ops has come.
type Progress struct {
	Done, Total int
	// Rebuilding is true if the ops are in the log already. Such work can be
	// stopped, and a later request goes on from there.
	Rebuilding bool
}

type meterKey struct{}

// WithMeter returns a context whose work answers to the meter.
func WithMeter(ctx context.Context, meter Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, meter)
}

// MeterOf returns the context's meter, or one that allows everything at once.
func MeterOf(ctx context.Context) Meter {
	if meter, ok := ctx.Value(meterKey{}).(Meter); ok {
		return meter
	}
	return unmetered{}
}

type unmetered struct{}

func (unmetered) Reserve(int64)        {}
func (unmetered) Scope() func(int64)   { return func(int64) {} }
func (unmetered) Yield(Progress) error { return nil }
func (unmetered) Idle(wait func())     { wait() }
