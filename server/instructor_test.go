package server_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

const instructorKey = "a key that is long enough"

func withKey(config *server.Config) { config.InstructorKey = instructorKey }

func bearer(app *apptest.App, key string) *apptest.Client {
	return app.Student().With("Authorization", "Bearer "+key)
}

func signedIn(app *apptest.App) *apptest.Client {
	browser := app.Student()
	browser.Post("/instructor/sign-in", "key", instructorKey).Want(http.StatusSeeOther)
	return browser
}

func TestTheFirstStartMakesAKeyForTheOwnerOnly(t *testing.T) {
	app := apptest.Start(t)
	file := app.Server.KeyFile()
	wantSame(t, "the file", file, filepath.Join(app.Config.DataDir, "instructor.key"))
	key, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(file); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file's mode is %v", info.Mode())
	}
	app.Restart()
	bearer(app, strings.TrimSpace(string(key))).Get("/instructor").Want(http.StatusOK, "Tus clases")
	bearer(app, "").Get("/instructor").Want(http.StatusUnauthorized)

	app.Config.InstructorKey = instructorKey
	app.Restart()
	bearer(app, instructorKey).Get("/instructor").Want(http.StatusOK)
	bearer(app, strings.TrimSpace(string(key))).Get("/instructor").Want(http.StatusUnauthorized)
}

func TestAShortKeyIsRefusedBeforeTheDatabaseIsTouched(t *testing.T) {
	short := " " + strings.Repeat("ñ", 19) + "\n"
	for source, configured := range map[string]string{"TEMPANO_INSTRUCTOR_KEY": short, "instructor.key": ""} {
		config := server.DefaultConfig()
		config.DataDir, config.InstructorKey = t.TempDir(), configured
		if err := os.WriteFile(filepath.Join(config.DataDir, "instructor.key"), []byte(short), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := server.New(t.Context(), config); err == nil || !strings.Contains(err.Error(), source+" is short") {
			t.Errorf("with a short key in %s: %v", source, err)
		}
		if _, err := os.Stat(filepath.Join(config.DataDir, "tempano.db")); err == nil {
			t.Error("the database was made")
		}
	}
}

// The network's address is only ever text here.
func TestLinksMadeOnLocalhostCarryTheNetworksAddress(t *testing.T) {
	const network = "http://192.0.2.7:8080"
	c := startClass(t, func(config *server.Config) { config.NetworkOrigin = func() string { return network } })
	c.instructor.Get(c.path+"/invitation").Want(http.StatusOK, network+"/join").Lacks("127.0.0.1", "--addr")
	c.join("Ana").Post("/me/code").Want(http.StatusOK, network+"/resume")

	for _, test := range []struct{ who, peer, host, want string }{
		{"the teacher", "[::1]:5000", "localhost:8080", network},
		{"a container's host", "192.0.2.1:5000", "localhost:8080", "http://localhost:8080"},
		{"a proxy", "127.0.0.1:5000", "school.test", "http://school.test"},
	} {
		request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.path+"/invitation", nil), httptest.NewRecorder()
		request.RemoteAddr, request.Host = test.peer, test.host
		request.Header.Set("Authorization", "Bearer "+instructorKey)
		c.app.Server.ServeHTTP(reply, request)
		if !strings.Contains(reply.Body.String(), test.want+"/join") {
			t.Errorf("the link that %s gets does not begin with %s", test.who, test.want)
		}
	}

	policy := c.app.Student().Get("/lab/code/worker.js").Want(http.StatusOK).Header.Get("Content-Security-Policy")
	if !strings.Contains(policy, c.app.URL) || strings.Contains(policy, network) {
		t.Errorf("Python on localhost cannot reach its own server under %s", policy)
	}
}

func TestEveryInstructorRouteNeedsTheKey(t *testing.T) {
	c := startClass(t)
	student := c.join("Ana")
	for _, path := range []string{"", "/live", "/predictions", "/invitation", "/qr.png", "/progress.csv", "/settings", "/delete", "/members/1"} {
		student.Get(c.path+path).Want(http.StatusUnauthorized, "Clave de docente").Lacks("Ana", className)
	}
	for _, path := range []string{"/settings", "/close", "/reopen", "/delete", "/members/1/open-in-lab", "/members/1/resume-code", "/members/1/remove"} {
		student.Post(c.path+path, "name", "x").Want(http.StatusUnauthorized)
	}
	student.Get("/instructor").Want(http.StatusUnauthorized).Lacks(className)
	student.With("Accept", "application/json").Post("/instructor/classes", "name", "x").Want(http.StatusUnauthorized, `"no_key"`)
	bearer(c.app, "wrong").With("Accept", "application/json").Get(c.path).Want(http.StatusUnauthorized, `"wrong_key"`)
	wantSame(t, "a poll's HX-Refresh", student.HTMX().Get(c.path+"/live").Want(http.StatusUnauthorized).Header.Get("HX-Refresh"), "true")
}

func TestSigningInLeadsOnlyToTheInstructorsPages(t *testing.T) {
	browser := apptest.Start(t, withKey).Student()
	browser.Post("/instructor/sign-in", "key", "wrong").Want(http.StatusUnauthorized, "Esa no es la clave")
	for next, want := range map[string]string{
		"/instructor/classes/X?lesson=add-column": "/instructor/classes/X?lesson=add-column",
		"//other.test/instructor":                 "/instructor",
		"/instructor/../lab":                      "/instructor",
	} {
		wantSame(t, next, browser.Post("/instructor/sign-in", "key", instructorKey, "next", next).Header.Get("Location"), want)
	}
}

func TestASessionLastsUntilItShouldEnd(t *testing.T) {
	for name, end := range map[string]func(*apptest.App, *apptest.Client){
		"signing out": func(_ *apptest.App, browser *apptest.Client) { browser.Post("/instructor/sign-out") },
		"time":        func(app *apptest.App, _ *apptest.Client) { app.Wait(12 * time.Hour) },
		"a new key":   func(app *apptest.App, _ *apptest.Client) { app.Config.InstructorKey += "2"; app.Restart() },
	} {
		t.Run(name, func(t *testing.T) {
			app := apptest.Start(t, withKey)
			browser, token := app.Student(), ""
			for _, line := range browser.Post("/instructor/sign-in", "key", instructorKey).Header.Values("Set-Cookie") {
				if cookie, _ := http.ParseSetCookie(line); cookie.Name == "tempano_instructor" && cookie.HttpOnly && cookie.SameSite == http.SameSiteStrictMode {
					token = cookie.Value
				}
			}
			// A copy of the cookie shows that it is the server that ends the session.
			copied := app.Student().With("Cookie", "tempano_instructor="+token)
			app.Restart()
			copied.Get("/instructor").Want(http.StatusOK)
			end(app, browser)
			copied.Get("/instructor").Want(http.StatusUnauthorized)
		})
	}
}
