package identity

import (
	"context"
	"errors"

	"tempano/server/domain"
)

// Launch makes a browser that of a student whom a platform has vouched for, and returns
// its token. earlier has what the browser held before, in its cookie or its frame. Another
// student's tokens among them are ended, and their work stays theirs.
func (s *Sessions) Launch(ctx context.Context, student string, earlier ...string) (token string, err error) {
	var sameBrowser []string
	for _, held := range earlier {
		if !ValidToken(held) {
			continue
		}
		current, err := s.Identify(ctx, held)
		if errors.Is(err, ErrEnded) {
			continue
		}
		if err != nil {
			return "", err
		}
		if token, err = s.become(ctx, current, student, sameBrowser...); err != nil {
			return "", err
		}
		sameBrowser = append(sameBrowser, HashToken(token))
	}
	if token != "" {
		return token, nil
	}
	token = NewToken()
	return token, s.store.LinkTokens(ctx, student, HashToken(token))
}

// checkNotFromPlatform guards resume codes and merges. Either would let one person earn
// marks under the name that a platform gave another.
func (s *Sessions) checkNotFromPlatform(ctx context.Context, a, b string) error {
	found, err := s.store.FromPlatform(ctx, a, b)
	if err == nil && found {
		return domain.ErrFromPlatform
	}
	return err
}

// SignInLaunched lets the token of a launch stand for a member of staff too, for SignInLife
// or until that token is ended.
func (i *Instructor) SignInLaunched(ctx context.Context, staff, token string) error {
	return i.store.SignIn(ctx, i.key.seal(token), staff, HashToken(token), SignInLife)
}

// SignedIn reports whether a token is that of a current sign-in.
func (i *Instructor) SignedIn(ctx context.Context, token string) (bool, error) {
	_, current, err := i.store.SignedIn(ctx, i.key.seal(token))
	return current, err
}
