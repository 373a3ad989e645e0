package e2e_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

// guide is a site of its own that embeds the playground, under the strictest
// policy that the manual allows. PLAYGROUND in its page is the playground's URL.
func guide(t *testing.T, start func(http.Handler) *httptest.Server, playground, body string) string {
	t.Helper()
	return guideOn(t, "guide.test", start, playground, body)
}

func guideOn(t *testing.T, host string, start func(http.Handler) *httptest.Server, playground, body string) string {
	t.Helper()
	site := start(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; img-src data:; script-src %[1]s/embed.js; frame-src %[1]s/", playground))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, `<!DOCTYPE html><html lang="es"><title>Guía</title><link rel="icon" href="data:,">`+
			`<meta name="viewport" content="width=device-width">`+strings.ReplaceAll(body, "PLAYGROUND", playground))
	}))
	t.Cleanup(site.Close)
	return browsertest.OnHost(site.URL, host)
}

func guideTo(t *testing.T, app *apptest.App, body string) string {
	t.Helper()
	return guide(t, httptest.NewServer, browsertest.OnHost(app.URL, "playground.test"), body)
}

const (
	embedScript = `<script src="PLAYGROUND/embed.js"></script>`
	oneElement  = embedScript + `<tempano-lesson id="a" lesson="add-column" step="create"><p id="own">El código</p></tempano-lesson>`
	sandboxed   = `sandbox="allow-scripts allow-same-origin allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox"`
	threeFrames = `<iframe id="a" width="400" height="700" src="PLAYGROUND/embed/add-column/create"></iframe>
		<iframe id="b" ` + sandboxed + ` width="400" height="700" src="PLAYGROUND/embed/add-column/evolve"></iframe>
		<iframe id="c" ` + sandboxed + ` width="400" height="700" src="PLAYGROUND/embed/add-column/evolve?view=diagram"></iframe>`
)

// shownFrame waits for an element's frame to take the place of its content.
func shownFrame(host *browsertest.Page, element string) *browsertest.Page {
	host.ScrollTo(element)
	host.WaitJS(`(frames => frames.length === 1 && frames[0].offsetHeight > 0)(document.querySelectorAll("` + element + ` iframe"))`)
	return host.Frame(element + " iframe")
}

// waitFitted waits until a frame is as tall as its content, and returns that height.
func waitFitted(frame *browsertest.Page) (height int) {
	frame.WaitJS(`Math.abs(innerHeight - document.documentElement.offsetHeight) <= 1`)
	frame.Eval(`innerHeight`, &height)
	return height
}

func recordEvents(host *browsertest.Page) {
	host.Eval(`window.events = [];
		for (const name of ["step", "lesson"]) document.addEventListener("tempano:" + name + "-completed", (e) => events.push(e.detail.step ?? name))`, nil)
}
