package e2e_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

// link is a connection to the playground that a test can spoil.
type link struct {
	URL   string
	fault atomic.Pointer[linkFault]
}

// linkFault deals with a request, and reports false to let it through.
type linkFault func(http.ResponseWriter, *http.Request) bool

func newLink(t *testing.T, app *apptest.App) *link {
	l := &link{}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := l.fault.Load(); fault == nil || !(*fault)(w, r) {
			app.Server.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() { front.CloseClientConnections(); front.Close() })
	l.URL = front.URL
	return l
}

func (l *link) spoil(fault linkFault) { l.fault.Store(&fault) }

func (l *link) repair() { l.fault.Store(nil) }

// cut drops the posts whose paths have that ending.
func (l *link) cut(ending string) {
	l.spoil(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, ending) {
			panic(http.ErrAbortHandler)
		}
		return false
	})
}

func waitForCode(page *browsertest.Page, code string) {
	page.WaitJS(`document.querySelector('.prism-code-editor textarea')?.value === "` + code + `"`)
}

func waitUntilSaved(page *browsertest.Page) {
	page.WaitJS(`!Object.keys(localStorage).some((key) => key.startsWith("tempanoCode"))`)
}

// runWithoutPython sends all that Run sends before it would download Python.
func runWithoutPython(page *browsertest.Page) {
	page.WaitFor(".prism-code-editor")
	page.Eval(`WebAssembly = undefined`, nil)
	page.Click("#code-run")
	page.WaitFor(`[data-event="no_wasm"]`)
	waitUntilSaved(page)
}

func TestTypedCodeIsNeverLost(t *testing.T) {
	t.Parallel()
	link := newLink(t, apptest.Start(t))
	browser := browsertest.New(t, phone)
	older := browser.Open(link.URL + "/lab/code")
	page := browser.Open(link.URL + "/lab/code")

	// The reload comes before any save, and its own save is lost.
	link.cut("/code")
	pasteCode(page, "at_once = 1")
	page.Reload()
	waitForCode(page, "at_once = 1")
	link.repair()

	page.SetOffline(true)
	pasteCode(page, "offline = 2")
	page.WaitFor(`[data-event="unsaved"]`)
	link.cut("/code")
	page.SetOffline(false)
	page.Go(link.URL + "/")
	link.repair()
	page.Go(link.URL + "/lab/code")
	waitForCode(page, "offline = 2")
	waitUntilSaved(page)

	page.Click("#code-restore")
	page.WaitText(".prism-code-editor", "load_catalog")
	runWithoutPython(page)
	page.Reload()
	waitForCode(page, "offline = 2")

	runWithoutPython(older)
	page.Reload()
	waitForCode(page, "offline = 2")

	pasteCode(older, "older = 3")
	older.Click("#code-earlier summary")
	older.WaitText("#code-earlier pre", "offline = 2")
	assertSound(older)
	older.Click("#code-earlier button")
	waitForCode(older, "offline = 2")
	waitUntilSaved(older)
	page.Reload()
	waitForCode(page, "offline = 2")
	page.Click("#code-earlier summary")
	page.WaitText("#code-earlier pre", "older = 3")
}

func TestRunBeforeAFrameHasLoadedKeepsTheCode(t *testing.T) {
	t.Parallel()
	link := newLink(t, apptest.Start(t))
	frame := browsertest.New(t, phone).Open(link.URL + "/embed/lab/code")
	pasteCode(frame, "mine = 1")
	waitUntilSaved(frame)

	loaded := make(chan struct{})
	link.spoil(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Header.Get("HX-Request") != "" {
			select {
			case <-loaded:
			case <-r.Context().Done():
			}
		}
		return false
	})
	frame.Reload()
	runWithoutPython(frame)
	close(loaded)
	waitForCode(frame, "mine = 1")
}

func TestARunSurvivesABadConnection(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	link := newLink(t, apptest.Start(t))
	page := browsertest.New(t, phone).Open(link.URL + "/lab/code")
	opening, _, _ := strings.Cut(threeScripts(t)[2], "files_before")
	appendRow := opening + `import pyarrow as pa
table.append(pa.Table.from_pylist([{"store_id": "S9", "store_name": "n", "city": "c"}], schema=table.schema().as_arrow()))
print("rows:", table.scan().count())`

	// Run comes straight after Stop, and the old worker reports an error as it ends.
	page.Eval(`Worker = class extends Worker {
		postMessage(message) { super.postMessage(message); setTimeout(() => window.ending?.dispatchEvent(new Event("error"))) }
		terminate() { super.terminate(); window.ending = this }
	}; true`, nil)
	pasteCode(page, "print('dentro')\nwhile True: pass")
	page.Click("#code-run")
	waitForPython(page)
	page.WaitText("output", "dentro")
	pasteCode(page, "print('otra vez')")
	page.Eval(`document.getElementById("code-stop").click(); setTimeout(() => document.getElementById("code-run").click())`, nil)
	page.WaitFor(`#code-console:has([data-event="stopped"][hidden])`)
	wantPrinted(t, waitForRun(page, "done"), "otra vez")

	link.cut("/result")
	wantPrinted(t, runCode(page, appendRow, "done"), "rows: 4")
	page.WaitText("[data-transient]", "dos veces")
	link.repair()
	wantPrinted(t, runCode(page, appendRow, "done"), "rows: 4")
	wantPrinted(t, runCode(page, appendRow, "done"), "rows: 5")

	link.spoil(func(_ http.ResponseWriter, r *http.Request) bool {
		hangs := strings.HasSuffix(r.URL.Path, "/call") || strings.HasSuffix(r.URL.Path, "/result")
		if hangs {
			_, _ = io.Copy(io.Discard, r.Body) // only then does the context end when the browser leaves
			<-r.Context().Done()
		}
		return hangs
	})
	// The clock is sped up, so that the test need not wait 30 s.
	page.Eval(`window.wait = setTimeout; window.setTimeout = (f, ms, ...rest) => wait(f, ms === 30000 ? 2000 : ms, ...rest)`, nil)
	runCode(page, appendRow, "error")
	page.WaitFor(`#code-console:has([data-event="timeout"][hidden]) [data-event="no_answer"]`)
	page.Eval(`window.setTimeout = wait`, nil)
	link.repair()
	wantPrinted(t, runCode(page, appendRow, "done"), "rows: 6")
	page.WaitFor("#code-result [data-verdict]")
}
