package server_test

import (
	"encoding/csv"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/lessons"
	"tempano/server/testkit/apptest"
)

const (
	sameFilesExercise = addColumn + "/exercises/same-files"
	requiredExercise  = addColumn + "/exercises/required"
	requiredRefused   = "No se puede agregar country como obligatoria sin un valor por defecto."
	requireCountry    = `{"op": "add_column", "name": "country", "type": "string", "required": true}`
)

// busyClass has Ana, who is doing well; Beto, who is stuck twice; and Carla,
// who has done nothing. An outsider's work must show nowhere.
func busyClass(t *testing.T) (c classroom, beto *apptest.Client) {
	t.Helper()
	c = startClass(t)
	ana, beto, outsider := c.join("Ana"), c.join("Beto"), c.app.Student()
	c.join("Carla")
	for _, option := range []string{"nothing", "metadata"} {
		ana.Post(addColumn+"/predictions/create", "option", option)
	}
	ana.RunSteps("add-column", "create")
	ana.Post(sameFilesExercise + "/solution")
	ana.PostJSON(sameFilesExercise+"/ops", addCountry).Want(http.StatusOK)
	ana.PostJSON(sameFilesExercise+"/ops", addCountry).Want(http.StatusUnprocessableEntity)
	ana.Post(addColumn+"/exercises/new-id/answer", "answer", "=<i>ids</i>\nnuevos")
	for _, student := range []*apptest.Client{beto, outsider} {
		student.Post(addColumn+"/predictions/create", "option", "metadata")
		student.PostJSON(sameFilesExercise+"/ops", strings.Replace(addCountry, "string", "int", 1)).Want(http.StatusOK)
		student.PostJSON(requiredExercise+"/ops", requireCountry).Want(http.StatusUnprocessableEntity)
		student.PostJSON(requiredExercise+"/ops", requireCountry).Want(http.StatusUnprocessableEntity)
		student.Post(requiredExercise + "/open-in-lab").Want(http.StatusSeeOther)
	}
	return c, beto
}

func TestTheBoardShowsStoredProgress(t *testing.T) {
	c, _ := busyClass(t)
	c.app.Wait(2 * c.app.Config.IdleLife)
	board := c.instructor.Get(c.path).Want(http.StatusOK)
	for selector, want := range map[string][]string{
		"#member-1 td": {"✓", "", "", "✓◉", "", "", "", ""},
		"#member-2 td": {"", "", "", "✗", "✗", "", "", "E1 Falta: country es de tipo stringE2 Rechazo: " + requiredRefused},
		"#member-3 td": {"", "", "", "", "", "", "", ""},
		"#totals dd":   {"3", "0", "1", "1"},

		"#tab-add-column small, #tab-add-column .chip": {"2 empezaron", "✗ 1"},
		"#item-create--chart li > b":                   {"1", "1", "0"},
		// The refusals that Beto copied into the lab are not counted again.
		"#refusals .chip": {"1 estudiante · 2 veces", "1 estudiante · 1 vez"},
		".typed":          {"=<i>ids</i> nuevos"},
	} {
		wantSame(t, selector, foldedTexts(board.Find(selector)), want)
	}
	c.instructor.Get(c.path+"?lang=en").Want(http.StatusOK, "Refused: country cannot be added as required")
	wantSame(t, "the warehouses that looking has built", len(c.app.Warehouses()), 0)
}

func TestARefusalStillCountsAfterAnUndoAndOnceWhenSentTwice(t *testing.T) {
	c := startClass(t)
	student := c.join("Ana")
	for _, goBack := range []string{"/undo", "/reset"} {
		for range 2 {
			student.With("Idempotency-Key", goBack).PostJSON(requiredExercise+"/ops", requireCountry).Want(http.StatusUnprocessableEntity)
		}
		student.Post(requiredExercise + goBack).Want(http.StatusSeeOther)
	}
	wantSame(t, "the refusals", foldedTexts(c.board().Find("#refusals .chip")), []string{"1 estudiante · 2 veces"})
}

func TestAnUnmetGoalIsWordedAsInTheRevisionThatTheStudentBegan(t *testing.T) {
	c, _ := busyClass(t)
	folder := t.TempDir()
	if err := os.CopyFS(folder, lessons.Builtin()); err != nil {
		t.Fatal(err)
	}
	names, _ := filepath.Glob(filepath.Join(folder, "add-column", "*.yaml"))
	source, err := os.ReadFile(names[0])
	if err != nil {
		t.Fatal(err)
	}
	edited := strings.Replace(string(source), "goals:\n", "goals:\n      - no_column: region\n", 1)
	if err := os.WriteFile(names[0], []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	c.app.Config.Lessons = apptest.Lessons(t, os.DirFS(folder))
	c.app.Restart()
	c.board().Want(http.StatusOK, "E1 Falta: country es de tipo string")
}

func TestEveryLessonHasABoard(t *testing.T) {
	c := startClass(t)
	c.join("Ana")
	for _, lesson := range c.app.Config.Lessons {
		_, total := lesson.Tally(nil)
		board := c.instructor.Get(c.path + "?lesson=" + lesson.ID).Want(http.StatusOK)
		wantSame(t, lesson.ID+"'s columns", board.Find("#grid abbr").Length(), total)
		for _, link := range board.Find("#predictions a.quiet").EachIter() {
			c.instructor.Get(link.AttrOr("href", "")).Want(http.StatusOK)
		}
	}
}

func TestAProjectedPredictionShowsNoNameAndHidesTheAnswer(t *testing.T) {
	c, _ := busyClass(t)
	page := c.instructor.Get(c.board().Find("#item-create--chart a.quiet").AttrOr("href", "")).Want(http.StatusOK, "Respuestas: 2 de 3").Lacks("Beto", "correcta", "data-right")
	page = c.instructor.Get(page.Find("#reveal").AttrOr("href", "")).Lacks("Beto")
	wantSame(t, "the right option", page.Find("[data-right]").AttrOr("data-option", ""), "metadata")
	c.instructor.Get(c.path + "/predictions?lesson=add-column&item=new-id").Want(http.StatusNotFound)
}

func TestAPollSendsOnlyNews(t *testing.T) {
	c := startClass(t)
	poll := func(page apptest.Reply) apptest.Reply {
		return c.instructor.HTMX().Get(page.Find("#live-poll [hx-get]").AttrOr("hx-get", ""))
	}
	page := c.board()
	poll(page).Want(http.StatusNoContent)
	c.join("Ana")
	c.app.Wait(3 * time.Second)
	page = poll(page).Want(http.StatusOK, "Ana")
	c.app.Restart()
	poll(page).Want(http.StatusNoContent)
}

func TestAStudentsLogOpensAsACopy(t *testing.T) {
	c, beto := busyClass(t)
	c.app.Wait(2 * c.app.Config.IdleLife)
	buttons := c.instructor.Get(c.path + "/members/2").Want(http.StatusOK).Find("button[name=scope]")
	wantSame(t, "the logs", buttons.Length(), 3)
	for _, button := range buttons.EachIter() {
		scope := button.AttrOr("value", "")
		c.instructor.Post(c.path+"/members/2/open-in-lab", "scope", scope).Want(http.StatusSeeOther)
		wantSame(t, scope, c.instructor.Get("/lab/log.json").Body, beto.Get(scope+"/log.json").Body)
	}
	wantSame(t, "the warehouses, the instructor's alone", len(c.app.Warehouses()), 1)
	c.instructor.PostJSON("/lab/ops", addCountry).Want(http.StatusOK)
	wantSame(t, "the student's columns", len(beto.State("/lab").Schema), 3)
	c.instructor.Post(c.path+"/members/3/open-in-lab", "scope", "/lab").Want(http.StatusNotFound)
}

func TestProgressCSV(t *testing.T) {
	c, _ := busyClass(t)
	for _, name := range []string{"=1+1", "+a", "-a", "@a", `x;=1, "ñ"`} {
		c.join(name)
	}
	for query, separator := range map[string]rune{"": ',', "?separator=semicolon": ';'} {
		file, marked := strings.CutPrefix(bearer(c.app, instructorKey).Get(c.path+"/progress.csv"+query).Want(http.StatusOK).Body, "\uFEFF")
		reader := csv.NewReader(strings.NewReader(file))
		reader.Comma = separator
		table, err := reader.ReadAll()
		if err != nil || !marked {
			t.Fatalf("reading it: %v; it has a byte order mark: %v", err, marked)
		}
		for name, want := range map[string]string{
			"name":                           `'+a|'-a|'=1+1|'@a|Ana|Beto|Carla|x;'=1, "ñ"`,
			"add-column.done":                "0|0|0|0|2|0|0|0",
			"add-column.create.first_answer": "||||nothing|metadata||",
			"add-column.same-files.revealed": "||||yes|||",
			"add-column.required.stuck":      "|||||Rechazo: " + requiredRefused + "||",
			"add-column.new-id.written":      "||||'=<i>ids</i> nuevos|||",
		} {
			var cells []string
			for _, row := range table[1:] {
				cells = append(cells, row[slices.Index(table[0], name)])
			}
			wantSame(t, name, strings.Join(cells, "|"), want)
		}
	}
}
