package server_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/ltitest"
)

type claims = ltitest.Claims

// course is a registered platform, whose link opens the lesson of testdata/homework.
type course struct {
	*ltitest.Platform
	t     *testing.T
	app   *apptest.App
	owner *apptest.Client
	// link has the claims that every launch gets.
	link claims
}

func startCourse(t *testing.T, options ...func(*server.Config)) *course {
	t.Helper()
	t.Parallel()
	lessons := func(config *server.Config) { config.Lessons = homeworkLessons(t) }
	app := apptest.Start(t, append([]func(*server.Config){withKey, lessons}, options...)...)
	c := &course{Platform: ltitest.Start(t, app), t: t, app: app, owner: bearer(app, instructorKey)}
	c.owner.Post("/instructor/platforms", c.Fields()...).Want(http.StatusSeeOther)
	c.SetLineItem(claims{"scoreMaximum": 10})
	c.link = ltitest.Custom("lesson", "libros").With(ltitest.Graded(c.LineItem()))
	return c
}

func learner(subject string) claims {
	return ltitest.Person(subject, strings.ToUpper(subject[:1])+subject[1:], "#Learner")
}

func instructor() claims { return ltitest.Person("prof", "Profesora", "#Instructor") }

// open launches the link in a new browser.
func (c *course) open(who ...claims) *apptest.Client {
	c.t.Helper()
	tab := c.app.Student()
	c.Launch(tab, c.link.With(who...)).Want(http.StatusOK)
	return tab
}

// class returns the path of the newest class, and assignment that of its first assignment.
func (c *course) class() string {
	return c.owner.Get("/instructor").Find(".replies h2 a").AttrOr("href", "/no-class")
}

func (c *course) assignment() string {
	return c.owner.Get(c.class()+"/assignments").Find("#assignments a").AttrOr("href", "/no-assignment")
}

// sync lets some time pass, and gives the sender a turn.
func (c *course) sync(after time.Duration) {
	c.app.Wait(after)
	c.app.Server.SyncPlatforms(c.t.Context())
}

func (c *course) wantMarks(when, marks string) {
	c.t.Helper()
	wantSame(c.t, "the platform's marks "+when, c.Marks(), marks)
}

func inCourse(id string) claims {
	return claims{ltitest.LTI + "context": claims{"id": id, "title": id}}
}

func TestALoginAsksThePlatformAsOpenIDConnectSays(t *testing.T) {
	c := startCourse(t)
	asked := c.Login(c.app.Student())
	if len(asked.Get("state")) < 32 || asked.Get("nonce") == c.Login(c.app.Student()).Get("nonce") {
		t.Errorf("the state or the nonce can be guessed: %v", asked)
	}
	asked.Del("state")
	asked.Del("nonce")
	wantSame(t, "the request", asked, url.Values{
		"scope": {"openid"}, "response_type": {"id_token"}, "response_mode": {"form_post"}, "prompt": {"none"}, "tenant": {"1"},
		"client_id": {ltitest.ClientID}, "redirect_uri": {c.app.URL + "/lti/launch"}, "login_hint": {"hint"}, "lti_message_hint": {"a b&c"},
	})
	c.app.Student().Get("/lti/login?login_hint=1&iss=" + url.QueryEscape(c.URL)).Want(http.StatusFound)
}

func TestALoginsCookieComesBackFromAnotherSiteOverHTTPS(t *testing.T) {
	c := startCourse(t, apptest.Under(t, "https://curso.example/tempano/"))
	login := c.app.Student().Post("/tempano/lti/login", "iss", c.URL, "login_hint", "1").Want(http.StatusFound)
	cookie, err := http.ParseSetCookie(login.Header.Get("Set-Cookie"))
	if err != nil || cookie.SameSite != http.SameSiteNoneMode || !cookie.Secure || !cookie.HttpOnly {
		t.Errorf("the cookie is %v: %v", cookie, err)
	}
	asked, _ := url.Parse(login.Header.Get("Location"))
	wantSame(t, "the launch URL", asked.Query().Get("redirect_uri"), "https://curso.example/tempano/lti/launch")
}

func TestAStudentIsKnownByIssuerAndSubject(t *testing.T) {
	c := startCourse(t)
	phone := c.app.Student()
	c.Launch(phone, c.link.With(learner("ana"))).Want(http.StatusOK, "Avance de Ana", "Tarea 1", "Sin fecha de entrega")
	solveExercises(phone, authorExercise)

	renamed := ltitest.Person("ana", " Ana\n<b>Rojas</b>\u202E "+strings.Repeat("de la Cruz ", 9), "#Learner")
	c.open(renamed).Get("/").Want(http.StatusOK, "Nota: 2.5 / 10", "Ana <b>Rojas</b> de la Cruz").Lacks("<b>Rojas", "\u202E")
	c.open(ltitest.Person("another", "Ana", "#Learner")).Get("/").Want(http.StatusOK, "Nota: 0 / 10")
	c.open(ltitest.Person("0a1b2c3d4e5f", "", "#Learner")).Get("/").Want(http.StatusOK, "#0a1b2c3d")
	c.owner.Get("/instructor").Want(http.StatusOK, "Datos 101", "3 estudiantes")

	other, tab := ltitest.Start(t, c.app), c.app.Student()
	c.owner.Post("/instructor/platforms", other.Fields()...).Want(http.StatusSeeOther)
	other.Launch(tab, ltitest.Custom("lesson", "libros").With(learner("ana"))).Want(http.StatusOK)
	wantSame(t, "the ops of another platform's ana", len(tab.Log(authorExercise).Ops), len(c.app.Student().Log(authorExercise).Ops))
	wantSame(t, "the number of classes", c.owner.Get("/instructor").Find(".replies li").Length(), 2)
}

func TestALaunchEndsWhoeverUsedTheBrowserBefore(t *testing.T) {
	c := startCourse(t)
	tab := c.app.Student()
	solveExercises(tab, authorExercise)
	for _, who := range []string{"ana", "beto"} {
		oldForm := tab.Get("/me").Find(`form[action$="/me/end-sessions"]`)
		c.Launch(tab, c.link.With(learner(who))).Want(http.StatusOK, "Nota: 0 / 10")
		tab.Submit(oldForm).Want(http.StatusConflict)
		solveExercises(tab, cityExercise)
	}
	c.sync(0)
	wantSame(t, "the number of marks", len(c.Scores()), 2)
	c.open(learner("ana")).Get("/").Want(http.StatusOK, "Nota: 7.5 / 10")

	c.Launch(tab, c.link.With(instructor())).Want(http.StatusOK, "Datos 101", "Beto")
	c.Launch(tab, c.link.With(learner("ana"))).Want(http.StatusOK)
	tab.Get(c.class()).Want(http.StatusUnauthorized)
}

// inFrame makes a launch as the scripts of a frame do, and returns the frame's token and path.
// The frame has no cookies.
func (c *course) inFrame(earlier string, who claims) (token, path string) {
	c.t.Helper()
	return c.inFrameOf(c.app.Student(), earlier, who)
}

func (c *course) inFrameOf(browser *apptest.Client, earlier string, who claims) (token, path string) {
	c.t.Helper()
	frame := browser.With("Sec-Fetch-Dest", "iframe")
	login := frame.Post("/lti/login", "iss", c.URL, "login_hint", "1").Want(http.StatusOK, "Abrir en una pestaña nueva")
	step := login.Find("[data-step]")
	asked, _ := url.Parse(step.AttrOr("data-next", ""))
	state, idToken := asked.Query().Get("state"), c.Token(ltitest.Keys(0), asked.Query().Get("nonce"), c.link.With(who))
	fields := []string{"state", state, "id_token", idToken, "secret", step.AttrOr("data-secret", ""), "session", earlier}

	// Another site cannot skip the frame's own page, even with the right secret.
	frame.With("Sec-Fetch-Site", "cross-site").Post("/lti/launch", fields...).Want(http.StatusOK, `data-step="prove"`).Lacks("data-token")
	frame.With("Sec-Fetch-Site", "cross-site").Post("/lti/enter", fields...).Want(http.StatusForbidden)
	frame.Post("/lti/enter", fields[:4]...).Want(http.StatusForbidden, "lti_other_browser")
	entered := frame.Post("/lti/enter", fields...).Want(http.StatusOK)
	wantSame(c.t, "the cookies that a frame's login needs", login.Header.Values("Set-Cookie"), nil)
	return entered.Find("[data-step]").AttrOr("data-token", ""), entered.Find("[data-step]").AttrOr("data-next", "")
}

func TestAFramesTokenAndItsTabEndAtTheNextLaunch(t *testing.T) {
	c := startCourse(t)
	withToken := func(token string) *apptest.Client { return c.app.Student().With("X-Tempano-Session", token).HTMX() }
	teacher, path := c.inFrame("", instructor())
	withToken(teacher).Get(path).Want(http.StatusOK, c.class())
	tab := c.app.Student()
	arrival := tab.Post("/embed/_open", "session", teacher, "to", c.class()).Want(http.StatusSeeOther)
	tab.Get(arrival.Header.Get("Location")).Want(http.StatusSeeOther)
	tab.Get(c.class()).Want(http.StatusOK)

	ana, path := c.inFrame(teacher, learner("ana"))
	tab.Get(c.class()).Want(http.StatusUnauthorized)
	withToken(teacher).Get(path).Want(http.StatusUnauthorized)
	again, _ := c.inFrame(ana, learner("ana"))
	withToken(ana).Get(path).Want(http.StatusOK, "Avance de Ana").Lacks("/join", "/instructor")
	beto, _ := c.inFrame(again, learner("beto"))
	withToken(ana).Get(path).Want(http.StatusUnauthorized)

	withToken(beto).Post("/me/delete").Want(http.StatusSeeOther)
	withToken(beto).Get(path).Want(http.StatusUnauthorized)
}

func TestALaunchEndsTheLastOneAcrossFramesAndTabs(t *testing.T) {
	c := startCourse(t)
	browser := c.app.Student()
	ana, path := c.inFrameOf(browser, "", learner("ana"))
	frame := c.app.Student().With("X-Tempano-Session", ana).HTMX()
	c.Launch(browser, c.link.With(learner("ana"))).Want(http.StatusOK)
	frame.Get(path).Want(http.StatusOK)
	c.Launch(browser, c.link.With(learner("beto"))).Want(http.StatusOK)
	frame.Get(path).Want(http.StatusUnauthorized)

	// Of a tab's cookies, a frame in another site gets only those that are SameSite=None.
	browser = c.app.Student()
	carla, _ := c.inFrameOf(browser, "", learner("carla"))
	asked := c.Login(browser)
	launched := browser.Post("/lti/launch", "state", asked.Get("state"), "id_token", c.Token(ltitest.Keys(0), asked.Get("nonce"), c.link.With(instructor())))
	c.app.Student().With("X-Tempano-Session", carla).HTMX().Get(path).Want(http.StatusUnauthorized)
	browser.Get(launched.Header.Get("Location")).Want(http.StatusSeeOther)
	browser.Get(c.class()).Want(http.StatusOK)
	cookies := (&http.Response{Header: launched.Header}).Cookies()
	shared := cookies[slices.IndexFunc(cookies, func(c *http.Cookie) bool { return c.Name == "tempano_launched" })]
	elsewhere := c.app.Student().With("Cookie", shared.Name+"="+shared.Value)
	elsewhere.Get(c.class()).Want(http.StatusUnauthorized)
	c.inFrameOf(elsewhere, "", learner("dora"))
	browser.Get(c.class()).Want(http.StatusUnauthorized)
}

func TestOnlyRegisteredPlatformsMayFrameALaunch(t *testing.T) {
	c := startCourse(t)
	ancestors := func(reply apptest.Reply) []string {
		_, list, _ := strings.Cut(reply.Header.Get("Content-Security-Policy"), "frame-ancestors ")
		return strings.Fields(list)
	}
	frame := c.app.Student().With("Sec-Fetch-Dest", "iframe").With("Referer", "https://aula.example/curso")
	for _, path := range []string{"/lti/lessons/libros", "/lti/lessons", "/lti/lessons/none", "/lti/launch"} {
		wantSame(t, "who may frame "+path, ancestors(frame.Get(path)), []string{c.TokenOrigin, c.URL})
	}
	wantSame(t, "who may frame the site", ancestors(frame.Get("/lessons/libros")), []string{"'none'"})

	// The site cannot show the page that says what to register, so the owner is told.
	refused := frame.Post("/lti/login", "iss", c.URL, "login_hint", "1").Want(http.StatusForbidden, "https://aula.example").Lacks("data-step", "<form")
	wantSame(t, "who may frame the advice", ancestors(refused), []string{c.TokenOrigin, c.URL})
	wantSame(t, "who may frame a refused registration", ancestors(frame.Get("/lti/register")), []string{c.TokenOrigin, c.URL})
	c.owner.Get("/instructor/platforms").Want(http.StatusOK, "https://aula.example", "ya se usó")
	for i := range 14 {
		frame.Post("/lti/login", "iss", "https://<b>"+strings.Repeat("x", i/2), "login_hint", "1").Want(http.StatusForbidden)
	}
	wantSame(t, "refusals kept", c.owner.Get("/instructor/platforms").Lacks("<b>x").Find("#refusals li").Length(), 5)
	c.owner.Post("/instructor/platforms", append(c.Fields(), "sites", "https://Aula.example:443/x")...).Want(http.StatusSeeOther)
	frame.Post("/lti/login", "iss", c.URL, "login_hint", "1").Want(http.StatusOK)
	c.owner.Get("/instructor/platforms").Lacks(`id="refusals"`)

	c.owner.Post("/instructor/platforms/1/delete").Want(http.StatusSeeOther)
	wantSame(t, "who may frame with no platform", ancestors(frame.Get("/lti/lessons/libros")), []string{"'none'"})
}

func TestRolesHoldInOneClassAlone(t *testing.T) {
	c := startCourse(t)
	solveExercises(c.open(learner("ana")), authorExercise)
	first, assignment := c.class(), c.assignment()
	teacher := c.open(instructor())
	assistant := c.open(ltitest.Person("ayu", "Ayudante", "#Instructor", "/Instructor#TeachingAssistant"))
	teacher.Post(assignment, "late_percent", "50").Want(http.StatusSeeOther)
	assistant.Post(assignment, "late_percent", "0").Want(http.StatusForbidden)
	assistant.Post(assignment+"/members/1/override", "points", "4", "note", "Oral").Want(http.StatusSeeOther)
	teacher.Post("/instructor/classes", "name", "Otra").Want(http.StatusForbidden)
	teacher.Post(first+"/staff", "name", "Luis", "role", "assistant").Want(http.StatusForbidden)
	teacher.Get("/instructor/platforms").Want(http.StatusForbidden, "abre una actividad de ese curso", "Cerrar sesión", `action="/instructor/sign-out"`).Lacks("Tu clave")
	c.owner.Get("/instructor/staff").Want(http.StatusOK).Lacks("Profesora")
	c.open(ltitest.Person("mamá", "Mamá", "#Mentor")).Get(first).Want(http.StatusUnauthorized)
	c.owner.Get("/instructor").Want(http.StatusOK, "1 estudiante")

	c.Launch(teacher, c.link.With(ltitest.Person("prof", "Profesora", "#Learner"), inCourse("course-2"))).Want(http.StatusOK, "Avance de Profesora")
	teacher.Get(c.class()).Want(http.StatusForbidden)
	teacher.Get(first).Want(http.StatusOK)
	c.open(learner("ayu"))
	assistant.Get(first).Want(http.StatusUnauthorized)
	c.app.Wait(13 * time.Hour)
	teacher.Get(first).Want(http.StatusUnauthorized)
}

func TestAPlatformsMembersHaveNoCodesAndAreNotMerged(t *testing.T) {
	c := startCourse(t)
	sameID := claims{ltitest.LTI + "lis": claims{"person_sourcedid": "007"}}
	ana := c.open(learner("ana"), sameID)
	c.open(learner("beto"), sameID)
	class, teacher := c.class(), c.open(instructor())
	for _, path := range []string{"/", "/me", "/resume"} {
		ana.Get(path).Want(http.StatusOK).Lacks("/me/code", `href="/resume"`, "/join/", "/me/leave", `name="merge"`)
	}
	for _, path := range []string{"", "/roster", "/assignments", "/members/1", "/settings"} {
		teacher.Get(class+path).Want(http.StatusOK).Lacks("resume-code", "/merge", `name="student_id"`, "ask_id", "/join", "qr.png", "repeated-ids")
	}
	teacher.Get(class+"/grades.csv?for=all").Want(http.StatusOK, "007,Ana,0,0")

	ana.Post("/me/code").Want(http.StatusConflict)
	teacher.Post(class + "/members/1/resume-code").Want(http.StatusConflict)
	teacher.Post(class+"/members/1/merge", "with", "2").Want(http.StatusConflict)
	var stranger struct{ Code string }
	c.app.Student().With("Accept", "application/json").Post("/me/code").Decode(&stranger)
	ana.Post("/resume", "code", stranger.Code, "merge", "true").Want(http.StatusConflict)
	teacher.Post(class + "/reopen").Want(http.StatusSeeOther)
	c.app.Student().Post(strings.Replace(class, "/instructor/classes", "/join", 1), "name", "Intruso").Want(http.StatusNotFound)

	arrival := ana.Post("/embed/_open", "session", strings.Repeat("a", 32), "to", "/").Header.Get("Location")
	question := ana.Get(arrival).Want(http.StatusOK).Lacks(`value="merge"`)
	ana.Submit(question.Find("form.choices"), "choice", "merge").Want(http.StatusConflict)

	ana.Post("/join/"+newClass(c.app).code, "name", "Ana").Want(http.StatusSeeOther)
	ana.Get("/").Want(http.StatusOK, "Datos 101", className)
	c.owner.Post(class+"/members/1/end-sessions").Want(http.StatusOK, "Volverá a entrar desde la plataforma").Lacks("resume-code")
	ana.Get("/").Want(http.StatusOK).Lacks("Datos 101")
}

func TestALinkWithNoLineItemIsNoAssignment(t *testing.T) {
	c := startCourse(t)
	tab := c.app.Student()
	english := claims{ltitest.LTI + "launch_presentation": claims{"locale": "en-GB"}}
	c.Launch(tab, learner("ana").With(english)).Want(http.StatusOK, `<html lang="en"`, "Datos 101")
	c.Launch(tab, learner("ana").With(ltitest.Custom("lesson", "libros"))).Want(http.StatusOK, `<html lang="es"`).Lacks("data-assignment")
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "aún no tiene tareas")
}

func TestDeletedDataStaysDeletedAndTheKeyIsInABackup(t *testing.T) {
	c := startCourse(t)
	ana := c.open(learner("ana"))
	solveExercises(ana, authorExercise)
	c.open(learner("beto"))
	teacher := c.open(instructor())
	c.Override(ltitest.ScoresPath, failing(http.StatusBadGateway))
	c.sync(0)
	keys, backup := ana.Get("/lti/jwks").Want(http.StatusOK).Lacks(`"d"`).Body, backUp(t, c.app)

	ana.Post("/me/delete").Want(http.StatusSeeOther)
	teacher.Post("/me/delete").Want(http.StatusSeeOther)
	teacher.Get(c.class()).Want(http.StatusUnauthorized)
	c.owner.Post("/instructor/platforms/key").Want(http.StatusSeeOther)
	if ana.Get("/lti/jwks").Body == keys {
		t.Error("the key was not replaced")
	}
	restoreWith(t, c.app, []string{backup}, 0)
	wantSame(t, "the restored keys", ana.Get("/lti/jwks").Body, keys)
	c.owner.Get(c.class()+"/assignments").Want(http.StatusOK, "Beto", "No hay notas pendientes").Lacks("Ana")
	c.open(learner("ana")).Get("/").Want(http.StatusOK, "Nota: 0 / 10")

	c.open(instructor()).Post(c.class() + "/delete").Want(http.StatusSeeOther)
	c.open(learner("beto"))
	c.owner.Get("/instructor").Want(http.StatusOK, "1 estudiante")
}
