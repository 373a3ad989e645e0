package identity

import (
	"context"
	"errors"
	"strings"
	"time"

	"tempano/server/internal/admission"
	"tempano/server/internal/store"
)

const (
	// SignInLife is how long an instructor stays signed in.
	SignInLife = 12 * time.Hour
	// KnownLife is how long a browser where the instructor has signed in may skip
	// the queue of attempts. It has few tries, since a student may use it next.
	KnownLife  = 180 * 24 * time.Hour
	knownTries = 10
)

// ErrNoKey means that a request has neither a current sign-in nor a key.
var ErrNoKey = errors.New("the request has no key")

// Instructor checks the keys of the owner and of staff, and keeps their sign-ins.
// It says who is asking, and never what they may do. It is safe for concurrent use.
type Instructor struct {
	store *store.Store
	key   *instructorKey
	// keySeed is what the keys of staff are made from. It is not the owner's key,
	// which may be short enough for staff to work out from their own.
	keySeed string
}

// NewInstructor uses the configured key or, if that is empty, one kept in dataDir.
func NewInstructor(db *store.Store, configured, dataDir string) (*Instructor, error) {
	key, err := loadInstructorKey(configured, dataDir)
	return &Instructor{db, key, NewToken()}, err
}

// Key tells which file holds the key, unless it was configured, and whether it is
// shorter than LongKey.
func (i *Instructor) Key() (file string, short bool) { return i.key.file, i.key.short() }

// Authorize returns the person who has the token of a current sign-in, or else the
// one whose key an Authorization header bears.
func (i *Instructor) Authorize(ctx context.Context, session, authorization string) (store.Staff, error) {
	if session != "" {
		id, current, err := i.store.SignedIn(ctx, i.key.seal(session))
		if err != nil {
			return store.Staff{}, err
		}
		if current {
			return i.person(ctx, id)
		}
	}
	scheme, guess, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return store.Staff{}, ErrNoKey
	}
	id, err := i.check(ctx, guess, "")
	if err != nil {
		return store.Staff{}, err
	}
	return i.person(ctx, id)
}

// person takes "" for the owner.
func (i *Instructor) person(ctx context.Context, id string) (store.Staff, error) {
	if id == "" {
		return store.Staff{Role: store.Owner}, nil
	}
	person, found, err := i.store.Staff(ctx, id)
	if err == nil && !found {
		err = ErrNoKey
	}
	return person, err
}

// SignIn is the tokens that a browser holds: that of its session, and the one by
// which it is known afterwards.
type SignIn struct{ Session, Known string }

// SignIn checks a key, and returns the tokens that replace the browser's own. Only
// the owner's browser becomes known, or staff could guess the owner's key quickly.
func (i *Instructor) SignIn(ctx context.Context, guess string, browser SignIn) (SignIn, error) {
	id, err := i.check(ctx, guess, browser.Known)
	if err != nil {
		return SignIn{}, err
	}
	next := SignIn{Session: NewToken()}
	err = errors.Join(i.SignOut(ctx, browser.Session), i.store.SignIn(ctx, i.key.seal(next.Session), id, SignInLife))
	if err != nil || id != "" {
		return next, err
	}
	next.Known = NewToken()
	return next, i.store.KnowBrowser(ctx, HashToken(browser.Known), HashToken(next.Known), knownTries, KnownLife)
}

// SignOut ends a sign-in.
func (i *Instructor) SignOut(ctx context.Context, session string) error {
	return i.store.SignOut(ctx, i.key.seal(session))
}

// check returns the id of the person whose key is the guess, or "" for the owner.
// A key of staff is too long to guess, so it never waits.
func (i *Instructor) check(ctx context.Context, guess, knownToken string) (string, error) {
	id, err := i.store.StaffWithKey(ctx, HashToken(strings.TrimSpace(guess)))
	if id != "" || err != nil {
		return id, err
	}
	return "", i.checkOwner(ctx, guess, knownToken)
}

func (i *Instructor) checkOwner(ctx context.Context, guess, knownToken string) error {
	if knownToken != "" {
		known, err := i.store.SpendTry(ctx, HashToken(knownToken))
		switch {
		case err != nil:
			return err
		case known && i.key.matches(guess):
			return nil
		case known:
			return ErrWrongKey
		}
	}
	return i.checkInQueue(ctx, guess)
}

// checkInQueue holds no worker, or guessers would keep students waiting.
func (i *Instructor) checkInQueue(ctx context.Context, guess string) error {
	admission.StepAside(ctx)
	return i.key.check(ctx, guess)
}
