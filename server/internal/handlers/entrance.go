package handlers

import (
	"cmp"
	"errors"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/admission"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	"tempano/views/ui"
)

// Where a session travels, and how a frame learns that its own has ended.
const (
	SessionCookie   = "tempano_session"
	SignedOutHeader = "X-Tempano-Signed-Out"
)

// SignInCookie holds the sign-in of the owner or of a member of staff.
const SignInCookie = "tempano_instructor"

// Entrance is what a request goes through before its handler.
type Entrance struct {
	Site     *web.Site
	Sessions *identity.Sessions
	Gate     *admission.Gate
	Store    *store.Store
	// WatchOp may be nil. See server.Config.
	WatchOp func(ran bool)
}

var labScope = domain.Scope{Kind: domain.LabScope}.Of("").Scope

// pagePatience is how long a page is kept loading before a rebuild shows its progress.
const pagePatience = 3 * time.Second

// serve identifies the student, receives the body, waits at the gate, and runs the
// handler. Nothing is held while the body arrives or the reply leaves, so a slow
// client delays nobody else.
func (e Entrance) serve(bodyBytes int64, estimate Estimate, h Handler) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, began := e.Site.Request(c), e.Store.Now()
		if err := e.identify(r); err != nil {
			return err
		}
		lane := admission.Public
		if r.Session.InClass() {
			lane = admission.Class
		}
		pass, err := e.Gate.Arrive(r.Context(), r.Session.Student, lane)
		if err != nil {
			return err
		}
		defer pass.Leave()
		if r.Navigating() {
			pass.PauseAfter(pagePatience)
		}
		visit := &admitted{Pass: pass, request: r, store: e.Store, estimate: estimate, watchOp: e.WatchOp}
		r.Admission = visit
		defer func() { r.Admission = nil }()

		// The body lay unread until now, and that delay is the server's.
		unread := e.Store.Now().Sub(began)
		body, err := r.Receive(bodyBytes)
		if err != nil {
			return err
		}
		r.Arrived = e.Store.Now().Add(-unread)
		defer body.Close()
		visit.body = body
		if err := visit.enter(r.Session.Student); err != nil {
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
	request  *web.Request
	store    *store.Store
	estimate Estimate
	body     web.Received
	watchOp  func(ran bool)
}

// enter measures the students' logs only once they are locked, because an earlier
// request may still be adding to them.
func (a *admitted) enter(students ...string) error {
	if err := a.Lock(students...); err != nil {
		return err
	}
	sizes := Sizes{Body: a.body.Size(), BodyHas: a.body.Has}
	for _, student := range students {
		logs, err := a.store.Footprints(a.request.Context(), student)
		if err != nil {
			return err
		}
		for scope, size := range logs {
			if scope == labScope {
				sizes.Lab = larger(sizes.Lab, size)
			} else {
				sizes.Lessons = larger(sizes.Lessons, size)
			}
		}
	}
	bytes, err := a.estimate(a.request, sizes)
	if err != nil {
		return err
	}
	return a.Enter(bytes)
}

// Pace implements web.Admission.
func (a *admitted) Pace(progress sandbox.Progress, op func() error) error {
	if a.watchOp == nil || progress.Rebuilding {
		return a.Pass.Pace(progress, op)
	}
	return a.Pass.Pace(progress, func() error {
		a.watchOp(false)
		defer a.watchOp(true)
		return op()
	})
}

// Include implements web.Admission.
func (a *admitted) Include(students ...string) error {
	return a.enter(append([]string{a.request.Session.Student}, students...)...)
}

// Finish implements web.Admission.
func (a *admitted) Finish() {
	a.Release()
}

// identify finds out who is asking. A browser with no session is given one, which
// stores nothing until it is used.
func (e Entrance) identify(r *web.Request) error {
	token := r.Header(web.SessionHeader)
	if token != "" && !identity.ValidToken(token) {
		return errBadSession
	}
	token = cmp.Or(token, r.Cookie(SessionCookie))
	r.Newcomer = !identity.ValidToken(token)
	if !r.Newcomer {
		err := ActAs(r, e.Sessions, token)
		if !errors.Is(err, identity.ErrEnded) {
			return err
		}
		if r.Framed() {
			r.ReplyHeader().Set(SignedOutHeader, "true")
			return err
		}
	}
	token = identity.NewToken()
	r.Remember(SessionCookie, token)
	return ActAs(r, e.Sessions, token)
}

// ActAs makes the request that of a token's student.
func ActAs(r *web.Request, sessions *identity.Sessions, token string) error {
	session, err := sessions.Identify(r.Context(), token)
	if err == nil {
		r.Session, r.Token = session, token
	}
	return err
}

// checkSession refuses a request whose session ended while it waited, and a form
// from a page that was made for another session.
func (e Entrance) checkSession(r *web.Request) error {
	if e.Sessions.MayBeStale(r.Session) {
		if err := ActAs(r, e.Sessions, r.Token); err != nil {
			return err
		}
	}
	sent := r.Form().Get(ui.FingerprintField)
	if sent != "" && !r.Newcomer && !r.Framed() && sent != r.Session.Fingerprint() {
		return ErrOtherSession
	}
	return nil
}
