package server_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

// attempt sends ops to an exercise as a new student, and returns the lesson's page.
func attempt(app *apptest.App, exercise string, ops ...string) apptest.Reply {
	return attemptBy(app.Student(), exercise, ops...)
}

func attemptBy(student *apptest.Client, exercise string, ops ...string) apptest.Reply {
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
		"schema-drift/repair": {`{"op":"delete","where":"sale_id > 0"}`, `{"op":"append","rows":[{"sale_id":1,"store_id":"S01","quantity":2},{"sale_id":2,"store_id":"S02","quantity":5},
			{"sale_id":3,"coupon":"HOLA","quantity":1},{"sale_id":4,"store_id":"S03","quantity":7}]}`, `{"op":"drop_column","name":"units"}`},
		"backfill/one-store": {`{"op":"overwrite","rows":[{"store_id":"S03","store_name":"Kiosko Sur","city":"Santiago"},
			{"store_id":"S02","store_name":"Kiosko Norte","city":"Lima","country":"Peru"},{"store_id":"S01","store_name":"Kiosko Centro","city":"Bogota"}]}`},
	} {
		if page := attempt(app, exercise, ops...); page.Find(".goals.solved").Length() != 1 {
			t.Errorf("%s is not solved: %s", exercise, page.Text(".goals .unmet"))
		}
	}
}

func TestThePageNamesWhatWasLost(t *testing.T) {
	app := apptest.Start(t)
	for exercise, test := range map[string]struct {
		ops  []string
		want string
	}{
		"time-travel/all-the-way": {
			[]string{`{"op":"rollback","snapshot":1}`, `{"op":"drop_column","name":"store_name"}`},
			"Se perdió la columna store_name con field id 2.",
		},
		"upsert/clean-up": {[]string{`{"op":"delete","where":"status = 'new'"}`}, "Se perdieron valores de order_id: 3, 4, 5."},
		"maintenance/erase": {
			[]string{`{"op":"delete","where":"customer = 'C3'"}`, `{"op":"drop_ref","name":"january"}`, `{"op":"expire_snapshots","snapshots":[1,2]}`},
			"Se perdió el tag january. Se perdió el snapshot 1.",
		},
	} {
		page := attempt(app, exercise, test.ops...).Lacks("goals solved")
		if got := page.Text(".goals .unmet"); !strings.Contains(got, test.want) {
			t.Errorf("%s says %q, want %q", exercise, got, test.want)
		}
	}
}

func TestAFileThatItsBoundsSkippedIsExplained(t *testing.T) {
	app := apptest.Start(t)
	const bounds, lastSecond = "Un archivo de sold_at_month=2025-01 se omitió por sus valores mínimo y máximo", "Un día no termina a las 23:59:59"
	scan := func(from string) apptest.Reply {
		return attempt(app, "partitions/february", `{"op":"scan","where":"sold_at > '`+from+`' AND sold_at < '2025-03-01T00:00:00'"}`)
	}
	for from, want := range map[string][]bool{
		"2025-01-31T23:59:59":        {false, true, true},
		"2025-01-30T00:00:00":        {false, true, false},
		"2025-01-31T23:59:59.999999": {true, false, false},
	} {
		page := scan(from)
		goals := page.Text(".goals")
		wantSame(t, "solved, bounds and last second after "+from,
			[]bool{page.Find(".goals.solved").Length() == 1, strings.Contains(goals, bounds), strings.Contains(goals, lastSecond)}, want)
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
	retry := func(ops ...string) apptest.Reply {
		student := app.Student()
		return student.Unfold(attemptBy(student, "atomic-commit/retry", ops...))
	}
	idle := retry(deleteCity("Bogota", ""), deleteCity("Bogota", ""))
	idle.Want(http.StatusOK, "Ninguna fila cumplió el filtro")
	source := idle.Text("#item-retry [data-diagram-source]")
	wantSame(t, "commits and idle deletes", []int{strings.Count(source, "<br>commit"), strings.Count(source, "<br>ninguna fila")}, []int{1, 1})

	solved := retry(deleteCity("Bogota", ""), deleteCity("Lima", `,"base":1`), deleteCity("Lima", ""))
	wantSame(t, "commits", strings.Count(solved.Text("#item-retry [data-diagram-source]"), "<br>commit"), 2)
}

func TestAStrayFileStaysStrayInTheList(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	for _, path := range []string{"mistakes/folder-crash", "steps/folder?catch_up"} {
		rows := foldedTexts(student.Unfold(student.Post("/lessons/atomic-commit/" + path)).Find(".evidence").Last().Find(".files li"))
		if !slices.ContainsFunc(rows, regexp.MustCompile(`Parquet · .* · suelto`).MatchString) {
			t.Errorf("%s lists no stray Parquet file: %q", path, rows)
		}
	}
}
