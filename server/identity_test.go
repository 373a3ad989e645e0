package server_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

const nextToken = "ffeeddccbbaa99887766554433221100"

func TestRecordsAreJoinedOnlyOnceConfirmed(t *testing.T) {
	c := startClass(t)
	browser := c.join("Ana")
	browser.RunSteps("add-column", "create", "load")
	frame := inFrame(browser)
	frame.RunSteps("add-column", "create")

	arriveFrom(browser, frameToken).Want(http.StatusOK, "Avance de Ana", "Avance sin nombre", "2 actividades hechas")
	wantSame(t, "ops of each while it asks", []int{len(browser.Log(addColumn).Ops), len(frame.Log(addColumn).Ops)}, []int{2, 1})
	browser.Get("/").Want(http.StatusOK, "Avance de Ana")
	frame.Get("/embed/add-column/create").Want(http.StatusOK, "Tu avance aquí", "Vincular con mi avance", "Mis datos").Lacks("sin nombre")

	// Another frame opens a tab while the question is on the screen.
	question := arriveFrom(browser, frameToken)
	arriveFrom(browser, nextToken)
	choose(browser, question, "merge").Want(http.StatusConflict)

	choose(browser, arriveFrom(browser, frameToken), "merge").Want(http.StatusSeeOther)
	frame.Get("/embed/add-column/create").Want(http.StatusOK, "Avance de Ana").Lacks("Vincular")
	frame.RunSteps("add-column", "evolve")
	wantSame(t, "the grid", foldedTexts(c.board().Find("#grid tbody tr")), []string{"Ana ✓ ✓ ✓"})
}

func TestSigningOutAnywhereSignsOutTheWholeBrowser(t *testing.T) {
	for _, from := range []string{"frame", "site"} {
		c := startClass(t)
		browser, phone := c.app.Student(), c.app.Student()
		frame := inFrame(browser)
		frame.Post("/join/"+c.code, "name", "Ana")
		frame.RunSteps("add-column", "create", "load")
		arriveFrom(browser, frameToken).Want(http.StatusSeeOther)
		phone.Post("/resume", "code", resumeCode(browser)).Want(http.StatusSeeOther)

		map[string]*apptest.Client{"frame": frame, "site": browser}[from].Post("/me/sign-out")
		refused := frame.Post(addColumn + "/steps/evolve").Want(http.StatusUnauthorized)
		wantSame(t, "what the frame is told", refused.Header.Get("X-Tempano-Signed-Out"), "true")
		browser.With("X-Tempano-Session", nextToken).RunSteps("add-column", "create")
		arriveFrom(browser, nextToken).Want(http.StatusSeeOther)
		browser.Get("/").Want(http.StatusOK).Lacks("Ana", "sin nombre")
		browser.Post("/me/delete").Want(http.StatusSeeOther)
		wantSame(t, "Ana's ops", len(phone.Log(addColumn).Ops), 2)
	}
}

func TestBecomingAnotherStudentEndsTheEarlierOneInThatBrowser(t *testing.T) {
	for way, become := range map[string]func(c classroom, browser, beto *apptest.Client){
		"a resume code": func(_ classroom, browser, beto *apptest.Client) {
			browser.Post("/resume", "code", resumeCode(beto)).Want(http.StatusSeeOther)
		},
		"another guide's frame": func(_ classroom, browser, _ *apptest.Client) {
			choose(browser, arriveFrom(browser, nextToken), "frame").Want(http.StatusSeeOther)
		},
		"joining as someone else": func(c classroom, browser, _ *apptest.Client) {
			browser.Submit(browser.Get("/join/" + c.code).Find(`form[action="/me/sign-out"]`)).Want(http.StatusSeeOther)
			browser.Post("/join/"+c.code, "name", "Beto").Want(http.StatusSeeOther)
		},
		"her own code, and then his": func(_ classroom, browser, beto *apptest.Client) {
			browser.Post("/resume", "code", resumeCode(browser)).Want(http.StatusSeeOther)
			inFrame(browser).Get("/embed/add-column/create").Want(http.StatusOK, "Avance de Ana")
			browser.Post("/resume", "code", resumeCode(beto)).Want(http.StatusSeeOther)
		},
	} {
		t.Run(way, func(t *testing.T) {
			c := startClass(t)
			browser, phone, beto := c.app.Student(), c.app.Student(), c.app.Student().With("X-Tempano-Session", nextToken)
			beto.Post("/join/"+c.code, "name", "Beto")
			frame := inFrame(browser)
			frame.Post("/join/"+c.code, "name", "Ana")
			arriveFrom(browser, frameToken).Want(http.StatusSeeOther)
			phone.Post("/resume", "code", resumeCode(browser)).Want(http.StatusSeeOther)

			become(c, browser, beto)
			frame.Post(addColumn + "/steps/create").Want(http.StatusUnauthorized)
			browser.Post("/embed/_open", "session", frameToken, "to", "/").Want(http.StatusUnauthorized)
			browser.Get("/").Want(http.StatusOK, "Avance de Beto")
			phone.Get("/").Want(http.StatusOK, "Avance de Ana")
		})
	}
}

func TestAFrameThatIsSomeoneElsesIsSignedOut(t *testing.T) {
	c := startClass(t)
	browser := c.join("Beto")
	inFrame(browser).Post("/join/"+c.code, "name", "Ana")
	question := arriveFrom(browser, frameToken).Want(http.StatusOK, "El avance de Ana sigue en su clase")
	choose(browser, question, "browser").Want(http.StatusSeeOther)
	inFrame(browser).Post(addColumn + "/steps/create").Want(http.StatusUnauthorized)
	browser.Get("/").Want(http.StatusOK, "Avance de Beto")
}

func TestAMistypedCodeKeepsTheChoiceToJoin(t *testing.T) {
	c := startClass(t)
	phone, browser := c.join("Ana"), c.app.Student()
	browser.RunSteps("add-column", "create")
	for merge, ticked := range map[string]int{"": 0, "true": 1} {
		retry := browser.Post("/resume", "code", "AAAA", "merge", merge).Want(http.StatusUnprocessableEntity)
		wantSame(t, "ticked boxes", retry.Find("[name=merge][checked]").Length(), ticked)
	}
	browser.Post("/resume", "code", resumeCode(phone), "merge", "true").Want(http.StatusSeeOther)
	wantSame(t, "ops on the phone", len(phone.Log(addColumn).Ops), 1)
}

func TestAResumeCodeSurvivesALostReply(t *testing.T) {
	c := startClass(t)
	code := resumeCode(c.join("Beto"))
	unchanged := func() *apptest.Client { return c.app.Student().With("Cookie", "tempano_session="+nextToken) }
	unchanged().Post("/join/"+c.code, "name", "Ana")
	form := unchanged().Get("/resume").Find("form.stack")
	unchanged().Submit(form, "code", code).Want(http.StatusSeeOther)
	unchanged().Get("/").Want(http.StatusOK).Lacks("Ana")

	cookies := unchanged().Submit(form, "code", code).Want(http.StatusSeeOther).Header.Values("Set-Cookie")
	last, _, _ := strings.Cut(cookies[len(cookies)-1], ";")
	c.app.Student().With("Cookie", last).Get("/").Want(http.StatusOK, "Avance de Beto")
}

func TestJoiningTwoRecordsLosesNothing(t *testing.T) {
	c := startClass(t)
	browser := c.join("Ana")
	frame := inFrame(browser)
	const exercise = addColumn + "/exercises/new-id"
	browser.Post(addColumn+"/predictions/evolve", "option", "rewritten")
	frame.Post(addColumn+"/predictions/evolve", "option", "untouched")
	frame.Post(addColumn+"/predictions/load", "option", "three")
	browser.Post(addColumn+"/predictions/load", "option", "one")
	browser.Post(exercise+"/answer", "answer", "primera idea")
	frame.Post(exercise+"/answer", "answer", "segunda idea")
	browser.PostJSON(exercise+"/ops", `{"op":"drop_column","name":"city"}`)
	browser.PostJSON(exercise+"/ops", `{"op":"add_column","name":"city","type":"string"}`)
	for _, name := range []string{"uno", "dos", "tres"} {
		frame.PostJSON(exercise+"/ops", `{"op":"add_column","name":"`+name+`","type":"int"}`)
	}

	openInTab(t, browser, "/embed/_open", "/")
	c.instructor.Get(c.path+"/progress.csv").Want(http.StatusOK, ",three,", ",rewritten,", "primera idea segunda idea")
	wantSame(t, "solved exercises", browser.Get(wholeAddColumn).Find(".goals.solved").Length(), 1)
	browser.Get("/lab/saved").Want(http.StatusOK, "uno, dos, tres")
}

func TestJoiningAsksBeforeRenamingOrDoubling(t *testing.T) {
	c := startClass(t)
	browser := c.join("Ana")
	question := browser.Post("/join", "code", c.code, "name", "Beto").Want(http.StatusOK, "el avance de Ana", "Soy otra persona")
	inFrame(browser).Post("/join?region=box", "code", c.code, "name", "ana").Want(http.StatusOK, "ya hay alguien", "Vincular")
	wantSame(t, "the names", c.names(), []string{"Ana"})

	browser.Submit(question.Find("form.stack"), "name", "Ana María", "confirmed", "true").Want(http.StatusSeeOther)
	wantSame(t, "the names", c.names(), []string{"Ana María"})
}

func TestAPageLeftOpenCannotActForTheNextStudent(t *testing.T) {
	c := startClass(t)
	browser := c.join("Ana")
	browser.RunSteps("add-column", "create")
	addToLab(browser, "own")
	browser.Post("/lab/reset")
	var pages []apptest.Reply
	for _, path := range []string{addColumn, "/lab", "/lab/saved", "/me", "/resume", "/join"} {
		pages = append(pages, browser.Get(path).Want(http.StatusOK, "Avance de Ana"))
	}
	browser.Post("/me/sign-out")
	for _, page := range pages {
		for _, form := range page.Find("form[method=post]").EachIter() {
			browser.Submit(form).Want(http.StatusConflict, "otra sesión")
		}
	}
}

func TestAUsedResumeCodeLetsInNobodyElse(t *testing.T) {
	app := apptest.Start(t)
	phone := app.Student()
	phone.RunSteps("add-column", "create")
	code := resumeCode(phone)
	for range 2 { // the first reply is lost, so the cookie is the same again
		app.Student().With("Cookie", "tempano_session="+nextToken).Post("/resume", "code", code).Want(http.StatusSeeOther)
	}
	app.Student().Post("/resume", "code", code).Want(http.StatusUnprocessableEntity)
}

func TestALostBrowserCanBeCutOff(t *testing.T) {
	c := startClass(t)
	lost, laptop := c.join("Ana"), c.app.Student()
	lost.RunSteps("add-column", "create")
	laptop.Post("/resume", "code", resumeCode(lost))
	kept := resumeCode(lost)
	laptop.Post("/me/end-sessions").Want(http.StatusSeeOther)
	lost.Post("/resume", "code", kept).Want(http.StatusUnprocessableEntity)
	wantSame(t, "ops of each", []int{len(lost.Log(addColumn).Ops), len(laptop.Log(addColumn).Ops)}, []int{0, 1})

	code := c.instructor.Post(c.path + "/members/1/end-sessions").Want(http.StatusOK).Find(".resume-code code").First().Text()
	laptop.Get("/").Lacks("Ana")
	laptop.Post("/resume", "code", code).Want(http.StatusSeeOther)
	laptop.Get("/").Want(http.StatusOK, "Avance de Ana")
}

func TestDeletedDataLeavesEveryFileWhileTheServerRuns(t *testing.T) {
	c := startClass(t)
	student := c.join("Nombre Irrepetible")
	student.PostBody("/lab/import", "text/csv", storesCSV(30)+"X,Fila Irrepetible,Lima").Want(http.StatusOK)
	student.Post("/lab/undo")
	student.Post("/me/delete").Want(http.StatusSeeOther)
	files, _ := filepath.Glob(filepath.Join(c.app.Config.DataDir, "tempano.db*"))
	for _, file := range files {
		if data, _ := os.ReadFile(file); !strings.HasSuffix(file, "-shm") && bytes.Contains(data, []byte("Irrepetible")) {
			t.Errorf("%s still holds the student's text", filepath.Base(file))
		}
	}
	wantSame(t, "the database's files", len(files), 3)
}
