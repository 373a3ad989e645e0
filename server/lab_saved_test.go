package server_test

import (
	"fmt"
	"net/http"
	"testing"

	"tempano/server/testkit/apptest"
)

func TestALabSurvivesOtherLinksAndResets(t *testing.T) {
	student := apptest.Start(t).Student()
	addToLab(student, "mía")
	mine := student.Log("/lab")
	for _, from := range []string{"add-column", "backfill", ":empty"} {
		student.Post("/lab/start", "from", from).Want(http.StatusSeeOther)
	}
	student.Post("/lab/reset").Want(http.StatusSeeOther)

	oldest := student.Get("/lab/saved").Want(http.StatusOK, "city, mía").Find("[data-saved-lab]").Last()
	student.Submit(oldest.Find("form")).Want(http.StatusSeeOther)
	wantSame(t, "the lab that came back", student.Log("/lab"), mine)
}

func TestALabWithOwnOpsIsNamedBeforeItIsDropped(t *testing.T) {
	student := apptest.Start(t).Student()
	const kept = 20
	for i := range kept {
		addToLab(student, fmt.Sprint("lab_", i))
		student.Post("/lab/reset").Want(http.StatusSeeOther)
	}
	// A copy that was never touched gives way, and takes no lab's place.
	student.Post("/lab/start", "from", "add-column").Want(http.StatusSeeOther)
	student.Post("/lab/reset").Want(http.StatusSeeOther)

	addToLab(student, "one_more")
	warning := student.Post("/lab/start", "from", "backfill").Want(http.StatusConflict, "city, lab_0)")
	student.Get("/lab").Want(http.StatusOK, "one_more")
	student.Get("/lab/saved").Want(http.StatusOK, "lab_0")
	student.Submit(warning.Find("main form")).Want(http.StatusSeeOther)
	student.Get("/lab/saved").Want(http.StatusOK, "lab_1", "one_more").Lacks("lab_0")

	addToLab(student, "by_script")
	student.PostJSON("/lab/load", `{"version":1,"ops":[]}`).Want(http.StatusOK)
	wantSame(t, "labs after a script", student.Get("/lab/saved").Find("[data-saved-lab]").Length(), kept+1)
}

func TestAScriptIsRefusedBeforeItLosesALab(t *testing.T) {
	script := apptest.Start(t).Student().With("Accept", "application/json")
	const kept, empty = 100, `{"version":1,"ops":[]}`
	create := func(i int) {
		script.PostJSON("/lab/ops", fmt.Sprintf(`{"op":"create_table","table":"a.t%d","columns":[{"name":"n","type":"int"}]}`, i)).Want(http.StatusOK)
	}
	script.PostJSON("/lab/load", empty).Want(http.StatusOK)
	for i := range kept {
		create(i)
		script.PostJSON("/lab/load", empty).Want(http.StatusOK)
	}
	create(kept)
	script.PostJSON("/lab/load", empty).Want(http.StatusConflict, "saved_labs_full")
	script.Post("/lab/reset").Want(http.StatusConflict, "saved_labs_full")
	var saved []struct {
		ID    int
		Table string
	}
	script.Get("/lab/saved").Want(http.StatusOK).Decode(&saved)
	oldest := saved[len(saved)-1]
	wantSame(t, "the lab, and what is saved", []any{script.State("/lab").Table, len(saved), oldest.Table}, []any{"a.t100", kept, "a.t0"})

	script.Post(fmt.Sprintf("/lab/saved/%d/delete", oldest.ID)).Want(http.StatusSeeOther)
	script.PostJSON("/lab/load", empty).Want(http.StatusOK)
}

func TestACopyOffersTheWayBackToTheStudentsOwnLab(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Post("/lab/start", "from", "add-column")
	student.Get("/lab").Want(http.StatusOK, "Abriste una copia").Lacks("quedó guardado")
	addToLab(student, "mía")
	mine := student.Log("/lab")
	for _, from := range []string{"backfill", "add-column"} {
		student.Post("/lab/start", "from", from).Want(http.StatusSeeOther)
	}
	back := student.Get("/lab").Want(http.StatusOK, "Tu propio laboratorio quedó guardado").Find("#lab-notice form")
	student.Submit(back).Want(http.StatusSeeOther)
	wantSame(t, "the lab that came back", student.Log("/lab"), mine)
	student.Get("/lab").Lacks("Abriste una copia", "quedó guardado")
}

func TestOnlyANewLabMakesWayForAScript(t *testing.T) {
	app := apptest.Start(t)
	for _, route := range []string{"/lab/result", "/lab/code/result"} {
		end := func(student *apptest.Client, note string) apptest.Reply {
			return student.HTMX().Post(route, "run", someRun, "report", `{"notes":[{"kind":"`+note+`"}]}`).Want(http.StatusOK)
		}
		newcomer, worker := app.Student(), app.Student()
		end(newcomer, "no_table").Lacks("data-run-again")
		end(newcomer, "exists").Want(http.StatusOK, "data-run-again")
		wantSame(t, "the ops of a new lab", len(newcomer.Log("/lab").Ops), 0)

		addToLab(worker, "mía")
		mine := worker.Log("/lab")
		end(worker, "exists").Lacks("data-run-again")
		wantSame(t, "a lab with work in it", worker.Log("/lab"), mine)
	}
}

func TestUndoNamesItsOpAndCanBeRedone(t *testing.T) {
	student := apptest.Start(t).Student()
	press := func(page apptest.Reply, action string) apptest.Reply {
		form := page.Find(`#lab-undo form[action="/lab/` + action + `"]`)
		return student.Submit(form, "digest", form.Find("button").AttrOr("value", ""))
	}
	student.PostBody("/lab/import", "text/csv", storesCSV(30)).Want(http.StatusOK)
	addToLab(student, "first")
	whole := student.Log("/lab")
	stale := student.Get("/lab").Want(http.StatusOK, "Deshacer add_column first").Lacks("Rehacer")
	press(stale, "undo").Want(http.StatusSeeOther)
	press(stale, "undo").Want(http.StatusSeeOther)
	press(student.Get("/lab").Want(http.StatusOK, "Rehacer add_column first"), "undo")
	for range 2 {
		page := student.Get("/lab")
		press(page, "redo").Want(http.StatusSeeOther)
		press(page, "redo").Want(http.StatusSeeOther)
	}
	wantSame(t, "the log after redoing", student.Log("/lab"), whole)

	student.Post("/lab/undo")
	addToLab(student, "second")
	press(stale, "undo").Want(http.StatusConflict, "ya no es la última")
	student.Get("/lab").Want(http.StatusOK, "Deshacer add_column second").Lacks("Rehacer")
}
