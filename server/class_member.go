package server

import (
	"net/http"

	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

// member is a student of the class that a route names.
type member struct {
	classroom.Member
	class store.Class
}

func (h classHandlers) member(r *web.Request) (member, error) {
	class, err := h.class(r)
	if err != nil {
		return member{}, err
	}
	found, err := h.classes.Member(r.Context(), class, idParam(r, "member"))
	return member{found, class}, err
}

// memberView leaves out the id of the student's record, which no page may hold.
func memberView(m classroom.Member) classview.Member {
	return classview.Member{ID: m.ID, Name: m.Name, JoinedAt: m.JoinedAt, Namesake: m.Namesake}
}

func (h classHandlers) showMember(r *web.Request, m member) error {
	work, err := h.classes.Work(r.Context(), m.Member)
	if err != nil {
		return err
	}
	view := classview.MemberWork{Class: h.classView(r, m.class), Member: memberView(m.Member), Module: h.course.Lessons(), Progress: work.Progress, Logs: map[string]int{}}
	for scope, ops := range work.Logs {
		view.Logs[workspacePath(scope)] = ops
	}
	return r.Render(http.StatusOK, views.MemberPage(view))
}

// copyMemberLog opens a copy of one of a member's workspaces in the instructor's lab.
func (h classHandlers) copyMemberLog(r *web.Request, m member) error {
	work, err := h.classes.Work(r.Context(), m.Member)
	if err != nil {
		return err
	}
	for scope := range work.Logs {
		if workspacePath(scope) == r.Value("scope") {
			return h.lab.openInLab(r, h.course.Workspace(learning.Student{ID: m.Student, InClass: true}, scope))
		}
	}
	return errGone
}

func (h classHandlers) giveResumeCode(r *web.Request, m member) error {
	code, err := h.sessions.NewResumeCode(r.Context(), m.Student)
	if err != nil {
		return err
	}
	return r.Fill("member.resume", paths.Member(m.class.Code, m.ID), views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife))
}

func (h classHandlers) removeMember(r *web.Request, m member) error {
	if err := h.classes.Leave(r.Context(), m.Student, m.class.Code); err != nil {
		return err
	}
	return r.SeeOther(paths.Class(m.class.Code))
}

func (h classHandlers) endMemberSessions(r *web.Request, m member) error {
	if err := h.sessions.EndAll(r.Context(), m.Student); err != nil {
		return err
	}
	code, err := h.sessions.NewResumeCode(r.Context(), m.Student)
	if err != nil {
		return err
	}
	shown := views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife)
	return r.Fill("member.sessions", paths.Member(m.class.Code, m.ID), classview.SessionsEnded(shown))
}
