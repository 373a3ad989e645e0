package store

import (
	"errors"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestCommitsDuringAFlushWaitForTheNextAndShareIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flushes, start := 0, time.Now()
		f := newFlusher(func(bool) error {
			time.Sleep(time.Second)
			flushes++
			return nil
		})
		f.noteCommit()
		time.Sleep(time.Second / 2)
		for range 100 {
			f.noteCommit()
		}
		if err := f.wait(); err != nil || flushes != 2 || time.Since(start) != 2*time.Second {
			t.Errorf("%d flushes took %v: %v", flushes, time.Since(start), err)
		}
		if err := f.wait(); err != nil || flushes != 2 {
			t.Errorf("with nothing new, there were %d flushes: %v", flushes, err)
		}
	})
}

func TestAFailedFlushIsReportedAndTheNextKnowsOfIt(t *testing.T) {
	var told []bool
	f := newFlusher(func(afterFailure bool) error {
		told = append(told, afterFailure)
		if len(told) == 1 {
			return os.ErrInvalid
		}
		return nil
	})
	for _, want := range []error{os.ErrInvalid, nil, nil} {
		f.noteCommit()
		if err := f.wait(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	if !slices.Equal(told, []bool{false, true, false}) {
		t.Errorf("the flushes were told %v", told)
	}
}
