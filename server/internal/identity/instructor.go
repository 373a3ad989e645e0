package identity

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"tempano/sandbox/workspace"
	"tempano/server/domain"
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
	now     func() time.Time
	// unsaved has the sign-ins that a full disk could not take, by token. They last
	// until a restart at most, and let a teacher read marks meanwhile.
	unsaved sync.Map
}

// unsavedSignIn keeps the key itself, so that revoking or replacing it ends the sign-in.
type unsavedSignIn struct {
	key     string
	expires time.Time
}

// NewInstructor returns an Instructor that keeps its sign-ins in a store.
func NewInstructor(db *store.Store, key OwnerKey, now func() time.Time) *Instructor {
	return &Instructor{store: db, key: key, keySeed: NewToken(), now: now}
}

// Authorize returns the person who has the token of a current sign-in, or else the
// one whose key an Authorization header bears.
func (i *Instructor) Authorize(ctx context.Context, token, authorization string) (domain.Staff, error) {
	if token != "" {
		id, current, err := i.store.SignedIn(ctx, i.key.seal(token))
		if err != nil {
			return domain.Staff{}, err
		}
		if current {
			return i.person(ctx, id)
		}
	}
	kept, _ := i.unsaved.Load(token)
	if signIn, ok := kept.(unsavedSignIn); ok && i.now().Before(signIn.expires) {
		return i.holder(ctx, signIn.key)
	}
	scheme, guess, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return domain.Staff{}, ErrNoKey
	}
	return i.holder(ctx, guess)
}

// holder returns the person whose key it is.
func (i *Instructor) holder(ctx context.Context, key string) (domain.Staff, error) {
	id, err := i.check(ctx, key)
	if err != nil {
		return domain.Staff{}, err
	}
	return i.person(ctx, id)
}

// person takes "" for the owner.
func (i *Instructor) person(ctx context.Context, id string) (domain.Staff, error) {
	if id == "" {
		return domain.Staff{Role: domain.Owner}, nil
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
	err = errors.Join(i.SignOut(ctx, former), i.store.SignIn(ctx, i.key.seal(token), id, "", SignInLife))
	if workspace.DiskFull(err) {
		i.unsaved.Store(token, unsavedSignIn{guess, i.now().Add(SignInLife)})
		return token, nil
	}
	return token, err
}

// SignOut ends a sign-in.
func (i *Instructor) SignOut(ctx context.Context, token string) error {
	i.unsaved.Delete(token)
	return i.store.SignOut(ctx, i.key.seal(token))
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
