package lti

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"tempano/server/domain"
)

// The OAuth scopes of the services that the tool uses.
const (
	scoreScope        = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
	lineItemScope     = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
	readLineItemScope = lineItemScope + ".readonly"
	rosterScope       = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
)

type tokenKey struct{ tokenURL, clientID, scope string }

type accessToken struct {
	value   string
	expires time.Time
}

// callService is call with an access token. It obeys and records the platform's Retry-After.
func (t *Tool) callService(ctx context.Context, platform int, scope string, r request, into any) (header http.Header, err error) {
	// Another request may just have been told to wait, so this is read each time.
	p, err := t.Platform(ctx, platform)
	switch {
	case errors.Is(err, domain.ErrNoSuchPlatform):
		return nil, failed(domain.PlatformRemoved, "")
	case err != nil:
		return nil, err
	case t.paused(p):
		return nil, failed(domain.PlatformBusy, "")
	case !p.Owns(r.url):
		return nil, failed(domain.ForeignAddress, r.url)
	}
	key := tokenKey{p.TokenURL, p.ClientID, scope}
	var failure callError
	// A platform may end a token early, so one that it refuses is replaced once.
	for range 2 {
		if r.bearer, err = t.accessToken(ctx, p, key); err == nil {
			header, err = t.call(ctx, p, r, into)
		}
		if failure, _ = errors.AsType[callError](err); failure.status != http.StatusUnauthorized || failure.Kind != domain.PlatformRefused {
			break
		}
		t.accessTokens.Delete(key)
	}
	if !failure.retryAfter.IsZero() {
		t.pauses.Store(p.ID, failure.retryAfter)
		err = cmp.Or(insist(ctx, func() error { return t.store.PausePlatform(ctx, p.ID, failure.retryAfter) }), err)
	}
	return header, err
}

func (t *Tool) paused(p domain.Platform) bool {
	last, _ := t.pauses.Load(p.ID)
	until, _ := last.(time.Time)
	now := t.store.Now()
	return now.Before(p.PausedUntil) || now.Before(until)
}

func (t *Tool) accessToken(ctx context.Context, p domain.Platform, key tokenKey) (string, error) {
	kept, _ := t.accessTokens.Load(key)
	if token, _ := kept.(accessToken); t.store.Now().Before(token.expires) {
		return token.value, nil
	}
	assertion, err := t.sign(ctx, p.ClientID, p.TokenURL, map[string]any{"sub": p.ClientID})
	if err != nil {
		return "", err
	}
	form := url.Values{
		"grant_type": {"client_credentials"}, "scope": {key.scope},
		"client_assertion_type": {"urn:ietf:params:oauth:client-assertion-type:jwt-bearer"}, "client_assertion": {assertion},
	}
	var granted struct {
		Token   string `json:"access_token"`
		Seconds scalar `json:"expires_in"`
	}
	r := request{method: http.MethodPost, url: p.TokenURL, accept: jsonType, contentType: "application/x-www-form-urlencoded", body: []byte(form.Encode())}
	_, err = t.call(ctx, p, r, &granted)
	if failure, _ := errors.AsType[callError](err); failure.Kind == domain.PlatformRefused || (err == nil && granted.Token == "") {
		return "", failed(domain.PlatformDenied, failure.Detail)
	}
	if err != nil {
		return "", err
	}
	seconds, _ := strconv.Atoi(string(granted.Seconds)) // with none, the token is used once
	t.accessTokens.Store(key, accessToken{granted.Token, t.store.Now().Add(time.Duration(seconds)*time.Second - clockSkew)})
	return granted.Token, nil
}
