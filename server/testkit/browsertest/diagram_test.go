package browsertest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"tempano/server/testkit/browsertest"
	"tempano/static"
)

const diagramPage = `<!doctype html><html lang="es"><meta charset="utf-8"><title>Diagramas</title>
<meta name="mermaid" content="/sub%s"><link rel="stylesheet" href="/sub%s"><script type="module" src="/start.js"></script>
<details><summary>Ver</summary>%s</details>`

const diagramFigure = `<figure class="diagram" id="%s" data-diagram><div class="diagram-canvas" data-failed-text="Sin dibujo"></div>
<details><summary>Fuente</summary><pre><code data-diagram-source>%s</code></pre></details></figure>`

// openDiagrams shows three diagrams, folded away, under a sub-path and a strict
// policy. While dropChunk is true, the server fails one of Mermaid's chunks.
func openDiagrams(t *testing.T, dropChunk *atomic.Bool) *browsertest.Page {
	t.Helper()
	figures := fmt.Sprintf(diagramFigure, "chain", "flowchart LR\naccTitle: Cadena\nschema_before --> schema_after --> current_snapshot --> manifest_list --> manifest_file --> parquet_file") +
		fmt.Sprintf(diagramFigure, "wide", "flowchart TB\naccTitle: Ancho\na --> "+strings.Repeat("m", 18)+" & "+strings.Repeat("w", 18)) +
		fmt.Sprintf(diagramFigure, "broken", "flowchart TB\na --> [")
	mux := http.NewServeMux()
	mux.HandleFunc("/sub/static/", func(w http.ResponseWriter, r *http.Request) {
		if dropChunk.Load() && strings.HasSuffix(r.URL.Path, "/diagram-flowchart.mjs") {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		http.StripPrefix("/sub", static.Handler()).ServeHTTP(w, r)
	})
	mux.HandleFunc("/start.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = fmt.Fprintf(w, `import {watchDiagrams} from "/sub%s"; watchDiagrams(); watchDiagrams()`, static.Path("js/diagram.js"))
	})
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:")
		_, _ = fmt.Fprintf(w, diagramPage, static.Path(static.Mermaid), static.Path("app.css"), figures)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return browsertest.New(t, browsertest.Options{Width: 360}).Open(server.URL)
}

func TestDiagramsAreDrawnOnDemandToFit(t *testing.T) {
	t.Parallel()
	page := openDiagrams(t, new(atomic.Bool))
	page.Eval(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))`, nil)
	for _, request := range page.Requests() {
		if strings.Contains(request.URL, "mermaid") {
			t.Errorf("%s was fetched with no diagram in view", request.URL)
		}
	}

	page.Click("summary")
	page.WaitFor(`#chain[data-state="drawn"] .diagram-canvas svg`)
	page.WaitFor(`#wide[data-state="drawn"] svg`)
	page.WaitJS(`[...document.querySelectorAll("svg text")].every((text) => text.getBoundingClientRect().right <= innerWidth)`)
	page.WaitJS(`[...document.querySelectorAll("#chain text")].every((text) => text.getScreenCTM().a * parseFloat(getComputedStyle(text).fontSize) > 11.9)`)
	page.WaitText(`#broken[data-state="failed"]`, "Sin dibujo")
	page.AssertNoSidewaysScroll()

	page.Resize(1280, 800)
	page.WaitJS(`(({width, height}) => width > height)(document.querySelector("#chain svg").viewBox.baseVal)`)
	page.WaitJS(`document.querySelector("#wide svg").getScreenCTM().a > 0.99`)
	page.Resize(768, 800)
	page.WaitJS(`(({width, height}) => width < height)(document.querySelector("#chain svg").viewBox.baseVal)`)
	page.AssertNoErrors()
}

func TestDiagramsRecoverFromALostChunk(t *testing.T) {
	t.Parallel()
	var dropChunk atomic.Bool
	dropChunk.Store(true)
	page := openDiagrams(t, &dropChunk)
	page.Click("summary")
	page.WaitText(`#chain[data-state="failed"]`, "Sin dibujo")

	dropChunk.Store(false)
	page.SetOffline(true)
	page.WaitJS("!navigator.onLine")
	page.SetOffline(false)
	page.WaitText(`#chain[data-state="drawn"]`, "schema_after")
}
