package server_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tempano/server/internal/store"
	"tempano/server/testkit/apptest"
)

// markOf is the mark in the one assignment, as the student's home page shows it.
func markOf(student *apptest.Client) string {
	_, rest, _ := strings.Cut(student.Get("/").Want(http.StatusOK).Body, "Nota: ")
	mark, _, _ := strings.Cut(rest, "\u00a0/")
	return mark
}

// runCall sends one op of a script in the city exercise, which has seen that many logged.
func runCall(student *apptest.Client, run string, logged int, op string) apptest.Reply {
	return student.PostJSON(cityExercise+"/code/call", fmt.Sprintf(`{"do":"run","run":%q,"logged":%d,"op":%s}`, run, logged, op))
}

const (
	addCity  = `{"op":"add_column","name":"ciudad","type":"string"}`
	dropCity = `{"op":"drop_column","name":"ciudad"}`
	otherRun = "fedcba9876543210fedcba9876543210"
)

func execSQL(t *testing.T, app *apptest.App, script string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(app.Config.DataDir, store.FileName)+"?_pragma=busy_timeout(5000)")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.ExecContext(t.Context(), script); err != nil {
		t.Fatal(err)
	}
}

func TestAScriptEarnsWhatItsTableDoesWithNoResultAskedFor(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana")
	for logged, call := range []struct{ op, mark string }{{addCity, "7.5"}, {dropCity, "0"}, {addCity, "7.5"}} {
		runCall(ana, someRun, logged, call.op).Want(http.StatusOK)
		wantSame(t, fmt.Sprint("the mark after op ", logged), markOf(ana), call.mark)
	}
	runCall(ana, otherRun, 0, dropCity).Want(http.StatusOK)
	wantSame(t, "the mark after another run spoils the table", markOf(ana), "7.5")
}

func TestARunThatStartsOverWritesOnceAndKeepsItsMark(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana")
	runCall(ana, someRun, 0, addCity).Want(http.StatusOK)
	h.app.Wait(2 * time.Hour)
	ana.With("Accept", "application/json").Post(cityExercise+"/code", "start_over", someRun).Want(http.StatusNoContent)
	wantSame(t, "the columns before it runs again", ana.State(cityExercise).Columns, []string{"titulo"})
	for range 2 { // the second is the first run's call, which comes late
		runCall(ana, someRun, 0, addCity).Want(http.StatusOK).Lacks("refusal")
	}
	wantSame(t, "the ops", len(ana.Log(cityExercise).Ops), 2)
	wantSame(t, "the mark", markOf(ana), "7.5")
}

func TestNoOpIsStoredWithoutItsMark(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana")
	execSQL(t, h.app, `CREATE TRIGGER fail BEFORE INSERT ON marks WHEN NEW.kind = 'done' BEGIN SELECT RAISE(ABORT, 'no marks'); END`)
	ana.PostJSON(cityExercise+"/ops", addCity).Want(http.StatusInternalServerError)
	runCall(ana, someRun, 0, addCity).Want(http.StatusInternalServerError)
	wantSame(t, "the columns", ana.State(cityExercise).Columns, []string{"titulo"})

	execSQL(t, h.app, `DROP TRIGGER fail`)
	ana.PostJSON(cityExercise+"/ops", addCity).Want(http.StatusOK)
	wantSame(t, "the mark", markOf(ana), "7.5")
}

func TestWorkIsDatedByWhenItsRequestArrived(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana")
	resume := h.app.Hold(apptest.BeforeOp, func() { solveExercises(ana, cityExercise) })
	h.app.Wait(2 * time.Hour)
	resume()
	solveExercises(ana, authorExercise)
	wantSame(t, "the mark", markOf(ana), "7.5")
}

func TestADueMinuteLastsToItsEnd(t *testing.T) {
	h := startHomework(t, "after_due")
	ana, due := h.join("Ana"), time.Now().Add(time.Hour).Truncate(time.Minute)
	h.script.Post(h.assignment, "due", due.UTC().Format("2006-01-02T15:04"), "zone", "UTC").Want(http.StatusSeeOther)
	h.app.Wait(time.Until(due) + time.Second)
	solveExercises(ana, cityExercise)
	ana.Post(authorExercise + "/solution").Want(http.StatusForbidden)
	ana.Get("/").Want(http.StatusOK, "Vence el")
	h.app.Wait(time.Minute)
	solveExercises(ana, authorExercise)
	wantSame(t, "the mark", markOf(ana), "7.5")
}

func TestSolvedLogsOfAnEarlierReleaseGetTheirMarks(t *testing.T) {
	h := startHomework(t, "open")
	typed, form, wrong, spoiled := h.join("Ana"), h.join("Beto"), h.join("Carla"), h.join("Dora")
	runCall(typed, someRun, 0, addCity).Want(http.StatusOK)
	solveExercises(form, authorExercise)
	runCall(wrong, someRun, 0, strings.Replace(addCity, "string", "int", 1)).Want(http.StatusOK)
	spoiled.Post(cityExercise + "/solution").Want(http.StatusSeeOther)
	solveExercises(spoiled, cityExercise)
	late := h.join("Eva")
	late.Post(cityExercise+"/answer", "answer", "mi idea").Want(http.StatusSeeOther)
	h.app.Wait(2 * time.Hour)
	late.Post(cityExercise+"/code", "code", "pass").Want(http.StatusSeeOther)
	runCall(late, someRun, 0, addCity).Want(http.StatusOK)

	h.app.Stop()
	execSQL(t, h.app, `DELETE FROM marks WHERE kind IN ('done', 'provisional'); INSERT INTO unjudged_logs SELECT id FROM logs`)
	h.app.Restart()
	marks := []string{markOf(typed), markOf(form), markOf(wrong), markOf(spoiled), markOf(late)}
	wantSame(t, "the marks", marks, []string{"7.5", "2.5", "0", "0", "0"})
	late.Get("/").Want(http.StatusOK, "Resuelto tarde")
}
