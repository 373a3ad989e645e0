package server_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

const frameToken = "0123456789abcdef0123456789abcdef"

// inFrame is a browser asking as a frame's script does.
func inFrame(browser *apptest.Client) *apptest.Client {
	return browser.HTMX().With("X-Tempano-Session", frameToken)
}

func TestOnlyEmbedsCanBeFramed(t *testing.T) {
	for listed, want := range map[string]string{"": "", "https://guide.example": "'self' https://guide.example"} {
		student := apptest.Start(t, apptest.FramedBy(t, listed)).Student()
		ancestors := func(path string) (sources, legacy string) {
			header := student.Get(path).Header
			_, sources, _ = strings.Cut(header.Get("Content-Security-Policy"), "frame-ancestors ")
			sources, _, _ = strings.Cut(sources, ";")
			return sources, header.Get("X-Frame-Options")
		}
		for _, path := range []string{"/embed/lab", "/embed/add-column", "/embed/add-column/load", "/embed/missing", "/embed/a/b/c"} {
			if sources, legacy := ancestors(path); sources != want || legacy != "" {
				t.Errorf("%s: got %q and %q, want %q", path, sources, legacy, want)
			}
		}
		for _, path := range []string{"/", "/lab", "/embed", "/embed/", "/embedded", "/lessons/add-column", "/arrive"} {
			if sources, legacy := ancestors(path); sources != "'none'" || legacy != "DENY" {
				t.Errorf("%s: got %q and %q", path, sources, legacy)
			}
		}
		student.Get("/embed/add-column/missing").Want(http.StatusNotFound, "no existe").Lacks("site-header")
	}
}

func TestLookingAtAnEmbedMakesNothing(t *testing.T) {
	app := apptest.Start(t)
	paths := []string{"/embed/lab", "/embed/lab/code"}
	for _, lesson := range app.Config.Lessons {
		paths = append(paths, "/embed/"+lesson.ID, "/embed/"+lesson.ID+"?view=diagram")
		for _, item := range lesson.Items() {
			paths = append(paths, "/embed/"+lesson.ID+"/"+item.ID, "/embed/"+lesson.ID+"/"+item.ID+"?view=diagram")
		}
	}
	for _, path := range paths {
		app.Student().Get(path).Want(http.StatusOK).Lacks("site-header", "neighbours")
		inFrame(app.Student()).Get(path).Want(http.StatusOK, "hx-partial")
	}
	if made := app.Warehouses(); made != nil {
		t.Errorf("looking made %v", made)
	}
}

func TestALookDoesNotRebuildAnIdleWarehouse(t *testing.T) {
	app := apptest.Start(t)
	frame := inFrame(app.Student())
	frame.RunSteps("add-column", "create")
	app.Wait(2 * time.Hour)
	frame.Get("/embed/add-column/create").Want(http.StatusOK, "Continuar donde quedé")
	if made := app.Warehouses(); made != nil {
		t.Errorf("looking rebuilt %v", made)
	}
	frame.Get("/embed/add-column/create?wake=true").Want(http.StatusOK, "Se creó").Lacks("Continuar donde quedé")
}

func TestFramesNeitherReadNorSetCookies(t *testing.T) {
	browser := apptest.Start(t).Student()
	browser.Get("/?lang=en")
	browser.RunSteps("add-column", "create")
	for _, reply := range []apptest.Reply{
		browser.Get("/embed/add-column/create").Want(http.StatusOK, "Ejecutar el paso 1"),
		browser.Get("/embed/add-column/create?lang=en&theme=dark").Want(http.StatusOK, "Run step 1", `data-theme="dark"`),
		browser.Get("/embed.js").Want(http.StatusOK),
		inFrame(browser).Get("/embed/add-column/create").Want(http.StatusOK, "Ejecutar el paso 1"),
		inFrame(browser).With("X-Tempano-Language", "en").Post("/lessons/add-column/steps/create").Want(http.StatusOK, "Run step 2"),
	} {
		if cookie := reply.Header.Get("Set-Cookie"); cookie != "" {
			t.Errorf("a frame was sent %s", cookie)
		}
	}
}

func TestCompletionIsReportedOnce(t *testing.T) {
	frame := inFrame(apptest.Start(t).Student())
	for _, want := range [][]string{{"add-column/create", "add-column/load"}, nil} {
		if got := frame.Post("/lessons/add-column/steps/load?catch_up=true").Header.Values("X-Tempano-Completed"); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheEmbedScriptIsSmall(t *testing.T) {
	script := apptest.Start(t).Student().With("Accept-Encoding", "gzip").Get("/embed.js").Want(http.StatusOK)
	if _, err := gzip.NewReader(bytes.NewReader([]byte(script.Body))); err != nil || len(script.Body) > 6500 {
		t.Errorf("it is %d bytes gzipped (%v)", len(script.Body), err)
	}
}

func TestTheSnippetHoldsCodeAndARealSample(t *testing.T) {
	app := apptest.Start(t, apptest.Under(t, "https://example.org/playground"))
	author := app.Student()
	page := author.Get("/embed?content=add-column/evolve&theme=dark").Want(http.StatusOK)
	for _, want := range []string{
		`<script async src="https://example.org/playground/embed.js">`, `<tempano-lesson lesson="add-column" step="evolve" theme="dark">`,
		"add_column(", "Salida de ejemplo",
	} {
		if snippet := page.Find("#snippet").Text(); !strings.Contains(snippet, want) || strings.Contains(snippet, "\n\n") {
			t.Errorf("the snippet lacks %s, or has a blank line:\n%s", want, snippet)
		}
	}
	if left := app.Warehouses(); left != nil {
		t.Errorf("the sample left %v", left)
	}
	run := inFrame(author).Post("/lessons/add-column/steps/evolve?catch_up=true")
	fileName := regexp.MustCompile(`\S+\.parquet`) // differs in every run
	sample, printed := page.Text("tempano-lesson samp"), run.Text("#item-evolve--result samp")
	if sample == "" || fileName.ReplaceAllString(sample, "") != fileName.ReplaceAllString(printed, "") {
		t.Errorf("the sample is %q, and a run prints %q", sample, printed)
	}
	for _, item := range app.Config.Lessons.Find("add-column").Items() {
		author.Get("/embed?format=mdx&content=add-column/"+item.ID).Want(http.StatusOK, `step="`+item.ID+`"`)
	}
	author.Get("/embed?content=lab&format=iframe&language=en").Want(http.StatusOK, `<iframe src="https://example.org/playground/embed/lab?lang=en"`)
	for content, want := range map[string]string{
		"lab/code":               `<tempano-lesson lesson="lab" step="code">`,
		"lab/code&format=iframe": `/playground/embed/lab/code"`,
		"_code&format=iframe":    "<tempano-code language=\"python\">\n<pre><code>import",
		"_code/all&language=en":  `data-selector=".language-python" data-lang="en"></script>`,
	} {
		if snippet := author.Get("/embed?content=" + content).Want(http.StatusOK).Find("#snippet").Text(); !strings.Contains(snippet, want) {
			t.Errorf("the snippet of %s is %s", content, snippet)
		}
	}
	author.Get("/embed?content=add-column/missing").Want(http.StatusNotFound)
}
