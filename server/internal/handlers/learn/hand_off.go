package learn

import (
	"errors"
	"net/http"
	"time"

	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/paths"
	"tempano/views/ui"
)

// A frame hands its session to a tab in two requests. The frame posts its token,
// which comes back in a short-lived cookie; the tab's GET then has both that and
// the browser's own session, which a post from inside another site's page is not
// sure to bring. The token is never in a URL.
const (
	handOffCookie = "tempano_carry"
	handOffLife   = 10 * time.Minute // the person may have a question to answer
)

var errNotHandedOff = web.Problem{Status: http.StatusConflict, Code: "not_carried"}

type handOffHandlers struct {
	sessions   *identity.Sessions
	instructor *identity.Instructor
	lab        labHandlers
}

// asFrame runs a handler as the student whose token a frame has posted.
func (h handOffHandlers) asFrame(next handlers.Handler) handlers.Handler {
	return func(r *web.Request) error {
		token := r.Form().Get("session")
		if !identity.ValidToken(token) {
			return web.ErrBadRequest
		}
		if err := handlers.ActAs(r, h.sessions, token); err != nil {
			return err
		}
		if err := r.Admission.Include(); err != nil {
			return err
		}
		return next(r)
	}
}

func handOffToPage(r *web.Request) error { return HandOff(r, r.Value("to")) }

// toLab is openInLab for a frame.
func (h handOffHandlers) toLab(r *web.Request, w learning.Workspace) error {
	log, err := w.WholeLog(r.Context())
	if err != nil {
		return err
	}
	lab := h.lab.open(r)
	_, err = lab.Make(r.Context(), lab.Replace(log.Ops, dropChoice(r)))
	if _, full := errors.AsType[learning.SavedLabsFullError](err); full {
		return HandOff(r, paths.WithQuery(paths.SavedLabs, "full", true))
	}
	if err != nil {
		return err
	}
	return HandOff(r, paths.Lab)
}

// HandOff sends a tab to a path as the student of r.Token.
func HandOff(r *web.Request, to string) error {
	if !handlers.IsLocalPath(to) {
		return web.ErrBadRequest
	}
	r.SetCookie(handOffCookie, r.Token, handOffLife, http.SameSiteLaxMode)
	return r.SeeOther(paths.WithQuery(paths.Arrival, "to", to, "lang", r.T.Language()))
}

// arrive makes this browser the frame's student, or asks whose its own work is.
func (h handOffHandlers) arrive(r *web.Request) error {
	to, token := r.Value("to"), r.Cookie(handOffCookie)
	if !handlers.IsLocalPath(to) {
		return web.ErrBadRequest
	}
	if !identity.ValidToken(token) {
		return errNotHandedOff
	}
	frame, err := h.sessions.Identify(r.Context(), token)
	if err != nil {
		return err
	}
	choice := identity.Choice(r.Form().Get("choice"))
	if choice != "" && r.Value("frame") != frame.Fingerprint() {
		return handlers.ErrOtherSession
	}
	arrival, err := h.sessions.HandOff(r.Context(), r.Admission, r.Session, frame, choice)
	if err != nil {
		return err
	}
	if arrival.Ask {
		question := views.Arrival{Browser: recordView(arrival.Browser), Frame: recordView(arrival.Frame), To: to, NeedsTeacher: arrival.NeedsTeacher}
		question.Frame.Fingerprint, question.Browser.FromPlatform = frame.Fingerprint(), r.Session.FromPlatform
		return r.Render(http.StatusOK, views.ArrivalPage(question))
	}
	if arrival.Token != "" {
		r.Remember(handlers.SessionCookie, arrival.Token)
	}
	if frame.FromPlatform && choice != identity.BrowserMine {
		if err := h.carrySignIn(r, token, arrival.Token != ""); err != nil {
			return err
		}
	}
	r.SetCookie(handOffCookie, "", -time.Second, http.SameSiteLaxMode)
	return r.SeeOther(to)
}

func recordView(record identity.Record) views.Record {
	return views.Record{Owner: ui.Owner{Name: record.Name, Label: record.Label}, Done: record.Done, Labs: record.Labs}
}
