package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const formPage = `<!doctype html><html lang="es"><title>Formulario</title>
<form method="post" action="/echo" enctype="multipart/form-data" style="margin-top: 2000px">
<p><label>Nombre <input name="name" value="old"></label>
<p><label>Tipo <select name="type"><option>int<option>date</select></label>
<p><label>Archivo <input type="file" name="file"></label>
<p><button>Enviar</button></form>
<p><a id="save" href="/rows" download="rows.csv">Descargar</a> <a id="open" href="/rows" target="_blank">Abrir</a>
<p id="script">off</p><script>document.getElementById("script").textContent = "on"</script>`

const hostPage = `<!doctype html><div id="host" style="margin: 1500px 40px"></div><script>
host.attachShadow({mode: "open"}).innerHTML = '<iframe loading="lazy" width="500" height="400" src="%s"></iframe>'</script>`

const faultyPage = `<!doctype html><meta http-equiv="Content-Security-Policy" content="img-src 'none'">
<img src="/rows"><pre style="width: 3000px">wide</pre><script>throw new Error("boom")</script>`

func site() http.Handler {
	mux := http.NewServeMux()
	for path, body := range map[string]string{"/form": formPage, "/faulty": faultyPage, "/rows": "a,b"} {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, body) })
	}
	mux.HandleFunc("/host", func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, hostPage, r.FormValue("src"))
	})
	mux.HandleFunc("/echo", func(w http.ResponseWriter, r *http.Request) {
		var content []byte
		if file, _, err := r.FormFile("file"); err == nil {
			content, _ = io.ReadAll(file)
		}
		_, _ = fmt.Fprintf(w, "got %s %s %s", r.FormValue("name"), r.FormValue("type"), content)
	})
	return mux
}

func serve(t *testing.T) string {
	server := httptest.NewTLSServer(site())
	t.Cleanup(server.Close)
	return server.URL
}

func fillForm(t *testing.T, page *Page) {
	t.Helper()
	if name, content := page.Download("#save"); name != "rows.csv" || string(content) != "a,b" {
		t.Errorf("downloaded %q: %q", name, content)
	}
	file := filepath.Join(t.TempDir(), "rows.csv")
	if err := os.WriteFile(file, []byte("S01"), 0o600); err != nil {
		t.Fatal(err)
	}
	page.Select("select", "date")
	page.Upload("[type=file]", file)
	page.Type("[name=name]", "país")
	page.Press("x" + kb.Enter)
	page.WaitText("body", "got paísx date S01")
	page.WaitGone("form")
}

func TestFormWithoutJavaScript(t *testing.T) {
	t.Parallel()
	url := serve(t)
	page := New(t, Options{NoJavaScript: true, IgnoreCertificateErrors: true}).OpenIsolated(url + "/form")
	if got := page.Text("#script"); got != "off" {
		t.Errorf("scripts are %s", got)
	}
	if got := page.BytesOnWire(); got < len(formPage) || got > 3*len(formPage) {
		t.Errorf("%d bytes on the wire for a page of %d", got, len(formPage))
	}
	fillForm(t, page)
	if !slices.ContainsFunc(page.Requests(), func(r Request) bool { return r.Method == http.MethodPost && r.Status == http.StatusOK }) {
		t.Errorf("no post in %v", page.Requests())
	}
}

func TestFrames(t *testing.T) {
	t.Parallel()
	url := serve(t)
	browser := New(t, Options{Dark: true, IgnoreCertificateErrors: true})
	for _, host := range []string{"guide.test", "play.test"} {
		page := browser.Open(OnHost(url, host) + "/host?src=" + OnHost(url, "play.test") + "/form")
		frame := page.Frame("iframe")
		frame.WaitJS(`matchMedia("(prefers-color-scheme: dark)").matches`)
		frame.AssertAccessible()
		frame.NewTab("#open").WaitText("body", "a,b")
		fillForm(t, frame)

		page.Go(page.URL())
		page.ScrollTo("iframe")
		frame.WaitText("#script", "on")
		page.SetOffline(true)
		frame.WaitJS(`!navigator.onLine && fetch("/rows").then(() => false, () => true)`)
		page.SetOffline(false)
		frame.WaitJS(`navigator.onLine && fetch("/rows")`)
		frame.AssertNoErrors()
	}
}

func TestCookieSettings(t *testing.T) {
	t.Parallel()
	const probe = `document.cookie = "a=1; SameSite=None; Secure";
		try { localStorage.length; document.cookie + " storage" } catch { document.cookie }`
	url := serve(t)
	for want, options := range map[string]Options{
		"a=1 storage": {},
		" storage":    {BlockThirdPartyCookies: true},
		"":            {BlockStorage: true},
	} {
		options.IgnoreCertificateErrors = true
		page := New(t, options).Open(OnHost(url, "guide.test") + "/host?src=" + OnHost(url, "play.test") + "/form")
		var got string
		page.Frame("iframe").Eval(probe, &got)
		if got != want {
			t.Errorf("%+v: a frame has %q, want %q", options, got, want)
		}
	}
}

func TestIsolatedPagesShareNoCookies(t *testing.T) {
	t.Parallel()
	url := serve(t) + "/form"
	browser := New(t, Options{IgnoreCertificateErrors: true})
	browser.Open(url).Eval(`document.cookie = "a=1"`, nil)
	browser.Open(url).WaitJS(`document.cookie === "a=1"`)
	browser.OpenIsolated(url).WaitJS(`document.cookie === ""`)
}

// spy collects the failures that a test would have had.
type spy struct {
	testing.TB
	output strings.Builder
}

func (s *spy) Logf(format string, args ...any)   { fmt.Fprintf(&s.output, format, args...) }
func (s *spy) Errorf(format string, args ...any) { s.Logf(format, args...) }
func (s *spy) Fatalf(format string, args ...any) { s.Logf(format, args...); runtime.Goexit() }

func TestFaultsAreReported(t *testing.T) {
	t.Parallel()
	page := New(t, Options{IgnoreCertificateErrors: true}).Open(serve(t) + "/faulty")
	failures := &spy{TB: t}
	page.t = failures
	done := make(chan struct{})
	go func() {
		defer close(done)
		page.AssertNoErrors()
		page.AssertNoSidewaysScroll()
		page.AssertAccessible()
		page.Eval("missing()", nil)
	}()
	<-done

	wants := []string{"console errors", "boom", "img-src", "scrolls sideways", "<pre", "missing is not defined", "/faulty\nwide"}
	if _, err := readAxe(); err == nil {
		wants = append(wants, "image-alt")
	}
	for _, want := range wants {
		if !strings.Contains(failures.output.String(), want) {
			t.Errorf("no %q in:\n%s", want, &failures.output)
		}
	}
}
