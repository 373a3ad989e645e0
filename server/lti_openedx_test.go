package server_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/ltitest"
)

// roamer is a browser with no scripts, which follows redirects from site to site.
type roamer struct {
	t *testing.T
	http.Client
}

func newRoamer(t *testing.T) *roamer {
	jar, _ := cookiejar.New(nil) // fails only on bad options
	return &roamer{t, http.Client{Jar: jar}}
}

func (r *roamer) read(reply *http.Response, err error) *goquery.Document {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(reply.Body)
	page, _ := goquery.NewDocumentFromReader(strings.NewReader(string(body)))
	if page.Url = reply.Request.URL; reply.StatusCode != http.StatusOK {
		r.t.Fatalf("%s: %s\n%.1000s", page.Url, reply.Status, strings.Join(strings.Fields(page.Text()), " "))
	}
	return page
}

// submit sends a page's first form, with the fields that need no choice, and then these.
func (r *roamer) submit(page *goquery.Document, fields url.Values) *goquery.Document {
	r.t.Helper()
	form := page.Find("form").First()
	for _, input := range form.Find("input[name]:not([type=checkbox])").EachIter() {
		fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	action, _ := page.Url.Parse(form.AttrOr("action", ""))
	return r.read(r.PostForm(action.String(), fields))
}

func (r *roamer) launch(address string) *goquery.Document {
	r.t.Helper()
	return r.submit(r.read(r.Get(address)), url.Values{})
}

func TestOpenEdXPicksLaunchesTakesMarksAndListsItsRoster(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, withKey, func(config *server.Config) { config.Lessons = homeworkLessons(t) })
	c := &course{t: t, app: app, owner: bearer(app, instructorKey)}
	var fields []string
	registration := ltitest.StartOpenEdX(t, app.URL)
	for name, value := range registration {
		fields = append(fields, name, value)
	}
	c.owner.Post("/instructor/platforms", fields...).Want(http.StatusSeeOther)
	lms, teacher, ana := registration["issuer"], newRoamer(t), newRoamer(t)
	gradebook := func() string { return teacher.read(teacher.Get(lms + "/gradebook")).Text() }

	chosen := teacher.submit(teacher.launch(lms+"/pick"), url.Values{"lesson": {"libros"}})
	teacher.submit(chosen, url.Values{})

	lesson := ana.launch(lms + "/view?user=user-7&role=student")
	wantSame(t, "where the student lands", lesson.Url.Path, "/lessons/libros")
	if homework := lesson.Find("[data-assignment]").Text(); !strings.Contains(homework, "Tarea de columnas") || !strings.Contains(homework, "Vence el") {
		t.Errorf("the assignment is %q", homework)
	}
	ana.read(ana.Post(app.URL+authorExercise+"/ops", "application/json", strings.NewReader(`{"op": "add_column", "name": "autor", "type": "string"}`)))
	c.sync(0)
	wantSame(t, "the gradebook", gradebook(), `{"user-7": 5.0}`)

	wantSame(t, "where the teacher lands", teacher.launch(lms+"/view?user=user-0&role=instructor").Url.Path, c.class())
	teacher.read(teacher.PostForm(app.URL+c.assignment()+"/members/1/override", url.Values{"points": {"17.5"}, "note": {"Oral"}}))
	c.sync(0)
	wantSame(t, "the gradebook after an override", gradebook(), `{"user-7": 17.5}`)
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "No hay notas pendientes")
	wantSame(t, "the absent, from three pages", c.owner.Get(c.class()+"/roster").Find("#absent li").Length(), 229)

	wantSame(t, "where a forum's moderator lands", newRoamer(t).launch(lms+"/view?user=user-8&role=Community+TA").Url.Path, "/lessons/libros")
}
