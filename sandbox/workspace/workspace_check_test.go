package workspace_test

import (
	"os"
	"path/filepath"
	"testing"

	"tempano/sandbox/workspace"
)

func sparingly(work func(*workspace.Workspace) error) func(*workspace.Workspace) error {
	return func(w *workspace.Workspace) error {
		w.CheckOnlyWhatIsRead()
		return work(w)
	}
}

func TestDamageToAnyFileIsFoundWhateverAWriteChecks(t *testing.T) {
	const files, deleteOne = 9, `{"op": "delete", "where": "n = '1'"}`
	damages := map[string]func(string) error{
		"overwritten": func(path string) error { return os.WriteFile(path, []byte("x"), 0o600) },
		"deleted":     os.Remove,
	}
	writes := map[string]func(*workspace.Workspace) error{
		"an op": run("second", deleteOne), "a script": sparingly(run("second", deleteOne)),
	}
	s := newSchool(t)
	for how, damage := range damages {
		for who, write := range writes {
			for i := range files {
				s.expireAll()
				clear(s.journal.logs)
				ana := s.student("ana")
				ana.do(run("first", add("1 2"), add("3")))
				file := ana.look().Files[i].Path
				paths, _ := filepath.Glob(filepath.Join(s.config.Dir, "*", file))
				if err := damage(paths[0]); err != nil {
					t.Fatal(err)
				}
				ana.do(write)
				if seen := ana.has("3 2"); !seen.rebuilt || len(seen.records) != 4 {
					t.Errorf("%s was %s before %s: rebuilt is %t, with %d ops", file, how, who, seen.rebuilt, len(seen.records))
				}
			}
		}
	}
}

func TestAWritesOwnResultIsNeverReadPastDamage(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(run("first", add("1")))
	unread := ana.look().Pointer
	ana.do(run("second", add("2")))
	paths, _ := filepath.Glob(filepath.Join(s.config.Dir, "*", unread))
	if err := os.WriteFile(paths[0], []byte("x"), 0o600); err != nil {
		t.Fatal(err)
	}
	var rows int
	var rebuilt bool
	ana.do(func(w *workspace.Workspace) error {
		if err := run("third", add("3"))(w); err != nil {
			return err
		}
		outcome, err := w.At(w.Len(), "")
		rows, rebuilt = outcome.State.RowCount, w.Rebuilt()
		return err
	})
	if rows != 3 || !rebuilt {
		t.Errorf("the result has %d rows, and rebuilt is %t", rows, rebuilt)
	}
}

func TestAStrayFileIsDiscardedWithoutARebuild(t *testing.T) {
	s := newSchool(t)
	ana := s.student("ana")
	ana.do(run("first", add("1")))
	paths, _ := filepath.Glob(filepath.Join(s.config.Dir, "*", ana.look().Pointer))
	if err := os.WriteFile(paths[0]+".parquet", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	ana.do(run("second", add("2")))
	rebuilt := ana.has("1 2").rebuilt
	if _, err := os.Stat(paths[0] + ".parquet"); rebuilt || err == nil {
		t.Errorf("the warehouse was rebuilt, or the file is still there: %v", err)
	}
}
