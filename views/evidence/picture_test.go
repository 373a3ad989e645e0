package evidence

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/workspace"
	"tempano/views/i18n"
)

// randomHistory writes to main and a branch, and moves, drops and expires what it wrote.
// Each row is different, and so each file has its own hash.
func randomHistory(random *rand.Rand) []sandbox.Op {
	ops := []sandbox.Op{{Kind: sandbox.CreateTable, Table: "k.t", Columns: []sandbox.Column{{Name: "n", Type: sandbox.Int}}}}
	for i := range 16 {
		rows := []sandbox.Row{{"n": json.Number(strconv.Itoa(2 * i))}, {"n": json.Number(strconv.Itoa(2*i + 1))}}
		branch, position := []string{"", "b"}[random.IntN(2)], 1+random.IntN(1+i/2)
		choices := []sandbox.Op{
			{Kind: sandbox.Append, Rows: rows},
			{Kind: sandbox.CreateBranch, Name: "b"},
			{Kind: sandbox.Append, Rows: rows, Branch: "b"},
			{Kind: sandbox.Append, Rows: rows, Branch: branch, Uncommitted: random.IntN(2) == 0},
			{Kind: sandbox.Overwrite, Rows: rows, Branch: branch},
			{Kind: sandbox.Delete, Where: fmt.Sprint("n = ", random.IntN(2*i+1)), Branch: branch},
			{Kind: sandbox.CreateTag, Name: "t", Snapshot: &position},
			{Kind: sandbox.DropRef, Name: []string{"b", "t"}[random.IntN(2)]},
			{Kind: []sandbox.Kind{sandbox.Rollback, sandbox.Scan}[random.IntN(2)], Snapshot: &position},
			{Kind: sandbox.Scan, Ref: branch, Where: "n > 1"},
			{Kind: sandbox.FastForward, Name: "b"},
			{Kind: sandbox.ExpireSnapshots, Snapshots: []int{position}},
			{Kind: []sandbox.Kind{sandbox.Compact, sandbox.RemoveOrphans}[random.IntN(2)]},
		}
		if i > 2 {
			i = random.IntN(len(choices))
		}
		ops = append(ops, choices[i])
	}
	return ops
}

// readers has the data files that real scans opened.
type readers struct{ main, refs, snapshots []string }

func readersOf(t *testing.T, w *engine.Warehouse, state sandbox.State) (r readers) {
	t.Helper()
	for _, snapshot := range state.Snapshots {
		scan, err := w.Read(t.Context(), state, sandbox.Op{Kind: sandbox.Scan, Snapshot: &snapshot.Position})
		if err != nil {
			t.Fatal(err)
		}
		r.snapshots = append(r.snapshots, scan.Opened...)
		if len(state.RefsAt(snapshot.ID)) > 0 {
			r.refs = append(r.refs, scan.Opened...)
		}
		if snapshot.ID == state.CurrentSnapshot {
			r.main = scan.Opened
		}
	}
	return r
}

// truthOf says of each fate whether it is true of a file.
func truthOf(e Evidence, before, after readers, path string) map[fate]bool {
	_, existed := e.Diff.Before.File(path)
	_, exists := e.Diff.After.File(path)
	inMain, inRef, inAny := slices.Contains(after.main, path), slices.Contains(after.refs, path), slices.Contains(after.snapshots, path)
	return map[fate]bool{
		fateOpened:   e.Scan != nil && slices.Contains(e.Scan.Opened, path),
		fateSkipped:  e.Scan != nil && slices.Contains(e.Scan.Skipped, path),
		fateSame:     inMain && existed,
		fateNew:      inMain && !existed,
		fateOtherRef: inRef && !inMain,
		fateRetired:  inAny && !inRef && !inMain && slices.Contains(before.main, path),
		fateUnused:   inAny && !inRef && !inMain,
		fateStray:    exists && !inAny,
		fateDeleted:  !exists,
	}
}

func TestEachLabelIsTrueOfItsFileInRandomLogs(t *testing.T) {
	seen := map[fate]bool{}
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkLabels(t, rand.New(rand.NewPCG(seed, 0)), seen) })
	}
	for f := range truthOf(Evidence{}, readers{}, readers{}, "") {
		if !seen[f] {
			t.Errorf("no log has a file that is %s", f)
		}
	}
}

func checkLabels(t *testing.T, random *rand.Rand, seen map[fate]bool) {
	scratch, err := workspace.NewScratch(sandbox.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = scratch.Close() }()
	states, read := []sandbox.State{{}}, []readers{{}}
	ops := randomHistory(random)
	for i, op := range ops {
		var outcome sandbox.Outcome
		var tree sandbox.Tree
		err := scratch.Use(t.Context(), ops[:i+1], func(log *workspace.Workspace) error {
			w, err := log.Warehouse()
			if err != nil {
				return err
			}
			if outcome, err = log.WholeAt(i+1, ""); err != nil {
				return err
			}
			states, read = append(states, outcome.State), append(read, readersOf(t, w, outcome.State))
			tree, err = w.Tree(t.Context(), outcome.State)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		// A step of a lesson may have several ops.
		for from := max(0, i-1); from <= i; from++ {
			e := Evidence{Comparison: sandbox.Comparison{From: from, To: i + 1, Diff: sandbox.Compare(states[from], outcome.State), Scan: outcome.Scan}}
			var files int
			for _, file := range e.Diff.Files {
				if file.Kind != sandbox.DataFile {
					continue
				}
				files, seen[e.fateOf(file)] = files+1, true
				if f := e.fateOf(file); !truthOf(e, read[from], read[i+1], file.Path)[f] {
					t.Errorf("after op %d (%s), %s is not %s", i, op.Kind, file.Name(), f)
				}
			}
			wantCounts(t, e, files, len(tree.Stray))
		}
	}
}

// wantCounts checks that the boxes stand for every data file and every stray file.
func wantCounts(t *testing.T, e Evidence, dataFiles, strays int) {
	t.Helper()
	count := func(text string) int {
		if digits, several := strings.CutPrefix(text, "×"); several {
			n, _ := strconv.Atoi(digits) // 0 fails the test
			return n
		}
		return 1
	}
	read, boxes := e.shelves()
	for _, shelf := range read {
		boxes = append(boxes, shelf.boxes...)
	}
	for _, box := range boxes {
		dataFiles -= len(box.files)
		if box.fate == fateStray {
			strays -= len(box.files)
		}
	}
	for _, box := range e.strayTags(i18n.For("es")) {
		strays -= count(box.note)
	}
	if dataFiles != 0 || strays != 0 {
		t.Errorf("at point %d, the picture leaves out %d data files and %d stray files", e.To, dataFiles, strays)
	}
}

func TestTheLowestLayerIsCalledParquetOnlyIfItAllIs(t *testing.T) {
	for file, want := range map[*sandbox.File]string{
		{Path: "a.parquet", Kind: sandbox.DataFile}:       "kind.data",
		{Path: "a.orc", Kind: sandbox.DataFile}:           "picture.data",
		{Path: "a.puffin", Kind: sandbox.DeletionVectors}: "picture.data",
	} {
		var e Evidence
		e.Diff.Files = []sandbox.FileDiff{{File: *file}}
		if got := e.dataLayerName(); got != want {
			t.Errorf("%s is in the layer %s, want %s", file.Path, got, want)
		}
	}
}

func TestOnlyAFileInUseIsCalledTheSame(t *testing.T) {
	for live, want := range map[bool]string{true: "file.unchanged", false: "picture.already_there"} {
		if got := changeOf(sandbox.FileDiff{File: sandbox.File{Live: live}, Change: sandbox.Unchanged}); got != want {
			t.Errorf("live is %v: got %s, want %s", live, got, want)
		}
	}
}

func TestTheBoxOfHiddenSnapshotsDoesNotReadAsOne(t *testing.T) {
	if box := (Evidence{}).earlier(i18n.For("es"), 2, "snapshots"); box.note != "2 más" {
		t.Errorf("the box says %q %q", box.title, box.note)
	}
}
