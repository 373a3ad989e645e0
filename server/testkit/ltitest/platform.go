// Package ltitest has learning platforms for tests, on loopback: a mock that can be made
// to fail, and Open edX's own code.
package ltitest

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"tempano/server/testkit/apptest"
)

// How the mock knows the tool.
const (
	ClientID   = "client-1"
	Deployment = "7"
)

// Platform is a mock that is as strict as Moodle or Canvas. It gives its access tokens at
// a second origin, as Canvas does.
type Platform struct {
	// URL is its issuer. It is on localhost, which is another site than the tool's 127.0.0.1.
	URL, TokenOrigin string

	t   testing.TB
	app *apptest.App

	mu        sync.Mutex
	key       jose.JSONWebKey
	requests  []string
	overrides map[string]http.HandlerFunc
	gradebook
	browser
}

// Keys returns one of a few RSA keys, which a test binary makes once.
func Keys(i int) jose.JSONWebKey { return keys[i]() }

var keys = [...]func() jose.JSONWebKey{newKey("first"), newKey("second")}

func newKey(id string) func() jose.JSONWebKey {
	return sync.OnceValue(func() jose.JSONWebKey {
		private, _ := rsa.GenerateKey(rand.Reader, 2048) // fails only for a bad size
		return jose.JSONWebKey{Key: private, KeyID: id, Algorithm: string(jose.RS256), Use: "sig"}
	})
}

// Start runs a platform until the test ends. The tool does not know it yet.
func Start(t testing.TB, app *apptest.App) *Platform {
	p := &Platform{t: t, app: app, key: Keys(0), overrides: map[string]http.HandlerFunc{}}
	site, tokens := http.NewServeMux(), http.NewServeMux()
	site.HandleFunc("GET /keys", p.serveKeys)
	tokens.HandleFunc("POST /token", p.serveToken)
	p.gradebookRoutes(site)
	p.browserRoutes(site)
	p.URL, p.TokenOrigin = strings.Replace(p.listen(site), "127.0.0.1", "localhost", 1), p.listen(tokens)
	return p
}

func (p *Platform) listen(routes http.Handler) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mu.Lock()
		p.requests = append(p.requests, r.Method+" "+r.URL.Path)
		override := p.overrides[r.URL.Path]
		p.mu.Unlock()
		if override != nil {
			override(w, r)
			return
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		routes.ServeHTTP(w, r)
	}))
	p.t.Cleanup(server.Close)
	return server.URL
}

// Fields are the names and values of the form that registers the platform.
func (p *Platform) Fields() []string {
	return []string{
		"issuer", p.URL, "client_id", ClientID, "deployment_id", Deployment,
		"auth_url", p.URL + "/auth?tenant=1", "token_url", p.TokenOrigin + "/token", "jwks_url", p.URL + "/keys",
	}
}

// Override has a path answered by a handler or, with nil, as usual again.
func (p *Platform) Override(path string, handler http.HandlerFunc) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.overrides[path] = handler
}

// Requests counts the requests so far of a method and a path, such as "GET /keys".
func (p *Platform) Requests(request string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(p.requests), func(other string) bool { return other != request }))
}

// UseKey replaces the key that the platform signs with and publishes.
func (p *Platform) UseKey(key jose.JSONWebKey) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.key = key
}

// serveKeys lists first a key of a kind that no library knows.
func (p *Platform) serveKeys(w http.ResponseWriter, _ *http.Request) {
	reply(w, map[string]any{"keys": []any{map[string]string{"kty": "future"}, p.key.Public()}})
}

func reply(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // the tool may have left
}

// FromTool returns the claims of a message, and fails the test unless the tool has signed
// it just now for that audience.
func (p *Platform) FromTool(message, audience string) (claims map[string]any) {
	p.t.Helper()
	var published jose.JSONWebKeySet
	var standard jwt.Claims
	p.app.Student().Get("/lti/jwks").Want(http.StatusOK).Decode(&published)
	token, err := jwt.ParseSigned(message, []jose.SignatureAlgorithm{jose.RS256})
	if err == nil {
		err = token.Claims(published, &standard, &claims)
	}
	if err == nil {
		err = standard.ValidateWithLeeway(jwt.Expected{Issuer: ClientID, AnyAudience: jwt.Audience{audience}, Time: p.now()}, 0)
	}
	if err != nil || standard.Expiry == nil || standard.IssuedAt == nil || standard.ID == "" {
		p.t.Errorf("the tool's message %v is not valid: %v", claims, err)
	}
	return claims
}

func (p *Platform) now() time.Time { return p.app.Config.Now() }
