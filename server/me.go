package server

import (
	"context"
	"net/http"

	"tempano/sandbox/session"
	"tempano/views"
)

func showMe(v *visit) error {
	classes, err := v.myClasses()
	if err != nil {
		return err
	}
	me := views.Me{Life: v.config.ProgressLife, Deleted: v.QueryParams().Has("deleted"), Classes: classes}
	return v.render(http.StatusOK, views.MePage(me))
}

// hasProgress reports whether the student has worked in any lesson or in the lab.
func (v *visit) hasProgress() (bool, error) {
	progress, err := v.allProgress()
	if err != nil {
		return false, err
	}
	inLab, err := v.store.WeighLog(v.ctx(), session.Key{Student: v.student, Scope: lab.path})
	return len(progress) > 0 || inLab.Ops > 0, err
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
	if v.framed() {
		v.Response().Header().Set("X-Tempano-Signed-Out", "true")
		return v.NoContent(http.StatusNoContent)
	}
	v.setCookie(sessionCookie, newToken())
	if next := v.FormValue("next"); localPathPattern.MatchString(next) {
		return v.seeOther(next)
	}
	return v.seeOther("/")
}

func deleteMe(v *visit) error {
	if err := v.deleteStudent(v.student); err != nil {
		return err
	}
	v.setCookie(sessionCookie, newToken())
	return v.seeOther(views.WithQuery(views.MePath, "deleted", true))
}

func (v *visit) deleteStudent(student string) error {
	ctx := context.WithoutCancel(v.ctx())
	if err := v.store.DeleteStudent(ctx, student); err != nil {
		return err
	}
	return v.workspaces.Forget(ctx, student)
}
