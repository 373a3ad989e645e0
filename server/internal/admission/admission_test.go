package admission

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tempano/sandbox"
)

// hall is a gate in a test's bubble, where time passes only by sleeping.
type hall struct {
	*Gate
	t     *testing.T
	mutex sync.Mutex
	order []string
}

func inHall(t *testing.T, config Config, test func(*hall)) {
	synctest.Test(t, func(t *testing.T) {
		h := &hall{Gate: NewGate(config), t: t}
		test(h)
		time.Sleep(24 * time.Hour)
		if h.Load() != (Load{}) || h.working != 0 || h.heavy != 0 || len(h.students) != 0 || h.spooled != [lanes]int64{} {
			t.Errorf("something is still held: %+v", h.Gate)
		}
	})
}

func (h *hall) arrive(ctx context.Context, student string, lane Lane) *Pass {
	_, p, err := h.Arrive(ctx, student, lane)
	if err != nil {
		h.t.Fatal(err)
	}
	return p
}

func (h *hall) enter(student string, lane Lane, bytes int64) *Pass {
	p := h.arrive(h.t.Context(), student, lane)
	if err := p.Enter(bytes); err != nil {
		h.t.Fatal(err)
	}
	return p
}

// send starts a request beside the test, and notes when its work has ended.
func (h *hall) send(student string, lane Lane, work func(*Pass)) {
	go func() {
		p := h.enter(student, lane, 0)
		defer p.Leave()
		work(p)
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.order = append(h.order, student)
	}()
	synctest.Wait()
}

func (h *hall) wantOrder(want ...string) {
	h.t.Helper()
	synctest.Wait()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !slices.Equal(h.order, want) {
		h.t.Errorf("ended in the order %q, want %q", h.order, want)
	}
}

func quick(*Pass) {}

func reserving(bytes int64) func(*Pass) { return func(p *Pass) { p.Reserve(bytes) } }

// ops takes that long over each, and gives way between them.
func ops(count int, each time.Duration) func(*Pass) {
	return func(p *Pass) {
		for done := 0; done < count && p.Yield(sandbox.Progress{Done: done, Total: count}) == nil; done++ {
			time.Sleep(each)
		}
	}
}

func TestLanesTakeTurnsAndFillApart(t *testing.T) {
	inHall(t, Config{Workers: 1, Room: 3}, func(h *hall) {
		first := h.enter("first", Public, 0)
		for _, name := range []string{"flood 1", "flood 2", "flood 3"} {
			h.send(name, Public, quick)
		}
		late := h.arrive(h.t.Context(), "late", Public)
		if err := late.Enter(0); !errors.Is(err, ErrFull) {
			t.Errorf("a full lane gave %v", err)
		}
		late.Leave()
		h.send("class 1", Class, quick)
		h.send("class 2", Class, quick)
		first.Leave()
		h.wantOrder("class 1", "flood 1", "class 2", "flood 2", "flood 3")
	})
}

func TestAStudentWaitsOnlyForThemselves(t *testing.T) {
	inHall(t, Config{Workers: 2}, func(h *hall) {
		first := h.enter("eager", Public, 0)
		ctx, giveUp := context.WithCancel(h.t.Context())
		for range waitingPerStudent {
			p := h.arrive(ctx, "eager", Public)
			go func() {
				defer p.Leave()
				if err := p.Enter(0); !errors.Is(err, context.Canceled) {
					t.Errorf("a client that left got %v", err)
				}
			}()
		}
		if _, _, err := h.Arrive(ctx, "eager", Public); !errors.Is(err, ErrTooMany) {
			t.Errorf("one request too many got %v", err)
		}
		h.enter("other", Public, 0).Leave()
		giveUp()
		synctest.Wait()
		first.Leave()
	})
}

func TestWhoeverHasUsedLittleGoesFirst(t *testing.T) {
	inHall(t, Config{Workers: 1, Room: 10}, func(h *hall) {
		for i := range 8 {
			h.send("load "+strconv.Itoa(i), Public, ops(100, slice))
		}
		time.Sleep(10 * time.Second)
		start := time.Now()
		h.enter("newcomer", Public, 0).Leave()
		if waited := time.Since(start); waited > slice {
			t.Errorf("a newcomer waited %v", waited)
		}
		if progress := h.Progress("load 0"); progress.Total != 100 || progress.Done < 10 || progress.Done > 15 {
			t.Errorf("with an eighth of 100 ops' time, a load is at %+v", progress)
		}
	})
}

func TestNewcomersCannotStarveAHeavyUser(t *testing.T) {
	inHall(t, Config{Workers: 1, Room: 100}, func(h *hall) {
		h.send("heavy", Public, ops(2, 2*time.Second))
		for i := range 60 {
			h.send(strconv.Itoa(i), Public, ops(1, 2*slice))
			time.Sleep(slice)
		}
		time.Sleep(time.Minute)
		h.mutex.Lock()
		defer h.mutex.Unlock()
		if place := slices.Index(h.order, "heavy"); place < 1 || place > 45 {
			t.Errorf("it ended after %d of 60 newcomers", place)
		}
	})
}

func TestSlowOpsLeaveHalfOfTheWorkers(t *testing.T) {
	inHall(t, Config{Workers: 4, Room: 10}, func(h *hall) {
		for i := range 4 {
			h.send(strconv.Itoa(i), Public, ops(5, 10*time.Second))
		}
		time.Sleep(15 * time.Second)
		h.send("newcomer", Public, quick)
		h.wantOrder("newcomer")
	})
}

func TestLongWorkStopsWhenItsClientLeaves(t *testing.T) {
	inHall(t, Config{Workers: 1, Room: 1}, func(h *hall) {
		ctx, leave := context.WithTimeout(h.t.Context(), 10*slice+slice/2)
		defer leave()
		p := h.arrive(ctx, "gone", Public)
		defer p.Leave()
		start := time.Now()
		if err := p.Enter(0); err != nil {
			t.Fatal(err)
		}
		ops(100, slice)(p)
		if took := time.Since(start); took != 11*slice {
			t.Errorf("it went on for %v", took)
		}
	})
}

func TestARebuildPausesOnlyAfterGettingSomewhere(t *testing.T) {
	inHall(t, Config{Workers: 1}, func(h *hall) {
		p := h.enter("ana", Public, 0)
		defer p.Leave()
		p.PauseAfter(time.Second)
		time.Sleep(time.Minute)
		rebuild := sandbox.Progress{Done: 5, Total: 300, Rebuilding: true}
		if err := errors.Join(p.Yield(rebuild), p.Yield(sandbox.Progress{Total: 300})); err != nil {
			t.Errorf("before its first op, or in a load: %v", err)
		}
		if err := p.Yield(rebuild); !errors.Is(err, PausedError{rebuild}) {
			t.Errorf("got %v", err)
		}
	})
}

func TestLargeRequestsWaitAndSmallOnesPass(t *testing.T) {
	inHall(t, Config{Workers: 4, Room: 10, MemoryBytes: 100}, func(h *hall) {
		huge, large := h.enter("huge", Public, 1000), h.enter("large", Public, 20)
		h.send("also huge", Public, reserving(1000))
		h.send("also large", Public, reserving(25))
		h.send("small", Public, reserving(6))
		h.send("large in a class", Class, reserving(25))
		h.wantOrder("small", "large in a class")
		large.Leave()
		h.wantOrder("small", "large in a class", "also large")
		huge.Leave()
		h.wantOrder("small", "large in a class", "also large", "also huge")
	})
}

func TestAModestRequestGoesBeforeHugeOnesThatCameFirst(t *testing.T) {
	inHall(t, Config{Workers: 4, Room: 10, MemoryBytes: 1 << 20}, func(h *hall) {
		first := h.enter("first", Public, 1<<30)
		h.send("huge", Public, reserving(1<<30))
		time.Sleep(10 * time.Second)
		h.send("modest", Public, reserving(10<<20))
		first.Leave()
		h.wantOrder("modest", "huge")
	})
}

func TestWaitingForALockCannotDeadlock(t *testing.T) {
	inHall(t, Config{Workers: 1, Room: 10, MemoryBytes: 100}, func(h *hall) {
		instructor, unlocked := h.enter("instructor", Public, 1000), make(chan struct{})
		h.send("holder", Public, func(p *Pass) {
			p.Reserve(1000)
			close(unlocked)
		})
		instructor.Idle(func() { <-unlocked })
		instructor.Leave()
	})
}

func TestRequestsThatGrowAllEndWithinTheBudget(t *testing.T) {
	const budget, largest, requests = 100, 5 * 60, 200
	inHall(t, Config{Workers: 8, Room: requests, MemoryBytes: budget}, func(h *hall) {
		for i := range requests {
			random := rand.New(rand.NewPCG(1, uint64(i)))
			h.send(strconv.Itoa(i), Lane(i%2), func(p *Pass) {
				release := p.Scope()
				for range 5 {
					p.Reserve(random.Int64N(60))
					if reserved := h.Load().ReservedBytes; reserved > budget+largest {
						t.Errorf("%d bytes are reserved", reserved)
					}
					ops(2, slice)(p)
					if random.IntN(3) == 0 {
						release(0)
					}
				}
			})
		}
	})
}

func TestOneStudentCannotTakeAllOfTheSpool(t *testing.T) {
	inHall(t, Config{SpoolBytes: 100}, func(h *hall) {
		spool := func(student string, lane Lane, bytes int64, want error) *Pass {
			p := h.arrive(h.t.Context(), student, lane)
			if err := p.Spool(bytes); !errors.Is(err, want) {
				t.Errorf("%d bytes for %s: %v", bytes, student, err)
			}
			return p
		}
		defer spool("greedy", Public, 50, nil).Leave()
		defer spool("greedy", Public, 1, ErrFull).Leave()
		defer spool("modest", Public, 25, nil).Leave()
		defer spool("member", Class, 50, nil).Leave()
	})
}

func TestTwoRequestsThatNeedEachOthersTurnsBothEnd(t *testing.T) {
	inHall(t, Config{Workers: 2, Room: 10}, func(h *hall) {
		both := func(p *Pass) {
			time.Sleep(time.Second)
			if err := TakeTurns(sandbox.WithMeter(t.Context(), p), "eva", "ana"); err != nil {
				t.Error(err)
			}
			time.Sleep(time.Second)
		}
		h.send("ana", Public, both)
		h.send("eva", Public, both)
		time.Sleep(2500 * time.Millisecond)
		h.mutex.Lock()
		defer h.mutex.Unlock()
		if len(h.order) != 1 {
			t.Errorf("%q held the turns at the same time", h.order)
		}
	})
}
