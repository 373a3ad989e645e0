package workspace_test

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// eventful has ops that delete files, with and without a commit.
var eventful = []string{
	createTable, add("1 2"), `{"op": "add_column", "name": "x", "type": "int"}`, add("3"),
	`{"op": "scan", "where": "n > '1'"}`, `{"op": "append", "commit": false, "rows": [{"n": "stray"}]}`,
	`{"op": "delete", "where": "n = '1'"}`, `{"op": "drop_column", "name": "none"}`, `{"op": "compact"}`,
	`{"op": "expire_snapshots", "snapshots": [1, 2, 3]}`, `{"op": "remove_orphans"}`, add("4"),
}

func (s student) at(point int) (outcome sandbox.Outcome) {
	s.t.Helper()
	s.do(func(w *workspace.Workspace) (err error) {
		outcome, err = w.WholeAt(point, "")
		return err
	})
	return outcome
}

// observed reads the table from the catalog and the disk alone, with no ledger.
func (s student) observed() (state sandbox.State) {
	s.t.Helper()
	s.do(func(w *workspace.Workspace) error {
		warehouse, err := w.Warehouse()
		if err != nil {
			return err
		}
		listing, err := warehouse.List(s.t.Context())
		if id, _ := listing.Find(""); err == nil {
			state, err = warehouse.Observe(s.t.Context(), listing.Locate(id), math.MaxInt)
		}
		return err
	})
	return state
}

func TestPastEvidenceAndUndoGiveWhatWasThereAtTheTime(t *testing.T) {
	ana := newSchool(t).student("ana")
	ana.request.Seed = nil
	var then []sandbox.Outcome
	for i, op := range eventful {
		ana.do(run(op, op))
		then = append(then, ana.at(i+1))
		if !reflect.DeepEqual(then[i].State, ana.observed()) {
			t.Errorf("the evidence of %s is not what is on disk", op)
		}
	}
	if sandbox.Compare(then[8].State, then[10].State).CountFiles(sandbox.Removed, sandbox.DataFile) < 3 {
		t.Fatal("expiry and orphan removal deleted too little")
	}
	for i, want := range then {
		if got := ana.at(i + 1); !reflect.DeepEqual(got, want) {
			t.Errorf("the evidence of %s changed:\n got %+v\nwant %+v", eventful[i], got, want)
		}
	}
	for i, want := range slices.Backward(then) {
		ana.do(func(w *workspace.Workspace) error { return w.Truncate(i + 1) })
		if !reflect.DeepEqual(ana.observed(), want.State) {
			t.Errorf("undoing back to %s left other files", eventful[i])
		}
	}
	if left := ana.deletedFiles(); left != nil {
		t.Errorf("undoing left %v", left)
	}
}

func (s *school) deletedFiles() []string {
	files, _ := filepath.Glob(filepath.Join(s.config.Dir, "*/deleted/*/a/b/*/*"))
	return files
}

func TestDamageToADeletedFileRebuilds(t *testing.T) {
	ana := newSchool(t).student("ana")
	ana.do(replace(eventful...))
	if err := os.WriteFile(ana.deletedFiles()[0], []byte("damage"), 0o600); err != nil {
		t.Fatal(err)
	}
	if !ana.has("3 2 4").rebuilt || ana.at(2).State.RowCount != 2 {
		t.Error("the damage went unnoticed")
	}
}

func TestDeletedFilesStillCountAgainstTheQuota(t *testing.T) {
	s := newSchool(t)
	s.config.Limits.WarehouseBytes = 256 << 10
	s.restart()
	ana := s.student("ana")
	var err error
	for i := 0; i < 100 && err == nil; i++ {
		err = ana.try(run(strings.Repeat("x", i+1), `{"op": "append", "commit": false, "rows": [{"n": "x"}]}`, `{"op": "remove_orphans"}`))
	}
	wantRefusal(t, err, sandbox.WarehouseFull)
	if _, bytes := s.Usage(); bytes > s.config.Limits.WarehouseBytes*5/4 {
		t.Errorf("the warehouse takes %d bytes", bytes)
	}
}

var errStop = errors.New("nobody is waiting")

// stopAfter lets that many ops begin.
func (s student) stopAfter(ops int, work func(*workspace.Workspace) error) (seen []sandbox.Progress) {
	s.t.Helper()
	s.request.Pace = func(progress sandbox.Progress, op func() error) error {
		if seen = append(seen, progress); len(seen) > ops {
			return errStop
		}
		return op()
	}
	if err := s.Use(s.t.Context(), s.request, work); !errors.Is(err, errStop) {
		s.t.Errorf("got %v", err)
	}
	return seen
}

func TestAStoppedRebuildGoesOnAndAStoppedWriteLeavesNothing(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(replace(eventful...))
	s.expireAll()
	open := func(w *workspace.Workspace) error { _, err := w.Warehouse(); return err }
	ana.stopAfter(10, open)
	if seen, want := ana.stopAfter(1, open), (sandbox.Progress{Done: 10, Total: 12, Rebuilding: true}); seen[0] != want {
		t.Errorf("the rebuild went on from %+v", seen[0])
	}
	if !ana.has("3 2 4").rebuilt {
		t.Error("the student is not told of the rebuild")
	}
	before := ana.observed()
	ana.stopAfter(1, run("more", add("5"), add("6")))
	if !reflect.DeepEqual(ana.observed(), before) {
		t.Error("half of a write was left")
	}
	ana.stopAfter(2, replace(createTable, add("7"), add("8")))
	ana.has("3 2 4")
}
