package identity

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tempano/server/internal/store"
)

// guessAtOnce starts n wrong guesses, and returns once all are in line or refused.
func guessAtOnce(ctx context.Context, key *instructorKey, n int) *sync.WaitGroup {
	var guessers sync.WaitGroup
	for range n {
		guessers.Go(func() { _ = key.check(ctx, "wrong") })
	}
	synctest.Wait()
	return &guessers
}

func TestTheRightKeyGetsThroughALineOfGuesses(t *testing.T) {
	for _, test := range []struct {
		name, secret string
		guessers     int
		waits        time.Duration
		refused      bool
	}{
		{"a short key, alone", "short", 0, 0, false},
		{"a short key waits for each guess before it", "short", 40, 40 * guessPause, false},
		{"a short key is not compared when the line is full", "short", 2 * mostGuessers, 0, true},
		{"a long key never waits", strings.Repeat("k", LongKey), 2 * mostGuessers, 0, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				key, start := newInstructorKey(test.secret, ""), time.Now()
				defer guessAtOnce(t.Context(), key, test.guessers).Wait()
				err := key.check(t.Context(), test.secret)
				if errors.Is(err, ErrTooManyGuesses) != test.refused || (err != nil) != test.refused || time.Since(start) != test.waits {
					t.Errorf("got %v after %v", err, time.Since(start))
				}
			})
		})
	}
}

func TestHangingUpDoesNotShortenThePause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		key, start := newInstructorKey("short", ""), time.Now()
		ctx, hangUp := context.WithCancel(t.Context())
		defer guessAtOnce(ctx, key, 50).Wait()
		hangUp()
		if err := key.check(t.Context(), "short"); err != nil || time.Since(start) != guessPause {
			t.Errorf("got %v after %v, want the one pause of the guess that was compared", err, time.Since(start))
		}
	})
}

func TestAKnownBrowserSkipsAFullQueueAFewTimes(t *testing.T) {
	db, err := store.Open(t.Context(), t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	instructor, err := NewInstructor(db, "short", "")
	if err != nil {
		t.Fatal(err)
	}
	signIn := func(key string, browser SignIn, want error) SignIn {
		t.Helper()
		next, err := instructor.SignIn(t.Context(), key, browser)
		if !errors.Is(err, want) {
			t.Fatalf("with the key %q: %v, want %v", key, err, want)
		}
		return next
	}
	known := signIn("short", SignIn{}, nil)
	for range mostGuessers {
		instructor.key.line <- struct{}{}
	}
	signIn("short", SignIn{}, ErrTooManyGuesses)
	signIn("short", SignIn{Known: NewToken()}, ErrTooManyGuesses)
	known = signIn("short", known, nil)
	for range knownTries {
		signIn("wrong", known, ErrWrongKey)
	}
	signIn("short", known, ErrTooManyGuesses)
	if _, err := instructor.Authorize(t.Context(), known.Session, ""); err != nil {
		t.Errorf("failed attempts ended the session: %v", err)
	}
}
