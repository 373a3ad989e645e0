package scripts

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"tempano/sandbox/python/pytest"
	"tempano/server/internal/apptest"
	"tempano/server/internal/identity"
)

type driver struct {
	in  *json.Encoder
	out *json.Decoder
}

// sharedDriver ends when its input closes, which is when the test binary exits. -I
// and -S keep it from seeing the real libraries.
var sharedDriver = sync.OnceValues(func() (*driver, error) {
	libraries, err := filepath.Abs("../../static/python")
	if err != nil {
		return nil, err
	}
	python := cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")
	command := exec.CommandContext(context.Background(), python, "-I", "-S", "-B", "driver.py", libraries)
	command.Stderr = os.Stderr
	in, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &driver{json.NewEncoder(in), json.NewDecoder(out)}, command.Start()
})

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
	return &editor{t: t, student: student, path: path, folder: t.TempDir()}
}

// emptyLab opens a new student's lab, with no table.
func emptyLab(t *testing.T, app *apptest.App) *editor {
	t.Helper()
	e := openEditor(t, app.Student(), "/lab/code")
	e.student.HTMX().Post("/lab/code/restart").Want(http.StatusOK)
	return e
}

type ending struct {
	Traceback  string
	Line       int
	Report     json.RawMessage
	Namespaces []string
}

// ran is a run that has ended, and the result that the page then shows.
type ran struct {
	ending
	Printed string
	Result  apptest.Reply
}

func (e *editor) run(code string) (r ran) {
	e.t.Helper()
	d, err := sharedDriver()
	if err != nil {
		e.t.Fatal(err)
	}
	id := identity.NewToken()
	err = d.in.Encode(map[string]any{"code": code, "run": id, "folder": e.folder, "namespaces": e.namespaces})
	for err == nil {
		var message struct {
			Call, Printed string
			Ended         *ending
		}
		err = d.out.Decode(&message)
		r.Printed += message.Printed
		switch {
		case message.Call != "":
			err = d.in.Encode(e.call(message.Call))
		case message.Ended != nil:
			r.ending, e.namespaces = *message.Ended, message.Ended.Namespaces
			r.Result = e.student.HTMX().Post(e.path+"/result", "run", id, "report", string(r.Report)).Want(http.StatusOK)
			return r
		}
	}
	e.t.Fatalf("Python stopped: %v\n%s", err, code)
	return r
}

func (e *editor) call(body string) string {
	if e.loseReplies {
		e.student.PostJSON(e.path+"/call", body)
	}
	reply := e.student.PostJSON(e.path+"/call", body)
	return fmt.Sprint(reply.Status, " ", reply.Body)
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
