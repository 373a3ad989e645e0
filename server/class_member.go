package server

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
	"tempano/views"
)

var errNoSuchMember = problem{status: http.StatusNotFound, code: "no_such_member"}

// member is one student of a class. Their student id never reaches a view.
type member struct {
	views.Member
	student string
	class   store.Class
}

// roster returns a class's members in the order of their names.
func (v *visit) roster(class store.Class) ([]member, error) {
	stored, err := v.store.Members(v.ctx(), class.Code)
	if err != nil {
		return nil, err
	}
	folded, bearers := map[int]string{}, map[string]int{}
	for _, m := range stored {
		folded[m.ID] = foldName(m.Name)
		bearers[folded[m.ID]]++
	}
	slices.SortStableFunc(stored, func(a, b store.Member) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
	members := make([]member, len(stored))
	for i, m := range stored {
		members[i] = member{views.Member{ID: m.ID, Name: m.Name, JoinedAt: m.JoinedAt, Namesake: bearers[folded[m.ID]] > 1}, m.Student, class}
	}
	return members, nil
}

func routeMember(v *visit) (member, error) {
	class, err := routeClass(v)
	if err != nil {
		return member{}, err
	}
	members, err := v.roster(class)
	if err != nil {
		return member{}, err
	}
	i := slices.IndexFunc(members, func(m member) bool { return strconv.Itoa(m.ID) == v.Param("member") })
	if i < 0 {
		return member{}, errNoSuchMember
	}
	return members[i], nil
}

func showMember(v *visit, m member) error {
	progress, err := v.store.Progress(v.ctx(), m.student)
	if err != nil {
		return err
	}
	logs, err := v.store.LogSizes(v.ctx(), m.student)
	if err != nil {
		return err
	}
	work := views.MemberWork{Class: v.classView(m.class), Member: m.Member, Module: *v.module.Load(), Progress: progress, Logs: logs}
	return v.render(http.StatusOK, views.MemberPage(work))
}

// copyMemberLog reads the stored log, and leaves the student's warehouse alone.
func copyMemberLog(v *visit, m member) error {
	logs, err := v.store.LogSizes(v.ctx(), m.student)
	if err != nil {
		return err
	}
	key := session.Key{Student: m.student, Scope: v.FormValue("scope")}
	if logs[key.Scope] == 0 {
		return errGone
	}
	var ops []sandbox.Op
	err = v.lease(session.Request{Key: key, Favoured: true}, func(w *session.Workspace) error {
		entries, err := w.Entries()
		ops = sandbox.NewLog(entries).Ops
		return err
	})
	if err != nil {
		return err
	}
	return v.loadLab(ops)
}

func giveResumeCode(v *visit, m member) error {
	code, err := v.sessions.NewResumeCode(v.ctx(), m.student)
	if err != nil {
		return err
	}
	return v.fill("member.resume", views.MemberPath(m.class.Code, m.ID), views.ResumeCode(code, v.absoluteURL(views.ResumePath), identity.ResumeLife))
}

func removeMember(v *visit, m member) error {
	if err := v.store.Leave(v.ctx(), m.student, m.class.Code); err != nil {
		return err
	}
	return v.seeOther(views.ClassPath(m.class.Code))
}

func endMemberSessions(v *visit, m member) error {
	if err := v.sessions.EndAll(v.ctx(), m.student); err != nil {
		return err
	}
	code, err := v.sessions.NewResumeCode(v.ctx(), m.student)
	if err != nil {
		return err
	}
	shown := views.ResumeCode(code, v.absoluteURL(views.ResumePath), identity.ResumeLife)
	return v.fill("member.sessions", views.MemberPath(m.class.Code, m.ID), views.SessionsEnded(shown))
}
