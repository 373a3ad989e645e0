package scripts

import (
	"cmp"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tempano/server/internal/cpython"
	"tempano/server/internal/identity"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

// cpythonProcess is shared by the tests, which run one at a time.
var cpythonProcess *cpython.Process

func TestMain(m *testing.M) {
	m.Run()
	if cpythonProcess != nil {
		_ = cpythonProcess.Close()
	}
}

// editor does for one student what an editor's page does.
type editor struct {
	t          *testing.T
	student    *apptest.Client
	path       string
	folder     string
	namespaces []string
	// loseReplies makes every call arrive twice, as if its first reply had been lost.
	loseReplies bool
}

func openEditor(t *testing.T, student *apptest.Client, path string) *editor {
	t.Helper()
	pytest.Require(t)
	if cpythonProcess == nil {
		var err error
		if cpythonProcess, err = cpython.Start(context.Background(), cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")); err != nil {
			t.Fatal(err)
		}
	}
	return &editor{t: t, student: student, path: path, folder: t.TempDir()}
}

// emptyLab opens a new student's lab, with no table.
func emptyLab(t *testing.T, app *apptest.App) *editor {
	t.Helper()
	e := openEditor(t, app.Student(), "/lab/code")
	e.student.HTMX().Post("/lab/code/restart").Want(http.StatusOK)
	return e
}

// ran is a run that has ended, and the result that the page then shows.
type ran struct {
	cpython.Ending
	Result apptest.Reply
}

func (e *editor) run(code string) ran {
	e.t.Helper()
	script := cpython.Script{Code: code, Run: identity.NewToken(), Folder: e.folder, Namespaces: e.namespaces}
	ending, err := cpythonProcess.Run(script, 5*time.Minute, e.call)
	if err != nil {
		e.t.Fatalf("%v\n%s", err, code)
	}
	e.namespaces = ending.Namespaces
	return ran{ending, e.student.HTMX().Post(e.path+"/result", "run", script.Run, "report", string(ending.Report)).Want(http.StatusOK)}
}

func (e *editor) call(body string) (int, string) {
	if e.loseReplies {
		e.student.PostJSON(e.path+"/call", body)
	}
	reply := e.student.PostJSON(e.path+"/call", body)
	return reply.Status, reply.Body
}

// mustRun is run for code that must reach its end.
func (e *editor) mustRun(code string) ran {
	e.t.Helper()
	r := e.run(code)
	if r.Traceback != "" {
		e.t.Errorf("%s failed:\n%s", e.path, r.Traceback)
	}
	return r
}

// shownCode is what the editor's page has in its textarea.
func (e *editor) shownCode() string {
	return e.student.Get(e.path).Want(http.StatusOK).Find("textarea[name=code]").Text()
}

func readScript(t *testing.T, name string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

var (
	fileNames = regexp.MustCompile(`(?:snap-)?[0-9a-f-]{36,}(?:-m\d+)?(\.parquet|\.metadata\.json|\.avro)`)
	ids       = regexp.MustCompile(`\b\d{15,19}\b`)
	times     = regexp.MustCompile(`\b1\d{12}\b`)
)

// mask hides only what differs on every run: file names, snapshot ids and times.
func mask(output string) string {
	return times.ReplaceAllString(ids.ReplaceAllString(fileNames.ReplaceAllString(output, "FILE$1"), "ID"), "TIME")
}

var warningLines = regexp.MustCompile(`(?m)^script\.py:\d+: UserWarning: .*\n  .*\n`)

// withoutWarnings leaves what went to the standard output. The editor shows both streams as one.
func withoutWarnings(printed string) string { return warningLines.ReplaceAllString(printed, "") }

func wantSame(t *testing.T, what, got, want string) {
	t.Helper()
	if got == want {
		return
	}
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	same := 0
	for same < min(len(gotLines), len(wantLines))-1 && gotLines[same] == wantLines[same] {
		same++
	}
	t.Errorf("%s, from line %d:\n got: %.1500s\nwant: %.1500s", what, same+1, strings.Join(gotLines[same:], "\n"), strings.Join(wantLines[same:], "\n"))
}
