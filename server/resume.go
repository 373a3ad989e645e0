package server

import (
	"net/http"
	"time"

	"tempano/views"
)

// resumeLife lets a student take a code from class and use it at home.
const resumeLife = 24 * time.Hour

var errBadResumeCode = problem{status: http.StatusUnprocessableEntity, code: "bad_resume_code"}

func makeResumeCode(v *visit) error {
	code, err := v.store.NewResumeCode(v.ctx(), v.student, resumeLife)
	if err != nil {
		return err
	}
	if v.wantsJSON() {
		return v.JSON(http.StatusOK, map[string]string{"code": code})
	}
	return v.fill("me.other_device", views.MePath, views.ResumeCode(code, v.absoluteURL(views.ResumePath), resumeLife))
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

// resume does not merge what this browser had, which on a shared computer is
// someone else's.
func resume(v *visit) error {
	student, err := v.store.UseResumeCode(v.ctx(), v.FormValue("code"))
	switch {
	case err != nil:
		return err
	case student == "" && v.wantsJSON():
		return errBadResumeCode
	case student == "":
		return v.resumePage(errBadResumeCode.status, v.FormValue("code"))
	}
	if err := v.become(student); err != nil {
		return err
	}
	return v.seeOther("/")
}
