package server_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tempano/server"
	"tempano/server/cli"
	"tempano/server/testkit/apptest"
)

const discardNewer = "--discard-newer-marks"

func backUp(t *testing.T, app *apptest.App) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "copia de ayer?.db")
	if err := server.Backup(t.Context(), app.Config.DataDir, file); err != nil {
		t.Fatal(err)
	}
	return file
}

// restoreWith stops the server, runs the command, and starts the server again.
func restoreWith(t *testing.T, app *apptest.App, args []string, wantCode int, texts ...string) {
	t.Helper()
	app.Stop()
	var out strings.Builder
	console := cli.Console{Out: &out, Err: &out, Getenv: func(string) string { return "" }}
	code := cli.Run(t.Context(), console, append([]string{"restore", "--data-dir", app.Config.DataDir}, args...))
	if code != wantCode || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(out.String(), text) }) {
		t.Errorf("exit %d, want %d with %q in:\n%s", code, wantCode, texts, &out)
	}
	app.Restart()
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestABackupOfARunningServerRestores(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	backup := backUp(t, app)
	student.RunSteps("add-column", "evolve")
	if server.Backup(t.Context(), app.Config.DataDir, backup) == nil {
		t.Error("a backup replaced a file")
	}
	if _, err := server.Restore(t.Context(), app.Config.DataDir, backup, true); err == nil {
		t.Error("a running server was restored over")
	}

	app.Stop()
	restored, err := server.Restore(t.Context(), app.Config.DataDir, backup, false)
	if err != nil || !restored.HadDigest {
		t.Fatalf("%+v: %v", restored, err)
	}
	for dir, columns := range map[string]int{app.Config.DataDir: 3, restored.Replaced: 4} {
		app.Config.DataDir = dir
		app.Restart()
		state := student.State(addColumn)
		wantSame(t, "columns and rows", []int{len(state.Columns), state.RowCount}, []int{columns, 3})
	}
}

func TestRestoreIsExactAndRefusesToLoseMarks(t *testing.T) {
	h := startHomework(t, "open")
	ana, _ := h.enrol("Ana", "1"), h.enrol("Beto", "2")
	key, assistant := invite(h.script, h.path, "assistant")
	solveExercises(ana, authorExercise)
	h.script.Post(h.assignment+"/members/2/override", "points", "6", "note", "oral").Want(http.StatusSeeOther)
	h.script.Post(h.assignment+"/members/1/extension", "due", inHours(48)).Want(http.StatusSeeOther)
	backup := backUp(t, h.app)
	restoreWith(t, h.app, []string{backup}, 0, "Restored")
	h.wantGrades(t, "with nothing newer", "1,Ana,2.5,2.5", "2,Beto,6,6")

	solveExercises(ana, cityExercise)
	h.script.Post(h.assign("Otra", "open")+"/members/2/override", "points", "4", "note", "oral").Want(http.StatusSeeOther)
	h.script.Post(assistant + "/revoke").Want(http.StatusSeeOther)
	restoreWith(t, h.app, []string{backup}, 1, "2 in ", h.path+"/grades.csv?for=all", discardNewer)
	h.wantGrades(t, "after the refusal", "1,Ana,10,10,20", "2,Beto,6,4,10")

	restoreWith(t, h.app, []string{backup, discardNewer}, 0, "2 in ", "works again")
	h.wantGrades(t, "after restoring", "1,Ana,2.5,2.5", "2,Beto,6,6")
	bearer(h.app, key).Get(h.path).Want(http.StatusOK)
	h.script.Post(h.assignment+"/members/1/extension", "due", inHours(72)).Want(http.StatusSeeOther)
	restoreWith(t, h.app, []string{backup}, 1, "1 in ")
}

func TestOnlyStudentsWhoDeletedTheirOwnDataStayDeleted(t *testing.T) {
	h := startHomework(t, "open")
	ana, _ := h.enrol("Nombre Irrepetible", "1"), h.enrol("Beto", "2")
	carla, phone := h.app.Student().With("X-Tempano-Session", nextToken), h.app.Student()
	carla.Post("/join/"+h.code, "name", "Carla", "student_id", "3")
	var link struct{ Code string }
	ana.PostJSON("/lab/share", "{}").Decode(&link)
	before := backUp(t, h.app)

	// Ana's record has another id by the time that she deletes it.
	ana.Post("/resume", "code", resumeCode(phone), "merge", "true").Want(http.StatusSeeOther)
	phone.Post("/me/delete").Want(http.StatusSeeOther)
	carla.Post("/me/delete").Want(http.StatusSeeOther)
	carla.Post("/join/"+h.code, "name", "Carla", "student_id", "4")
	after := backUp(t, h.app)
	h.script.Post(h.path + "/delete").Want(http.StatusSeeOther)

	for range 2 { // the second restore learns of the deletions from the first
		restoreWith(t, h.app, []string{before}, 0, "deleted their own data: 2")
		h.wantGrades(t, "after restoring", "2,Beto,0,0")
	}
	phone.Get("/s/" + link.Code).Want(http.StatusNotFound)
	if stored, err := os.ReadFile(filepath.Join(h.app.Config.DataDir, "tempano.db")); err != nil || bytes.Contains(stored, []byte("Irrepetible")) {
		t.Errorf("the database holds Ana's name, or cannot be read: %v", err)
	}
	restoreWith(t, h.app, []string{after}, 0)
	h.wantGrades(t, "with what Carla did after deleting", "2,Beto,0,0", "4,Carla,0,0")
}

func TestADamagedBackupIsRefused(t *testing.T) {
	h := startHomework(t, "open")
	h.enrol("Ana", "1")
	h.script.Post(h.assignment+"/members/1/override", "points", "10", "note", "examen oral").Want(http.StatusSeeOther)
	whole, err := os.ReadFile(backUp(t, h.app))
	if err != nil {
		t.Fatal(err)
	}
	flipped := func(at int) []byte {
		damaged := slices.Clone(whole)
		damaged[at] ^= 1
		return damaged
	}
	for name, damaged := range map[string][]byte{
		"a bit of a mark":     flipped(bytes.Index(whole, []byte("examen oral")) - 1),
		"a bit of the digest": flipped(len(whole) - 2),
		"a bit of its label":  flipped(bytes.LastIndex(whole, []byte("sha256"))),
		"a byte short":        whole[:len(whole)-1],
		"cut between pages":   whole[:len(whole)/4096*4096-4096],
		"empty":               nil,
		"another file":        []byte("student_id,name\n"),
	} {
		dir, file := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
		writeFile(t, file, damaged)
		_, err := server.Restore(t.Context(), dir, file, true)
		if left, _ := os.ReadDir(dir); err == nil || len(left) != 1 {
			t.Errorf("%s: got %v, and the folder has %v beside its lock", name, err, left)
		}
	}
}

func TestABackupThatIsCutShortHasNoName(t *testing.T) {
	app, dir := apptest.Start(t), t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	err := server.Backup(ctx, app.Config.DataDir, filepath.Join(dir, "backup.db"))
	if left, _ := os.ReadDir(dir); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and the folder has %v", err, left)
	}
}

func TestRestoringOverADatabaseThatCannotBeRead(t *testing.T) {
	h := startHomework(t, "open")
	solveExercises(h.enrol("Ana", "1"), authorExercise)
	backup, database := backUp(t, h.app), filepath.Join(h.app.Config.DataDir, "tempano.db")
	h.app.Stop()
	writeFile(t, database, bytes.Repeat([]byte("not a database "), 99))
	restoreWith(t, h.app, []string{backup}, 0, "could not be read")
	h.wantGrades(t, "over a damaged database", "1,Ana,2.5,2.5")

	// A later release's database is not damaged, and may have marks.
	h.app.Stop()
	db, err := sql.Open("sqlite", database)
	if err == nil {
		_, err = db.ExecContext(t.Context(), "PRAGMA user_version = 999")
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := server.Restore(t.Context(), h.app.Config.DataDir, backup, false); !errors.Is(err, server.ErrNewerMarks) {
		t.Errorf("over a newer schema: %v", err)
	}
	restoreWith(t, h.app, []string{backup, discardNewer}, 0, "a newer release")
}

// The fixture was made by the backup command of the release that has schema 5.
func TestABackupFromAnEarlierReleaseRestores(t *testing.T) {
	const fixture = "testdata/backup_schema_5.db"
	released, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	h := startHomework(t, "open")
	h.path = "/instructor/classes/9ZTV6WR"
	for _, folderHas := range [][]byte{nil, released} {
		h.app.Stop()
		h.app.Config.DataDir = t.TempDir()
		if folderHas != nil {
			writeFile(t, filepath.Join(h.app.Config.DataDir, "tempano.db"), folderHas)
		}
		restoreWith(t, h.app, []string{fixture}, 0, "no digest")
		h.wantGrades(t, "from the release's backup", "1,Ana,2.5,2.5", "2,Beto,4,4")
		inFrame(h.app.Student()).Get("/lab/state.json").Want(http.StatusOK, "año")
	}
}
