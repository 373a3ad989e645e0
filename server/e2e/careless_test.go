package e2e_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func opsIn(page *browsertest.Page, workspace string) (ops int) {
	page.WaitGone(".htmx-request, .tap-shield")
	page.Eval(fmt.Sprintf(`fetch(%q).then((reply) => reply.json()).then((log) => log.ops.length)`, workspace+"/log.json"), &ops)
	return ops
}

func undoOf(point int) string {
	return fmt.Sprintf(`#lab-undo form[action$="/undo"]:has([name=at][value="%d"])`, point)
}

// slowDoubleTap is the longest gap that must still count as one tap.
const slowDoubleTap = 400 * time.Millisecond

func TestADoubleTapDoesOneThing(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(config *server.Config) { config.InstructorKey = instructorKey })
	browser := browsertest.New(t, phone)
	page := browser.OpenIsolated(app.URL + addColumn)
	tapTwice := func(selector, result string) { page.TapRepeatedly(selector, result, slowDoubleTap) }
	want := func(what, workspace string, ops int) {
		if got := opsIn(page, workspace); got != ops {
			t.Fatalf("%s twice left %d ops; want %d", what, got, ops)
		}
	}

	tapTwice(stepButton("create"), ".verdict")
	want("running a step", addColumn, 1)
	tapTwice(next, "section#item-load")
	want("turning the page", addColumn, 1)
	page.WaitFor("section#item-load")

	page.Go(app.URL + "/lab")
	page.Click(`form[action$="/experiments/add"] button`)
	page.WaitText(".verdict", "country")
	openTab(page, "act")
	chooseOp(page, "#lab-bench", "drop_column")
	page.Select("#lab-bench [name=name]", "city")
	tapTwice("#lab-bench .run", undoOf(4))
	page.WaitText(".verdict", "city")
	want("dropping a column", "/lab", 4)
	page.WaitJS(`document.querySelector("#lab-bench [name=name]").value === ""`)
	tapTwice(`#lab-undo form[action$="/undo"] button`, undoOf(3))
	page.WaitText(".verdict", "country")
	want("undoing", "/lab", 3)

	instructor := browser.Open(app.URL + "/instructor")
	submit(instructor, "[name=key]", instructorKey)
	instructor.Type("[name=name]", "Datos 101")
	instructor.TapRepeatedly("main .primary", ".class-code", slowDoubleTap)
	instructor.Go(app.URL + "/instructor")
	instructor.WaitJS(`document.querySelector("main").innerText.split("Datos 101").length === 2`)
}

func TestADoubleTapTurnsOnePageBeforeAnyScriptRuns(t *testing.T) {
	t.Parallel()
	target, err := url.Parse(apptest.Start(t).URL)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	var tapping sync.Mutex // page.js arrives only after the taps
	proxy.ModifyResponse = func(reply *http.Response) error {
		if strings.HasSuffix(reply.Request.URL.Path, "/page.js") {
			reply.Header.Set("Cache-Control", "no-store")
			tapping.Lock()
			defer tapping.Unlock()
		}
		return nil
	}
	slowScripts := httptest.NewServer(proxy)
	t.Cleanup(slowScripts.Close)

	noScripts := phone
	noScripts.NoJavaScript = true
	for name, options := range map[string]browsertest.Options{"slow scripts": phone, "no scripts": noScripts} {
		t.Run(name, func(t *testing.T) {
			page := browsertest.New(t, options).Open(slowScripts.URL + addColumn)
			func() {
				tapping.Lock()
				defer tapping.Unlock()
				page.TapRepeatedly(next, "section#item-load", slowDoubleTap)
			}()
			time.Sleep(500 * time.Millisecond) // a second turn would have come by now
			page.WaitFor("section#item-load")
		})
	}
}

func TestTypedTextSurvivesUntilItIsSent(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, phone).Open(app.URL + "/lab")
	const bench = "#lab-bench"
	holds := func(name, value string) {
		page.WaitJS(fmt.Sprintf(`document.querySelector('main [name=%q]')?.value === %q`, name, value))
	}

	page.Type(bench+" [name=name]", "país")
	chooseOp(page, bench, "append")
	page.Click("#lab-more")
	page.Type(bench+` [name="row.1.city"]`, "Quito")
	page.Click("a[hreflang=en]")
	page.WaitFor("html[lang=en]")
	holds("row.1.city", "Quito")
	chooseOp(page, bench, "add_column")
	holds("name", "país")

	page.Click(bench + " .run")
	page.WaitText(".verdict", "país")
	holds("name", "")
	page.Go(app.URL + "/lab")
	holds("name", "")

	page.Go(app.URL + addColumn + "/exercises/new-id")
	page.Type("[name=answer]", "Porque sí")
	page.Click("a[hreflang=es]")
	page.WaitFor("html[lang=es]")
	holds("answer", "Porque sí")

	// The next student at this browser finds none of it.
	page.Eval(`fetch("/me/sign-out", {method: "POST", body: new URLSearchParams({as: document.querySelector("[name=as]").value, confirm: "true"})}).then(() => 0)`, nil)
	page.Reload()
	holds("answer", "")
}
