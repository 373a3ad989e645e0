package server_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"tempano/lessons"
	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/ltitest"
)

func dueShown(tab *apptest.Client) string {
	return tab.Get("/").Find("[data-assignment] time").AttrOr("datetime", "none")
}

func dueIn(hours time.Duration) string {
	return time.Now().UTC().Add(hours * time.Hour).Format(time.RFC3339)
}

func TestAnAssignmentFollowsItsLineItem(t *testing.T) {
	c := startCourse(t)
	first, moved, edited := dueIn(-1), dueIn(48), dueIn(72)
	c.SetLineItem(claims{"scoreMaximum": 40, "endDateTime": first})
	unfilled := ltitest.Custom("lesson", "libros", "due", "$ResourceLink.submission.endDateTime", "canvas_due", "$Canvas.assignment.x")
	ana := c.open(learner("ana"), unfilled)
	wantSame(t, "the due time", dueShown(ana), first)
	solveExercises(ana, authorExercise)
	c.sync(0)

	c.SetLineItem(claims{"scoreMaximum": 20, "endDateTime": moved})
	c.sync(61 * time.Minute)
	c.sync(0)
	c.wantMarks("after the date moved with no launch", "ana 0/40, ana 5/20")

	c.owner.Post(c.assignment(), "due", edited).Want(http.StatusSeeOther)
	c.open(instructor())
	wantSame(t, "a teacher's edit", dueShown(ana), edited)
	c.SetLineItem(claims{"scoreMaximum": 5000})
	c.Override(ltitest.LineItemPath, failing(http.StatusBadGateway))
	c.open(instructor())
	wantSame(t, "the due time when the platform fails", dueShown(ana), edited)
	c.Override(ltitest.LineItemPath, nil)
	c.open(instructor())
	ana.Get("/").Want(http.StatusOK, "Sin fecha de entrega", "Nota: 5 / 20")

	c.owner.Get(c.assignment()).Want(http.StatusOK).Lacks("2201")
	c.owner.Post(c.assignment(), "title", "Otra").Want(http.StatusSeeOther)
	c.owner.Post(c.assignment(), "solutions", "after_due").Want(http.StatusUnprocessableEntity)
}

func TestEachStudentHasTheDueTimeThatCanvasGivesThem(t *testing.T) {
	c := startCourse(t)
	canvas := func(due string) claims { return ltitest.Custom("lesson", "libros", "canvas_due", due) }
	shared, later, moved := dueIn(-1), dueIn(24), dueIn(2)
	extended := c.open(learner("ana"), canvas(later))
	onlyOwn := c.open(learner("beto"), canvas(shared))
	wantSame(t, "the dates before any teacher came", []string{dueShown(extended), dueShown(onlyOwn)}, []string{later, shared})

	c.open(instructor(), ltitest.Custom("lesson", "libros", "canvas_due", shared, "due", later))
	usual, undated := c.open(learner("carla"), canvas(shared)), c.open(learner("dora"), canvas(""))
	for _, student := range []*apptest.Client{extended, usual, undated} {
		solveExercises(student, authorExercise)
		c.sync(0)
	}
	c.wantMarks("", "ana 2.5/10, carla 0/10, dora 2.5/10")
	c.open(instructor(), canvas(moved))
	wantSame(t, "the dates after the class's moved", []string{dueShown(extended), dueShown(usual), dueShown(undated)}, []string{later, moved, "none"})

	c.owner.Post(c.assignment(), "solutions", "after_due").Want(http.StatusSeeOther)
	usual.Post(cityExercise+"/solution").Want(http.StatusForbidden, "hasta que tu docente")
	usual.HTMX().Post(cityExercise+"/solution").Want(http.StatusForbidden, "hasta que tu docente")
	c.open(learner("dora"), canvas(moved))
	c.app.Wait(3 * time.Hour)
	usual.Post(cityExercise + "/solution").Want(http.StatusForbidden)
	c.app.Wait(24 * time.Hour)
	usual.Post(cityExercise + "/solution").Want(http.StatusSeeOther)
}

func TestAStudentWhoLearnedTheClasssDateFirstFollowsItWhenItMoves(t *testing.T) {
	for _, source := range []string{"a teacher's launch", "the line item"} {
		t.Run(source, func(t *testing.T) {
			c := startCourse(t)
			canvas := func(due string) claims { return ltitest.Custom("lesson", "libros", "canvas_due", due) }
			past := dueIn(-1)
			solveExercises(c.open(learner("ana"), canvas(past)), authorExercise)
			c.sync(0)
			for _, due := range []string{past, dueIn(48)} {
				if source == "the line item" {
					c.SetLineItem(claims{"scoreMaximum": 10, "endDateTime": due})
					c.sync(61 * time.Minute)
				} else {
					c.open(instructor(), canvas(due))
				}
				c.sync(0)
			}
			c.wantMarks("after the class was given more time", "ana 0/10, ana 2.5/10")
		})
	}
}

func TestATeacherPicksLessons(t *testing.T) {
	builtin := func(config *server.Config) {
		all, _ := lessons.Load(lessons.Builtin())
		config.Lessons = append(config.Lessons, all.Find("add-column"))
	}
	c := startCourse(t, builtin)
	tab := c.app.Student()
	picked := func(form apptest.Reply, fields ...string) (items []any) {
		back := tab.Submit(form.Find("#pick"), fields...).Want(http.StatusOK, `action="`+c.URL+`/picked"`)
		message := c.FromTool(back.Find("[name=JWT]").AttrOr("value", ""), c.URL)
		wantSame(t, "the response", []any{message[ltitest.LTI+"message_type"], message[ltitest.LTI+"deployment_id"], message[ltitest.DL+"data"]},
			[]any{"LtiDeepLinkingResponse", ltitest.Deployment, "opaque"})
		return message[ltitest.DL+"content_items"].([]any)
	}
	single := c.Launch(tab, instructor().With(c.Picking(false))).Want(http.StatusOK, `type="radio"`, "2 ejercicios")
	c.owner.Get(c.class()).Want(http.StatusOK, "Datos 101")
	tab.Submit(single.Find("#pick")).Want(http.StatusUnprocessableEntity, "al menos una")
	tab.Submit(single.Find("#pick"), "lesson", "libros", "lesson", "add-column").Want(http.StatusForbidden)
	tab.Post("/lti/pick", "ticket", c.Login(tab).Get("state"), "lesson", "libros").Want(http.StatusForbidden)
	wantSame(t, "links after Cancel", len(picked(single, "lesson", "libros", "cancel", "true")), 0)
	wantSame(t, "the line item of a link for practice", picked(single, "lesson", "libros", "ungraded", "true")[0].(map[string]any)["lineItem"], nil)

	assigned := func() []string {
		return c.owner.Get(c.assignment()).Find("#assignment-form [name=lesson][checked]").Map(func(_ int, box *goquery.Selection) string { return box.AttrOr("value", "") })
	}
	// Open edX opens all the lessons that were picked together through one link.
	for _, item := range picked(c.Launch(tab, instructor().With(c.Picking(true))), "lesson", "libros", "lesson", "add-column") {
		link := item.(map[string]any)
		wantSame(t, "the link", []any{link["type"], link["url"], link["lineItem"].(map[string]any)["label"]}, []any{"ltiResourceLink", c.app.URL + "/lti/launch", link["title"]})
		c.open(learner("ana"), claims{ltitest.LTI + "custom": link["custom"]})
	}
	wantSame(t, "the lessons of a shared link", assigned(), []string{"libros", "add-column"})
	c.open(learner("ana"))
	wantSame(t, "the lessons after another choice", assigned(), []string{"libros"})
}

func TestTheRosterComesFromThePlatformPageByPage(t *testing.T) {
	c := startCourse(t)
	member := func(subject, name, status, role string) claims {
		return claims{"user_id": subject, "name": name, "status": status, "roles": []string{role}, "lis_person_sourcedid": "id-" + subject}
	}
	members := []claims{
		member("ana", "Ana", "Active", ltitest.Role+"#Learner"), member("other", "Beto", "", "Learner"), member("prof", "Profesora", "Active", "Learner"),
		member("gone", "Ida", "Inactive", "Learner"), member("jefe", "Jefe", "Active", "Instructor"), member("last", "Zoe", "Active", "Learner"),
		member("last", "Zoe", "Active", "Learner"),
	}
	c.link = c.link.With(c.SetMembers(members...))
	c.open(learner("ana"))
	c.open(learner("beto"))
	teacher, path := c.open(instructor()), c.class()+"/roster"
	absent := func() []string { return foldedTexts(teacher.Get(path).Find("#absent li")) }
	teacher.Get(path).Want(http.StatusOK, "Estamos pidiendo la lista").Lacks("roster-form")
	c.sync(0)
	c.sync(0)
	wantSame(t, "pages read", c.Requests("GET "+ltitest.MembersPath), 4)
	wantSame(t, "who has not come", absent(), []string{"Beto id-other", "Zoe id-last"})
	wantSame(t, "who is not on the roster", teacher.Get(path).Find("#joined li:has(.chip) bdi").First().Text(), "Beto")

	c.Override(ltitest.MembersPath, func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("page") != "" {
			failing(http.StatusBadGateway)(w, r)
			return
		}
		w.Header().Set("Link", `<?page=2>; rel="next"`)
		_, _ = w.Write([]byte(`{"members": []}`))
	})
	teacher.Post(path + "/reread").Want(http.StatusSeeOther)
	c.sync(0)
	teacher.Get(path).Want(http.StatusOK, "No se pudo leer la lista", "502", "Zoe")

	c.Override(ltitest.MembersPath, nil)
	c.SetMembers(slices.Delete(members, 5, 7)...)
	c.sync(61 * time.Minute)
	wantSame(t, "who has not come an hour later", absent(), []string{"Beto id-other"})
}
