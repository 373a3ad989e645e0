package admission

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
)

func TestLanesTakeTurnsAndFillApart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := NewQueue(1, 3)
		leave, _ := queue.Enter(t.Context(), Public)
		var order []string
		wait := func(name string, lane Lane) {
			go func() {
				leave, err := queue.Enter(t.Context(), lane)
				if err != nil {
					t.Errorf("%s: %v", name, err)
					return
				}
				order = append(order, name)
				leave()
			}()
			synctest.Wait()
		}
		for _, name := range []string{"flood 1", "flood 2", "flood 3"} {
			wait(name, Public)
		}
		if _, err := queue.Enter(t.Context(), Public); !errors.Is(err, ErrFull) {
			t.Errorf("a full lane gave %v", err)
		}
		wait("class 1", Class)
		wait("class 2", Class)

		leave()
		leave()
		synctest.Wait()
		if want := []string{"class 1", "flood 1", "class 2", "flood 2", "flood 3"}; !slices.Equal(order, want) || queue.idle != 1 {
			t.Errorf("order %v, with %d idle workers", order, queue.idle)
		}
	})
}

func TestAStudentWaitsOnlyForThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		turns := NewTurns(1)
		first, _ := turns.Take(t.Context(), "eager")
		ctx, giveUp := context.WithCancel(t.Context())
		go func() {
			if _, err := turns.Take(ctx, "eager"); !errors.Is(err, context.Canceled) {
				t.Errorf("a client that left got %v", err)
			}
		}()
		synctest.Wait()
		if _, err := turns.Take(t.Context(), "eager"); !errors.Is(err, ErrTooMany) {
			t.Errorf("one request too many got %v", err)
		}
		other, err := turns.Take(t.Context(), "other")
		if err != nil {
			t.Fatal(err)
		}

		giveUp()
		synctest.Wait()
		first()
		other()
		if len(turns.byStudent) != 0 {
			t.Errorf("%d idle students are remembered", len(turns.byStudent))
		}
	})
}
