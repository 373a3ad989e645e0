package server_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func TestBaseURLIsValidated(t *testing.T) {
	for text, want := range map[string]string{
		"https://Example.org:443/Play/ground": "https://example.org/Play/ground/",
		"http://example.org:80":               "http://example.org/",
		"http://[::1]:8443/":                  "http://[::1]:8443/",
		"example.org/playground":              "",
		"/playground/":                        "",
		"ftp://example.org":                   "",
		"https://example.org//x":              "",
		"https://example.org/../x":            "",
		"https://example.org/a;b":             "",
		"https://example.org/?a":              "",
		"https://user@example.org":            "",
		"https://example.org\n":               "",
	} {
		var base server.BaseURL
		if err := base.Set(text); base.String() != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q and %v, want %q", text, base.String(), err, want)
		}
	}
}

func TestASubPathCannotShadowARoute(t *testing.T) {
	config := server.DefaultConfig()
	config.DataDir = t.TempDir()
	apptest.Under(t, "https://example.org/lab/")(&config)
	if _, err := server.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), "cannot begin with /lab") {
		t.Errorf("got %v", err)
	}
}

func TestUnderASubPath(t *testing.T) {
	app := apptest.Start(t, apptest.Under(t, "https://example.org/playground/"))
	for _, prefix := range []string{"/playground", ""} { // as proxies that keep it and strip it
		home := app.Student().Get(prefix).Want(http.StatusOK)
		if cookie := home.Header.Get("Set-Cookie"); !strings.Contains(cookie, "Path=/playground;") || !strings.Contains(cookie, "Secure") {
			t.Errorf("the cookie is %s", cookie)
		}
		student := app.Student().With("X-Tempano-Session", strings.Repeat("a", 32)).With("Origin", "https://example.org")
		step := student.Post(prefix + "/lessons/add-column/steps/create").Want(http.StatusSeeOther)
		if to := step.Header.Get("Location"); to != "/playground/lessons/add-column/steps/create#item-create--result" {
			t.Errorf("redirected to %s", to)
		}
		for _, path := range []string{"/", "/lab", "/lessons/add-column", "/missing"} {
			for _, node := range student.Get(prefix + path).Find("body *, head *").Nodes {
				for _, attribute := range node.Attr {
					if strings.HasPrefix(attribute.Val, "/") && !strings.HasPrefix(attribute.Val, "/playground/") {
						t.Errorf("%s has %s=%q", path, attribute.Key, attribute.Val)
					}
				}
			}
		}
		student.Post(prefix+"/lab/share").Want(http.StatusOK, "https://example.org/playground/s/")
		student.With("Origin", "https://other.example").Post(prefix + "/lab/reset").Want(http.StatusForbidden)
	}
}

func TestFrameAncestorsAreValidated(t *testing.T) {
	for text, want := range map[string]string{
		"https://A.example/, http://*.b.example:8080  self": "https://a.example http://*.b.example:8080 'self'",
		"a.example":                       "",
		"https://a.example/guide":         "",
		"https://a.example; script-src *": "",
		"'unsafe-inline'":                 "",
	} {
		var ancestors server.FrameAncestors
		if err := ancestors.Set(text); ancestors.String() != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q and %v, want %q", text, ancestors.String(), err, want)
		}
	}
}
