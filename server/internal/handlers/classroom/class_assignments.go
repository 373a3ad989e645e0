package classroom

import (
	"errors"
	"net/http"
	"net/url"
	"time"

	"tempano/lessons/grading"
	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

type gradebookHandlers struct {
	class     classHandlers
	gradebook *classroom.Gradebook
	tool      *lti.Tool
	now       func() time.Time
}

// assignment is the one that a route names.
type assignment struct {
	grading.Assignment
	access
}

func (h gradebookHandlers) assignment(r *web.Request, a access) (assignment, error) {
	found, err := h.gradebook.Assignment(r.Context(), a.class, r.Param("assignment"))
	return assignment{found, a}, err
}

func (a assignment) path() string { return paths.Assignment(a.Class, a.ID) }

func (h gradebookHandlers) assignmentView(r *web.Request, a assignment) classview.Assignment {
	return classview.Assignment{Assignment: a.Assignment, Of: h.class.classViewFor(r, a.access), Module: h.class.course.Lessons(), Now: h.now()}
}

// readDraft lets a script set a due time that has passed. A browser's form, which says
// "picked", is first sent back with a warning.
func readDraft(form url.Values) domain.Draft {
	draft := domain.Draft{
		Title: form.Get("title"), Due: form.Get("due"), Zone: form.Get("zone"), Points: form.Get("points"),
		Solutions: form.Get("solutions"), LatePercent: form.Get("late_percent"), Lessons: form["lesson"], AllowedPast: form.Get("allowed_past"),
	}
	if !form.Has("picked") {
		draft.AllowedPast = draft.Due
	}
	return draft
}

// refusedDraft is a draft as its form shows it again. It warns of a past time once.
func refusedDraft(draft domain.Draft, failure error) domain.Draft {
	if errors.Is(failure, domain.ErrDuePast) {
		draft.AllowedPast = draft.Due
	}
	return draft
}

func (h gradebookHandlers) showGradebook(r *web.Request, a access) error {
	return h.renderGradebook(r, a, domain.Draft{Points: "10"}, nil)
}

func (h gradebookHandlers) renderGradebook(r *web.Request, a access, draft domain.Draft, failure error) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	assignments, err := h.gradebook.Assignments(r.Context(), a.class)
	if err != nil {
		return err
	}
	attendance, err := h.class.classes.Attendance(r.Context(), a.class)
	if err != nil {
		return err
	}
	rows, err := h.gradebook.Grades(r.Context(), attendance.Members, assignments...)
	if err != nil {
		return err
	}
	unsent, err := h.tool.Unsent(r.Context(), a.class)
	if err != nil {
		return err
	}
	if draft.Zone == "" && len(assignments) > 0 {
		draft.Zone = assignments[len(assignments)-1].Due.Location().String()
	}
	return r.Render(status, classview.GradebookPage(classview.Gradebook{
		Class: h.class.classViewFor(r, a), Module: h.class.course.Lessons(), Now: h.now(), Assignments: assignments, Rows: rows,
		Attendance: attendance, Unsent: unsent, Draft: draft, Problem: problem,
	}))
}

func (h gradebookHandlers) createAssignment(r *web.Request, a access) error {
	draft := readDraft(r.Form())
	made, err := h.gradebook.Assign(r.Context(), a.class, draft)
	if err != nil {
		return h.renderGradebook(r, a, refusedDraft(draft, err), err)
	}
	path := paths.Assignment(made.Class, made.ID)
	if !r.WantsJSON() {
		return r.SeeOther(path)
	}
	return r.JSON(http.StatusOK, map[string]any{
		"id": made.ID, "title": made.Title, "lessons": made.Lessons(), "due": made.Due.Format(time.RFC3339),
		"zone": made.Due.Location().String(), "points": made.Points, "url": r.AbsoluteURL(path),
	})
}

func (h gradebookHandlers) showAssignment(r *web.Request, a assignment) error {
	return h.renderAssignment(r, a, classview.DraftOf(a.Assignment), nil)
}

func (h gradebookHandlers) renderAssignment(r *web.Request, a assignment, draft domain.Draft, failure error) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	members, err := h.class.classes.Roster(r.Context(), a.class)
	if err != nil {
		return err
	}
	rows, err := h.gradebook.Grades(r.Context(), members, a.Assignment)
	if err != nil {
		return err
	}
	return r.Render(status, classview.AssignmentPage(h.assignmentView(r, a), rows, draft, problem))
}

// editAssignment keeps what a script does not name.
func (h gradebookHandlers) editAssignment(r *web.Request, a assignment) error {
	stored := classview.DraftOf(a.Assignment)
	form, err := reconcile(r.Form(), stored.Form())
	draft := readDraft(form)
	if !form.Has("picked") {
		draft = draft.Or(stored)
	}
	if err == nil {
		err = h.gradebook.Edit(r.Context(), a.Assignment, draft)
	}
	if err != nil {
		return h.renderAssignment(r, a, refusedDraft(draft, err), err)
	}
	return r.SeeOther(a.path())
}

func (h gradebookHandlers) excuseMissing(r *web.Request, a assignment) error {
	if err := h.gradebook.ExcuseMissing(r.Context(), a.Assignment); err != nil {
		return err
	}
	return r.SeeOther(a.path())
}

func (h gradebookHandlers) confirmDeleteAssignment(r *web.Request, a assignment) error {
	return r.Render(http.StatusOK, classview.DeleteAssignmentPage(h.assignmentView(r, a)))
}

func (h gradebookHandlers) deleteAssignment(r *web.Request, a assignment) error {
	if err := h.gradebook.Delete(r.Context(), a.Assignment); err != nil {
		return err
	}
	return r.SeeOther(paths.Assignments(a.Class))
}
