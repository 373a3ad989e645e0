package server

import (
	"errors"
	"net/http"

	"tempano/server/internal/identity"
	"tempano/views"
)

const (
	sessionHeader   = "X-Tempano-Session"
	sessionCookie   = "tempano_session"
	signedOutHeader = "X-Tempano-Signed-Out"
	ownerKey        = "owner"
)

var (
	errSessionEnded = problem{status: http.StatusUnauthorized, code: "session_ended"}
	errOtherSession = problem{status: http.StatusConflict, code: "other_session"}
)

// identify finds out who is asking. A browser with no session is given one,
// which stores nothing until it is used.
func (v *visit) identify() error {
	token := v.header(sessionHeader)
	if token != "" && !identity.ValidToken(token) {
		return errBadSession
	}
	if token == "" {
		token = v.cookie(sessionCookie)
	}
	if !identity.ValidToken(token) {
		token, v.newcomer = identity.NewToken(), true
		v.setCookie(sessionCookie, token)
	}
	err := v.actAs(token)
	switch {
	case !errors.Is(err, identity.ErrEnded):
		return err
	case v.framed():
		v.Response().Header().Set(signedOutHeader, "true")
		return errSessionEnded
	}
	token = identity.NewToken()
	v.setCookie(sessionCookie, token)
	return v.actAs(token)
}

func (v *visit) actAs(token string) (err error) {
	if v.session, err = v.sessions.Identify(v.ctx(), token); err != nil {
		return err
	}
	v.token, v.student, v.inClass = token, v.session.Student, v.session.InClass()
	owner := views.Owner{Name: v.session.Name, Label: v.session.Label()}
	if !v.framed() {
		owner.Fingerprint = v.session.Fingerprint()
	}
	v.Set(ownerKey, owner)
	return nil
}

// checkPage refuses a form from a page that was made for another session.
func (v *visit) checkPage() error {
	if v.sessions.MayBeStale(v.session) {
		if err := v.actAs(v.token); errors.Is(err, identity.ErrEnded) {
			return errSessionEnded
		} else if err != nil {
			return err
		}
	}
	sent := v.Request().PostForm.Get(views.FingerprintField)
	if sent != "" && !v.newcomer && !v.framed() && sent != v.session.Fingerprint() {
		return errOtherSession
	}
	return nil
}
