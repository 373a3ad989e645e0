package account

import (
	"errors"
	"net/http"

	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/paths"
)

func (h accountHandlers) makeResumeCode(r *web.Request) error {
	code, err := h.sessions.NewResumeCode(r.Context(), r.Session.Student, "")
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return r.JSON(http.StatusOK, map[string]string{"code": code})
	}
	return r.Fill("me.other_device", paths.Me, views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife))
}

func (h accountHandlers) showResume(r *web.Request) error {
	return h.resumePage(r, http.StatusOK, views.Resume{})
}

func (h accountHandlers) resumePage(r *web.Request, status int, page views.Resume) error {
	record, err := h.sessions.Describe(r.Context(), r.Session)
	if err != nil {
		return err
	}
	page.HasProgress = record.Any && !r.Session.FromPlatform
	return r.Render(status, views.ResumePage(page))
}

func (h accountHandlers) resume(r *web.Request) error {
	form := identity.ResumeForm{Code: r.Value("code"), Merge: r.Value("merge") == "true", Token: r.Token}
	if !r.Newcomer && !r.Framed() {
		// The cookie is not r.Token if it has been ended.
		form.Token, form.Fingerprint = r.Cookie(handlers.SessionCookie), r.Form().Get(views.ResumeFingerprintField)
	}
	token, err := h.sessions.Resume(r.Context(), r.Admission, r.Session, form)
	switch {
	case errors.Is(err, identity.ErrOtherSession):
		return handlers.ErrOtherSession
	case errors.Is(err, identity.ErrBadResumeCode), errors.Is(err, identity.ErrMergeNeedsTeacher):
		status, problem, err := handlers.FormProblem(r, err)
		if err != nil {
			return err
		}
		return h.resumePage(r, status, views.Resume{Problem: problem, Code: form.Code, Merge: form.Merge})
	case err != nil:
		return err
	}
	r.Remember(handlers.SessionCookie, token)
	return r.SeeOther("/")
}
