package server_test

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tempano/lessons"
	"tempano/server"
	"tempano/server/testkit/apptest"
)

// openInTab does what a frame's link does, says that both records are one person's, and returns the page that it ends on.
func openInTab(t *testing.T, browser *apptest.Client, action, to string) string {
	t.Helper()
	arrival := browser.Post(action, "session", frameToken, "to", to).Want(http.StatusSeeOther).Header.Get("Location")
	if strings.Contains(arrival, frameToken) {
		t.Errorf("the token is in %s", arrival)
	}
	reply := browser.Get(arrival)
	if reply.Status == http.StatusOK {
		reply = choose(browser, reply, "merge")
	}
	return reply.Want(http.StatusSeeOther).Header.Get("Location")
}

// arriveFrom opens a tab from the frame that has a token.
func arriveFrom(browser *apptest.Client, token string) apptest.Reply {
	return browser.Get(browser.Post("/embed/_open", "session", token, "to", "/").Header.Get("Location"))
}

// choose answers whose two records are.
func choose(browser *apptest.Client, question apptest.Reply, choice string) apptest.Reply {
	return browser.Submit(question.Find("form.choices"), "choice", choice)
}

func addToLab(student *apptest.Client, column string) {
	student.PostJSON("/lab/ops", `{"op":"add_column","name":"`+column+`","type":"string"}`).Want(http.StatusOK)
}

func TestCarryingLosesNothingOfTheBrowsersOwn(t *testing.T) {
	app := apptest.Start(t)
	browser := app.Student()
	frame := inFrame(browser)
	const lesson, mistake = "/lessons/add-column", "/lessons/add-column/mistakes/no-commit"
	other := app.Config.Lessons.Find("rename-and-drop")

	browser.RunSteps("add-column", "create", "load", "evolve")
	browser.RunSteps(other.ID, other.Steps[0].ID)
	browser.Post(mistake)
	addToLab(browser, "own")
	browser.PostBody("/lab/import", "text/csv", "store_id,store_name,city\n"+strings.Repeat("S9,Ñandú,Quito\n", 30)).Want(http.StatusOK)
	ownLab, ownOther, ownMistake := browser.Log("/lab"), browser.Log("/lessons/"+other.ID), browser.Log(mistake)
	frame.RunSteps("add-column", "create")
	addToLab(frame, "carried")

	if page := openInTab(t, browser, "/embed/_open", lesson+"?lang=en#item-load"); page != lesson+"?lang=en#item-load" {
		t.Errorf("ended on %s", page)
	}
	if left := app.Warehouses(); len(left) != 2 {
		t.Errorf("want only the frame's two warehouses, got %v", left)
	}
	for _, student := range []*apptest.Client{browser, frame} {
		if !reflect.DeepEqual(student.Log("/lessons/"+other.ID), ownOther) || !reflect.DeepEqual(student.Log(mistake), ownMistake) {
			t.Error("a log that only the browser had did not move")
		}
		if ops := student.Log(lesson).Ops; len(ops) != 3 {
			t.Errorf("the further log did not win: %v", ops)
		}
		student.Get(lesson).Want(http.StatusOK, "3 de ")
		if columns := student.State("/lab").Columns; !slices.Contains(columns, "carried") {
			t.Errorf("the lab has %v", columns)
		}
	}
	browser.Post("/lab/start", "from", ":previous").Want(http.StatusSeeOther)
	if got := frame.Log("/lab"); !reflect.DeepEqual(got, ownLab) {
		t.Errorf("the previous lab is %v", got)
	}
	openInTab(t, browser, "/embed/_open", "/") // again, as the same student
	frame.Get(lesson).Want(http.StatusOK, "3 de ")
}

func TestAFrameOpensACopyInTheLab(t *testing.T) {
	browser := apptest.Start(t).Student()
	inFrame(browser).Post("/lessons/add-column/steps/evolve?catch_up=true")
	page := openInTab(t, browser, "/embed/_open/lessons/add-column/open-in-lab", "")
	if columns := browser.State("/lab").Columns; page != "/lab" || !slices.Contains(columns, "country") {
		t.Errorf("ended on %s, with %v", page, columns)
	}
}

func TestCarryingRefuses(t *testing.T) {
	browser := apptest.Start(t).Student()
	for _, to := range []string{"", "//other.example", `/\other.example`, "https://other.example", "/\t/other.example"} {
		browser.Post("/embed/_open", "session", frameToken, "to", to).Want(http.StatusBadRequest)
	}
	browser.Get("/arrive?to=//other.example").Want(http.StatusBadRequest)
	browser.Post("/embed/_open", "session", "short", "to", "/").Want(http.StatusBadRequest)
	browser.Post("/embed/_open?session="+frameToken, "to", "/").Want(http.StatusBadRequest)
	browser.With("Sec-Fetch-Site", "cross-site").Post("/embed/_open", "session", frameToken, "to", "/").Want(http.StatusForbidden)
	browser.Get("/arrive?to=/").Want(http.StatusConflict, "Tu trabajo sigue en la página")
}

func TestCarryingKeepsClasses(t *testing.T) {
	const key = "a-key-that-only-this-test-knows"
	app := apptest.Start(t, func(config *server.Config) { config.InstructorKey = key })
	instructor, browser := app.Student().With("Authorization", "Bearer "+key), app.Student()
	var both, own struct{ Code string }
	instructor.With("Accept", "application/json").Post("/instructor/classes", "name", "Ambos").Decode(&both)
	instructor.With("Accept", "application/json").Post("/instructor/classes", "name", "Propia").Decode(&own)
	browser.Post("/join/"+both.Code, "name", "en el MARCO")
	browser.Post("/join/"+own.Code, "name", "En la pestaña")
	inFrame(browser).Post("/join/"+both.Code, "name", "En el marco")

	openInTab(t, browser, "/embed/_open", "/")
	browser.Get("/").Want(http.StatusOK, "Ambos", "Propia")
	instructor.Get("/instructor/classes/"+own.Code+"/progress.csv").Want(http.StatusOK, "En la pestaña")
	instructor.Get("/instructor/classes/"+both.Code+"/progress.csv").Want(http.StatusOK, "en el MARCO").Lacks("En el marco")

	// The next student at the same computer.
	browser.RunSteps("add-column", "create")
	const next = "ffeeddccbbaa99887766554433221100"
	browser.With("X-Tempano-Session", next).Post("/join/"+both.Code, "name", "Otra persona")
	choose(browser, arriveFrom(browser, next), "frame").Want(http.StatusSeeOther)
	wantSame(t, "the next student's table", browser.State(addColumn).Table, "")
	instructor.Get("/instructor/classes/"+both.Code+"/progress.csv").Want(http.StatusOK, "en el MARCO", "Otra persona")
}

func TestEmbedsAndCarryingFollowThePinnedRevision(t *testing.T) {
	revision := func(column string) lessons.Module {
		return apptest.Lessons(t, fstest.MapFS{
			"one/lesson.yaml": {Data: []byte("version: 1\nsteps:\n  - id: create\n    ops:\n      - {op: create_table, table: a.b, columns: [{name: " + column + ", type: int}]}\n" +
				"mistakes:\n  - id: drop\n    ops:\n      - {op: add_column, name: extra, type: int}\n")},
			"one/es.md": {Data: []byte("# Uno\n\nUn paso.\n\n## Crear {#create}\n\nCrea.\n\n## Otro {#drop}\n\nAgrega.\n")},
		})
	}
	app := apptest.Start(t, func(config *server.Config) { config.Lessons = revision("older") })
	browser := app.Student()
	inFrame(browser).RunSteps("one", "create")
	if err := app.Server.SetLessons(t.Context(), revision("newer")); err != nil {
		t.Fatal(err)
	}
	inFrame(browser).Get("/embed/one/create").Want(http.StatusOK, `id="frame-body"`, "older", "versión nueva").Lacks("newer")

	browser.Post("/lessons/one/mistakes/drop").Want(http.StatusSeeOther)
	openInTab(t, browser, "/embed/_open", "/")
	browser.Get("/lessons/one").Want(http.StatusOK, "older").Lacks("newer")
}

func TestCarriedLinksAreStillDeletedWithTheirStudent(t *testing.T) {
	browser := apptest.Start(t).Student()
	var own, carried struct{ Code string }
	browser.PostJSON("/lab/share", "{}").Decode(&own)
	inFrame(browser).PostJSON("/lab/share", "{}").Decode(&carried)
	openInTab(t, browser, "/embed/_open", "/")
	browser.Get("/s/" + own.Code).Want(http.StatusOK)
	browser.Post("/me/delete").Want(http.StatusSeeOther)
	browser.Get("/s/" + own.Code).Want(http.StatusNotFound)
	browser.Get("/s/" + carried.Code).Want(http.StatusNotFound)
}
