package server_test

import (
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tempano/lessons"
	"tempano/server"
	"tempano/server/testkit/apptest"
)

// The lesson in testdata/homework has two exercises, which weigh 1 and 3. Its
// solutions and its model answer all hold solutionText.
const (
	authorExercise = "/lessons/libros/exercises/author"
	cityExercise   = "/lessons/libros/exercises/city"
	solutionText   = "marca-de-solucion"
)

// homework is a class with one assignment of 10 points, due in an hour.
type homework struct {
	classroom
	script     *apptest.Client
	assignment string
}

// homeworkLessons loads testdata/homework, with pairs of old and new text replaced.
func homeworkLessons(t *testing.T, edits ...string) lessons.Module {
	t.Helper()
	folder := fstest.MapFS{}
	for _, name := range []string{"libros/lesson.yaml", "libros/es.md"} {
		text, err := os.ReadFile("testdata/homework/" + name)
		if err != nil {
			t.Fatal(err)
		}
		folder[name] = &fstest.MapFile{Data: []byte(strings.NewReplacer(edits...).Replace(string(text)))}
	}
	return apptest.Lessons(t, folder)
}

func inHours(hours time.Duration) string {
	return time.Now().Add(hours * time.Hour).Format(time.RFC3339)
}

func startHomework(t *testing.T, solutions string) homework {
	t.Helper()
	c := startClass(t, func(config *server.Config) { config.Lessons = homeworkLessons(t) })
	h := homework{classroom: c, script: bearer(c.app, instructorKey).With("Accept", "application/json")}
	h.assignment = h.assign("Tarea", solutions)
	return h
}

func (h homework) assign(title, solutions string) string {
	var made struct{ ID string }
	h.script.Post(h.path+"/assignments", "title", title, "lesson", "libros", "due", inHours(1), "points", "10", "solutions", solutions).
		Want(http.StatusOK).Decode(&made)
	return h.path + "/assignments/" + made.ID
}

func (h homework) enrol(name, id string) *apptest.Client {
	student := h.app.Student()
	student.Post("/join/"+h.code, "name", name, "student_id", id).Want(http.StatusSeeOther)
	return student
}

func solveExercises(student *apptest.Client, exercises ...string) {
	for _, exercise := range exercises {
		column := map[string]string{authorExercise: "autor", cityExercise: "ciudad"}[exercise]
		student.PostJSON(exercise+"/ops", `{"op": "add_column", "name": "`+column+`", "type": "string"}`).Want(http.StatusOK)
	}
}

func (h homework) gradeLines(query string) []string {
	return strings.Split(strings.TrimSuffix(h.script.Get(h.path+"/grades.csv"+query).Want(http.StatusOK).Body, "\r\n"), "\r\n")
}

func (h homework) wantGrades(t *testing.T, when string, rows ...string) {
	t.Helper()
	wantSame(t, "grades.csv "+when, h.gradeLines("?for=all")[1:], rows)
}

func TestMarksFollowTheDueTime(t *testing.T) {
	h := startHomework(t, "open")
	ana, beto, carla := h.enrol("Ana", "007"), h.enrol("Beto", "2"), h.enrol("Carla", "3")
	solveExercises(ana, authorExercise, cityExercise)
	ana.Post(cityExercise + "/solution").Want(http.StatusSeeOther)
	solveExercises(beto, authorExercise)
	carla.Get(cityExercise).Want(http.StatusOK, "ya no sumará a tu nota")
	carla.Post(cityExercise + "/solution").Want(http.StatusSeeOther)
	solveExercises(carla, authorExercise, cityExercise)
	beto.Get("/").Want(http.StatusOK, "Nota: 2.5 / 10", "Vence el", "(UTC)", "te falta 1 ejercicio")

	h.app.Wait(2 * time.Hour)
	solveExercises(beto, cityExercise)
	h.wantGrades(t, "after the due time", "007,Ana,10,10", "2,Beto,2.5,2.5", "3,Carla,2.5,2.5")
	beto.Get("/").Want(http.StatusOK, "Venció el", "Resuelto tarde · suma 0 de 7.5")
	h.instructor.Get(h.assignment+"/members/3").Want(http.StatusOK, "Solución vista antes", "Vio la solución el", "peso 3")

	h.script.Post(h.assignment, "late_percent", "50").Want(http.StatusSeeOther)
	h.wantGrades(t, "with late work at half", "007,Ana,10,10", "2,Beto,6.25,6.25", "3,Carla,2.5,2.5")
	h.script.Post(h.assignment+"/members/2/extension", "due", inHours(0)).Want(http.StatusUnprocessableEntity, "early_extension")
	h.script.Post(h.assignment+"/members/2/extension", "due", inHours(3)).Want(http.StatusSeeOther)
	h.script.Post(h.assignment, "late_percent", "0", "due", inHours(-1)).Want(http.StatusSeeOther)
	h.wantGrades(t, "with an earlier date and an extension", "007,Ana,0,0", "2,Beto,10,10", "3,Carla,0,0")
	beto.Get("/").Want(http.StatusOK, "con tu prórroga")

	h.script.Post(h.assignment+"/members/3/override", "points", "8,5").Want(http.StatusUnprocessableEntity, "note_missing")
	h.script.Post(h.assignment+"/members/3/override", "points", "11", "note", "x").Want(http.StatusUnprocessableEntity, "bad_mark")
	h.script.Post(h.assignment+"/members/3/override", "points", "8,5", "note", "<i>Lo explicó</i>").Want(http.StatusSeeOther)
	h.script.Post(h.assignment + "/members/2/extension").Want(http.StatusSeeOther)
	h.wantGrades(t, "with an override", "007,Ana,0,0", "2,Beto,0,0", "3,Carla,8.5,8.5")
	carla.Get("/").Want(http.StatusOK, "&lt;i&gt;Lo explicó")
}

func TestAFrameShowsTheMarkAsItChanges(t *testing.T) {
	h := startHomework(t, "open")
	frame := h.app.Student().With("X-Tempano-Session", strings.Repeat("a", 32)).HTMX()
	frame.Post("/join/"+h.code, "name", "Ana").Want(http.StatusOK)
	wantWithin(t, frame.Get("/embed/libros/author"), "#homework", "Tarea", "Nota: 0 / 10", "te faltan 2 ejercicios")
	wantWithin(t, frame.Post(authorExercise+"/ops", "op", "add_column", "name", "autor", "type", "string"), "#homework", "Nota: 2.5 / 10")
}

func TestADueTimeIsTypedAndShownInItsZone(t *testing.T) {
	h := startHomework(t, "open")
	student := h.join("Ana")
	h.script.Post(h.assignment, "due", "2031-03-07T23:59", "zone", "America/Bogota").Want(http.StatusSeeOther)
	student.Get("/").Want(http.StatusOK, "vie 7 mar 2031, 23:59 (America/Bogota)")
	h.script.Post(h.assignment, "due", "2031-03-08T04:00:30Z").Want(http.StatusSeeOther)
	student.Get("/?lang=en").Want(http.StatusOK, "Fri 7 Mar 2031, 23:00:30 (America/Bogota)")

	for code, fields := range map[string][]string{
		"bad_zone":       {"zone", "Local"},
		"bad_due":        {"due", "07/03/2031"},
		"due_skipped":    {"due", "2031-03-09T02:30", "zone", "America/New_York"},
		"bad_points":     {"points", "1,000"},
		"bad_percent":    {"late_percent", "101"},
		"bad_solutions":  {"solutions", "never"},
		"bad_title":      {"title", "a\nb"},
		"title_taken":    {"title", "total"},
		"unknown_lesson": {"lesson", "nope"},
	} {
		h.script.Post(h.assignment, fields...).Want(http.StatusUnprocessableEntity, `"`+code+`"`)
	}
	h.instructor.Post(h.path+"/assignments", "title", "Otra", "lesson", "libros", "zone", "Bogotá").
		Want(http.StatusUnprocessableEntity, "zona horaria", `value="Otra"`, `value="Bogotá"`)
}

func TestEditingALessonOrUndoingLowersNoMark(t *testing.T) {
	h := startHomework(t, "open")
	ana, beto := h.enrol("Ana", "1"), h.enrol("Beto", "2")
	solveExercises(ana, cityExercise)
	solveExercises(beto, authorExercise)
	ana.Post(cityExercise + "/undo").Want(http.StatusSeeOther)
	beto.Post(authorExercise + "/reset").Want(http.StatusSeeOther)
	if err := h.app.Server.SetLessons(t.Context(), homeworkLessons(t, "id: city", "id: town", "#city", "#town", "weight: 3", "weight: 9")); err != nil {
		t.Fatal(err)
	}
	ana.Post("/lessons/libros/update").Want(http.StatusSeeOther)
	h.instructor.Submit(h.instructor.Get(h.assignment).Want(http.StatusOK, "libros/city").Find("#assignment-form"),
		"title", "Tarea", "lesson", "libros", "due", inHours(1), "zone", "UTC", "points", "10").Want(http.StatusSeeOther)
	h.wantGrades(t, "after the edit", "1,Ana,7.5,7.5", "2,Beto,2.5,2.5")
	h.script.Post(h.assignment + "/excuse").Want(http.StatusSeeOther)
	h.wantGrades(t, "with the lost exercise excused", "1,Ana,7.5,7.5", "2,Beto,10,10")
}

func TestAWithheldSolutionIsOnNoRoute(t *testing.T) {
	h := startHomework(t, "open")
	withCode := homeworkLessons(t, "    weight: 3\n", "    weight: 3\n    code: |\n      pass\n    solution_code: |\n      pass  # "+solutionText+"\n")
	if err := h.app.Server.SetLessons(t.Context(), withCode); err != nil {
		t.Fatal(err)
	}
	early, member, visitor := h.join("Ana"), h.join("Beto"), h.app.Student()
	early.Post(cityExercise+"/answer", "answer", "antes").Want(http.StatusSeeOther)
	early.HTMX().Post(cityExercise+"/solution").Want(http.StatusOK, "# "+solutionText)
	h.script.Post(h.assignment, "solutions", "after_due").Want(http.StatusSeeOther)
	h.instructor.Get(h.assignment).Want(http.StatusOK, "en otro servidor")

	named := strings.NewReplacer(":lesson", "libros", ":item", "city")
	for _, student := range []*apptest.Client{early, member, visitor} {
		student.Post(cityExercise+"/solution").Want(http.StatusForbidden, "aún no se puede ver")
		student.HTMX().Post(cityExercise+"/answer", "answer", "mi idea").Want(http.StatusOK, "Respuesta guardada").Lacks(solutionText)
		solveExercises(student, cityExercise)
		for _, route := range server.Routes(h.app.Server) {
			path, reads := strings.CutPrefix(named.Replace(route), "GET ")
			if reads && !strings.ContainsAny(path, ":*") && !strings.HasPrefix(path, "/lab") && path != "/me/progress" {
				student.Get(path + "?view=all&lesson=libros&item=city").Lacks(solutionText)
				student.HTMX().Get(path).Lacks(solutionText)
			}
		}
	}

	h.script.Post(h.assignment+"/members/2/extension", "due", inHours(3)).Want(http.StatusSeeOther)
	h.app.Wait(2 * time.Hour)
	visitor.Post(cityExercise + "/solution").Want(http.StatusForbidden)
	h.app.Wait(2 * time.Hour)
	visitor.Get(cityExercise).Want(http.StatusOK).Lacks(solutionText)
	visitor.HTMX().Post(cityExercise+"/solution").Want(http.StatusOK, solutionText)
}

func TestAnswersAreKeptAndReviewed(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.enrol("Ana", "1")
	solveExercises(ana, cityExercise)
	ana.HTMX().Post(cityExercise+"/answer", "answer", "borrador", "only", "save").Want(http.StatusOK, "Respuesta guardada").Lacks(solutionText)
	ana.HTMX().Post(cityExercise+"/answer", "answer", "<b>la mía</b>").Want(http.StatusOK, solutionText)
	ana.Post(cityExercise+"/answer", "answer", "copiada", "only", "save").Want(http.StatusSeeOther)

	page := h.instructor.Get(h.assignment+"/review?task=libros/city").Want(http.StatusOK, "Agregar columna ciudad")
	wantSame(t, "the versions", foldedTexts(page.Find("[data-version]")), []string{"<b>la mía</b>", "copiada"})
	form := page.Find("#member-1 form")
	h.instructor.Submit(form, "score", "200", "comment", "sin perder").Want(http.StatusUnprocessableEntity, "de 0 a 100", "sin perder")
	h.instructor.HTMX().Submit(form, "score", "50", "comment", "Falta el field id").Want(http.StatusOK, "Guardado")
	h.wantGrades(t, "with a score", "1,Ana,3.75,3.75")
	ana.Get(cityExercise).Want(http.StatusOK, "tienes comentarios", "Falta el field id")
	h.instructor.Submit(h.instructor.Get(h.assignment+"/review?task=libros/city").Find("#member-1 form"), "score", "", "comment", "Bien").Want(http.StatusSeeOther)
	h.wantGrades(t, "with only a comment", "1,Ana,7.5,7.5")
}

func TestALateEditKeepsTheAnswerThatWasOnTime(t *testing.T) {
	h := startHomework(t, "after_due")
	ana := h.join("Ana")
	ana.Post(cityExercise+"/answer", "answer", "a tiempo").Want(http.StatusSeeOther)
	h.app.Wait(2 * time.Hour)
	ana.Post(cityExercise+"/answer", "answer", "tarde").Want(http.StatusSeeOther)
	wantSame(t, "the versions", foldedTexts(h.instructor.Get(h.assignment+"/review?task=libros/city").Find("[data-version]")), []string{"a tiempo", "tarde"})
}

func TestGradesCSVSuitsEachReader(t *testing.T) {
	h := startHomework(t, "open")
	h.assign("=Tarea; 2", "open")
	solveExercises(h.enrol("Ana", "007"), authorExercise)
	h.enrol("=Beto", "=1+1")
	h.enrol("Carla", "x9")
	h.enrol("Carlos", "X9")
	h.join("Zoe")
	const header = "\uFEFFstudent_id,name,Tarea,'=Tarea; 2,total"
	wantSame(t, "everybody", h.gradeLines("?for=all"),
		[]string{header, ",Zoe,0,0,0", "'=1+1,'=Beto,0,0,0", "007,Ana,2.5,2.5,5", "x9,Carla,0,0,0", "X9,Carlos,0,0,0"})
	wantSame(t, "for Moodle", h.gradeLines("?for=moodle"), []string{header, "'=1+1,'=Beto,0,0,0", "007,Ana,2.5,2.5,5"})
	wantSame(t, "the default", h.gradeLines(""), h.gradeLines("?for=moodle"))
	wantSame(t, "for Excel", h.gradeLines("?for=excel&separator=semicolon")[2:4], []string{"'=1+1;'=Beto;0;0;0", `"=""007""";Ana;2,5;2,5;5`})
	h.instructor.Get(h.path+"/assignments").Want(http.StatusOK, "3 estudiantes quedan fuera")
}

func TestProgressCSVEndsWithCompletionTimes(t *testing.T) {
	h := startHomework(t, "open")
	solveExercises(h.join("Ana"), authorExercise, cityExercise)
	solveExercises(h.join("Beto"), cityExercise)
	var filled []string
	for line := range strings.Lines(h.script.Get(h.path + "/progress.csv").Body) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		for _, cell := range cells[len(cells)-3:] {
			if at, err := time.Parse(time.RFC3339, cell); err == nil && time.Since(at).Abs() < 10*time.Minute {
				cell = "now"
			}
			filled = append(filled, cell)
		}
	}
	wantSame(t, "the last columns", filled, []string{"libros.done_at", "libros.author.done_at", "libros.city.done_at", "now", "now", "now", "", "", "now"})
}

func TestAFormSentTwiceMakesOneThing(t *testing.T) {
	h := startHomework(t, "open")
	twice := func(page, form string, fields ...string) (first, second apptest.Reply) {
		found := h.instructor.Get(page).Find(form)
		done := make(chan apptest.Reply)
		go func() { done <- h.instructor.Submit(found, fields...) }()
		return h.instructor.Submit(found, fields...), <-done
	}
	first, second := twice("/instructor", "form.stack", "name", "Datos", "lesson", "libros")
	wantSame(t, "the class", second.Want(http.StatusSeeOther).Header.Get("Location"), first.Header.Get("Location"))
	wantSame(t, "the classes", h.instructor.Get("/instructor").Find(".replies li").Length(), 2)

	first, second = twice(h.path+"/assignments", "#assignment-form", "title", "Otra", "lesson", "libros", "due", "2031-03-07T23:59", "zone", "UTC", "points", "5")
	wantSame(t, "the assignment", second.Want(http.StatusSeeOther).Header.Get("Location"), first.Header.Get("Location"))
	h.script.Post(h.path+"/assignments", "title", "Otra", "lesson", "libros", "due", inHours(1), "points", "5").Want(http.StatusUnprocessableEntity, "title_taken")

	first, second = twice(h.path+"/staff", "#invite", "name", "Luis", "role", "assistant")
	wantSame(t, "the key", second.Text(".staff-key"), first.Text(".staff-key"))
	bearer(h.app, second.Text(".staff-key")).Get(h.path).Want(http.StatusOK)
	wantSame(t, "the staff", h.instructor.Get(h.path+"/staff").Lacks(first.Text(".staff-key")).Find("#staff li").Length(), 1)
}

func TestAFormOutlivesAnExpiredSignIn(t *testing.T) {
	h := startHomework(t, "open")
	h.enrol("Ana", "1")
	h.app.Wait(13 * time.Hour)
	reply := h.instructor.HTMX().Post(h.assignment+"/members/1/review").Want(http.StatusUnauthorized, "no se guardó")
	wantSame(t, "HX-Refresh, which would lose what was typed", reply.Header.Get("HX-Refresh"), "")
	h.instructor.Upload(h.path+"/roster", "id\n1").Want(http.StatusUnauthorized, "no se guardó")

	reply = h.instructor.Post(h.assignment+"/members/1/override", "points", "6", "note", `a&b="ñ"`).Want(http.StatusUnauthorized, "aún no se guardó")
	reply = h.instructor.Submit(reply.Find("main form"), "key", "wrong").Want(http.StatusUnauthorized)
	reply = h.instructor.Submit(reply.Find("main form"), "key", instructorKey).Want(http.StatusOK)
	wantSame(t, "what it says", foldedTexts(reply.Find("#resend p")), []string{"Poner la nota a mano · Ver a qué se aplica", "Puntos: 6", `Motivo: a&b="ñ"`})
	wantSame(t, "the page that it names", reply.Find("#resend p a").AttrOr("href", ""), h.assignment+"/members/1")
	h.wantGrades(t, "before the form is sent again", "1,Ana,0,0")
	h.instructor.Submit(reply.Find("#resend")).Want(http.StatusSeeOther)
	h.instructor.Get(h.assignment+"/members/1").Want(http.StatusOK, "Nota: 6 / 10", `a&b="ñ"`)

	h.instructor.Post("/instructor/sign-in", "key", instructorKey, "pending_path", "//other.test/", "pending_fields", url.Values{"a": {"b"}}.Encode()).
		Want(http.StatusSeeOther)
}
