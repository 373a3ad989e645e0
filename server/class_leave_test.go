package server_test

import (
	"net/http"
	"testing"
	"time"
)

func TestTheTeacherKeepsTheRowOfAStudentWhoLeaves(t *testing.T) {
	h := startHomework(t, "open")
	teacher, ana := h.staffOf("Marta", "teacher"), h.enrol("Ana", "1")
	solveExercises(ana, authorExercise)
	ana.Post(cityExercise+"/answer", "answer", "la de antes", "only", "save").Want(http.StatusSeeOther)
	question := ana.Get("/me").Want(http.StatusOK, "Tu docente conserva tu nombre y tus notas").Find("details[data-leave]:not([open]) form")
	ana.Submit(question, "code", h.code).Want(http.StatusSeeOther)
	ana.Get("/").Lacks(className, "Nota:", "Avance de Ana", "te quitó")

	solveExercises(ana, cityExercise)
	ana.Post(cityExercise+"/answer", "answer", "la de después", "only", "save").Want(http.StatusSeeOther)
	h.wantGrades(t, "after leaving", "1,Ana,2.5,2.5")
	for _, page := range []string{h.path, h.path + "/roster", h.path + "/assignments", h.assignment, h.path + "/members/1"} {
		wantSame(t, page, teacher.Get(page).Want(http.StatusOK).Lacks("la de después", "/open-in-lab").Find("[data-left]").First().Text(), "salió")
	}
	teacher.Get(h.assignment+"/review?task=libros/city").Want(http.StatusOK, "la de antes").Lacks("la de después", `class="op"`)
	teacher.Post(h.path + "/members/1/resume-code").Want(http.StatusForbidden)

	h.app.Wait(2 * h.app.Config.ProgressLife)
	h.wantGrades(t, "when a visitor's progress would have expired", "1,Ana,2.5,2.5")
	teacher.Post(h.path + "/close").Want(http.StatusSeeOther)
	ana.Post("/join/"+h.code, "name", "Ana").Want(http.StatusForbidden, "cerrada")
	teacher.Post(h.path + "/reopen").Want(http.StatusSeeOther)
	ana.Post("/join/"+h.code, "name", "Beto", "ask", "true").Want(http.StatusOK, "guarda el avance de Ana")
	ana.Post("/join/"+h.code, "name", "Ana").Want(http.StatusSeeOther)
	h.wantGrades(t, "on coming back", "1,Ana,10,10")
	teacher.Get(h.path + "/members/1").Want(http.StatusOK).Lacks("data-left")
}

func TestDeletingAClassSparesThoseWhoLeftIt(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana")
	solveExercises(ana, authorExercise)
	ana.Post("/me/leave", "code", h.code).Want(http.StatusSeeOther)
	h.app.Wait(2 * h.app.Config.ProgressLife)
	h.script.Post(h.path + "/delete").Want(http.StatusSeeOther)
	h.app.Wait(time.Hour)
	wantSame(t, "the ops", len(ana.Log(authorExercise).Ops), 2)
}

func TestAStudentCannotReplaceAnIDThatTheyWereGiven(t *testing.T) {
	h := startHomework(t, "open")
	ana, beto, join := h.enrol("Ana", "A0O1"), h.enrol("Beto", "A0O2"), "/join/"+h.code
	h.instructor.Upload(h.path+"/roster", "id,name\nA001,Ana\nA002,Beto\nA003,Carla").Want(http.StatusSeeOther)
	ana.Post(join, "name", "Ana", "student_id", "a001").Want(http.StatusSeeOther)
	h.script.Post(h.path+"/members/2/student-id", "student_id", "B2").Want(http.StatusSeeOther)

	ana.Post(join, "name", "Ana", "student_id", "A003").Want(http.StatusConflict, "Tu identificador en esta clase es A001")
	beto.Get(join).Want(http.StatusOK, "Tu identificador en esta clase es B2").Lacks(`name="student_id"`)
	beto.Post(join, "name", "Alberto").Want(http.StatusSeeOther)
	beto.Post("/me/leave", "code", h.code).Want(http.StatusSeeOther)
	beto.Post(join, "name", "Alberto", "student_id", "A003").Want(http.StatusConflict)
	wantSame(t, "the students", foldedTexts(h.instructor.Get(h.path).Find("#grid tbody th")), []string{"Alberto salió B2", "Ana A001"})
}

func TestAMergeKeepsTheIDThatWasGiven(t *testing.T) {
	h := startHomework(t, "open")
	first, second := h.join("Ana"), h.join("Ana P")
	h.script.Post(h.path+"/members/2/student-id", "student_id", "007").Want(http.StatusSeeOther)
	first.Post("/me/leave", "code", h.code).Want(http.StatusSeeOther)
	code := second.Post("/me/code").Want(http.StatusOK).Find(".resume-code code").First().Text()
	first.Post("/resume", "code", code, "merge", "true").Want(http.StatusSeeOther)
	wantSame(t, "the students", foldedTexts(h.instructor.Get(h.path).Find("#grid tbody th")), []string{"Ana 007"})
	first.Post("/join/"+h.code, "name", "Ana", "student_id", "typed").Want(http.StatusConflict)
}

func TestANewNameDoesNotShedTheIDThatTheRosterGave(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.join("Ana Rojas")
	solveExercises(ana, authorExercise)
	h.instructor.Upload(h.path+"/roster", "id,name\nA001,Ana Rojas").Want(http.StatusSeeOther)
	ana.Post("/join/"+h.code, "name", "Anita").Want(http.StatusSeeOther)
	ana.Post("/join/"+h.code, "name", "Anita", "student_id", "A002").Want(http.StatusConflict)
	h.script.Get(h.path+"/grades.csv").Want(http.StatusOK, "A001,", ",2.5,2.5")
}

func TestStudentsCannotMergeAwayARowOrAMarkSetByHand(t *testing.T) {
	for name, c := range map[string]struct {
		otherName, otherID string
		teachersAct        []string
		status             int
	}{
		"her other browser":    {"ana rojas", "007", nil, http.StatusSeeOther},
		"a classmate":          {"Beto", "", nil, http.StatusConflict},
		"a namesake":           {"Ana", "008", nil, http.StatusConflict},
		"one who typed her id": {"Beto", "007", nil, http.StatusConflict},
		"after an override":    {"Ana", "007", []string{"override", "points", "0", "note", "copiada"}, http.StatusConflict},
		"after a score":        {"Ana", "007", []string{"review", "task", "libros/city", "score", "0"}, http.StatusConflict},
		"after only a comment": {"Ana", "007", []string{"review", "task", "libros/city", "comment", "bien"}, http.StatusSeeOther},
	} {
		t.Run(name, func(t *testing.T) {
			h := startHomework(t, "open")
			ana, other := h.enrol("Ana", "007"), h.enrol(c.otherName, c.otherID)
			if c.teachersAct != nil {
				h.script.Post(h.assignment+"/members/1/"+c.teachersAct[0], c.teachersAct[1:]...).Want(http.StatusSeeOther)
			}
			code := resumeCode(ana)
			reply := other.Post("/resume", "code", code, "merge", "true").Want(c.status)
			rows := 1
			if c.status == http.StatusConflict {
				rows = 2
				reply.Want(c.status, "Solo tu docente", code)
				h.app.Wait(5 * time.Minute)
				other.Post("/resume", "code", code).Want(http.StatusSeeOther)
			}
			wantSame(t, "the rows", len(h.names()), rows)
		})
	}
}

func TestAFrameAndASiteOfTwoClassmatesAreNotJoined(t *testing.T) {
	c := startClass(t)
	browser := c.join("Beto")
	inFrame(browser).Post("/join/"+c.code, "name", "Ana")
	question := arriveFrom(browser, frameToken).Want(http.StatusOK, "Solo tu docente").Lacks(`value="merge"`)
	choose(browser, question, "merge").Want(http.StatusConflict)
	wantSame(t, "the names", c.names(), []string{"Ana", "Beto"})
}
