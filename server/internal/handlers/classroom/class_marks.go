package classroom

import (
	"net/url"

	"tempano/lessons/grading"
	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

// memberMark is the assignment and the student that a route names.
type memberMark struct {
	assignment
	member domain.Member
}

func (h gradebookHandlers) mark(r *web.Request, a access) (memberMark, error) {
	assigned, err := h.assignment(r, a)
	if err != nil {
		return memberMark{}, err
	}
	m, err := h.class.member(r, a)
	return memberMark{assigned, m.Member}, err
}

func (h gradebookHandlers) showMark(r *web.Request, m memberMark) error {
	return h.renderMark(r, m, nil, nil)
}

// renderMark shows how a mark came about. After a failure, its form holds what was typed.
func (h gradebookHandlers) renderMark(r *web.Request, m memberMark, typed url.Values, failure error) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	standing, err := h.gradebook.Standing(r.Context(), m.Assignment, m.member)
	if err != nil {
		return err
	}
	return r.Render(status, classview.MarkPage(classview.Mark{
		Assignment: h.assignmentView(r, m.assignment), Member: m.member, Standing: standing, Typed: typed, Problem: problem,
	}))
}

func (h gradebookHandlers) overrideMark(r *web.Request, m memberMark) error {
	return h.saveMarkForm(r, m, classview.OverrideForm, func(form url.Values) error {
		return h.gradebook.Override(r.Context(), m.who, m.Assignment, m.member, form.Get("points"), form.Get("note"))
	})
}

func (h gradebookHandlers) extend(r *web.Request, m memberMark) error {
	return h.saveMarkForm(r, m, classview.ExtensionForm, func(form url.Values) error {
		return h.gradebook.Extend(r.Context(), m.Assignment, m.member, form.Get("due"))
	})
}

// saveMarkForm saves one of the forms of a mark's page. One that a browser sends
// unchanged saves nothing, so the mark stays credited to whoever set it.
func (h gradebookHandlers) saveMarkForm(r *web.Request, m memberMark, formOf func(grading.Standing) url.Values, save func(url.Values) error) error {
	standing, err := h.gradebook.Standing(r.Context(), m.Assignment, m.member)
	if err != nil {
		return err
	}
	stored := formOf(standing)
	form, err := reconcile(r.Form(), stored)
	if err == nil && (!form.Has(classview.ShownField) || changesAny(form, stored)) {
		err = save(form)
	}
	if err != nil {
		return h.renderMark(r, m, form, err)
	}
	return r.SeeOther(paths.Mark(m.Class, m.ID, m.member.ID))
}
