package server

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/admission"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/ui"
)

const (
	sessionCookie   = "tempano_session"
	signedOutHeader = "X-Tempano-Signed-Out"
)

// entrance is what a request goes through before its handler.
type entrance struct {
	site     *web.Site
	sessions *identity.Sessions
	gates    *admission.Gates
}

// serve identifies the student, reads the body, waits for a worker, and runs the
// handler. The worker is held neither while the body arrives nor while the reply
// leaves, so a slow client delays nobody else.
func (e entrance) serve(bodyBytes int64, h handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := e.site.Request(c)
		if err := e.identify(r); err != nil {
			return err
		}
		lane := admission.Public
		if r.Session.InClass() {
			lane = admission.Class
		}
		ctx, pass, err := e.gates.Arrive(r.Context(), r.Session.Student, lane)
		if err != nil {
			return err
		}
		defer pass.Leave()
		c.SetRequest(c.Request().WithContext(ctx))
		c.Response().Before(func() { admission.StepAside(ctx) })

		// A body of unknown length may be large. One that is too large is never kept.
		length := r.HTTP().ContentLength
		if length < 0 || length > admission.LightBodyBytes && length <= bodyBytes+web.MultipartSlack {
			if err := pass.Receive(ctx); err != nil {
				return err
			}
		}
		if err := r.ReadBody(bodyBytes); err != nil {
			return err
		}
		if err := pass.Work(ctx, len(r.Body)); err != nil {
			return err
		}
		if err := r.ParseForm(); err != nil {
			return err
		}
		if err := e.checkSession(r); err != nil {
			return err
		}
		return h(r)
	}
}

// identify finds out who is asking. A browser with no session is given one, which
// stores nothing until it is used.
func (e entrance) identify(r *web.Request) error {
	token := r.Header(web.SessionHeader)
	if token != "" && !identity.ValidToken(token) {
		return errBadSession
	}
	token = cmp.Or(token, r.Cookie(sessionCookie))
	r.Newcomer = !identity.ValidToken(token)
	if !r.Newcomer {
		err := actAs(r, e.sessions, token)
		if !errors.Is(err, identity.ErrEnded) {
			return err
		}
		if r.Framed() {
			r.ReplyHeader().Set(signedOutHeader, "true")
			return err
		}
	}
	token = identity.NewToken()
	r.Remember(sessionCookie, token)
	return actAs(r, e.sessions, token)
}

// actAs makes the request that of a token's student.
func actAs(r *web.Request, sessions *identity.Sessions, token string) error {
	session, err := sessions.Identify(r.Context(), token)
	if err == nil {
		r.Session, r.Token = session, token
	}
	return err
}

// checkSession refuses a request whose session ended while it waited, and a form
// from a page that was made for another session.
func (e entrance) checkSession(r *web.Request) error {
	if e.sessions.MayBeStale(r.Session) {
		if err := actAs(r, e.sessions, r.Token); err != nil {
			return err
		}
	}
	sent := r.Form().Get(ui.FingerprintField)
	if sent != "" && !r.Newcomer && !r.Framed() && sent != r.Session.Fingerprint() {
		return errOtherSession
	}
	return nil
}

// student is whose work a request acts on. A frame that only loads does not
// rebuild a deleted warehouse until its reader asks.
func student(r *web.Request) learning.Student {
	return learning.Student{ID: r.Session.Student, InClass: r.Session.InClass(), NoRebuild: web.IsEmbed(r.HTTP()) && r.HTTP().Method != http.MethodPost && !r.HasQuery("wake")}
}
