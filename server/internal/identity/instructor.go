package identity

import (
	"context"
	"errors"
	"strings"
	"time"

	"tempano/server/internal/store"
)

// SignInLife is how long an instructor stays signed in.
const SignInLife = 12 * time.Hour

var (
	// ErrNoKey means that a request has neither a current sign-in nor a key.
	ErrNoKey = errors.New("the request has no key")
	// ErrWrongKey means that a key is neither the owner's nor that of any staff.
	ErrWrongKey = errors.New("the key is wrong")
)

// Instructor checks the keys of the owner and of staff, and keeps their sign-ins.
// It says who is asking, and never what they may do. It is safe for concurrent use.
type Instructor struct {
	store *store.Store
	key   OwnerKey
	// keySeed is what the keys of staff are made from. It is not the owner's key,
	// which a person may have chosen, and staff could then work out from their own.
	keySeed string
}

// NewInstructor returns an Instructor that keeps its sign-ins in a store.
func NewInstructor(db *store.Store, key OwnerKey) *Instructor {
	return &Instructor{store: db, key: key, keySeed: NewToken()}
}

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
	id, err := i.check(ctx, guess)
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

// SignIn checks a key, and returns the token that replaces the browser's former one.
func (i *Instructor) SignIn(ctx context.Context, guess, former string) (string, error) {
	id, err := i.check(ctx, guess)
	if err != nil {
		return "", err
	}
	token := NewToken()
	return token, errors.Join(i.SignOut(ctx, former), i.store.SignIn(ctx, i.key.seal(token), id, SignInLife))
}

// SignOut ends a sign-in.
func (i *Instructor) SignOut(ctx context.Context, session string) error {
	return i.store.SignOut(ctx, i.key.seal(session))
}

// check returns the id of the person whose key is the guess, or "" for the owner.
func (i *Instructor) check(ctx context.Context, guess string) (string, error) {
	if i.key.matches(guess) {
		return "", nil
	}
	id, err := i.store.StaffWithKey(ctx, HashToken(strings.TrimSpace(guess)))
	if id == "" && err == nil {
		return "", ErrWrongKey
	}
	return id, err
}
