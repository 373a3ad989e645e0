package scripts

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
	"tempano/views/i18n"
	"tempano/views/paths"
)

func eachLesson(t *testing.T, test func(t *testing.T, app *apptest.App, lesson *lessons.Lesson)) {
	t.Helper()
	pytest.Require(t)
	app := apptest.Start(t)
	for _, lesson := range testkit.Sample(app.Config.Lessons, 4) {
		t.Run(lesson.ID, func(t *testing.T) { test(t, app, lesson) })
	}
}

func TestEveryStepsCodePrintsWhatItsButtonShows(t *testing.T) {
	eachLesson(t, func(t *testing.T, app *apptest.App, lesson *lessons.Lesson) {
		student := app.Student()
		for i, step := range slices.Concat(lesson.Steps, lesson.Mistakes) {
			if step.SQL != "" {
				continue
			}
			path := paths.Step(lesson.ID, step.ID)
			if i >= len(lesson.Steps) {
				path = paths.Mistake(lesson.ID, step.ID)
			}
			pressed := student.Unfold(student.HTMX().Post(path))
			e := openEditor(t, student, paths.Code(path))
			ran := e.mustRun(e.shownCode())
			shown := pressed.Find(".output samp").First().Text()
			// The page shows only the first lines of a long output.
			printed := strings.SplitAfter(withoutWarnings(ran.Printed), "\n")
			wantSame(t, "what "+step.ID+" prints", mask(strings.Join(printed[:min(len(printed), 60)], "")), mask(shown))
		}
	})
}

func TestEveryLessonsScriptRebuildsItsTable(t *testing.T) {
	eachLesson(t, func(t *testing.T, app *apptest.App, lesson *lessons.Lesson) {
		lab := emptyLab(t, app)
		lab.student.PostJSON("/lab/start?from="+lesson.ID, "{}").Want(http.StatusOK)
		script, want := lab.student.Get("/lab/script.py").Want(http.StatusOK).Body, lab.student.State("/lab")

		if want.Table != "" {
			lab.run(script).Result.Want(http.StatusOK, "Empezar con el warehouse vacío", "ya existe en este warehouse")
		}
		lab.student.HTMX().Post("/lab/code/restart").Want(http.StatusOK)
		lab.mustRun(script)
		got := lab.student.State("/lab")
		if slices.ContainsFunc(lesson.End(), beyondPyIceberg) {
			got.Snapshots, want.Snapshots = nil, nil
		}
		wantSame(t, "the table", tableText(t, got), tableText(t, want))
	})
}

// The exercise's statement sends the student to look at this.
func TestTheScriptThatFailsInAWithBlockLeavesItsFirstChange(t *testing.T) {
	pytest.Require(t)
	student, place := apptest.Start(t).Student(), paths.Exercise("types-and-defaults", "all-or-none")
	e := openEditor(t, student, paths.Code(place))
	ran := e.run(e.shownCode())
	schema := student.State(place).Schema
	wantSame(t, "the types of sales and rent", string(schema[schema.Index("sales")].Type+" "+schema[schema.Index("rent")].Type), "long decimal(6,2)")
	if !strings.Contains(ran.Traceback, "ValidationError") {
		t.Errorf("the script ends with %q", ran.Traceback)
	}
}

func TestCodeExercisesStartUnsolvedAndTheirSolutionsPass(t *testing.T) {
	eachLesson(t, func(t *testing.T, app *apptest.App, lesson *lessons.Lesson) {
		exercises := slices.DeleteFunc(slices.Clone(lesson.Exercises), func(e lessons.Exercise) bool { return e.Code == "" })
		if len(exercises) == 0 && lesson.SetupSQL == "" {
			t.Error("the lesson has no exercise that starts from code")
		}
		for _, exercise := range exercises {
			e := openEditor(t, app.Student(), paths.Code(paths.Exercise(lesson.ID, exercise.ID)))
			wantSame(t, "the starting code", e.shownCode(), exercise.Code)
			if ran := e.run(exercise.Code); solved(ran) || strings.Contains(ran.Traceback, "NotOffered") {
				t.Errorf("%s: the starting code solves it, or cannot run here\n%s", exercise.ID, ran.Traceback)
			}
			e.student.With("Accept", "application/json").Post(e.path, "code", exercise.SolutionCode, "fresh", "on").Want(http.StatusNoContent)
			if ran := e.mustRun(exercise.SolutionCode); !solved(ran) {
				t.Errorf("%s: its solution fails: %s", exercise.ID, ran.Result.Text(".goals"))
			}
		}
	})
}

// The code is that which the page shows for the forms' solution.
func TestEveryExerciseCanBeSolvedInCode(t *testing.T) {
	eachLesson(t, func(t *testing.T, app *apptest.App, lesson *lessons.Lesson) {
		for _, exercise := range lesson.Exercises {
			if exercise.InSQL() || slices.ContainsFunc(exercise.Solution, beyondPyIceberg) {
				continue // its statement says so
			}
			e := openEditor(t, app.Student(), paths.Code(paths.Exercise(lesson.ID, exercise.ID)))
			code := python.Snippet{History: exercise.Start, Entries: exercise.Solution}.Code(i18n.For("es").Lookup)
			if ran := e.mustRun(code); !solved(ran) {
				t.Errorf("%s is not solved: %s\n%s", exercise.ID, ran.Result.Text(".goals"), code)
			}
		}
	})
}

// beyondPyIceberg is true of an op whose code leaves the same rows, in other files and snapshots.
func beyondPyIceberg(entry sandbox.Entry) bool {
	return entry.Op.Kind == sandbox.Update || entry.Op.Equality || entry.Op.SQL != ""
}

func solved(r ran) bool { return r.Result.Find(".goals.solved").Length() > 0 }

// tableText leaves out what differs on every run.
func tableText(t *testing.T, state sandbox.State) string {
	t.Helper()
	rows := make([]string, len(state.Rows))
	for i, row := range state.Rows {
		rows[i] = fmt.Sprint(row)
	}
	slices.Sort(rows)
	text, err := json.MarshalIndent([]any{state.Table, state.FormatVersion, state.Schema, state.Specs, len(state.Snapshots), rows}, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
