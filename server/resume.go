package server

import (
	"errors"
	"net/http"

	"tempano/server/internal/identity"
	"tempano/views"
)

var errBadResumeCode = problem{status: http.StatusUnprocessableEntity, code: "bad_resume_code"}

func makeResumeCode(v *visit) error {
	code, err := v.sessions.NewResumeCode(v.ctx(), v.student)
	if err != nil {
		return err
	}
	if v.wantsJSON() {
		return v.JSON(http.StatusOK, map[string]string{"code": code})
	}
	return v.fill("me.other_device", views.MePath, views.ResumeCode(code, v.absoluteURL(views.ResumePath), identity.ResumeLife))
}

func showResume(v *visit) error { return v.resumePage(http.StatusOK, "") }

func (v *visit) resumePage(status int, rejected string) error {
	hasProgress, err := v.hasProgress()
	if err != nil {
		return err
	}
	page := views.Resume{Rejected: status != http.StatusOK, Code: rejected, HasProgress: hasProgress}
	return v.render(status, views.ResumePage(page))
}

func resume(v *visit) error {
	token, err := v.sessions.Resume(v.ctx(), v.session, v.FormValue("code"), v.FormValue("merge") == "true")
	switch {
	case errors.Is(err, identity.ErrBadResumeCode) && v.wantsJSON():
		return errBadResumeCode
	case errors.Is(err, identity.ErrBadResumeCode):
		return v.resumePage(errBadResumeCode.status, v.FormValue("code"))
	case err != nil:
		return err
	}
	v.setCookie(sessionCookie, token)
	return v.seeOther("/")
}
