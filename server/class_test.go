package server_test

import (
	"encoding/csv"
	"image/png"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	qr "github.com/piglig/go-qr"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

const className = "Ingeniería de datos"

// classroom is a class, and a browser that is signed in as its instructor.
type classroom struct {
	app        *apptest.App
	instructor *apptest.Client
	code, path string
}

func startClass(t testing.TB, options ...func(*server.Config)) classroom {
	t.Helper()
	return newClass(apptest.Start(t, append(options, withKey)...))
}

func newClass(app *apptest.App) classroom {
	var made struct{ Code string }
	bearer(app, instructorKey).With("Accept", "application/json").
		Post("/instructor/classes", "name", className).Want(http.StatusOK).Decode(&made)
	return classroom{app, signedIn(app), made.Code, "/instructor/classes/" + made.Code}
}

func (c classroom) join(name string) *apptest.Client {
	student := c.app.Student()
	student.Post("/join/"+c.code, "name", name).Want(http.StatusSeeOther)
	return student
}

func (c classroom) board() apptest.Reply {
	return c.instructor.Get(c.path + "?lesson=add-column").Want(http.StatusOK)
}

func (c classroom) names() []string { return foldedTexts(c.board().Find("#grid tbody th")) }

func TestJoiningKeepsTheWorkAndJoiningAgainOnlyRenames(t *testing.T) {
	c := startClass(t)
	student := c.app.Student()
	student.RunSteps("add-column", "create")
	student.Get("/").Want(http.StatusOK, `href="/join"`)
	sloppy := " " + strings.ToLower(c.code[:3]+" - "+c.code[3:])
	student.Get("/join/"+url.PathEscape(sloppy)).Want(http.StatusOK, className)
	student.Post("/join", "code", sloppy, "name", " Jose\u0301   Luis ").Want(http.StatusSeeOther)
	student.Get("/").Want(http.StatusOK, className, "Apareces como José Luis")
	student.Post("/join/"+c.code, "name", "<b>Pepe</b>").Want(http.StatusSeeOther)
	wantSame(t, "the grid", foldedTexts(c.board().Find("#grid tbody tr")), []string{"<b>Pepe</b> ✓"})
}

func TestTheNextStudentAtAComputerJoinsAsThemselves(t *testing.T) {
	c := startClass(t)
	browser := c.join("Ana")
	browser.RunSteps("add-column", "create")
	offer := browser.Get("/join/"+c.code).Want(http.StatusOK, "Continuar como Ana", "el avance de Ana").Find("form.notice")
	reply := browser.Post(offer.AttrOr("action", ""), "next", offer.Find("button").AttrOr("value", "")).Want(http.StatusSeeOther)
	browser.Get(reply.Header.Get("Location")).Want(http.StatusOK, className, `href="/resume"`).Lacks("Ana", "otra persona")
	browser.Post("/join/"+c.code, "name", "Beto").Want(http.StatusSeeOther)
	wantSame(t, "the grid", foldedTexts(c.board().Find("#grid tbody tr")), []string{"Ana ✓", "Beto"})

	reply = browser.Post("/me/sign-out", "next", "//elsewhere.test").Want(http.StatusSeeOther)
	wantSame(t, "where another site's address leads", reply.Header.Get("Location"), "/")
	browser.RunSteps("add-column", "create")
	browser.Get("/join").Want(http.StatusOK, "no es tuyo", "otra persona").Lacks("Beto")
}

func TestNamesakesAreToldApartAndNeverSeeEachOther(t *testing.T) {
	c := startClass(t)
	c.join("Zoe")
	c.join("Ána")
	student := c.join("ana\u200b")
	wantSame(t, "the names", c.names(), []string{"Ána #2", "ana\u200b #3", "Zoe"})
	for _, path := range []string{"/", "/join/" + c.code, "/me"} {
		student.Get(path).Want(http.StatusOK).Lacks("Zoe", "Ána")
	}
}

func TestARefusedJoinSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	c := startClass(t, func(config *server.Config) { config.ClassSize = 1 })
	student := c.app.Student()
	for name, text := range map[string]string{
		"": "Falta el nombre", " \u200b\u3164": "Falta el nombre", strings.Repeat("ñ", 61): "hasta 60",
		"a\nb": "de control", "a\u202eb": "de control", "a\x00": "de control", "a\xff": "de control",
	} {
		student.Post("/join/"+c.code, "name", name).Want(http.StatusUnprocessableEntity, text)
	}
	student.Post("/join", "code", "nope", "name", "Ana").Want(http.StatusNotFound, "ninguna clase", `value="nope"`, `value="Ana"`)
	student.Get("/join/nope").Want(http.StatusNotFound, "ninguna clase")

	c.instructor.Post(c.path + "/close").Want(http.StatusSeeOther)
	student.Get("/join/"+c.code).Want(http.StatusForbidden, "cerrada")
	student.Post("/join/"+c.code, "name", "Ana").Want(http.StatusForbidden, "cerrada")
	c.instructor.Post(c.path + "/reopen").Want(http.StatusSeeOther)
	member := c.join(strings.Repeat("ñ", 60))
	student.Post("/join/"+c.code, "name", "Ana").Want(http.StatusConflict, "llena")
	c.instructor.Post(c.path + "/close")
	member.Post("/join/"+c.code, "name", "Beto").Want(http.StatusSeeOther)
	wantSame(t, "the names", c.names(), []string{"Beto"})
}

func TestJoiningInsideAFrameNeverNavigates(t *testing.T) {
	c := startClass(t)
	framed := c.app.Student().With("X-Tempano-Session", strings.Repeat("a", 32)).HTMX()
	reply := framed.Get("/join?region=box").Want(http.StatusOK)
	reply = framed.Post(reply.Find("#box form").AttrOr("hx-post", ""), "code", c.code, "name", " ").Want(http.StatusUnprocessableEntity, "Falta el nombre")
	reply = framed.Post(reply.Find("#box form").AttrOr("hx-post", ""), "name", "Ana").Want(http.StatusOK)
	wantSame(t, "the region", reply.Text("#box"), "Ya estás en «"+className+"» como Ana.")
	wantSame(t, "the names", c.names(), []string{"Ana"})
}

func TestAClassHasTheLessonsThatWerePicked(t *testing.T) {
	c := startClass(t)
	student := c.join("Ana")
	wantSame(t, "the lessons by default", student.Get("/").Find("[data-class] li").Length(), len(c.app.Config.Lessons))
	wantSame(t, "the modules by default", student.Get("/").Find("[data-class] h3.module").Length(), len(c.app.Config.Lessons.Groups()))
	c.instructor.Post(c.path+"/settings", "name", "B", "picked", "true").Want(http.StatusUnprocessableEntity, "ninguna lección", `value="B"`)
	c.instructor.Post("/instructor/classes", "name", "B", "lesson", "nope").Want(http.StatusUnprocessableEntity, "No existe la lección nope")
	c.instructor.Post(c.path+"/settings", "name", "B", "lesson", "backfill").Want(http.StatusSeeOther)
	home := student.Get("/")
	wantSame(t, "the lessons", home.Find("[data-class] li").Length(), 1)
	wantSame(t, "the headings of one module", home.Find("[data-class] h3.module").Length(), 0)
	wantSame(t, "where to start", home.Find(".opening .primary").AttrOr("href", ""), "/lessons/backfill")
	wantSame(t, "the tabs", c.board().Find("#lesson-tabs a").Length(), 1)
}

func TestTheQRCodeHoldsTheLink(t *testing.T) {
	c := startClass(t)
	image, err := png.Decode(strings.NewReader(c.instructor.Get(c.path + "/qr.png").Want(http.StatusOK).Body))
	if err != nil {
		t.Fatal(err)
	}
	if link, err := qr.Decode(image); link != c.app.URL+"/join/"+c.code {
		t.Errorf("it holds %q: %v", link, err)
	}
	c.instructor.Get(c.path+"/invitation").Want(http.StatusOK, "solo funciona en este equipo")

	if err := c.app.Config.BaseURL.Set("http://aula.test/"); err != nil {
		t.Fatal(err)
	}
	c.app.Restart()
	c.board().Want(http.StatusOK, "http://aula.test/join/"+c.code).Lacks("solo funciona en este equipo")
}

func TestAResumeCodeGivesBackAStudentsPlace(t *testing.T) {
	c := startClass(t)
	c.join("Ana").RunSteps("add-column", "create")
	code := c.instructor.Post(c.path + "/members/1/resume-code").Want(http.StatusOK).Find(".resume-code code").First().Text()
	phone := c.app.Student()
	phone.Post("/resume", "code", code).Want(http.StatusSeeOther)
	phone.RunSteps("add-column", "load")
	wantSame(t, "the steps done", c.board().Text("#member-1 td"), "✓ ✓")
	c.instructor.Post(newClass(c.app).path + "/members/1/resume-code").Want(http.StatusNotFound)
}

func TestARemovedStudentKeepsTheirWork(t *testing.T) {
	c := startClass(t)
	student := c.join("Ana")
	student.RunSteps("add-column", "create")
	c.app.Wait(2 * c.app.Config.ProgressLife)
	c.instructor = signedIn(c.app)
	c.instructor.Post(c.path + "/members/1/remove").Want(http.StatusSeeOther)
	c.app.Wait(time.Hour)
	c.board().Lacks("Ana")
	wantSame(t, "the ops", len(student.Log(addColumn).Ops), 1)
	c.join("Beto")
	c.instructor.Post(c.path+"/members/1/remove").Want(http.StatusNotFound, "ya no está")
}

func TestDeletingAClassSparesThoseInAnother(t *testing.T) {
	c := startClass(t)
	only, both := c.join("Ana"), c.join("Beto")
	both.Post("/join/"+newClass(c.app).code, "name", "Beto")
	only.RunSteps("add-column", "create")
	both.RunSteps("add-column", "create")
	c.instructor.Get(c.path+"/delete").Want(http.StatusOK, "trabajo de 1 estudiante.", "1 estudiante conserva")
	c.instructor.Post(c.path + "/delete").Want(http.StatusSeeOther)
	wantSame(t, "the warehouses", len(c.app.Warehouses()), 1)
	wantSame(t, "the ops of each", []int{len(only.Log(addColumn).Ops), len(both.Log(addColumn).Ops)}, []int{0, 1})
	only.Get("/join/" + c.code).Want(http.StatusNotFound)
	wantSame(t, "a poll's HX-Refresh", c.instructor.HTMX().Get(c.path+"/live").Want(http.StatusNotFound).Header.Get("HX-Refresh"), "true")
}

func TestTheBestScoreReachesTheInstructor(t *testing.T) {
	c := startClass(t)
	student, challenge := c.join("Ana"), c.app.Config.Lessons.Find("challenge").Exercises[0]
	for _, entry := range challenge.Solution {
		op, _ := entry.Op.MarshalJSON()
		student.PostJSON("/lessons/challenge/exercises/"+challenge.ID+"/ops", string(op)).Want(http.StatusOK)
	}
	table, err := csv.NewReader(strings.NewReader(c.instructor.Get(c.path + "/progress.csv").Body)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	// The lesson's hints promise that this score can be had.
	wantSame(t, "best score", table[1][slices.Index(table[0], "challenge."+challenge.ID+".best_score")], "0")
	c.instructor.Get(c.path+"?lesson=challenge").Want(http.StatusOK, "0\u00A0B")
}
