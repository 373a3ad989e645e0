package learning_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

var ana = learning.Student{ID: "ana", Arrived: time.Now()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCourse(t *testing.T) *learning.Course {
	t.Helper()
	db := must(store.Open(t.Context(), t.TempDir(), time.Now))
	t.Cleanup(func() { _ = db.Close() })
	limits := sandbox.DefaultLimits()
	workspaces := must(workspace.NewManager(workspace.Config{Dir: t.TempDir(), Journal: db, Limits: limits, IdleLife: time.Hour, DiskBytes: 1 << 30, Now: time.Now}))
	course := learning.NewCourse(db, workspaces, limits)
	module, _ := lessons.Load(lessons.Builtin())
	if err := course.SetLessons(t.Context(), module); err != nil {
		t.Fatal(err)
	}
	return course
}

// do makes a change, and returns only its error.
func do(t *testing.T, w learning.Workspace, change learning.Change) error {
	_, err := w.Make(t.Context(), change)
	return err
}

func TestStepsRunInOrderAndOnce(t *testing.T) {
	study := must(newCourse(t).Study(t.Context(), ana, "add-column"))
	third := study.Lesson.Steps[2].ID
	if err := do(t, study.StepsWorkspace(), study.RunStep(third, false)); !errors.Is(err, learning.OutOfOrderError{Due: 0, Asked: 2}) {
		t.Fatalf("the third step ran first: %v", err)
	}
	query := learning.StepsQuery{First: 2, End: 3}
	first := must(study.Steps(t.Context(), study.RunStep(third, true), query))
	second := must(study.Steps(t.Context(), study.RunStep(third, false), query))
	if first.Now.State.Pointer != second.Now.State.Pointer || !second.Results[2].Diff.DataUntouched() {
		t.Error("the repeat changed the table, or adding a column changed its data")
	}
	if items, finished := study.Completed(); len(items) != 3 || finished {
		t.Errorf("completed %v, finished %v", items, finished)
	}
}

func TestAnExerciseStaysDoneAfterItIsTakenBack(t *testing.T) {
	study := must(newCourse(t).Study(t.Context(), ana, "add-column"))
	exercise := study.Lesson.Exercises[0]
	editor := must(study.Exercise(exercise.ID))
	must(editor.Make(t.Context(), editor.Run("wrong", sandbox.Op{Kind: exercise.Solution[0].Op.Kind})))
	if obstacle, _ := learning.ParseObstacle(study.Progress.Get(exercise.ID, lessons.Stuck)); obstacle.Refusal == "" {
		t.Errorf("an empty op left the marks %v", study.Progress)
	}
	for i, entry := range exercise.Solution {
		must(editor.Make(t.Context(), editor.Run(strconv.Itoa(i), entry.Op)))
	}
	if err := do(t, editor.Workspace, editor.Reset()); err != nil {
		t.Fatal(err)
	}
	if !study.Progress.Has(exercise.ID, lessons.Done) || study.Progress.Has(exercise.ID, lessons.Stuck) || must(editor.ExercisePage(t.Context(), nil, learning.FormChoice{})).Attempt != nil {
		t.Errorf("after solving and resetting: %v", study.Progress)
	}
}

func TestAnUndoTakesBackOnlyWhatThePageShowed(t *testing.T) {
	lab := newCourse(t).Lab(ana)
	add := func(name string) learning.Seen {
		log := must(lab.Make(t.Context(), lab.Run(name, sandbox.Op{Kind: sandbox.AddColumn, Name: name, Type: sandbox.String})))
		return learning.Seen{Point: new(len(log.Records)), Digest: log.Records[len(log.Records)-1].Digest}
	}
	older, newer := add("a"), add("b")
	if err := do(t, lab.Workspace, lab.Undo(older)); !errors.Is(err, learning.ErrStaleOp) {
		t.Errorf("an old page's undo: %v", err)
	}
	if err := errors.Join(do(t, lab.Workspace, lab.Undo(newer)), do(t, lab.Workspace, lab.Undo(newer))); err != nil {
		t.Fatal(err)
	}
	if names := must(lab.Form(t.Context(), learning.FormChoice{})).Table.Schema.Names(); names[len(names)-1] != "a" {
		t.Errorf("a repeated undo left %v", names)
	}
}

func TestTheLabAsksBeforeItLosesAStudentsWork(t *testing.T) {
	lab := newCourse(t).Lab(ana)
	var err error
	for i := range learning.SavedLabsKept + 1 {
		must(lab.Make(t.Context(), lab.Run(strconv.Itoa(i), sandbox.Op{Kind: sandbox.AddColumn, Name: "c" + strconv.Itoa(i), Type: sandbox.String})))
		err = do(t, lab.Workspace, lab.Reset(learning.DropChoice{}))
	}
	full, ok := errors.AsType[learning.SavedLabsFullError](err)
	if !ok || !slices.Contains(full.Oldest.Columns, "c0") {
		t.Fatalf("with no choice left: %v, %v", err, full)
	}
	if err := do(t, lab.Workspace, lab.Reset(learning.DropChoice{Drop: full.Oldest.ID})); err != nil || len(must(lab.Saved(t.Context()))) != learning.SavedLabsKept {
		t.Errorf("after giving up the oldest: %v", err)
	}
}
