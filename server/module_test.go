package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/server"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
)

func TestEveryLessonOpensDirectlyInBothLanguages(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out running every lesson")
	}
	app := apptest.Start(t)
	languages := []string{"es", "en"}
	for i, lesson := range app.Config.Lessons {
		for _, language := range testkit.Size([]string{languages[i%2]}, languages) {
			student, path := app.Student(), "/lessons/"+lesson.ID
			student.Get(path+"?lang="+language).Want(http.StatusOK, `<html lang="`+language, lesson.Text(language).Title.Plain())
			for _, step := range lesson.Steps {
				student.RunSteps(lesson.ID, step.ID)
			}
			for _, mistake := range lesson.Mistakes {
				student.Post(path + "/mistakes/" + mistake.ID).Want(http.StatusSeeOther)
			}
			for _, exercise := range lesson.Exercises {
				if exercise.InSQL() {
					solveInSQL(t, student, path+"/exercises/"+exercise.ID)
					continue
				}
				student.Post(path + "/exercises/" + exercise.ID + "/solution").Want(http.StatusSeeOther)
				for _, entry := range exercise.Solution {
					op, _ := entry.Op.MarshalJSON()
					student.PostJSON(path+"/exercises/"+exercise.ID+"/ops", string(op))
				}
			}
			page := student.Get(path+whole).Want(http.StatusOK, `<html lang="`+language)
			wantSame(t, lesson.ID+": solved exercises", page.Find(".goals.solved").Length(), len(lesson.Exercises))
			wantSame(t, lesson.ID+": complete on the map", student.Get("/").Find(".map > .complete a").AttrOr("href", ""), path)
		}
	}
}

func TestSwitchingLanguageLosesNothing(t *testing.T) {
	student := apptest.Start(t).Student()
	student.RunSteps("add-column", "create", "load")
	before := student.State(addColumn)

	link := student.Get(wholeAddColumn).Find("a[hreflang=en]").AttrOr("href", "")
	student.Get(link).Want(http.StatusOK, "went from 0 to 3 rows")
	student.Get("/nada").Want(http.StatusNotFound, "This page does not exist.")
	wantSame(t, "state", student.State(addColumn), before)
}

func TestTheChallengeScoresAnyRouteByItsDataBytes(t *testing.T) {
	app := apptest.Start(t)
	exercise := app.Config.Lessons.Find("challenge").Exercises[0]
	student, path := app.Student(), "/lessons/challenge/exercises/"+exercise.ID
	score := func(ops ...string) string {
		for _, op := range ops {
			student.PostJSON(path+"/ops", op).Want(http.StatusOK)
		}
		return student.Get("/lessons/challenge" + whole).Text(".goals.solved .score b")
	}
	var solution []string
	for _, entry := range exercise.Solution {
		op, _ := entry.Op.MarshalJSON()
		solution = append(solution, string(op))
	}
	best := score(solution...)

	state := student.State(path)
	overwrite := sandbox.Op{Kind: sandbox.Overwrite}
	for _, cells := range state.Rows {
		row := sandbox.Row{}
		for i, name := range state.Columns {
			row[name] = cells[i]
		}
		overwrite.Rows = append(overwrite.Rows, row)
	}
	op, _ := overwrite.MarshalJSON()
	if wasteful := score(string(op)); best == "" || wasteful == "" || wasteful == best {
		t.Errorf("the solution scores %q, and rewriting everything %q", best, wasteful)
	}
	student.Get("/lessons/challenge"+whole).Want(http.StatusOK, "Tu mejor marca: "+best)

	student.Post("/lessons/challenge/undo").Want(http.StatusSeeOther)
	wantSame(t, "the lesson's own state.json", student.State("/lessons/challenge"), state)
	student.Post("/lessons/challenge/reset").Want(http.StatusSeeOther)
	wantSame(t, "ops after a reset", len(student.Log(path).Ops), len(exercise.Start))
}

func TestEditingALessonNeverBreaksAStudent(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, lessons.Builtin()); err != nil {
		t.Fatal(err)
	}
	app := apptest.Start(t, func(c *server.Config) { c.Lessons = apptest.Lessons(t, os.DirFS(dir)) })
	edit := func(pairs ...string) {
		files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
		for _, file := range files {
			data, _ := os.ReadFile(file)
			if err := os.WriteFile(file, []byte(strings.NewReplacer(pairs...).Replace(string(data))), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		app.Config.Lessons = apptest.Lessons(t, os.DirFS(dir))
		app.Restart()
	}
	student := app.Student()
	student.RunSteps("add-column", "create")

	edit("Un censo ya visitó", "Un censo ya recorrió")
	student.Get(wholeAddColumn).Want(http.StatusOK, "ya recorrió").Lacks("versión nueva")

	edit("id: evolve", "id: grow", "key_step: evolve", "key_step: grow", "{#evolve}", "{#grow}", "store_name", "shop")
	app.Wait(2 * app.Config.IdleLife)
	app.Restart()
	student.RunSteps("add-column", "load", "evolve")
	student.Get(wholeAddColumn).Want(http.StatusOK, "store_name", "Hay una versión nueva")
	app.Student().Get(wholeAddColumn).Want(http.StatusOK, "steps/grow").Lacks("store_name", "versión nueva")

	student.Post(addColumn + "/update").Want(http.StatusSeeOther)
	student.RunSteps("add-column", "create", "load", "grow")
	wantSame(t, "columns", student.State(addColumn).Columns, []string{"store_id", "shop", "city", "country"})
}

func TestAStepOpensTheFileAtTheTellingSpot(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	erased := student.Unfold(student.Post("/lessons/rename-and-drop/mistakes/erase").Want(http.StatusOK))
	if opened := erased.Text("[id$=-opened]"); !strings.Contains(opened, "Santiago") {
		t.Errorf("the dropped column's values are not in view: %s", opened)
	}
	student.Unfold(student.Post("/lessons/types-and-defaults/steps/default?catch_up")).Want(http.StatusOK, `status: "open"`)
}

func TestTheEvidenceSaysWhatWouldOtherwiseMislead(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	student.Post("/lessons/atomic-commit/mistakes/folder-crash").Want(http.StatusOK, "un archivo Parquet que la tabla no usa")
	const note = "PyIceberg anota una por snapshot"
	student.Unfold(student.Post("/lessons/backfill/steps/pending")).Lacks(note)
	student.Unfold(student.Post("/lessons/backfill/steps/fill")).Want(http.StatusOK, "Cambiaron 3 filas. Se escribió un archivo Parquet", note)
}
