package server

import (
	"errors"
	"net/http"

	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/paths"
)

func (h accountHandlers) makeResumeCode(r *web.Request) error {
	code, err := h.sessions.NewResumeCode(r.Context(), r.Session.Student)
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return r.JSON(http.StatusOK, map[string]string{"code": code})
	}
	return r.Fill("me.other_device", paths.Me, views.ResumeCode(code, r.AbsoluteURL(paths.Resume), identity.ResumeLife))
}

func (h accountHandlers) showResume(r *web.Request) error { return h.resumePage(r, http.StatusOK, "") }

func (h accountHandlers) resumePage(r *web.Request, status int, rejected string) error {
	record, err := h.sessions.Describe(r.Context(), r.Session)
	if err != nil {
		return err
	}
	page := views.Resume{Rejected: status != http.StatusOK, Code: rejected, HasProgress: record.Any}
	return r.Render(status, views.ResumePage(page))
}

func (h accountHandlers) resume(r *web.Request) error {
	token, err := h.sessions.Resume(r.Context(), r.Session, r.Value("code"), r.Value("merge") == "true")
	switch {
	case errors.Is(err, identity.ErrBadResumeCode) && !r.WantsJSON():
		return h.resumePage(r, http.StatusUnprocessableEntity, r.Value("code"))
	case err != nil:
		return err
	}
	r.Remember(sessionCookie, token)
	return r.SeeOther("/")
}
