package server_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tempano/server/testkit/apptest"
	"tempano/views/learn"
)

const (
	addColumn      = "/lessons/add-column"
	whole          = "?view=all"
	wholeAddColumn = addColumn + whole
)

func hashOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

func wantSame[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestEvolveLeavesTheParquetFileAlone(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	parquet := app.OnDisk(student.State(addColumn).LiveData()[0].Path)
	before := hashOf(t, parquet)

	reply := student.HTMX().Post(addColumn+"/steps/evolve").Want(http.StatusOK, before[:6], "4: country: optional string").Lacks("<html")

	wantWithin(t, reply, "samp", "¿Son los mismos? True", "S01 Kiosko Centro Bogota None")
	wantSame(t, "hash", hashOf(t, parquet), before)
	wantSame(t, "verdict", reply.Text(".verdict"), "Se agregó country con el id 4. El archivo Parquet quedó idéntico, byte a byte, y no se creó ningún snapshot.")
	wantSame(t, "added files", student.Unfold(reply).Want(http.StatusOK, before).Text(".files .added b"), "Metadata 00002")
	wantSame(t, "announcement", reply.Text("#announcer"), reply.Text(".verdict"))
	student.Get(addColumn+"/diagram.mmd").Want(http.StatusOK, "flowchart LR", "add_column", "None, None, None", student.State(addColumn).CurrentSnapshot[:8])
}

func TestAWarehouseIsMadeOnlyByAClick(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.Get("/").Want(http.StatusOK)
	for _, lesson := range app.Config.Lessons {
		student.Get("/lessons/" + lesson.ID + whole).Want(http.StatusOK)
		for _, page := range learn.Pages(lesson) {
			student.Get(page.Path).Want(http.StatusOK)
		}
	}
	student.Get(addColumn+"/state.json").Want(http.StatusOK, `"table":null`, `"files":[]`, `"rows":[]`)
	wantSame(t, "warehouses before a click", len(app.Warehouses()), 0)

	reply := student.Post(addColumn + "/steps/create").Want(http.StatusSeeOther)
	wantSame(t, "redirect", reply.Header.Get("Location"), addColumn+"/steps/create#item-create--result")
	wantSame(t, "warehouses after a click", len(app.Warehouses()), 1)
}

func TestThePageLeadsToWhatIsPendingAndPointsOutTheNewColumn(t *testing.T) {
	student := apptest.Start(t).Student()
	pending := func() string { return student.Get(addColumn).Find("[data-address]").AttrOr("data-address", "") }
	wantSame(t, "the page at first", pending(), addColumn+"/steps/create")
	student.RunSteps("add-column", "create", "load")
	wantSame(t, "the page after two steps", pending(), addColumn+"/steps/evolve")
	student.RunSteps("add-column", "evolve")
	wantSame(t, "the page after the steps", pending(), addColumn+"/exercises/same-files")
	wantSame(t, "the columns pointed out", foldedTexts(student.Get(wholeAddColumn).Find("th[data-change]")), []string{"country (nueva)"})
}

func TestAStepNeverRunsTwice(t *testing.T) {
	student := apptest.Start(t).Student()
	student.RunSteps("add-column", "create")
	var taps sync.WaitGroup
	for range 6 {
		taps.Go(func() { student.HTMX().Post(addColumn+"/steps/load").Want(http.StatusOK, "pasó de 0 a 3 filas") })
	}
	taps.Wait()
	student.RunSteps("add-column", "evolve")

	student.HTMX().Post(addColumn+"/steps/load").Want(http.StatusOK, "pasó de 0 a 3 filas")
	state := student.State(addColumn)
	wantSame(t, "rows and snapshots", []int{state.RowCount, len(state.Snapshots)}, []int{3, 1})
}

func TestAStepOutOfOrderOffersTheEarlierOnes(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Get(wholeAddColumn)
	reply := student.Post(addColumn+"/steps/evolve").Want(http.StatusConflict, "Primero va el paso 1, «Crea la tabla».")
	wantSame(t, "table", student.State(addColumn).Table, "")

	student.Post(reply.Find("main form").AttrOr("action", "")).Want(http.StatusSeeOther)
	wantSame(t, "results", student.Get(wholeAddColumn).Find(".verdict").Length(), 3)
}

func TestStudentsNeverShareATable(t *testing.T) {
	app := apptest.Start(t)
	first, second := app.Student(), app.Student()
	first.RunSteps("add-column", "create", "load")
	wantSame(t, "the other's table", second.State(addColumn).Table, "")

	second.RunSteps("add-column", "create", "load")
	second.Unfold(second.Get(wholeAddColumn)).Want(http.StatusOK, second.State(addColumn).CurrentSnapshot).Lacks(first.State(addColumn).CurrentSnapshot)
}

func TestUndoAndReset(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	loaded := student.State(addColumn)
	student.RunSteps("add-column", "evolve")

	for range 2 { // a double tap
		student.HTMX().Post(addColumn+"/undo", "at", "3").Want(http.StatusOK)
	}
	wantSame(t, "state after undo", student.State(addColumn), loaded)
	student.HTMX().Post(addColumn+"/steps/evolve").Want(http.StatusOK, "con el id 4")

	for range 4 {
		student.Post(addColumn + "/undo").Want(http.StatusSeeOther)
	}
	wantSame(t, "files after undoing everything", len(student.State(addColumn).Files), 0)
	student.RunSteps("add-column", "create")

	student.Post(addColumn + "/reset").Want(http.StatusSeeOther)
	wantSame(t, "table after reset", student.State(addColumn).Table, "")
	wantSame(t, "warehouses after reset", len(app.Warehouses()), 0)
}

func TestAnIdleWarehouseIsDeletedAndRebuilt(t *testing.T) {
	app := apptest.Start(t)
	student := app.Student()
	student.RunSteps("add-column", "create", "load")
	before := student.State(addColumn)

	app.Wait(59 * time.Minute)
	app.Restart()
	wantSame(t, "state within the idle life", student.State(addColumn), before)
	student.Get(wholeAddColumn).Lacks("reconstruimos")

	app.Wait(61 * time.Minute)
	wantSame(t, "warehouses", len(app.Warehouses()), 0)
	reply := student.HTMX().Post(addColumn+"/steps/evolve").Want(http.StatusOK, "lo reconstruimos", "quedó idéntico").Lacks(before.CurrentSnapshot)
	wantSame(t, "results sent again", reply.Find(".verdict").Length(), 3)
}

func TestMistakesAreReallyMadeOnACopy(t *testing.T) {
	student := apptest.Start(t).Student()
	student.RunSteps("add-column", "create")
	main := student.State(addColumn)

	student.HTMX().Post(addColumn+"/mistakes/no-commit").Want(http.StatusOK, "No hubo ningún commit").Lacks("country: optional")
	student.HTMX().Post(addColumn+"/mistakes/expect-values").Want(http.StatusOK, "lectura devolvió 0 filas")

	wantSame(t, "main table", student.State(addColumn), main)
	wantSame(t, "results after a reload", student.Get(wholeAddColumn).Find(".verdict").Length(), 3)
}

func TestAPredictionIsRecordedAtOnceAndJudgedAfterTheRun(t *testing.T) {
	student := apptest.Start(t).Student()
	const path, page = addColumn + "/predictions/evolve", addColumn + "/steps/evolve"
	student.RunSteps("add-column", "create", "load")
	reply := student.HTMX().Post(path, "option", "rewritten").Want(http.StatusOK, "Anotado").Lacks("No exactamente.", "todas las casas del censo", "right")
	wantSame(t, "the choice", reply.Find("[aria-pressed=true]").AttrOr("value", ""), "rewritten")
	student.Get(page).Lacks("No exactamente.", "todas las casas del censo")
	student.HTMX().Post(page).Want(http.StatusOK, "No exactamente.", "todas las casas del censo", "Lo que pasó: El archivo Parquet queda igual y no se crea")

	student.Post(addColumn + "/undo").Want(http.StatusSeeOther)
	student.Post(path, "option", "untouched").Want(http.StatusSeeOther)
	student.Get(page).Lacks("Así es.")
	student.RunSteps("add-column", "evolve")
	student.Get(page).Want(http.StatusOK, "Así es.").Lacks("todas las casas del censo", `class="option"`)
	student.Post(path, "option", "invented").Want(http.StatusBadRequest)
}

func TestAnExercisesPredictionWaitsForTheAttemptThatItAsksAbout(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	const ops = addColumn + "/exercises/required/ops"
	student.Post(addColumn+"/predictions/required", "option", "refused").Lacks("Así es.")
	student.Post(ops, "op", "upgrade_format", "to", "3").Want(http.StatusOK).Lacks("Así es.")
	student.Post(ops, "op", "add_column", "name", "country", "type", "string", "required", "true").Want(http.StatusUnprocessableEntity, "Así es.")
}

func TestAnExerciseIsJudgedOnItsTable(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	const exercise = addColumn + "/exercises/required"
	required := []string{"op", "add_column", "name", "country", "type", "string", "required", "true"}
	withDefault := append([]string{"default", "Desconocido"}, required...)

	reply := student.Post(exercise+"/ops", required...).Want(http.StatusUnprocessableEntity, "No se puede agregar country como obligatoria")
	if engine := reply.Text(".refusal pre"); !strings.Contains(engine, "required") {
		t.Errorf("the engine's own words are %q", engine)
	}
	wantSame(t, "the typed name", reply.Find("[name=name]").AttrOr("value", ""), "country")
	student.Post(exercise+"/ops", withDefault...).Want(http.StatusUnprocessableEntity, "default_needs_v3", `data-difference="default_on_v2"`)
	student.Post(exercise+"/ops", "op", "upgrade_format", "to", "3").Want(http.StatusOK, "Aún no está resuelto")

	reply = student.Post(exercise+"/ops", append([]string{"default", "Peru"}, required...)...).Want(http.StatusOK)
	wantSame(t, "unmet goals", reply.Text(".goals .unmet span:not(.mark)"), "country vale 'Desconocido' en todas las filas Ahora: 'Peru'")

	student.Post(exercise + "/undo").Want(http.StatusOK)
	student.Post(exercise+"/ops", withDefault...).Want(http.StatusOK, "✓ Resuelto", "PyIceberg 0.11.1 hace otra cosa")
	student.Post(exercise+"/ops", "op", "drop_column", "name", "city").Want(http.StatusBadRequest)
}

func TestSolutionsAndModelAnswersWaitToBeAskedFor(t *testing.T) {
	student := apptest.Start(t).Student()
	const exercise, model, solution = addColumn + "/exercises/new-id", "ya había entregado los ids", "recibe el id 5"
	student.Get(wholeAddColumn).Lacks(model, solution)

	student.Post(exercise+"/answer", "answer", " ").Want(http.StatusUnprocessableEntity)
	student.Post(exercise+"/answer", "answer", "</textarea><b>porque sí</b>").Want(http.StatusSeeOther)
	student.Post(exercise + "/solution").Want(http.StatusSeeOther)

	page := student.Get(wholeAddColumn).Want(http.StatusOK, model, solution, "no se califica")
	wantSame(t, "the answer", page.Text("textarea"), "</textarea><b>porque sí</b>")
}
