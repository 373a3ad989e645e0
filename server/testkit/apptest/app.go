// Package apptest runs the real server for tests, on loopback, with a real
// engine and a real database in a temporary folder.
package apptest

import (
	"io/fs"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/server"
)

// App is a running playground.
type App struct {
	URL    string
	Config server.Config
	Server *server.Server

	t       testing.TB
	web     *httptest.Server
	elapsed atomic.Int64
	trap    atomic.Pointer[trap]
}

// Start serves the built-in lessons until the test ends.
func Start(t testing.TB, options ...func(*server.Config)) *App {
	t.Helper()
	app := &App{t: t, Config: server.DefaultConfig()}
	app.Config.DataDir = t.TempDir()
	app.Config.Lessons = builtin(t)
	app.Config.Now = func() time.Time { return time.Now().Add(time.Duration(app.elapsed.Load())) }
	app.Config.WatchOp = app.watchOp
	app.Config.WorkerTime = time.Hour // so that a held request keeps its worker on a slow machine too
	for _, option := range options {
		option(&app.Config)
	}
	app.listen("127.0.0.1:0")
	t.Cleanup(app.Stop)
	return app
}

var loadBuiltin = sync.OnceValues(func() (lessons.Module, []lessons.Problem) { return lessons.Load(lessons.Builtin()) })

// builtin loads the built-in lessons once for all the tests of a package.
func builtin(t testing.TB) lessons.Module {
	t.Helper()
	module, problems := loadBuiltin()
	if problems != nil {
		t.Fatal(problems)
	}
	return slices.Clone(module)
}

// Elsewhere stands for a server in another process. The caller sets its URL.
func Elsewhere(t testing.TB, dataDir string) *App {
	return &App{t: t, Config: server.Config{DataDir: dataDir}}
}

// Lessons loads a folder of lessons that must be sound.
func Lessons(t testing.TB, folder fs.FS) lessons.Module {
	t.Helper()
	module, problems := lessons.Load(folder)
	if problems != nil {
		t.Fatal(problems)
	}
	return module
}

func (a *App) listen(address string) {
	a.t.Helper()
	var err error
	if a.Server, err = server.New(a.t.Context(), a.Config); err != nil {
		a.t.Fatal(err)
	}
	listener, err := new(net.ListenConfig).Listen(a.t.Context(), "tcp", address)
	if err != nil {
		a.t.Fatal(err)
	}
	a.web = httptest.NewUnstartedServer(a.Server)
	_ = a.web.Listener.Close()
	a.web.Listener = listener
	a.web.Start()
	a.URL = a.web.URL
}

// Stop stops the server, if it is running.
func (a *App) Stop() {
	if a.web == nil {
		return
	}
	a.web.CloseClientConnections()
	a.web.Close()
	a.web = nil
	if err := a.Server.Close(); err != nil {
		a.t.Error(err)
	}
}

// Restart starts the server again, with Config, at the same address.
func (a *App) Restart() {
	a.t.Helper()
	a.Stop()
	a.listen(strings.TrimPrefix(a.URL, "http://"))
}

// Wait moves the server's clock on, and lets it delete what has expired.
func (a *App) Wait(d time.Duration) {
	a.t.Helper()
	a.elapsed.Add(int64(d))
	if err := a.Server.Sweep(a.t.Context()); err != nil {
		a.t.Fatal(err)
	}
}

// Warehouses lists the folders of the warehouses on disk.
func (a *App) Warehouses() []string {
	a.t.Helper()
	folders, err := filepath.Glob(filepath.Join(a.Config.DataDir, "warehouses", "*"))
	if err != nil {
		a.t.Fatal(err)
	}
	return folders
}

// OnDisk finds a file that a state names, in whichever warehouse holds it.
func (a *App) OnDisk(path string) string {
	a.t.Helper()
	for _, folder := range a.Warehouses() {
		if _, err := os.Stat(filepath.Join(folder, path)); err == nil {
			return filepath.Join(folder, path)
		}
	}
	a.t.Fatalf("no warehouse holds %s", path)
	return ""
}
