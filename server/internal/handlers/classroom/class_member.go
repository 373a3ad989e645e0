package classroom

import (
	"net/http"

	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/learn"

	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

func (h classHandlers) showMember(r *web.Request, m member) error {
	work, err := h.classes.Work(r.Context(), m.who, m.class, m.Member)
	if err != nil {
		return err
	}
	view := classview.MemberWork{
		Class: h.classViewFor(r, m.access), Member: m.Member, Progress: work.Progress, Logs: map[string]int{}, InReach: work.InReach,
	}
	view.LabFacts = work.Progress[paths.Lab]
	for scope, ops := range work.Logs {
		view.Logs[learn.WorkspacePath(scope)] = ops
	}
	return r.Render(http.StatusOK, classview.MemberPage(view))
}

// copyMemberLog opens a copy of one of a member's workspaces in the instructor's lab.
func (h classHandlers) copyMemberLog(r *web.Request, m member) error {
	if err := r.Admission.Include(m.Student); err != nil {
		return err
	}
	work, err := h.classes.Work(r.Context(), m.who, m.class, m.Member)
	if err != nil {
		return err
	}
	for scope := range work.Logs {
		if learn.WorkspacePath(scope) == r.Value("scope") {
			return learn.OpenInLab(r, h.course, h.course.Workspace(learning.Student{ID: m.Student, InClass: true}, scope))
		}
	}
	return handlers.ErrGone
}

func (h classHandlers) giveResumeCode(r *web.Request, m member) error {
	code, err := h.classes.ResumeCode(r.Context(), m.who, m.Member)
	if err != nil {
		return err
	}
	return r.Fill("member.resume", paths.Member(m.class.Code, m.ID), views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife))
}

func (h classHandlers) endMemberSessions(r *web.Request, m member) error {
	code, err := h.classes.EndSessions(r.Context(), m.who, m.Member)
	if err != nil {
		return err
	}
	shown := classview.PlatformSessionsEnded()
	if code != "" {
		shown = classview.SessionsEnded(views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife))
	}
	return r.Fill("member.sessions", paths.Member(m.class.Code, m.ID), shown)
}
