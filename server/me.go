package server

import (
	"net/http"

	"tempano/server/internal/identity"
	"tempano/views"
)

func showMe(v *visit) error {
	classes, err := v.myClasses()
	if err != nil {
		return err
	}
	me := views.Me{Life: v.config.ProgressLife, Deleted: v.QueryParams().Has("deleted"), Ended: v.QueryParams().Has("ended"), Classes: classes}
	return v.render(http.StatusOK, views.MePage(me))
}

func leaveClass(v *visit) error {
	if err := v.store.Leave(v.ctx(), v.student, v.FormValue("code")); err != nil {
		return err
	}
	return v.seeOther(views.MePath)
}

// signOutStudent leaves a shared browser to the next student, and deletes
// nothing. A frame makes its own token, so it is only told to make another.
func signOutStudent(v *visit) error {
	if err := v.sessions.SignOut(v.ctx(), v.session); err != nil {
		return err
	}
	if v.framed() {
		v.Response().Header().Set(signedOutHeader, "true")
		return v.NoContent(http.StatusNoContent)
	}
	v.setCookie(sessionCookie, identity.NewToken())
	if next := v.FormValue("next"); localPathPattern.MatchString(next) {
		return v.seeOther(next)
	}
	return v.seeOther("/")
}

func deleteMe(v *visit) error {
	if err := v.sessions.Delete(v.ctx(), v.student); err != nil {
		return err
	}
	v.setCookie(sessionCookie, identity.NewToken())
	return v.seeOther(views.WithQuery(views.MePath, "deleted", true))
}

func (v *visit) hasProgress() (bool, error) {
	record, err := v.sessions.Describe(v.ctx(), v.session)
	return record.Any, err
}

func endOtherSessions(v *visit) error {
	if err := v.sessions.EndOthers(v.ctx(), v.session); err != nil {
		return err
	}
	return v.seeOther(views.WithQuery(views.MePath, "ended", true))
}
