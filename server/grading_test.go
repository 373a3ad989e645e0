package server_test

import (
	"net/http"
	"strings"
	"testing"

	"tempano/server/internal/apptest"
)

// attempt sends ops to an exercise as a new student, and returns the lesson's page.
func attempt(app *apptest.App, exercise string, ops ...string) apptest.Reply {
	student := app.Student()
	lesson, id, _ := strings.Cut(exercise, "/")
	for _, op := range ops {
		student.PostJSON("/lessons/"+lesson+"/exercises/"+id+"/ops", op)
	}
	return student.Get("/lessons/" + lesson + "/exercises/" + id).Want(http.StatusOK)
}

func deleteCity(city, more string) string {
	return `{"op":"delete","where":"city = '` + city + `'"` + more + `}`
}

// The routes that must fail are each exercise's "wrong" list, which tempano check runs.
func TestAnyHonestRoutePasses(t *testing.T) {
	app := apptest.Start(t)
	const required, rollback = `{"op":"add_column","name":"country","type":"string","required":true`, `{"op":"rollback","snapshot":3}`
	for exercise, ops := range map[string][]string{
		"add-column/required":     {`{"op":"upgrade_format","to":3}`, required + `,"default":"Desconocido"}`, required + `}`},
		"time-travel/rescue":      {deleteCity("Bogota", ""), rollback, `{"op":"delete","where":"store_id = 'S02'"}`, `{"op":"scan"}`, rollback},
		"time-travel/dropped":     {`{"op":"scan"}`, `{"op":"drop_column","name":"country"}`, `{"op":"scan","snapshot":3}`, `{"op":"scan"}`},
		"atomic-commit/retry":     {deleteCity("Bogotá", ""), deleteCity("Bogota", ""), deleteCity("Lima", `,"base":1`), deleteCity("Lima", "")},
		"rename-and-drop/reorder": {`{"op":"rename_column","name":"city","to":"town"}`, `{"op":"move_column","name":"store_id","after":"town"}`, `{"op":"move_column","name":"store_name","after":"store_id"}`},
		"backfill/one-store": {`{"op":"overwrite","rows":[{"store_id":"S03","store_name":"Kiosko Sur","city":"Santiago"},
			{"store_id":"S02","store_name":"Kiosko Norte","city":"Lima","country":"Peru"},{"store_id":"S01","store_name":"Kiosko Centro","city":"Bogota"}]}`},
	} {
		if page := attempt(app, exercise, ops...); page.Find(".goals.solved").Length() != 1 {
			t.Errorf("%s is not solved: %s", exercise, page.Text(".goals .unmet"))
		}
	}
}

func TestANearMissIsPointedOut(t *testing.T) {
	app := apptest.Start(t)
	for _, country := range []string{"Perú", "Peru ", "peru"} {
		page := attempt(app, "backfill/one-store", deleteCity("Lima", ""),
			`{"op":"append","rows":[{"store_id":"S02","store_name":"Kiosko Norte","city":"Lima","country":"`+country+`"}]}`)
		page.Want(http.StatusOK, "Casi: escribiste '"+country+"' y se pide 'Peru'").Lacks("goals solved")
	}
	attempt(app, "add-column/same-files", `{"op":"add_column","name":"Country","type":"string"}`).Want(http.StatusOK, "escribiste 'Country'")
}

func TestTheCommitDiagramShowsWhatEachWriterDid(t *testing.T) {
	app := apptest.Start(t)
	idle := attempt(app, "atomic-commit/retry", deleteCity("Bogota", ""), deleteCity("Bogota", ""))
	idle.Want(http.StatusOK, "Ninguna fila cumplió el filtro")
	source := idle.Text("#item-retry [data-diagram-source]")
	wantSame(t, "commits and idle deletes", []int{strings.Count(source, "<br>commit"), strings.Count(source, "<br>ninguna fila")}, []int{1, 1})

	solved := attempt(app, "atomic-commit/retry", deleteCity("Bogota", ""), deleteCity("Lima", `,"base":1`), deleteCity("Lima", ""))
	wantSame(t, "commits", strings.Count(solved.Text("#item-retry [data-diagram-source]"), "<br>commit"), 2)
}

func TestAStrayFileStaysStrayInTheList(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	for _, path := range []string{"mistakes/folder-crash", "steps/folder?catch_up"} {
		rows := foldedTexts(student.Post("/lessons/atomic-commit/" + path).Find(".evidence").Last().Find(".files li"))
		if !strings.Contains(strings.Join(rows, "\n"), "Parquet suelto") {
			t.Errorf("%s lists no stray Parquet file: %q", path, rows)
		}
	}
}
