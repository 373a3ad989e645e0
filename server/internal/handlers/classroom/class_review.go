package classroom

import (
	"cmp"
	"net/http"
	"slices"

	"tempano/server/internal/handlers"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
	"tempano/views/ui"
)

// reviewPageSize is how many students' work is on one page.
const reviewPageSize = 50

// showReview shows what the class has sent for one exercise.
func (h gradebookHandlers) showReview(r *web.Request, a assignment) error {
	task, err := classroom.FindTask(a.Assignment, cmp.Or(r.Query("task"), a.Tasks[0].String()))
	if err != nil {
		return err
	}
	members, err := h.class.classes.Roster(r.Context(), a.class)
	if err != nil {
		return err
	}
	number := r.Number("page", 1)
	if i := slices.IndexFunc(members, func(m domain.Member) bool { return m.ID == r.Number("member", 0) }); i >= 0 {
		number = i/reviewPageSize + 1
	}
	view := classview.Review{Assignment: h.assignmentView(r, a), Task: a.Tasks[task], Page: ui.PaginateBy(reviewPageSize, len(members), number)}
	for _, m := range members[view.Page.Start:view.Page.End] {
		shown, err := h.submissionView(r, memberMark{a, m}, task)
		if err != nil {
			return err
		}
		view.Submissions = append(view.Submissions, shown)
	}
	return r.Render(http.StatusOK, classview.ReviewPage(view))
}

func (h gradebookHandlers) submissionView(r *web.Request, m memberMark, task int) (classview.Submission, error) {
	sent, err := h.gradebook.Submission(r.Context(), m.Assignment, m.member, task)
	return classview.Submission{Member: m.member, Standing: sent.Standing, Result: sent.Result, Work: sent.Work, Ops: sent.Ops}, err
}

func (h gradebookHandlers) saveReview(r *web.Request, m memberMark) error {
	task, err := classroom.FindTask(m.Assignment, r.Value("task"))
	if err != nil {
		return err
	}
	view, err := h.submissionView(r, m, task)
	if err != nil {
		return err
	}
	stored := view.Stored()
	form, failure := reconcile(r.Form(), stored)
	if failure == nil {
		failure = h.gradebook.Review(r.Context(), m.who, m.Assignment, m.member, task, changedField(form, stored, "score"), changedField(form, stored, "comment"))
	}
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	if problem == nil && !r.HTMX() {
		return r.SeeOther(paths.Review(m.Class, m.ID, r.Value("task"), m.member.ID))
	}
	if view, err = h.submissionView(r, m, task); err != nil {
		return err
	}
	view.Typed, view.Problem = form, problem
	if r.HTMX() {
		return r.Fragments(status, view.FormRegion())
	}
	return r.Render(status, classview.ReviewPage(classview.Review{
		Assignment: h.assignmentView(r, m.assignment), Task: m.Tasks[task], Submissions: []classview.Submission{view},
	}))
}
