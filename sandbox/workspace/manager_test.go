package workspace_test

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"syscall"
	"testing"

	"tempano/sandbox/workspace"
)

// enrol gives each student a warehouse of the same size, in that order. The
// first is favoured.
func (s *school) enrol(names ...string) map[string]student {
	students := map[string]student{}
	for i, name := range names {
		one := s.student(name)
		one.request.Favoured = i == 0
		one.do(run("first", add(name)))
		students[name] = one
	}
	return students
}

func TestEvictionTakesTheOldestAndTheFavouredLast(t *testing.T) {
	s := newSchool(t)
	s.enrol("z")
	_, each := s.Usage()
	s.expireAll()
	s.config.DiskBytes = each * 7 / 2
	s.restart()

	students := s.enrol("a", "b", "c")
	students["b"].has("b")
	s.student("d").do(run("first", add("d")))
	if count, bytes := s.Usage(); count != 3 || bytes != 3*each || s.folders() != 3 {
		t.Errorf("%d warehouses of %d bytes are counted, and %d are on disk", count, bytes, s.folders())
	}
	for _, name := range []string{"a", "b", "c"} {
		if evicted := students[name].has(name).justRebuilt; evicted != (name == "c") {
			t.Errorf("%s evicted: %v", name, evicted)
		}
	}
}

func TestUsageMatchesTheDiskThroughEveryChange(t *testing.T) {
	s := newSchool(t)
	ana := s.enrol("ana", "eva")["ana"]
	for i, change := range []func(*workspace.Workspace) error{
		run("second", add("2")),
		func(w *workspace.Workspace) error { return w.Truncate(2) },
		replace(createTable),
		(*workspace.Workspace).Reset,
		run("first", add("1")),
	} {
		ana.do(change)
		count, bytes := s.Usage()
		s.restart() // which measures the disk
		if onDisk, bytesOnDisk := s.Usage(); count != onDisk || bytes != bytesOnDisk {
			t.Errorf("change %d: counted %d and %d bytes, but there are %d and %d", i, count, bytes, onDisk, bytesOnDisk)
		}
	}
	if err := s.Forget(t.Context(), "ana"); err != nil || s.folders() != 1 {
		t.Errorf("forgetting one of two students left %d folders: %v", s.folders(), err)
	}
	s.expireAll()
	if count, bytes := s.Usage(); count != 0 || bytes != 0 || s.folders() != 0 {
		t.Errorf("%d warehouses of %d bytes outlived their time", count, bytes)
	}
}

func TestAFullDiskEvictsIdleWarehousesAndTriesAgain(t *testing.T) {
	s := newSchool(t)
	students := s.enrol("a", "b", "c", "d")
	s.seconds.Add(120)
	s.journal.nextSave = func() error { return syscall.ENOSPC }
	students["d"].do(run("second", add("2")))
	students["d"].has("d 2")
	if students["a"].has("a").justRebuilt || !students["b"].has("b").justRebuilt {
		t.Error("room was not made at the cost of the oldest that is not favoured")
	}
}

func TestALeaseOutlastsExpiryAndItsClient(t *testing.T) {
	s := newSchool(t)
	ana := s.enrol("ana")["ana"]
	ctx, leave := context.WithCancel(t.Context())
	err := s.Use(ctx, ana.request, func(w *workspace.Workspace) error {
		s.expireAll()
		leave()
		if err := s.Use(ctx, ana.request, run("never", add("3"))); !errors.Is(err, context.Canceled) {
			t.Errorf("waiting for a workspace in use: %v", err)
		}
		return w.Run("second", ops(add("2"))...)
	})
	if err != nil || ana.has("ana 2").rebuilt {
		t.Errorf("the warehouse was taken from under its request: %v", err)
	}
}

func TestExpiryRacingRequestsLosesNothing(t *testing.T) {
	s := newSchool(t)
	s.config.DiskBytes = 1 // each request evicts all that is idle
	s.restart()
	var requests sync.WaitGroup
	for i := range 24 {
		requests.Go(func() {
			// Each tag is sent twice.
			s.student(strconv.Itoa(i % 2)).do(run(strconv.Itoa(i/4), add("x")))
		})
		requests.Go(s.expireAll)
	}
	requests.Wait()
	s.student("0").has("x x x x x x")
	s.student("1").has("x x x x x x")
	if count, bytes := s.Usage(); count != 0 || bytes != 0 || s.folders() != 0 {
		t.Errorf("%d warehouses of %d bytes are left", count, bytes)
	}
}
