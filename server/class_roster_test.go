package server_test

import (
	"net/http"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

func TestARosterShowsWhoHasNotJoined(t *testing.T) {
	h := startHomework(t, "open")
	reply := h.instructor.Upload(h.path+"/roster", "Matr\xedcula;Nombre\r\n007;Ana\r\n7;Beto\r\nA1;Nu\xf1ez\r\nTotal;3\r\n")
	for _, answer := range []string{"Matrícula (Windows)", "Es un total: omitirla"} {
		question := reply.Want(http.StatusUnprocessableEntity, answer).Find("#roster-question")
		reply = h.instructor.Submit(question, "answers", question.Find("button").AttrOr("value", ""))
	}
	reply.Want(http.StatusSeeOther)
	student := h.app.Student()
	student.Post("/join", "code", h.code, "name", "Ana").Want(http.StatusUnprocessableEntity, `name="student_id"`, `value="Ana"`)
	student.Post("/join/"+h.code, "name", "Ana", "student_id", " 007\u200b").Want(http.StatusSeeOther)
	student.Post("/join/"+h.code, "name", "Anita").Want(http.StatusSeeOther)
	h.enrol("Pepe", "a1")
	h.enrol("Zoe", "07")

	h.instructor.Upload(h.path+"/roster", "id,name\n1,Ana\n1,Beto").Want(http.StatusUnprocessableEntity, "fila 3")
	page := h.instructor.Get(h.path + "/roster")
	wantSame(t, "who is absent", foldedTexts(page.Find("#absent li")), []string{"Beto 7"})
	wantSame(t, "who has joined", foldedTexts(page.Find("#joined li")), []string{"Anita 007", "Pepe A1", "Zoe 07 no está en tu lista"})
	h.wantGrades(t, "with the roster's spelling", "007,Anita,0,0", "A1,Pepe,0,0", "07,Zoe,0,0", "7,Beto,,")
}

func TestARepeatedIDGivesNoAccessUntilATeacherMerges(t *testing.T) {
	h := startHomework(t, "open")
	laptop, phone := h.enrol("Ana", "007"), h.enrol("Ana P", "007")
	h.enrol("Beto", "2")
	// Each record has seen the solution of what the other solved later.
	laptop.Post(cityExercise + "/solution").Want(http.StatusSeeOther)
	phone.Post(authorExercise + "/solution").Want(http.StatusSeeOther)
	solveExercises(laptop, authorExercise)
	solveExercises(phone, cityExercise)
	h.script.Post(h.assignment+"/members/1/review", "task", "libros/city", "score", "10", "comment", "La copiaste").Want(http.StatusSeeOther)
	h.script.Post(h.assignment+"/members/1/override", "points", "1", "note", "x").Want(http.StatusSeeOther)
	h.wantGrades(t, "apart", "007,Ana,1,1", "007,Ana P,7.5,7.5", "2,Beto,0,0")
	wantSame(t, "the other's ops", len(phone.Log(authorExercise).Ops), 1)

	h.instructor.Get(h.path).Want(http.StatusOK, "identificadores repetidos: 007")
	h.instructor.Get(h.path+"/roster").Want(http.StatusOK, "data-repeated")
	h.instructor.Post(h.path + "/members/1/keep-apart").Want(http.StatusSeeOther)
	h.instructor.Get(h.path+"/roster").Want(http.StatusOK, "identificador repetido").Lacks("data-repeated")

	h.instructor.Post(h.path+"/members/1/merge", "with", "3").Want(http.StatusConflict)
	h.instructor.Submit(h.instructor.Get(h.path + "/members/1/merge?with=2").Find("form.actions")).Want(http.StatusSeeOther)
	h.wantGrades(t, "merged", "007,Ana,10,10", "2,Beto,0,0")
	phone.Get("/").Want(http.StatusOK, "Nota: 10 / 10", "La copiaste")
}

func TestAMergeWaitsForAWriteInFlight(t *testing.T) {
	h := startHomework(t, "open")
	kept, absorbed := h.enrol("Ana", "007"), h.enrol("Ana P", "007")
	resume := h.app.Hold(apptest.BeforeOp, func() { solveExercises(absorbed, cityExercise) })
	merged := make(chan apptest.Reply, 1)
	go func() { merged <- h.instructor.Post(h.path+"/members/1/merge", "with", "2") }()
	// A merge that did not wait would be done by now. One that waits passes however long this is.
	time.Sleep(300 * time.Millisecond)
	resume()
	(<-merged).Want(http.StatusSeeOther)
	h.wantGrades(t, "merged", "007,Ana,7.5,7.5")
	wantSame(t, "the ops", len(kept.Log(cityExercise).Ops), 2)
}

func TestRemovingAStudentAsksFirstAndTellsThem(t *testing.T) {
	h := startHomework(t, "open")
	ana := h.enrol("Ana", "1")
	solveExercises(ana, authorExercise)
	question := h.instructor.Get(h.path+"/members/1/remove").Want(http.StatusOK, "¿Quitar a Ana")
	h.wantGrades(t, "while asking", "1,Ana,2.5,2.5")
	h.instructor.Submit(question.Find("form.actions")).Want(http.StatusSeeOther)
	ana.Get(cityExercise).Want(http.StatusOK, "te quitó de la clase")
	ana.Submit(ana.Get("/").Want(http.StatusOK, "te quitó de la clase").Find("#removals form")).Want(http.StatusSeeOther)
	ana.Get("/").Lacks("te quitó")
	ana.Post("/join/"+h.code, "name", "Ana", "student_id", "1").Want(http.StatusSeeOther)
	h.wantGrades(t, "on coming back", "1,Ana,2.5,2.5")
}
