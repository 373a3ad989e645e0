package python

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/logfile"
	"tempano/sandbox/workspace"
	"tempano/server/testkit"
	"tempano/server/testkit/pytest"
	"tempano/views/i18n"
)

var spanish = i18n.For("es").Lookup

// run is a log after the engine has run it.
type run struct {
	use      func(func(*workspace.Workspace) error) error
	tables   []sandbox.State // as the log leaves them
	entries  []sandbox.Entry
	outcomes []sandbox.Outcome
}

func replay(t *testing.T, ops []sandbox.Op) run {
	t.Helper()
	scratch, err := workspace.NewScratch(sandbox.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := scratch.Close(); err != nil {
			t.Error(err)
		}
	})
	r := run{use: func(work func(*workspace.Workspace) error) error { return scratch.Use(t.Context(), ops, work) }}
	if r.outcomes, err = scratch.Run(t.Context(), ops); err != nil {
		t.Fatal(err)
	}
	for i, op := range ops {
		r.entries = append(r.entries, sandbox.Entry{Op: op, Refusal: r.outcomes[i].Refusal})
	}
	for _, name := range r.end().Tables {
		r.must(t, func(w *workspace.Workspace) error {
			outcome, err := w.WholeAt(w.Len(), name)
			r.tables = append(r.tables, outcome.State)
			return err
		})
	}
	return r
}

func (r run) must(t *testing.T, work func(*workspace.Workspace) error) {
	t.Helper()
	if err := r.use(work); err != nil {
		t.Fatal(err)
	}
}

func (r run) withFiles(work func(*engine.Warehouse) error) error {
	return r.use(func(w *workspace.Workspace) error {
		warehouse, err := w.Warehouse()
		if err != nil {
			return err
		}
		return work(warehouse)
	})
}

// read runs a scan on a table as the run leaves it.
func (r run) read(t *testing.T, table sandbox.State, scan sandbox.Op) (result sandbox.ScanResult, err error) {
	err = r.withFiles(func(w *engine.Warehouse) error {
		result, err = w.Read(t.Context(), table, scan)
		return err
	})
	return result, err
}

// finalOutput is what printing the schema and the rows of the engine's tables gives.
func (r run) finalOutput() string {
	out := &console{translate: spanish}
	for _, table := range r.tables {
		if len(r.tables) > 1 {
			out.value("table", table.Table)
		}
		out.value("schema", schemaText(table.Schema))
		out.rows("rows", table.Schema, table.Rows)
	}
	return out.String()
}

// printed is what a snippet of the run's entries should print.
func (r run) printed(t *testing.T, s Snippet) string {
	t.Helper()
	var before sandbox.Outcome
	from, to := len(s.History), len(s.History)+len(s.Entries)
	r.must(t, func(w *workspace.Workspace) (err error) {
		before, _, err = w.Between(from, to, r.outcomes[to-1].State.Table, 0)
		return err
	})
	return s.Printed(spanish, before.State, r.outcomes[from:to])
}

// eachCase runs the conformance cases and this package's own.
func eachCase(t *testing.T, check func(*testing.T, run)) {
	t.Helper()
	pytest.Require(t)
	for _, path := range []string{"../engine/testdata/cases.json", "../engine/testdata/cases-v2.json", "testdata/cases.json"} {
		var cases []struct {
			Name string
			Log  logfile.Log
		}
		data, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &cases)
		}
		if err != nil || len(cases) == 0 {
			t.Fatalf("%s: %d cases, %v", path, len(cases), err)
		}
		for _, c := range testkit.Sample(cases, 3) {
			t.Run(c.Name, func(t *testing.T) { check(t, replay(t, c.Log.Ops)) })
		}
	}
}

func TestSnippetsPrintTheirOutput(t *testing.T) { eachCase(t, checkSnippets) }

// checkSnippets runs each op as its own script, with every print that is not
// flagged. A flag excuses the output only if it is a doubt about this op's result.
func checkSnippets(t *testing.T, r run) {
	t.Helper()
	folder := t.TempDir()
	for i := range r.entries {
		s := Snippet{History: r.entries[:i], Entries: r.entries[i : i+1], SnapshotNames: map[int]string{1: "first"}}
		p := s.plan()
		for _, printer := range printers {
			flagged := printer.differs != nil && printer.differs(p.last) != nil
			if !flagged && (printer.name != "format_version" || p.last.FormatVersion != 3) {
				s.Prints = append(s.Prints, printer.name)
			}
		}
		if flags := s.Differences()[0]; flags != nil {
			t.Logf("op %d (%s) is flagged: %v", i, r.entries[i].Op.Kind, flags)
		}
		code := s.Code(spanish)
		got, want := pytest.Run(t, folder, code), r.printed(t, s)
		if st := p.steps[0]; st.mayFail && st.Op.Kind.Writes() {
			return
		} else if got.Error != "" || (!st.mayFail && !st.inexact && pytest.Mask(got.Stdout) != pytest.Mask(want)) {
			t.Fatalf("op %d (%v):\n%s\nprinted:\n%s%s\nwant:\n%s", i, r.entries[i].Refusal, code, got.Stdout, got.Error, want)
		}
	}
}

func TestPyIcebergOpensTheArchive(t *testing.T) { eachCase(t, checkArchive) }

func checkArchive(t *testing.T, r run) {
	t.Helper()
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	if err := errors.Join(r.withFiles(func(w *engine.Warehouse) error { return w.Archive(writer) }), writer.Close()); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	files, err := zip.NewReader(bytes.NewReader(archive.Bytes()), int64(archive.Len()))
	if err == nil {
		err = os.CopyFS(folder, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	readme := ReadmeOf(r.tables, spanish)
	_, code, _ := strings.Cut(readme, "```python\n")
	code, _, _ = strings.Cut(code, "\n```\n")
	got := pytest.Run(t, folder, code)
	flagged := slices.ContainsFunc(r.tables, func(table sandbox.State) bool { return readDifferences(table) != nil })
	if want := r.finalOutput(); got.Error != "" || (!flagged && got.Stdout != want) {
		t.Errorf("the archive printed:\n%s%s\nwant:\n%s", got.Stdout, got.Error, want)
	}
}

func TestNotebookCellsRun(t *testing.T) {
	pytest.Require(t)
	r := replay(t, parseOps(t, createOp, appendOp, `{"op": "append", "rows": [{"a": 5}], "base": 0}`, addOp))
	var notebook strings.Builder
	if err := (TakeHome{Entries: r.entries}).program(spanish, nil).WriteNotebook(&notebook); err != nil {
		t.Fatal(err)
	}
	got := pytest.Run(t, t.TempDir(), `import json
notebook = json.loads(`+quote(notebook.String())+`)
cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
print(notebook["nbformat"], len(cells))
for cell in cells:
    exec("".join(cell["source"]))
`)
	// A cell to open the catalog, one for each op, and one to print.
	if want := "4 6\nRechazado: CommitFailedException\n" + r.finalOutput(); got.Error != "" || got.Stdout != want {
		t.Errorf("printed:\n%s%s\nwant:\n%s", got.Stdout, got.Error, want)
	}
}

func TestScriptStopsOnASecondRun(t *testing.T) {
	script, folder := scriptOf(t, TakeHome{Entries: parseEntries(t, createOp, appendOp)}), t.TempDir()
	first, second := pytest.Run(t, folder, script), pytest.Run(t, folder, script)
	if first.Error != "" || second.Stdout != "" || second.Error != spanish("python.script.already_ran") {
		t.Errorf("first run: %+v\nsecond run: %+v", first, second)
	}
}
