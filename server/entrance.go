package server

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/admission"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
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
	gate     *admission.Gate
	store    *store.Store
}

// pagePatience is how long a page is kept loading before a rebuild shows its progress.
const pagePatience = 3 * time.Second

// serve identifies the student, receives the body, waits at the gate, and runs the
// handler. Nothing is held while the body arrives or the reply leaves, so a slow
// client delays nobody else.
func (e entrance) serve(bodyBytes int64, h handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, began := e.site.Request(c), e.store.Now()
		if err := e.identify(r); err != nil {
			return err
		}
		lane := admission.Public
		if r.Session.InClass() {
			lane = admission.Class
		}
		ctx, pass, err := e.gate.Arrive(r.Context(), r.Session.Student, lane)
		if err != nil {
			return err
		}
		defer pass.Leave()
		if r.Navigating() {
			pass.PauseAfter(pagePatience)
		}
		ctx, releaseWorkspace := session.Hold(ctx)
		pass.Holding(releaseWorkspace)
		c.SetRequest(c.Request().WithContext(ctx))
		r.Admission = admitted{pass, e.store, r.HTTP().Method == http.MethodPost}
		defer func() { r.Admission = nil }()

		// The body lay unread until now, and that delay is the server's.
		unread := e.store.Now().Sub(began)
		body, err := r.Receive(bodyBytes)
		if err != nil {
			return err
		}
		r.Arrived = e.store.Now().Add(-unread)
		defer body.Close()
		// A spreadsheet or a form expands no more than JSON does.
		if err := pass.Enter(body.Size() * sandbox.MostWeightPerByte); err != nil {
			return err
		}
		if err := r.ParseForm(body); err != nil {
			return err
		}
		if err := e.checkSession(r); err != nil {
			return err
		}
		return h(r)
	}
}

// admitted is the web.Admission of a request that went through the entrance.
type admitted struct {
	*admission.Pass
	store  *store.Store
	posted bool
}

// Finish lets no reply leave until what it may tell of is on disk. If the disk
// fails, pages can still be read.
func (a admitted) Finish() error {
	a.StepAside()
	if err := a.store.Sync(); err != nil && a.posted {
		return err
	}
	return nil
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
	return learning.Student{
		ID: r.Session.Student, Arrived: r.Arrived, InClass: r.Session.InClass(),
		NoRebuild: web.IsEmbed(r.HTTP()) && r.HTTP().Method != http.MethodPost && !r.HasQuery("wake"),
	}
}
