package foreign_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tempano/sandbox"
	"tempano/server"
	"tempano/server/cli"
	"tempano/server/testkit/apptest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t testing.TB, args ...string) (code int, output string) {
	var out strings.Builder
	code = cli.Run(t.Context(), cli.Console{Out: &out, Err: &out, Getenv: func(string) string { return "" }}, args)
	return code, out.String()
}

type printed struct {
	Tables []sandbox.State
	Unread sandbox.Gaps
}

// inspect runs `tempano inspect --json`.
func inspect(t testing.TB, path string, flags ...string) (all printed) {
	t.Helper()
	code, output := run(t, append([]string{"inspect", "--json", path}, flags...)...)
	decoder := json.NewDecoder(strings.NewReader(output))
	decoder.UseNumber()
	if err := decoder.Decode(&all); code != 0 || err != nil {
		t.Fatalf("exit %d, %v: %.2000s", code, err, output)
	}
	return all
}

func (p printed) table(t testing.TB, name string) sandbox.State {
	t.Helper()
	for _, state := range p.Tables {
		if state.Table == name {
			return state
		}
	}
	t.Fatalf("no table %s among %d; unread: %v", name, len(p.Tables), p.Unread)
	return sandbox.State{}
}

// serve serves the inspector's pages, and returns a browser that reads them in English.
func serve(t testing.TB, path string) *apptest.Client {
	config := server.DefaultInspectConfig()
	config.Path = path
	inspector := server.NewInspector(config)
	web := httptest.NewServer(inspector)
	t.Cleanup(func() {
		web.Close()
		check(t, inspector.Close())
	})
	app := apptest.Elsewhere(t, "no path is secret here")
	app.URL = web.URL
	return inEnglish(app.Student())
}

func inEnglish(c *apptest.Client) *apptest.Client { return c.With("X-Tempano-Language", "en") }

func sorted(rows [][]sandbox.Value) (lines []string) {
	for _, row := range rows {
		lines = append(lines, sandbox.JSONText(row))
	}
	return slices.Sorted(slices.Values(lines))
}

// wantWhole checks that all of a table was read, and that it has those rows.
func wantWhole(t testing.TB, state sandbox.State, rows [][]sandbox.Value) {
	t.Helper()
	if diff := cmp.Diff(sorted(rows), sorted(state.Rows), cmpopts.EquateEmpty()); diff != "" || state.RowCount != len(rows) || state.Sampled || state.Unread != nil {
		t.Errorf("%s has %d rows, and left unread %v\n-want +got\n%s", state.Table, state.RowCount, state.Unread, diff)
	}
}

func rowsOf(t testing.TB, text string) (rows [][]sandbox.Value) {
	t.Helper()
	check(t, sandbox.DecodeJSON([]byte(text), &rows))
	return rows
}

// wantGap checks that something whose name ends so is named as unread, for that reason.
func wantGap(t testing.TB, gaps sandbox.Gaps, reason sandbox.GapReason, ending string) {
	t.Helper()
	if !slices.ContainsFunc(gaps, func(gap sandbox.Gap) bool { return gap.Reason == reason && strings.HasSuffix(gap.Name, ending) }) {
		t.Errorf("unread is %v, want %s for %s", gaps, reason, ending)
	}
}

// files is a folder in memory, by path.
type files map[string][]byte

func readFiles(t testing.TB, folder fs.FS) files {
	t.Helper()
	all := files{}
	check(t, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name], err = fs.ReadFile(folder, name)
		}
		return err
	}))
	return all
}

func (f files) write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	return dir
}

func (f files) zip(t testing.TB) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range f {
		entry, err := archive.Create(name)
		check(t, err)
		_, err = entry.Write(content)
		check(t, err)
	}
	check(t, archive.Close())
	return packed.String()
}

func (f files) renamed(rename func(string) string) files {
	moved := files{}
	for name, content := range f {
		if name = rename(name); name != "" {
			moved[name] = content
		}
	}
	return moved
}

// labWith runs ops in a new lab, and returns its warehouse and its state.
func labWith(t testing.TB, app *apptest.App, ops ...string) (files, sandbox.State) {
	t.Helper()
	student := app.Student()
	student.PostJSON("/lab/load", `{"version":3,"ops":[`+strings.Join(ops, ",")+`]}`).Want(http.StatusOK)
	body := student.Get("/lab/warehouse.zip").Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	check(t, err)
	return readFiles(t, archive), student.State("/lab")
}

const (
	createOrders = `{"op":"create_table","table":"shop.orders","columns":[{"name":"id","type":"long","required":true},{"name":"city","type":"string"}]}`
	firstRows    = `{"op":"append","rows":[{"id":1,"city":"Lima"},{"id":2,"city":"Quito"},{"id":3,"city":"Bogotá"}]}`
	moreRows     = `{"op":"append","rows":[{"id":4,"city":"Lima"},{"id":5,"city":"Cusco"}]}`
)

// everyKindOfFile leaves a table with position deletes, an equality delete and a deletion vector.
var everyKindOfFile = []string{
	createOrders, firstRows, moreRows,
	`{"op":"set_properties","set":{"write.delete.mode":"merge-on-read"}}`,
	`{"op":"delete","where":"id = 2"}`,
	`{"op":"upsert","on":["id"],"equality":true,"rows":[{"id":1,"city":"Cali"}]}`,
	`{"op":"upgrade_format","to":3}`,
	`{"op":"delete","where":"id = 5"}`,
}

// openEverything follows each link of a page, and of what that opens, and returns how many there were.
func openEverything(t testing.TB, c *apptest.Client, page string, statuses ...int) int {
	t.Helper()
	seen := map[string]bool{}
	for waiting := []apptest.Reply{c.Get(page).Want(http.StatusOK)}; len(waiting) > 0; waiting = waiting[1:] {
		for _, link := range waiting[0].Find("a[hx-get]").EachIter() {
			if path := link.AttrOr("href", ""); !seen[path] {
				seen[path] = true
				reply := c.HTMX().Get(link.AttrOr("hx-get", ""))
				if !slices.Contains(statuses, reply.Status) {
					reply.Want(http.StatusOK)
				}
				waiting = append(waiting, reply)
			}
		}
	}
	return len(seen)
}
