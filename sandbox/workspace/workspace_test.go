package workspace_test

import (
	"database/sql"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/workspace"
)

var errJournal = errors.New("the journal is broken")

func wantRefusal(t *testing.T, err error, code sandbox.Code) {
	t.Helper()
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); !ok || refusal.Code != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func wantRefusals(t *testing.T, seen sight, want ...sandbox.Code) {
	t.Helper()
	got := make([]sandbox.Code, len(seen.records))
	for i, record := range seen.records {
		if record.Refusal != nil {
			got[i] = record.Refusal.Code
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the log's refusals are %q, want %q", got, want)
	}
}

func wantSame(t *testing.T, got, want sight) {
	t.Helper()
	if !reflect.DeepEqual(got.State, want.State) || len(got.records) != len(want.records) || got.rebuilt {
		t.Errorf("the workspace changed:\n got %+v\nwant %+v", got, want)
	}
}

func TestATagRunsOnce(t *testing.T) {
	ana := newSchool(t).student("ana")
	ana.do(run("first", add("1"), add("2")))
	before := ana.has("1 2")
	ana.do(run("first", add("3")))
	wantSame(t, ana.look(), before)
}

func TestOpsUnderOneTagAreAllOrNone(t *testing.T) {
	s := newSchool(t)
	s.config.Limits.Rows = 3
	s.restart()
	ana := s.student("ana")
	ana.do(run("first", add("1")))
	before := ana.look()

	wantRefusal(t, ana.try(run("second", add("2"), add("3 4"))), sandbox.TooManyRows)
	wantSame(t, ana.look(), before)

	s.journal.nextSave = func() error { return errJournal }
	if err := ana.try(run("second", add("2"), add("3"))); !errors.Is(err, errJournal) {
		t.Errorf("got %v", err)
	}
	wantSame(t, ana.look(), before)

	ana.do(run("second", add("2"), add("3")))
	ana.has("1 2 3")
}

func TestAPanicReleasesTheWorkspaceAndLogsNothing(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(run("first", add("1")))
	before := ana.look()
	s.journal.nextSave = func() error { panic(errJournal) }
	func() {
		defer func() { _ = recover() }()
		t.Errorf("no panic, but %v", ana.try(run("second", add("2"))))
	}()
	wantSame(t, ana.look(), before)
}

func TestACrashWhileTheCatalogIsMadeLeavesNoTrace(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.request.Seed = nil
	ana.do(run("first", `{"op": "scan"}`))
	folders, _ := filepath.Glob(filepath.Join(s.config.Dir, "*"))
	catalog, err := sql.Open("sqlite", filepath.Join(folders[0], engine.CatalogFile))
	if err == nil {
		_, err = catalog.Exec(`CREATE TABLE iceberg_tables (catalog_name, table_namespace, table_name, metadata_location)`)
		err = errors.Join(err, catalog.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	ana.do(run("second", createTable, add("1")))
	ana.has("1")
}

func TestASecondWriterMeetsTheSameEndAfterARebuild(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(run("first", `{"op": "add_column", "name": "x", "type": "int"}`))
	for _, base := range []string{"0", "3", "1"} {
		ana.do(run("from "+base, `{"op": "add_column", "name": "y", "type": "int", "base": `+base+`}`))
	}
	for range 2 {
		seen := ana.look()
		wantRefusals(t, seen, "", "", sandbox.CommitConflict, sandbox.BadBase, "")
		if want := []string{"n", "x", "y"}; !slices.Equal(seen.Columns, want) {
			t.Errorf("the columns are %v", seen.Columns)
		}
		s.expireAll()
	}
}

func TestUndoKeepsEarlierFilesAndFreesTheTag(t *testing.T) {
	ana := newSchool(t).student("ana")
	ana.do(run("first", add("1")))
	before := ana.look()
	ana.do(run("second", add("2"), `{"op": "delete", "where": "n = '1'"}`))
	ana.do(func(w *workspace.Workspace) error { return w.Truncate(2) })
	wantSame(t, ana.look(), before)
	ana.do(run("second", add("3")))
	ana.has("1 3")
}

func TestAFailedReplaceLeavesTheOldLog(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(run("first", add("1")))
	s.journal.nextSave = func() error { return errJournal }
	if err := ana.try(replace(createTable, add("1"), add("2"))); !errors.Is(err, errJournal) {
		t.Errorf("got %v", err)
	}
	if !ana.has("1").rebuilt {
		t.Error("the files are new, and the student is not told")
	}
	ana.do(replace(createTable, add("9")))
	if ana.has("9").rebuilt {
		t.Error("a loaded log counts as rebuilt")
	}
}

func TestLoadingALogHasATimeLimit(t *testing.T) {
	s := newSchool(t)
	s.config.Now = func() time.Time { return time.Unix(s.seconds.Add(10), 0) }
	s.restart()
	ana := s.student("ana")
	scans := func(n int) []string { return slices.Repeat([]string{`{"op": "scan"}`}, n) }
	ana.do(replace(append([]string{createTable, add("1")}, scans(4)...)...))
	wantRefusal(t, ana.try(replace(append([]string{createTable, add("2")}, scans(5)...)...)), sandbox.LoadTimeout)
	ana.has("1")
}

func TestARebuildIgnoresLimitsThatHaveChanged(t *testing.T) {
	s := newSchool(t)
	s.config.Limits.Rows = 2 * workspace.HeadRows
	s.restart()
	ana, many := s.student("ana"), strings.TrimSpace(strings.Repeat("x ", 2*workspace.HeadRows))
	ana.do(replace(createTable, add(many), add("over")))

	s.config.Limits.Rows, s.config.Limits.Ops, s.config.Limits.WarehouseBytes = 1, 1, 1
	s.restart()
	s.expireAll()
	seen := ana.has(many)
	wantRefusals(t, seen, "", "", sandbox.TooManyRows)
	if !seen.justRebuilt {
		t.Error("nothing was rebuilt")
	}
	wantRefusal(t, ana.try(run("more", add("y"))), sandbox.TooManyOps)
}

func TestALogsRowsAreBoundedEvenIfTheTableStaysSmall(t *testing.T) {
	s := newSchool(t)
	s.config.Limits.Rows = 1
	s.restart()
	ana, overwrite := s.student("ana"), `{"op": "overwrite", "rows": [{"n": "1"}]}`
	ana.do(run("first", slices.Repeat([]string{overwrite}, 10)...))
	wantRefusal(t, ana.try(run("second", overwrite)), sandbox.TooManyLogRows)
}

func TestASeedIsStoredWithItsRefusalsOnTheFirstWrite(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.request.Seed = ops(createTable, `{"op": "drop_column", "name": "none"}`, add("1"))
	if ana.has("1").rebuilt || len(s.journal.logs) > 0 {
		t.Error("looking at a seed stored it, or counts as a rebuild")
	}
	ana.do(run("first", add("2")))
	s.expireAll()
	wantRefusals(t, ana.has("1 2"), "", sandbox.NoSuchColumn, "", "")

	ana.do((*workspace.Workspace).Reset)
	if len(s.journal.logs) > 0 || s.folders() > 0 {
		t.Error("a reset left something behind")
	}
	ana.has("1")
}

func TestHugeValuesAreStoredOnce(t *testing.T) {
	s := newSchool(t)
	ana, huge := s.student("ana"), strings.Repeat("x", 1<<20)
	ana.do(run("first", append([]string{add(huge)}, slices.Repeat([]string{`{"op": "scan"}`}, 10)...)...))
	if _, bytes := s.Usage(); bytes > 4<<20 {
		t.Errorf("one value of 1 MB takes %d bytes", bytes)
	}
	ana.do(func(w *workspace.Workspace) error {
		last, err := w.At(w.Len(), "")
		if want := [][]sandbox.Value{{huge}}; err == nil && (!reflect.DeepEqual(last.State.Rows, want) || !reflect.DeepEqual(last.Scan.Rows, want)) {
			t.Error("the value is missing from the evidence")
		}
		return err
	})
}
