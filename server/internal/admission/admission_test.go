package admission

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tempano/sandbox"
)

const megabyte = 1 << 20

// school sends requests to a gate inside a synctest bubble, so it can tell for
// certain which of them are waiting.
type school struct {
	*Gate
	t *testing.T
}

func inSchool(t *testing.T, workers int, test func(school)) {
	synctest.Test(t, func(t *testing.T) {
		test(school{NewGate(Config{
			Workers: workers, QueueLength: 4, WorkerTime: time.Second,
			SmallBytes: 96 * megabyte, LargeBytes: 256 * megabyte, SpoolBytes: 100,
		}), t})
	})
}

type request struct {
	*Pass
	cancel func()
	done   chan error
}

// do runs work beside the test, and returns once it has ended or is waiting.
func (r *request) do(work func() error) *request {
	done := make(chan error, 1)
	r.done = done
	go func() { done <- work() }()
	synctest.Wait()
	return r
}

func (r *request) leave() {
	r.Leave()
	synctest.Wait()
}

func (s school) send(student string, lane Lane, bytes int64) *request {
	ctx, cancel := context.WithCancel(s.t.Context())
	pass, err := s.Arrive(ctx, student, lane)
	if err != nil {
		s.t.Fatal(err)
	}
	return (&request{Pass: pass, cancel: cancel}).do(func() error {
		if err := pass.Lock(student); err != nil {
			return err
		}
		return pass.Enter(bytes)
	})
}

func (s school) ends(r *request, want error) *request {
	s.t.Helper()
	select {
	case err := <-r.done:
		if !errors.Is(err, want) {
			s.t.Fatalf("%s got %v, want %v", r.student.id, err, want)
		}
	default:
		s.t.Fatalf("%s is waiting", r.student.id)
	}
	return r
}

func (s school) runs(r *request) *request {
	s.t.Helper()
	return s.ends(r, nil)
}

func (s school) waits(r *request) *request {
	s.t.Helper()
	if len(r.done) > 0 {
		s.t.Fatalf("%s did not wait: %v", r.student.id, <-r.done)
	}
	return r
}

func TestAStudentsRequestsRunOneAtATime(t *testing.T) {
	inSchool(t, 2, func(s school) {
		first, second := s.runs(s.send("ana", Public, 1)), s.waits(s.send("ana", Public, 1))
		s.runs(s.send("eva", Public, 1)).leave()
		first.leave()
		s.runs(second).leave()
		if len(s.students) > 0 || s.Load() != (Load{}) {
			s.t.Errorf("the gate still holds %v and %+v", s.students, s.Load())
		}
	})
}

func TestAFullLaneRefusesAndTheOtherTakesItsTurn(t *testing.T) {
	inSchool(t, 1, func(s school) {
		running := s.runs(s.send("first", Public, 1))
		var crowd []*request
		for i := range s.config.QueueLength {
			crowd = append(crowd, s.waits(s.send(fmt.Sprint(i), Public, 1)))
		}
		s.ends(s.send("late", Public, 1), ErrFull).leave()
		member := s.waits(s.send("member", Class, 1))
		for _, next := range slices.Insert(crowd, 1, member) {
			running.leave()
			running = s.runs(next)
		}
	})
}

func TestARequestWaitsForMemoryOnlyBehindOthersOfItsSize(t *testing.T) {
	inSchool(t, 4, func(s school) {
		largest := s.runs(s.send("largest", Public, 1<<40))
		large := s.waits(s.send("large", Class, 17*megabyte))
		s.runs(s.send("medium 1", Public, 16*megabyte))
		s.runs(s.send("medium 2", Public, 16*megabyte))
		third := s.waits(s.send("medium 3", Public, 5*megabyte))
		s.runs(s.send("small", Public, 4*megabyte)).leave()
		if got, want := s.Load(), (Load{Waiting: 2, ReservedBytes: 288 * megabyte}); got != want {
			s.t.Errorf("the load is %+v, want %+v", got, want)
		}
		largest.leave()
		s.runs(large)
		third.cancel()
		synctest.Wait()
		s.ends(third, context.Canceled)
	})
}

func TestLongRequestsGiveUpTheirWorkersAndTakeTurns(t *testing.T) {
	inSchool(t, 2, func(s school) {
		ana, eva := s.runs(s.send("ana", Public, 1)), s.runs(s.send("eva", Public, 1))
		newcomer := s.waits(s.send("newcomer", Public, 1))
		time.Sleep(s.config.WorkerTime)
		progress, finish := sandbox.Progress{Done: 1, Total: 9}, make(chan struct{})
		ana.do(func() error { return ana.Pace(progress, func() error { <-finish; return nil }) })
		s.runs(newcomer)
		s.waits(eva.do(func() error { return eva.Pace(progress, func() error { return nil }) }))
		if got := s.Progress("eva"); got != progress {
			s.t.Errorf("the progress is %+v", got)
		}
		close(finish)
		synctest.Wait()
		s.runs(eva).cancel()
		s.ends(eva.do(func() error { return eva.Pace(progress, nil) }), context.Canceled)
	})
}

func TestTwoRequestsThatLockEachOthersStudentBothRun(t *testing.T) {
	inSchool(t, 2, func(s school) {
		ana, eva := s.runs(s.send("ana", Public, 1)), s.runs(s.send("eva", Public, 1))
		s.waits(ana.do(func() error { return ana.Lock("ana", "eva") }))
		s.waits(eva.do(func() error { return eva.Lock("eva", "ana") }))
		s.runs(ana).leave()
		s.runs(eva).leave()
	})
}

func TestAStudentLeavesHalfOfTheSpoolToOthers(t *testing.T) {
	inSchool(t, 3, func(s school) {
		ana, eva, member := s.send("ana", Public, 1), s.send("eva", Public, 1), s.send("member", Class, 1)
		got := []error{ana.Spool(50), ana.Spool(1), eva.Spool(26), member.Spool(50)}
		ana.leave()
		if got = append(got, eva.Spool(50)); !slices.Equal(got, []error{nil, ErrFull, ErrFull, nil, nil}) {
			s.t.Errorf("got %v", got)
		}
	})
}
