package lti

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"tempano/server/domain"
	"tempano/server/internal/identity"
)

// Launch is a platform's message that has passed every check.
type Launch struct {
	platform domain.Platform
	claims   claims
}

// PicksLessons reports whether the launch asks for links, and not for a lesson.
func (l Launch) PicksLessons() bool { return l.claims.Type == deepLinkRequest }

// Language returns the language in which the person uses the platform, or "".
func (l Launch) Language() string {
	return strings.ToLower(firstRunes(l.claims.Presentation.Locale, 2))
}

// Accept checks the id token that answers a login, and spends it. secret is what the
// browser was given when that login began.
func (t *Tool) Accept(ctx context.Context, login Login, idToken, secret string) (l Launch, err error) {
	if l.platform, err = t.Platform(ctx, login.Platform); errors.Is(err, domain.ErrNoSuchPlatform) {
		return l, refuse(WrongState, "")
	} else if err != nil {
		return l, err
	}
	if l.claims, err = t.read(ctx, l.platform, idToken); err != nil {
		return l, err
	}
	now := t.store.Now()
	if err := cmp.Or(l.checkOrigin(now), l.checkMessage()); err != nil {
		return l, err
	}
	switch {
	case t.spent.has(l.claims.Nonce):
		return l, refuse(Replayed, "")
	case l.claims.Nonce != login.Nonce:
		return l, refuse(WrongNonce, "")
	// Without this, someone could have another person's browser work under their name.
	case identity.HashToken(secret) != login.Nonce:
		return l, refuse(OtherBrowser, "")
	case !t.spent.add(login.Nonce, now):
		return l, refuse(Replayed, "")
	}
	return l, t.checkDeployment(ctx, l)
}

// read returns the claims of a token that the platform has signed.
func (t *Tool) read(ctx context.Context, p domain.Platform, idToken string) (c claims, err error) {
	message, err := jose.ParseSignedCompact(idToken, []jose.SignatureAlgorithm{jose.RS256})
	if other, ok := errors.AsType[*jose.ErrUnexpectedSignatureAlgorithm](err); ok {
		return c, refuse(WrongAlgorithm, string(other.Got))
	}
	if err != nil {
		return c, refuse(Incomplete, "id_token")
	}
	payload, err := t.verify(ctx, p, message)
	if err != nil {
		return c, err
	}
	err = json.Unmarshal(payload, &c)
	// PHP writes an empty object as a list. The rest is still read, and what is needed is checked.
	if _, skipped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !skipped {
		return c, refuse(Incomplete, "id_token")
	}
	return c, nil
}

// checkOrigin checks who the token is from, whom it is for, and when.
func (l Launch) checkOrigin(now time.Time) error {
	c, p := l.claims, l.platform
	switch {
	case c.Issuer != p.Issuer:
		return refuse(WrongIssuer, c.Issuer)
	case !c.Audience.Contains(p.ClientID), c.AuthorizedParty == "" && len(c.Audience) > 1:
		return refuse(WrongAudience, strings.Join(c.Audience, " "))
	case c.AuthorizedParty != "" && c.AuthorizedParty != p.ClientID:
		return refuse(WrongAudience, c.AuthorizedParty)
	case c.Expiry == nil:
		return refuse(Incomplete, "exp")
	case c.IssuedAt == nil:
		return refuse(Incomplete, "iat")
	case c.ValidateWithLeeway(jwt.Expected{Time: now}, clockSkew) != nil:
		return refuse(Expired, now.UTC().Format(time.DateTime))
	}
	return nil
}

func (l Launch) checkMessage() error {
	c := l.claims
	switch {
	case c.Version != version, c.Type != resourceLink && c.Type != deepLinkRequest:
		return refuse(Unsupported, c.Type+" "+c.Version)
	case c.Deployment == "":
		return refuse(Incomplete, "deployment_id")
	case l.PicksLessons():
		return nil
	case c.Subject == "":
		return refuse(Incomplete, "sub")
	case c.Context.ID == "":
		return refuse(Incomplete, "context")
	case c.Link.ID == "":
		return refuse(Incomplete, "resource_link")
	}
	return nil
}

// checkDeployment gives a registration that has no deployment that of its first launch.
func (t *Tool) checkDeployment(ctx context.Context, l Launch) (err error) {
	p, deployment := l.platform, string(l.claims.Deployment)
	if len(p.Deployments) == 0 {
		t.registering.Lock()
		defer t.registering.Unlock()
		if p, err = t.Platform(ctx, p.ID); err == nil && len(p.Deployments) == 0 {
			p.Deployments = []string{deployment}
			_, err = t.store.SavePlatform(ctx, p)
		}
	}
	if err == nil && !slices.Contains(p.Deployments, deployment) {
		return refuse(WrongDeployment, deployment)
	}
	return err
}

// spentNonces has the nonces of accepted launches, for as long as their logins last. Only
// a platform's signature adds one, so strangers cannot fill it.
type spentNonces struct {
	sync.Mutex
	until map[string]time.Time
}

func (s *spentNonces) has(nonce string) bool {
	s.Lock()
	defer s.Unlock()
	return !s.until[nonce].IsZero()
}

// add reports false if the nonce is there already.
func (s *spentNonces) add(nonce string, now time.Time) bool {
	s.Lock()
	defer s.Unlock()
	if !s.until[nonce].IsZero() {
		return false
	}
	if s.until == nil {
		s.until = map[string]time.Time{}
	}
	maps.DeleteFunc(s.until, func(_ string, until time.Time) bool { return until.Before(now) })
	s.until[nonce] = now.Add(LoginLife)
	return true
}
