package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"tempano/server/testkit/apptest"
)

// staffOf returns a script that has the key of a new teacher or assistant of a class.
func (c classroom) staffOf(name, role string) *apptest.Client {
	var made struct{ Key string }
	bearer(c.app, instructorKey).Post(c.path+"/staff", "name", name, "role", role).Want(http.StatusOK).Decode(&made)
	return bearer(c.app, made.Key)
}

func TestSolutionsAreWithheldFromTheClassAndFromVisitors(t *testing.T) {
	h := startHomework(t, "after_due")
	open, unassigned := homework{classroom: newClass(h.app), script: h.script}, newClass(h.app)
	open.assign("Práctica", "open")
	inBoth, moved, leftOpen := h.join("Beto"), h.join("Carla"), open.join("Dora")
	inBoth.Post("/join/"+open.code, "name", "Beto").Want(http.StatusSeeOther)
	moved.Post("/me/leave", "code", h.code).Want(http.StatusSeeOther)
	moved.Post("/join/"+open.code, "name", "Carla").Want(http.StatusSeeOther)
	leftOpen.Post("/me/leave", "code", open.code).Want(http.StatusSeeOther)

	for _, student := range []*apptest.Client{h.join("Ana"), h.app.Student(), inBoth, moved, leftOpen} {
		student.Post(cityExercise + "/solution").Want(http.StatusForbidden)
	}
	for _, student := range []*apptest.Client{open.join("Eva"), unassigned.join("Fito")} {
		student.HTMX().Post(cityExercise+"/solution").Want(http.StatusOK, solutionText)
	}
}

func TestOnlyTheOwnerActsOnAStudentOfTwoTeachers(t *testing.T) {
	h := startHomework(t, "open")
	teacher, assistant := h.staffOf("Marta", "teacher"), h.staffOf("Luis", "assistant")
	h.enrol("Ana", "007")
	shared, other := h.enrol("Ana P", "007"), newClass(h.app)
	solveExercises(shared, cityExercise)

	own := teacher.Post("/instructor/classes", "name", "La mía").Want(http.StatusSeeOther).Header.Get("Location")
	shared.Post("/join/"+strings.TrimPrefix(own, "/instructor/classes/"), "name", "Ana P").Want(http.StatusSeeOther)
	teacher.Post(h.path + "/members/2/resume-code").Want(http.StatusOK)
	assistant.Post(h.path + "/members/2/resume-code").Want(http.StatusForbidden)

	shared.Post("/join/"+other.code, "name", "Ana P").Want(http.StatusSeeOther)
	for _, act := range []string{"/2/resume-code", "/2/end-sessions", "/1/merge?with=2", "/2/merge?with=1"} {
		teacher.Post(h.path+"/members"+act).Want(http.StatusForbidden, "quien administra el servidor")
	}
	teacher.Get(h.path + "/members/1/merge?with=2").Want(http.StatusForbidden)
	teacher.Get(h.path+"/members/2").Want(http.StatusOK, "quien administra el servidor").Lacks("/resume-code", "/end-sessions")
	shared.Get("/").Want(http.StatusOK, "Nota: 7.5 / 10")
	assistant.Post(h.path + "/members/1/resume-code").Want(http.StatusOK)

	h.instructor.Post(h.path + "/members/2/resume-code").Want(http.StatusOK)
	h.instructor.Post(h.path + "/members/1/merge?with=2").Want(http.StatusSeeOther)
}

func TestATeacherSeesOnlyTheLessonsOfTheirClass(t *testing.T) {
	c := startClass(t)
	c.instructor.Post(c.path+"/settings", "name", className, "lesson", "backfill").Want(http.StatusSeeOther)
	teacher, ana := c.staffOf("Marta", "teacher"), c.join("Ana")
	ana.PostJSON(sameFilesExercise+"/ops", addCountry).Want(http.StatusOK)
	ana.Post(sameFilesExercise + "/open-in-lab").Want(http.StatusSeeOther)
	logs := func() (scopes []string) {
		for _, button := range teacher.Get(c.path + "/members/1").Want(http.StatusOK).Find("button[name=scope]").EachIter() {
			scopes = append(scopes, button.AttrOr("value", ""))
		}
		return scopes
	}
	wantSame(t, "the logs", logs(), []string{"/lab"})

	ana.Post("/join/"+newClass(c.app).code, "name", "Ana").Want(http.StatusSeeOther)
	wantSame(t, "the logs of a student with another teacher", len(logs()), 0)
	wantSame(t, "the lessons shown", teacher.Get(c.path+"/members/1").Find(".card").Length(), 0)
	for _, scope := range []string{sameFilesExercise, "/lab"} {
		teacher.Post(c.path+"/members/1/open-in-lab", "scope", scope).Want(http.StatusNotFound)
	}
}

func TestRevokingATeacherOnAClassLeavesTheirOthers(t *testing.T) {
	h := startHomework(t, "open")
	key, path := invite(h.script, h.path, "teacher")
	teacher := bearer(h.app, key)
	own := teacher.Post("/instructor/classes", "name", "La mía").Want(http.StatusSeeOther).Header.Get("Location")
	h.instructor.Get(h.path+"/staff").Want(http.StatusOK, "Quitar de esta clase")
	h.script.Post(path + "/revoke").Want(http.StatusSeeOther)
	teacher.Get(h.path).Want(http.StatusForbidden)
	teacher.Get(own).Want(http.StatusOK)

	h.script.Post(strings.Replace(path, h.path, "/instructor", 1) + "/revoke").Want(http.StatusSeeOther)
	teacher.Get(own).Want(http.StatusUnauthorized)
}

func TestADueTimeInAnotherClassReplacesNoAnswerThatWasOnTime(t *testing.T) {
	h := startHomework(t, "after_due")
	other := homework{classroom: newClass(h.app), script: h.script}
	other.script.Post(other.assign("Tarea", "open"), "due", inHours(5)).Want(http.StatusSeeOther)
	ana := h.join("Ana")
	ana.Post("/join/"+other.code, "name", "Ana").Want(http.StatusSeeOther)
	ana.Post(cityExercise+"/answer", "answer", "a tiempo", "only", "save").Want(http.StatusSeeOther)
	h.app.Wait(2 * time.Hour)
	ana.Post(cityExercise+"/answer", "answer", "tarde", "only", "save").Want(http.StatusSeeOther)
	wantSame(t, "the versions", foldedTexts(h.instructor.Get(h.assignment+"/review?task=libros/city").Find("[data-version]")), []string{"a tiempo", "tarde"})
}

func TestAnOlderPageIsToldWhenASolutionOpensInATimeThatItCanConvert(t *testing.T) {
	h := startHomework(t, "after_due")
	h.join("Ana").HTMX().Post(cityExercise+"/solution").Want(http.StatusForbidden, "data-withheld", "<time datetime=").Lacks(solutionText)
}

func TestAStaffCodeWorksOnlyWhileTheStudentIsInReach(t *testing.T) {
	for since, c := range map[string]struct {
		change func(h homework, ana *apptest.Client, staff string)
		status int
	}{
		"nothing": {func(homework, *apptest.Client, string) {}, http.StatusSeeOther},
		"she joined another class": {func(h homework, ana *apptest.Client, _ string) {
			ana.Post("/join/"+newClass(h.app).code, "name", "Ana")
		}, http.StatusUnprocessableEntity},
		"she left":                  {func(h homework, ana *apptest.Client, _ string) { ana.Post("/me/leave", "code", h.code) }, http.StatusUnprocessableEntity},
		"she was removed":           {func(h homework, _ *apptest.Client, _ string) { h.script.Post(h.path + "/members/1/remove") }, http.StatusUnprocessableEntity},
		"the teacher was taken off": {func(h homework, _ *apptest.Client, staff string) { h.script.Post(staff + "/revoke") }, http.StatusUnprocessableEntity},
	} {
		t.Run(since, func(t *testing.T) {
			h := startHomework(t, "open")
			ana := h.join("Ana")
			key, staff := invite(h.script, h.path, "teacher")
			code := bearer(h.app, key).Post(h.path + "/members/1/resume-code").Want(http.StatusOK).Find(".resume-code code").First().Text()
			c.change(h, ana, staff)
			h.app.Student().Post("/resume", "code", code).Want(c.status)
		})
	}
}
