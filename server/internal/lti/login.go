package lti

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"tempano/server/domain"
	"tempano/server/internal/identity"
)

// LoginLife is how long a platform has to answer a login with its launch.
const LoginLife = 10 * time.Minute

// Login is a launch that has begun. The server stores nothing of it: it travels sealed,
// as OpenID Connect's state.
type Login struct {
	Platform int `json:"platform"`
	// Nonce is the hash of a secret that only the browser which began the launch holds.
	Nonce string `json:"nonce"`
	// Framed is true if that browser keeps the secret in a frame's storage, and not in a cookie.
	Framed bool `json:"framed,omitempty"`
	// Query begins the same login again.
	Query string `json:"query"`
}

// Begun is what a browser needs to go on with a login.
type Begun struct {
	Login
	Secret  string
	AuthURL string
}

// Begin answers a platform's request to log in, which has no proof of who sent it.
func (t *Tool) Begin(ctx context.Context, asked url.Values, own Addresses, framed bool) (b Begun, err error) {
	p, err := t.platformAsking(ctx, asked)
	if err != nil {
		return b, err
	}
	hints := url.Values{"client_id": {p.ClientID}, "login_hint": {asked.Get("login_hint")}}
	if asked.Has("lti_message_hint") {
		hints.Set("lti_message_hint", asked.Get("lti_message_hint"))
	}
	b.Secret = identity.NewToken()
	b.Login = Login{Platform: p.ID, Nonce: identity.HashToken(b.Secret), Framed: framed, Query: "iss=" + url.QueryEscape(p.Issuer) + "&" + hints.Encode()}
	state, err := t.seal("login", b.Login, LoginLife)
	auth, parseErr := url.Parse(p.AuthURL)
	if err := errors.Join(err, parseErr); err != nil {
		return b, err
	}
	query := auth.Query()
	maps.Copy(query, hints)
	maps.Copy(query, url.Values{
		"scope": {"openid"}, "response_type": {"id_token"}, "response_mode": {"form_post"}, "prompt": {"none"},
		"redirect_uri": {own.Launch}, "state": {state}, "nonce": {b.Nonce},
	})
	auth.RawQuery = query.Encode()
	b.AuthURL = auth.String()
	return b, nil
}

// platformAsking needs the client id only where an issuer has several registrations.
func (t *Tool) platformAsking(ctx context.Context, asked url.Values) (p domain.Platform, err error) {
	for _, name := range []string{"iss", "login_hint"} {
		if asked.Get(name) == "" {
			return p, refuse(Incomplete, name)
		}
	}
	all, err := t.store.Platforms(ctx)
	if err != nil {
		return p, err
	}
	issuer, client, deployment := asked.Get("iss"), asked.Get("client_id"), asked.Get("lti_deployment_id")
	all = slices.DeleteFunc(all, func(p domain.Platform) bool { return p.Issuer != issuer || (client != "" && p.ClientID != client) })
	if len(all) == 0 {
		return p, refuse(UnknownPlatform, strings.TrimSuffix("issuer="+issuer+" client_id="+client, " client_id="))
	}
	if len(all) > 1 {
		all = slices.DeleteFunc(all, func(p domain.Platform) bool { return !slices.Contains(p.Deployments, deployment) })
	}
	if len(all) != 1 {
		return p, refuse(Incomplete, "client_id")
	}
	return all[0], nil
}

// Resume returns the login that a launch's state holds.
func (t *Tool) Resume(state string) (login Login, err error) {
	if !t.unseal("login", state, &login) {
		return Login{}, refuse(WrongState, "")
	}
	return login, nil
}
