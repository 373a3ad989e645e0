package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

const someRun = "0123456789abcdef0123456789abcdef"

func addColumnCall(logged int, name string) string {
	return fmt.Sprintf(`{"do":"run","run":%q,"logged":%d,"op":{"op":"add_column","name":%q,"type":"string"}}`, someRun, logged, name)
}

func TestCodeIsSavedAsTextForItsStudentUntilTheyDeleteTheirData(t *testing.T) {
	app := apptest.Start(t)
	student, code := app.Student(), "\nprint('</textarea><script>ñ')\n"
	pages := []string{"/lessons/add-column/steps/evolve/code", "/lab/code"}
	for _, page := range pages {
		// The lab's editor comes last, because its page shows the lab's rows.
		if warehouses := app.Warehouses(); len(warehouses) > 0 {
			t.Errorf("looking and saving made warehouses: %v", warehouses)
		}
		student.Post(page, "code", strings.ReplaceAll(code, "\n", "\r\n")).Want(http.StatusSeeOther)
		shown := student.Get(page+"?saved").Want(http.StatusOK, "no se ejecutó").Lacks("<script>ñ")
		wantSame(t, "the code of "+page, shown.Find("textarea[name=code]").Text(), code)
		app.Student().Get(page+"?code=print(42)").Want(http.StatusOK, "load_catalog").Lacks("textarea&gt;", "print(42)</textarea>")
		student.Post(page, "code", strings.Repeat("#", 64<<10+1)).Want(http.StatusRequestEntityTooLarge, "64 KB")
	}
	student.Get("/").Want(http.StatusOK)
	student.Get("/me").Want(http.StatusOK)
	student.Post("/me/delete").Want(http.StatusSeeOther)
	for _, page := range pages {
		student.Get(page).Want(http.StatusOK).Lacks("textarea&gt;")
	}
}

func TestAnOlderPageReplacesNoCodeForGood(t *testing.T) {
	student := apptest.Start(t).Student()
	for _, path := range []string{"/lab/code", "/lessons/add-column/exercises/new-id/code"} {
		older := student.Get(path)
		base := older.Find("#code-form [name=base]").AttrOr("value", "")
		want := func(when, code string, earlier ...string) {
			t.Helper()
			page := student.Get(path)
			wantSame(t, "the code "+when, page.Find("textarea[name=code]").Text(), code)
			wantSame(t, "the other versions "+when, strings.Join(foldedTexts(page.Find("#code-earlier pre")), " "), strings.Join(earlier, " "))
		}
		saved := student.Post(path, "code", "first", "base", base)
		student.Post(path, "code", "newer", "base", saved.Header.Get("X-Tempano-Code-Digest"))
		student.Post(path, "code", strings.ReplaceAll(older.Find("textarea[name=code]").Text(), "\n", "\r\n"), "base", base)
		want("after an older page is sent unchanged", "newer")
		student.Post(path, "code", "older", "base", base)
		want("after it is edited", "older", "newer")
		student.Post(path, "code", "newer")
		want("after going back", "newer", "older")
	}
}

func TestAStepsCodeWorksOnACopy(t *testing.T) {
	const lesson, editor = "/lessons/add-column", "/lessons/add-column/steps/evolve/code"
	student := apptest.Start(t).Student()
	student.RunSteps("add-column", "create")
	student.PostJSON(editor+"/call", addColumnCall(0, "pais")).Want(http.StatusOK, `"logged":1`)
	wantSame(t, "the copy's columns", student.State(editor).Columns, []string{"store_id", "store_name", "city", "pais"})
	wantSame(t, "the lesson's ops", len(student.Log(lesson).Ops), 1)

	student.With("Accept", "application/json").Post(editor, "fresh", "on").Want(http.StatusNoContent)
	wantSame(t, "the copy's columns before a fresh run", len(student.State(editor).Columns), 3)
}

func TestARunStopsIfAnotherTabChangesItsTable(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostJSON("/lab/code/call", addColumnCall(0, "a")).Want(http.StatusOK)
	student.PostJSON("/lab/ops", `{"op":"add_column","name":"b","type":"string"}`).Want(http.StatusOK)
	student.PostJSON("/lab/code/call", addColumnCall(1, "c")).Want(http.StatusConflict, "run_interrupted")
	student.PostJSON("/lab/code/call", `{"do":"file","run":"`+someRun+`","path":"kiosko_catalog.db"}`).Want(http.StatusNotFound)
	student.PostJSON("/lab/code/call", `{"do":"load"}`).Want(http.StatusBadRequest)
	wantSame(t, "the columns", student.State("/lab").Columns[3:], []string{"a", "b"})
}

func TestOnlyAWorkersPolicyAllowsWebAssembly(t *testing.T) {
	app := apptest.Start(t)
	policy := func(path string) string {
		return app.Student().Get(path).Want(http.StatusOK).Header.Get("Content-Security-Policy")
	}
	for _, page := range []string{"/lab/code", "/embed/lab/code"} {
		if strings.Contains(policy(page), "eval") {
			t.Errorf("%s has the policy %s", page, policy(page))
		}
	}
	worker := policy("/lab/code/worker.js")
	if !strings.Contains(worker, "'wasm-unsafe-eval'") || !strings.HasSuffix(worker, " "+app.URL+"/lab/code/call") || strings.Contains(worker, "'self'") {
		t.Errorf("the worker has the policy %s", worker)
	}
}
