package classroom

import (
	"cmp"
	"errors"
	"net/http"

	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/embed"
	"tempano/views/ui"
)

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
	class, err := h.classes.FindToJoin(r.Context(), form.Code)
	if err != nil {
		return h.showJoinForm(r, form, err)
	}
	own, known, err := h.classes.OwnRow(r.Context(), class, r.Session.Student)
	if err != nil {
		return err
	}
	form.Name, form.StudentID, form.Member = own.Name, own.StudentID, known && !own.Left()
	if class.Closed && !form.Member {
		return h.showJoinForm(r, form, domain.ErrClassClosed)
	}
	form.Code, form.ClassName, form.AsksID, form.IDGiven = class.Code, class.Name, class.AsksID, own.IDGiven
	form.KnownAs = own.Name
	return h.showJoinForm(r, form, nil)
}

func (h joinHandlers) join(r *web.Request) error {
	form := classview.Join{Code: cmp.Or(r.Param("code"), r.Value("code")), Name: r.Value("name"), StudentID: r.Value("student_id")}
	class, err := h.classes.FindToJoin(r.Context(), form.Code)
	if err != nil {
		return h.showJoinForm(r, form, err)
	}
	// Only the site's own forms ask to be questioned, so scripts never are.
	asked := (r.Value("ask") != "" || r.Param("code") == "") && !r.WantsJSON()
	name, err := h.classes.Join(r.Context(), r.Session, class, form.Name, form.StudentID, !asked || r.Value("confirmed") != "")
	form.Code, form.ClassName, form.AsksID = class.Code, class.Name, class.AsksID
	form.NewName, form.Namesake = errors.Is(err, classroom.ErrNewName), errors.Is(err, classroom.ErrNamesake)
	switch {
	case form.NewName || form.Namesake || errors.Is(err, classroom.ErrIDGiven):
		return h.questionJoin(r, class, form, err)
	case errors.Is(err, domain.ErrClassFull):
		return h.showJoinForm(r, form, handlers.ErrClassFull.With("limit", h.classSize))
	case err != nil:
		return h.showJoinForm(r, form, err)
	case r.WantsJSON():
		return r.JSON(http.StatusOK, map[string]string{"code": class.Code, "name": name})
	case r.HTMX():
		if err := handlers.ActAs(r, h.sessions, r.Token); err != nil {
			return err
		}
		return r.Fragments(http.StatusOK, ui.Region{ID: r.Region(), Content: classview.Joined(class.Name, name)}, embed.OwnerRegion())
	}
	return r.SeeOther("/")
}

// questionJoin shows the form again with what the class knows of the student.
func (h joinHandlers) questionJoin(r *web.Request, class domain.Class, form classview.Join, failure error) error {
	own, _, err := h.classes.OwnRow(r.Context(), class, r.Session.Student)
	if err != nil {
		return err
	}
	form.KnownAs = own.Name
	if own.IDGiven {
		form.StudentID, form.IDGiven = own.StudentID, true
	}
	if form.NewName || form.Namesake {
		failure = nil
	}
	return h.showJoinForm(r, form, failure)
}

// showJoinForm shows the form with what was typed, and what was wrong with it.
func (h joinHandlers) showJoinForm(r *web.Request, form classview.Join, failure error) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	if form.KnownAs = cmp.Or(r.Session.Name, form.KnownAs); form.KnownAs == "" {
		record, err := h.sessions.Describe(r.Context(), r.Session)
		if err != nil {
			return err
		}
		form.HasProgress = record.Any
	}
	form.Problem = problem
	if !r.HTMX() {
		return r.Render(status, classview.JoinPage(form))
	}
	form.Region = r.Region()
	return r.Fragments(status, ui.Region{ID: form.Region, Content: classview.JoinForm(form)})
}
