package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/embed"
	"tempano/views/ui"
)

var errClassFull = web.Problem{Status: http.StatusConflict, Code: "class_full"}

type joinHandlers struct {
	classes   *classroom.Classes
	sessions  *identity.Sessions
	classSize int
}

func (h joinHandlers) showJoin(r *web.Request) error {
	form := classview.Join{Code: r.Param("code")}
	if form.Code == "" {
		return h.showJoinForm(r, form, nil)
	}
	class, err := h.classes.Find(r.Context(), form.Code)
	if err != nil {
		return h.showJoinForm(r, form, err)
	}
	mine, err := h.classes.Memberships(r.Context(), r.Session.Student)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(mine, func(m store.Membership) bool { return m.ClassCode == class.Code }); i >= 0 {
		form.Name, form.StudentID, form.Member = mine[i].DisplayName, mine[i].StudentID, true
	} else if class.Closed {
		return h.renderJoinForm(r, form, mine, store.ErrClassClosed)
	}
	form.Code, form.ClassName, form.AsksID = class.Code, class.Name, class.AsksID
	return h.renderJoinForm(r, form, mine, nil)
}

func (h joinHandlers) join(r *web.Request) error {
	form := classview.Join{Code: cmp.Or(r.Param("code"), r.Value("code")), Name: r.Value("name"), StudentID: r.Value("student_id")}
	class, err := h.classes.Find(r.Context(), form.Code)
	if err != nil {
		return h.showJoinForm(r, form, err)
	}
	// Only the site's own forms ask to be questioned, so scripts never are.
	asked := (r.Value("ask") != "" || r.Param("code") == "") && !r.WantsJSON()
	name, err := h.classes.Join(r.Context(), r.Session, class, form.Name, form.StudentID, !asked || r.Value("confirmed") != "")
	form.Code, form.ClassName, form.AsksID = class.Code, class.Name, class.AsksID
	form.NewName, form.Namesake = errors.Is(err, classroom.ErrNewName), errors.Is(err, classroom.ErrNamesake)
	switch {
	case form.NewName || form.Namesake:
		return h.showJoinForm(r, form, nil)
	case errors.Is(err, store.ErrClassFull):
		return h.showJoinForm(r, form, errClassFull.With("limit", h.classSize))
	case err != nil:
		return h.showJoinForm(r, form, err)
	case r.WantsJSON():
		return r.JSON(http.StatusOK, map[string]string{"code": class.Code, "name": name})
	case r.HTMX():
		if err := actAs(r, h.sessions, r.Token); err != nil {
			return err
		}
		return r.Fragments(http.StatusOK, ui.Region{ID: r.Region(), Content: classview.Joined(class.Name, name)}, embed.OwnerRegion())
	}
	return r.SeeOther("/")
}

// showJoinForm shows the form with what was typed, and what was wrong with it.
func (h joinHandlers) showJoinForm(r *web.Request, form classview.Join, failure error) error {
	mine, err := h.classes.Memberships(r.Context(), r.Session.Student)
	if err != nil {
		return err
	}
	return h.renderJoinForm(r, form, mine, failure)
}

func (h joinHandlers) renderJoinForm(r *web.Request, form classview.Join, mine []store.Membership, failure error) error {
	status, problem, err := formProblem(r, failure)
	if err != nil {
		return err
	}
	if len(mine) > 0 {
		form.KnownAs = mine[0].DisplayName
	} else {
		record, err := h.sessions.Describe(r.Context(), r.Session)
		if err != nil {
			return err
		}
		form.HasProgress = record.Any
	}
	form.Problem = problem
	if !r.HTMX() {
		return r.Render(status, views.JoinPage(form))
	}
	form.Region = r.Region()
	return r.Fragments(status, ui.Region{ID: form.Region, Content: classview.JoinForm(form)})
}
