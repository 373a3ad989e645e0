package e2e_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

const codeBox = `textarea[name="code"]`

// threeScripts are create, load and evolve, which server/scripts compares with PyIceberg.
func threeScripts(t testing.TB) (scripts []string) {
	t.Helper()
	for _, name := range []string{"create", "load", "evolve"} {
		code, err := os.ReadFile("../scripts/testdata/" + name + ".py")
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, string(code))
	}
	return scripts
}

func pasteCode(page *browsertest.Page, code string) {
	page.WaitFor(".prism-code-editor")
	quoted, _ := json.Marshal(code) // text always can be
	page.Eval(`(box => { box.value = `+string(quoted)+`; box.dispatchEvent(new Event("input", {bubbles: true})) })(document.querySelector('`+codeBox+`'))`, nil)
}

const codeOutput = `document.querySelector("output")`

func waitForPython(page *browsertest.Page) {
	// On a busy machine, Python can take longer to start than one wait allows.
	for range 6 {
		page.Eval(`window.since = Date.now()`, nil)
		page.WaitJS(codeOutput + `.dataset.state !== "loading" || Date.now() - since > 30000`)
	}
}

func waitForRun(page *browsertest.Page, state string) (printed string) {
	waitForPython(page)
	page.WaitJS(`["done", "error"].includes(` + codeOutput + `.dataset.state)`)
	page.WaitFor(`#code-console:has(output[data-state="` + state + `"])`)
	page.Eval(codeOutput+`.textContent`, &printed)
	return printed
}

func runCode(page *browsertest.Page, code, state string) (printed string) {
	pasteCode(page, code)
	page.Click("#code-run")
	return waitForRun(page, state)
}

func wantPrinted(t *testing.T, printed, want string) {
	t.Helper()
	if !strings.Contains(printed, want) {
		t.Errorf("the output lacks %q:\n%.2000s", want, printed)
	}
}

func TestPythonInTheLab(t *testing.T) {
	t.Parallel()
	app, scripts := apptest.Start(t), threeScripts(t)
	page := browsertest.New(t, phone).Open(app.URL + "/lab/code")
	page.WaitText("#code-size", "6 MB")
	page.WaitFor(".prism-code-editor .token.keyword")
	assertSound(page)
	if slices.ContainsFunc(page.Requests(), func(r browsertest.Request) bool {
		return strings.Contains(r.URL, "worker.js") || strings.Contains(r.URL, "pyodide")
	}) {
		t.Error("Python was fetched before it was asked for")
	}

	// A new lab's sample table makes way for the first script's, but only once.
	wantPrinted(t, runCode(page, scripts[0], "done"), "('kiosko', 'dim_store')\ntable {\n  1: store_id: required string\n")
	page.WaitFor(`[data-note="sample_removed"]`)
	page.WaitInView("[data-verdict]")
	runCode(page, scripts[0], "error")
	page.WaitText("#code-traceback", `File "script.py", line 11`)
	page.WaitText(".pce-line.failed", "create_namespace")
	if traceback := page.Text("#code-traceback"); strings.Count(traceback, "File ") != 1 {
		t.Errorf("the traceback has lines that are not the student's:\n%s", traceback)
	}
	page.WaitFor(`[data-note="exists"] button`)
	assertSound(page)

	wantPrinted(t, runCode(page, scripts[1], "done"), "Filas: 3\n")
	wantPrinted(t, runCode(page, scripts[2], "done"), "Mismos archivos: True\nHistorial: 1 -> 1\nS01  Kiosko Centro  Bogota    country=None\n")
	page.WaitText("[data-verdict]", "country")
	page.WaitInView("[data-verdict]")
	page.WaitInView("output")
	page.WaitFor("[data-picture]")
	assertSound(page)

	opening, _, _ := strings.Cut(scripts[2], "files_before")
	wantPrinted(t, runCode(page, opening+`import datetime, hashlib, pathlib, pyarrow as pa
print("<b>ñ</b>", [p.read_bytes()[:4] for p in pathlib.Path(warehouse).rglob("*.parquet")])
print(pa.array([datetime.datetime(2025, 3, 5, tzinfo=datetime.UTC)]).to_pylist())
table.scan().to_pandas()`, "error"), "<b>ñ</b> [b'PAR1']\n[datetime.datetime(2025, 3, 5, 0, 0, tzinfo=zoneinfo.ZoneInfo(key='UTC'))]")
	page.WaitText(`[data-note="not_offered"]`, "DataScan.to_pandas")

	if printed := runCode(page, `for n in range(30_000): print("ñandú", n)`, "done"); len(printed) > 100<<10 || len(printed) < 99<<10 {
		t.Errorf("the output was cut at %d bytes", len(printed))
	}
	page.WaitFor(`[data-event="cut"]`)
	assertSound(page)

	// Python can ask its own workspace, and no other route of the playground.
	wantPrinted(t, runCode(page, fmt.Sprintf(`import js
for path in "/lab/code/call", "/lab/state.json", "/lessons/add-column/steps/load/code/call":
    request = js.XMLHttpRequest.new()
    try:
        request.open("POST", %q + path, False)
        request.send()
        print(request.status)
    except Exception:
        print("blocked")`, app.URL), "done"), "400\nblocked\nblocked\n")
	page.ForgetErrors()

	// What was committed before Stop stays, and is shown.
	pasteCode(page, opening+"table.update_schema().add_column('staff', StringType()).commit()\nprint('dentro')\nwhile True: pass")
	page.Click("#code-run")
	page.WaitText("output", "dentro")
	page.Click("#code-stop")
	waitForRun(page, "error")
	page.WaitFor(`[data-event="stopped"]`)
	page.WaitText("[data-verdict]", "staff")

	page.Reload()
	page.WaitText(".prism-code-editor", "while True")
}

func TestPythonInAnotherSitesFrame(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app := apptest.Start(t)
	site := guideTo(t, app, `<iframe `+sandboxed+` width="700" height="780" src="PLAYGROUND/embed/lab/code"></iframe>`)
	host := browsertest.New(t, browsertest.Options{BlockThirdPartyCookies: true}).Open(site)
	frame := host.Frame("iframe")
	frame.WaitFor("#frame-owner [data-owner]")
	wantPrinted(t, runCode(frame, threeScripts(t)[2], "done"), "Mismos archivos: True")
	frame.WaitText("[data-verdict]", "country")
	assertSound(frame)

	// The clock is sped up, so that the test need not wait 30 s.
	frame.Eval(`{ const wait = setTimeout; window.setTimeout = (f, ms, ...rest) => wait(f, ms === 30000 ? 500 : ms, ...rest) }`, nil)
	runCode(frame, "while True: pass", "error")
	frame.WaitText(`[data-event="timeout"]`, "30 segundos")

	host.Reload()
	frame.WaitText(".prism-code-editor", "while True")
	frame.WaitText("[data-verdict]", "country")
	assertUndisturbed(t, host)
}

func TestTheEditorByKeyboardAndWithoutPython(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, phone).Open(app.URL + "/lessons/add-column/steps/evolve/code")
	page.WaitText(".prism-code-editor", `add_column("country"`)
	pasteCode(page, "")
	page.Click(codeBox)
	page.Press("with table.upd")
	page.WaitText("#code-offered", "update_schema")
	page.Press(kb.Tab + "() as u:" + kb.Enter + "u.add_c")
	page.Click("#code-offered button")
	page.Click("#code-symbols > button:nth-of-type(3)")
	page.Press("“a”)")
	page.WaitJS(`document.querySelector('` + codeBox + `').value === 'with table.update_schema() as u:\n    u.add_column("a")'`)

	page.Click("#code-restore")
	page.WaitText(".prism-code-editor", "load_catalog")
	page.Click("#code-restore")
	page.WaitText(".prism-code-editor", `u.add_column("a")`)

	page.Eval(`window.realWebAssembly = WebAssembly; WebAssembly = undefined`, nil)
	page.Press(kb.Enter, kb.ModifierCtrl)
	page.WaitText(`[data-event="no_wasm"]`, "formularios")
	page.Click(codeBox)
	page.Press(kb.Escape)
	page.WaitJS(`document.activeElement.id === "code-run"`)
	assertSound(page)

	page.Eval(`WebAssembly = realWebAssembly; Worker = class extends Worker { constructor(_, options) { super("/static/gone.js", options) } }`, nil)
	page.Click("#code-run")
	page.WaitText(`[data-event="no_download"]`, "formularios")
}

// BenchmarkThreeScriptsInPyodide times each run in the page, from Run to its result.
func BenchmarkThreeScriptsInPyodide(b *testing.B) {
	app, scripts := apptest.Start(b), threeScripts(b)
	page := browsertest.New(b, browsertest.Options{}).Open(app.URL + "/lab/code")
	timeRun := func(code string) (milliseconds float64) {
		pasteCode(page, code)
		page.Eval(`new Promise((done) => {
			const start = performance.now(), output = document.querySelector("output");
			document.getElementById("code-form").requestSubmit();
			new MutationObserver(() => /done|error/.test(output.dataset.state) && done(performance.now() - start)).observe(output, {attributes: true});
		})`, &milliseconds)
		waitForRun(page, "done")
		return milliseconds
	}
	cold := timeRun("pass")
	times := make([][]float64, len(scripts))
	for b.Loop() {
		openMenu(page, "lab-start")
		page.Click(`#lab-start form[action$="empty"] button`)
		page.WaitText("#panel", "Está vacío")
		for i, script := range scripts {
			times[i] = append(times[i], timeRun(script))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cold, "ms/cold-start")
	for i, name := range []string{"create", "load", "evolve"} {
		slices.Sort(times[i])
		b.ReportMetric(times[i][len(times[i])/2], "ms/"+name)
	}
}
