package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tempano/server/internal/identity"
)

func TestAKnownBrowserSkipsAFullLineAFewTimes(t *testing.T) {
	config := DefaultConfig()
	config.DataDir, config.InstructorKey = t.TempDir(), "short"
	s, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	send := func(path, key string, cookies []*http.Cookie, want int) []*http.Cookie {
		t.Helper()
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, path, strings.NewReader("name=A&key="+key))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		for _, cookie := range cookies {
			request.AddCookie(cookie)
		}
		reply := httptest.NewRecorder()
		if s.ServeHTTP(reply, request); reply.Code != want {
			t.Fatalf("%s with the key %q: status %d, want %d", path, key, reply.Code, want)
		}
		return reply.Result().Cookies()
	}
	const form = "/instructor/sign-in"
	known := send(form, "short", nil, http.StatusSeeOther)
	for range mostGuessers {
		s.key.line <- struct{}{}
	}
	send(form, "short", nil, http.StatusTooManyRequests)
	send(form, "short", []*http.Cookie{{Name: knownCookie, Value: identity.NewToken()}}, http.StatusTooManyRequests)
	known = send(form, "short", known, http.StatusSeeOther)
	for range knownTries {
		send(form, "wrong", known, http.StatusUnauthorized)
	}
	send(form, "short", known, http.StatusTooManyRequests)
	send("/instructor/classes", "", known, http.StatusUnprocessableEntity) // still signed in; there are no lessons
}
