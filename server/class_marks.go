package server

import (
	"tempano/server/internal/classroom"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

// memberMark is the assignment and the student that a route names.
type memberMark struct {
	assignment
	member classroom.Member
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
	return h.renderMark(r, m, nil)
}

// renderMark shows how a mark came about. After a failure, its form holds what was typed.
func (h gradebookHandlers) renderMark(r *web.Request, m memberMark, failure error) error {
	status, problem, err := formProblem(r, failure)
	if err != nil {
		return err
	}
	standing, err := h.gradebook.Standing(r.Context(), m.Assignment, m.member)
	if err != nil {
		return err
	}
	return r.Render(status, views.MarkPage(classview.Mark{
		Assignment: h.assignmentView(r, m.assignment), Member: memberView(m.member), Standing: standing, Typed: r.Form(), Problem: problem,
	}))
}

func (h gradebookHandlers) overrideMark(r *web.Request, m memberMark) error {
	if err := h.gradebook.Override(r.Context(), m.who, m.Assignment, m.member, r.Value("points"), r.Value("note")); err != nil {
		return h.renderMark(r, m, err)
	}
	return r.SeeOther(paths.Mark(m.Class, m.ID, m.member.ID))
}

func (h gradebookHandlers) extend(r *web.Request, m memberMark) error {
	if err := h.gradebook.Extend(r.Context(), m.Assignment, m.member, r.Value("due")); err != nil {
		return h.renderMark(r, m, err)
	}
	return r.SeeOther(paths.Mark(m.Class, m.ID, m.member.ID))
}
