package server_test

import (
	"net/http"
	"testing"
)

func TestAnOlderPageErasesNoOtherMarkersReview(t *testing.T) {
	h := startHomework(t, "open")
	ana, marta, luis := h.enrol("Ana", "1"), h.staffOf("Marta", "teacher"), h.staffOf("Luis", "assistant")
	older := luis.Get(h.assignment + "/review?task=libros/city").Find("#member-1 form")
	marta.Submit(older, "score", "80", "comment", "").Want(http.StatusSeeOther)
	luis.Submit(older, "score", "", "comment", "Bien\r\nexplicado").Want(http.StatusSeeOther)
	ana.Get("/").Want(http.StatusOK, "80 % según Marta", "Luis: Bien")

	current := marta.Get(h.assignment + "/review?task=libros/city").Find("#member-1 form")
	marta.Submit(current, "score", "60", "comment", "Bien\r\nexplicado").Want(http.StatusSeeOther)
	ana.Get("/").Want(http.StatusOK, "60 % según Marta", "Luis: Bien")

	conflict := luis.Submit(current, "score", "100", "comment", "Excelente").Want(http.StatusConflict, "Alguien más cambió", "60 % según Marta", `value="100"`, "Excelente")
	h.wantGrades(t, "until the second marker insists", "1,Ana,4.5,4.5")
	luis.Submit(conflict.Find("#member-1 form"), "score", "100", "comment", "Excelente").Want(http.StatusSeeOther)

	marta.Post(h.assignment+"/members/1/review", "task", "libros/city", "comment", "De acuerdo").Want(http.StatusSeeOther)
	ana.Get("/").Want(http.StatusOK, "100 % según Luis", "Marta: De acuerdo")
}

func TestAMergeKeepsWhoScoredAndWhoCommented(t *testing.T) {
	h := startHomework(t, "open")
	ana, _ := h.enrol("Ana", "1"), h.enrol("Anita", "1")
	h.staffOf("Marta", "teacher").Post(h.assignment+"/members/1/review", "task", "libros/city", "score", "10", "comment", "Poco").Want(http.StatusSeeOther)
	h.staffOf("Luis", "assistant").Post(h.assignment+"/members/2/review", "task", "libros/city", "score", "90", "comment", "Mucho").Want(http.StatusSeeOther)
	h.script.Post(h.path + "/members/1/merge?with=2").Want(http.StatusSeeOther)
	ana.Get("/").Want(http.StatusOK, "90 % según Luis", "Marta: Poco", "Luis: Mucho")
}

func TestAnOlderPageErasesNoOverrideOrExtension(t *testing.T) {
	h := startHomework(t, "open")
	ana, marta, pablo := h.enrol("Ana", "1"), h.staffOf("Marta", "teacher"), h.staffOf("Pablo", "teacher")
	older := pablo.Get(h.assignment + "/members/1")
	marta.Submit(older.Find("#override"), "points", "7", "note", "oral").Want(http.StatusSeeOther)
	marta.Submit(older.Find("#extension"), "due", inHours(3)).Want(http.StatusSeeOther)

	pablo.Submit(older.Find("#override"), "points", "", "note", "").Want(http.StatusSeeOther)
	pablo.Submit(older.Find("#extension"), "due", "").Want(http.StatusSeeOther)
	pablo.Submit(older.Find("#override"), "points", "2", "note", "copia").Want(http.StatusConflict, "Nota puesta por Marta", `value="2"`)
	pablo.Submit(older.Find("#extension"), "due", inHours(2)).Want(http.StatusConflict)
	ana.Get("/").Want(http.StatusOK, "Nota: 7 / 10", "Nota puesta por Marta", "con tu prórroga")
}

func TestAnOlderPageUndoesNoSetting(t *testing.T) {
	h := startHomework(t, "open")
	h.script.Post(h.assignment, "due", "2031-03-07T23:59").Want(http.StatusSeeOther)
	assignment, settings := h.instructor.Get(h.assignment).Find("#assignment-form"), h.instructor.Get(h.path+"/settings").Find("form.stack")
	h.script.Post(h.assignment, "due", "2031-03-14T23:59").Want(http.StatusSeeOther)
	h.script.Post(h.path+"/settings", "name", className, "ask_id", "true").Want(http.StatusSeeOther)

	h.instructor.Submit(assignment, "title", "Otra", "lesson", "libros", "due", "2031-03-07T23:59", "zone", "UTC", "points", "10", "solutions", "open", "late_percent", "0").
		Want(http.StatusSeeOther)
	h.instructor.Get(h.assignment).Want(http.StatusOK, "Otra", "14 mar 2031")
	h.instructor.Submit(settings, "name", "Datos II", "lesson", "libros").Want(http.StatusSeeOther)
	h.app.Student().Get("/join/"+h.code).Want(http.StatusOK, "Datos II", `name="student_id"`)
}

func TestAnOverrideKeepsItsShareOfThePoints(t *testing.T) {
	h := startHomework(t, "open")
	h.enrol("Ana", "1")
	h.script.Post(h.assignment+"/members/1/override", "points", "9.5", "note", "oral").Want(http.StatusSeeOther)
	for _, change := range [][2]string{{"5", "4.75"}, {"0.33", "0.31"}, {"10", "9.5"}} {
		h.script.Post(h.assignment, "points", change[0]).Want(http.StatusSeeOther)
		h.wantGrades(t, "out of "+change[0], "1,Ana,"+change[1]+","+change[1])
	}
}

func TestAFormWarnsOnceOfADueTimeThatHasPassed(t *testing.T) {
	h := startHomework(t, "open")
	fields := func(due string) []string {
		return []string{"title", "Vieja", "lesson", "libros", "due", due, "zone", "UTC", "points", "5"}
	}
	reply := h.instructor.Get(h.path + "/assignments")
	for _, due := range []string{"2020-03-07T23:59", "2021-03-07T23:59"} {
		reply = h.instructor.Submit(reply.Find("#assignment-form"), fields(due)...).Want(http.StatusUnprocessableEntity, "ya pasó", due)
	}
	made := h.instructor.Submit(reply.Find("#assignment-form"), fields("2021-03-07T23:59")...).Want(http.StatusSeeOther).Header.Get("Location")

	form := h.instructor.Get(made).Find("#edit-assignment:not([open]) form")
	h.instructor.Submit(form, fields("2021-03-07T23:59")...).Want(http.StatusSeeOther)
	reply = h.instructor.Submit(form, fields("2021-03-08T23:59")...).Want(http.StatusUnprocessableEntity, "ya pasó")
	wantSame(t, "the forms that are open", reply.Find("#edit-assignment[open]").Length(), 1)
}

func TestEachAssignmentNamesItsClass(t *testing.T) {
	h := startHomework(t, "open")
	other := homework{classroom: newClass(h.app), script: h.script}
	other.script.Post(other.path+"/settings", "name", "Taller").Want(http.StatusSeeOther)
	other.script.Post(other.assign("Tarea", "open"), "due", inHours(2)).Want(http.StatusSeeOther)
	ana := h.join("Ana")
	ana.Post("/join/"+other.code, "name", "Ana").Want(http.StatusSeeOther)
	for _, page := range []string{"/", cityExercise} {
		wantSame(t, page, foldedTexts(ana.Get(page).Find("[data-assignment] small bdi")), []string{className, "Taller"})
	}
}

func TestLongFormsAreClosedUntilWanted(t *testing.T) {
	h := startHomework(t, "open")
	h.join("Ana")
	for page, target := range map[string]string{
		"/instructor": "/instructor/classes", h.path + "/assignments": h.path + "/assignments", h.assignment: h.assignment, h.path + "/roster": h.path + "/roster",
	} {
		wantSame(t, "the closed forms of "+page, h.instructor.Get(page).Find(".folded:not([open])").Length(), 1)
		wantSame(t, "the open forms after a mistake", h.instructor.Post(target, "picked", "true", "text", "").Find(".folded[open]").Length(), 1)
	}
}
