package store_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/domain"
	"tempano/server/internal/store"
	"tempano/server/testkit/apptest"
	"tempano/views/learn"
)

// What every fixture holds. Classes are there from schema 2, and homework from 5.
const (
	fixtureToken    = "0123456789abcdef0123456789abcdef"
	fixtureShare    = "olnjvfjio6ku"
	fixtureClass    = "VGTMDVJ"
	fixtureLessons  = 7
	fixtureStaffKey = "fedcba9876543210fedcba9876543210"
)

func TestEverySchemaOpensWhole(t *testing.T) {
	const key = "a key that only this test uses"
	for version := 1; version <= versions(t); version++ {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			dir := fixture(t, version)
			app := apptest.Start(t, func(c *server.Config) { c.DataDir, c.InstructorKey = dir, key })
			ana := app.Student().With("X-Tempano-Session", fixtureToken)

			ana.Get("/lessons/add-column?lang=en").Want(http.StatusOK, "The lesson as it was")
			ana.RunSteps("add-column", "evolve")
			if state := ana.State("/lessons/add-column"); len(state.Rows) != 3 || len(state.Columns) != 4 {
				t.Errorf("the lesson ended in %+v", state)
			}
			if rows, ops := ana.State("/lab").Rows, ana.Log("/lab").Ops; len(rows) != 24 || rows[23][1] != "Ñandú" || len(ops) != 4 {
				t.Errorf("the lab has %d ops, and the rows %v", len(ops), rows)
			}
			ana.Get("/lab/saved").Want(http.StatusOK, "año")
			script := ana.With("Accept", "application/json")
			script.Post("/lab/start", "from", learn.StartPrevious).Want(http.StatusOK, "año")
			script.Post("/s/"+fixtureShare).Want(http.StatusOK, "Kiosko Centro").Lacks("año")
			if marks := query(t, dir, `SELECT group_concat(item, ' ' ORDER BY item) FROM marks WHERE kind = 'done'`); marks != "create evolve load" {
				t.Errorf("done: %s", marks)
			}
			if refusals := query(t, dir, `SELECT group_concat(scope || ' ' || code || ' ' || times) FROM refusals`); refusals != "/lab no_such_column 1" {
				t.Errorf("refusals: %s", refusals)
			}
			if version >= 2 {
				app.Student().With("Authorization", "Bearer "+key).Get("/instructor/classes/"+fixtureClass+"/progress.csv").Want(http.StatusOK, "Ana")
				owner := app.Student().With("Authorization", "Bearer "+key)
				if tabs := owner.Get("/instructor/classes/" + fixtureClass).Find("#lesson-tabs a").Length(); tabs != fixtureLessons {
					t.Errorf("the class was made with all %d lessons of its day, and now has %d", fixtureLessons, tabs)
				}
			}
			if version >= 5 {
				assistant := app.Student().With("Authorization", "Bearer "+fixtureStaffKey)
				assistant.Get("/instructor/classes/"+fixtureClass+"/grades.csv").Want(http.StatusOK, "007,Ana,3.75,4,7.75")
				assistant.Get("/instructor/classes/"+fixtureClass+"/roster").Want(http.StatusOK, "Beto")
			}
		})
	}
}

// This fails if a migration is edited once its fixture exists.
func TestMigratingEndsInTheSameSchemaAsStartingAnew(t *testing.T) {
	schema := func(dir string) string {
		opened, err := store.Open(t.Context(), dir, time.Now)
		if err != nil {
			t.Fatal(err)
		}
		defer opened.Close()
		return query(t, dir, `SELECT group_concat(sql, char(10) ORDER BY name) FROM sqlite_schema`)
	}
	want := schema(t.TempDir())
	for version := 1; version <= versions(t); version++ {
		if got := schema(fixture(t, version)); got != want {
			t.Errorf("from schema %d:\n%s\nwant:\n%s", version, got, want)
		}
	}
}

func TestANewerSchemaIsRefusedAndLeftAlone(t *testing.T) {
	dir, newer := fixture(t, versions(t)), fmt.Sprint(versions(t)+1)
	query(t, dir, "PRAGMA user_version = "+newer+"; PRAGMA user_version")
	if _, err := store.Open(t.Context(), dir, time.Now); err == nil || !strings.Contains(err.Error(), "a newer release wrote it (schema "+newer) {
		t.Errorf("got %v", err)
	}
	if got := query(t, dir, "PRAGMA user_version"); got != newer {
		t.Errorf("the version is now %s", got)
	}
}

func TestAnAnswerFromBeforeHomeworkStillShowsItsModel(t *testing.T) {
	dir := fixture(t, 4)
	query(t, dir, `INSERT INTO marks SELECT id, 'add-column', 'new-id', 'written', 'mi idea', 1, 0 FROM students; SELECT 1`)
	app := apptest.Start(t, func(c *server.Config) { c.DataDir = dir })
	app.Student().With("X-Tempano-Session", fixtureToken).Get("/lessons/add-column/exercises/new-id").Want(http.StatusOK, "mi idea", `class="model-answer"`)
}

func TestMarksFromSchema5KeepTheirAuthorsAndFitTheirPoints(t *testing.T) {
	dir := fixture(t, 5)
	query(t, dir, `UPDATE overrides SET points = 9.5; SELECT 1`)
	app := apptest.Start(t, func(c *server.Config) { c.DataDir = dir })
	app.Student().With("X-Tempano-Session", fixtureToken).Get("/").
		Want(http.StatusOK, "Nota: 5 / 5", "Lo explicó en clase (9.5)", "50 % según Ayudante", "Ayudante: Casi")
}

func TestWhatSchema6AddedOpensWhole(t *testing.T) {
	ctx := t.Context()
	db, err := store.Open(ctx, fixture(t, 6), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if members, err := db.Members(ctx, fixtureClass); len(members) != 2 || members[0].Left() || !members[1].Left() || !members[1].IDGiven {
		t.Errorf("members: %+v, %v", members, err)
	}
	if classes, err := db.Removals(ctx, "removed"); !slices.Equal(classes, []string{"Datos II"}) {
		t.Errorf("removals: %v, %v", classes, err)
	}
	if who, err := db.Identify(ctx, "carla at school"); who.Student != "carla" || !who.Ended {
		t.Errorf("the ended token: %+v, %v", who, err)
	}
	if code, err := db.EarlierCode(ctx, domain.Scope{}.Of("carla")); !slices.Equal(code, []string{`print("año")`}) {
		t.Errorf("earlier code: %v, %v", code, err)
	}
	exercise := domain.Scope{Kind: domain.ExerciseScope, Lesson: "add-column", Item: "same-files"}.Of("carla")
	if logs, err := db.UnjudgedLogs(ctx); len(logs) != 1 || logs[0] != exercise {
		t.Errorf("to judge: %v, %v", logs, err)
	}
	if undone, err := db.Undone(ctx, exercise, 2, true); undone == nil || len(undone.Op.Rows) != 21 {
		t.Errorf("undone: %+v, %v", undone, err)
	}
}

func TestWhatSchema7AddedOpensWhole(t *testing.T) {
	ctx := t.Context()
	db, err := store.Open(ctx, fixture(t, 7), func() time.Time { return time.Unix(1798196100, 0) })
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if all, err := db.Platforms(ctx); len(all) != 1 || !slices.Equal(all[0].Origins(), []string{"https://lms.example", "https://aula.example"}) {
		t.Errorf("platforms: %+v, %v", all, err)
	}
	if unsent, err := db.ScoresToSend(ctx, 1, 9); len(unsent) != 1 || unsent[0].Member.Subject != "41" || unsent[0].Given != 7.5 || unsent[0].Failure.Detail != "500" {
		t.Errorf("unsent: %+v, %v", unsent, err)
	}
	if course, err := db.PlatformCourse(ctx, "CDFGHJK"); course.RosterFailure.Kind != domain.PlatformBusy {
		t.Errorf("the course: %+v, %v", course, err)
	}
	if staff, current, err := db.SignedIn(ctx, "a launch"); !current || staff != "elena in CDFGHJK" {
		t.Errorf("the teacher's sign-in: %q, %v", staff, err)
	}
}
