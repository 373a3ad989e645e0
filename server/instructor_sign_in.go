package server

import (
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

const (
	signInCookie = "tempano_instructor"
	knownCookie  = "tempano_known"
)

var instructorPage = regexp.MustCompile(`^/instructor(/[\w-]+)*(\?[\w=&-]*)?$`)

type signInHandlers struct{ instructor *identity.Instructor }

// require lets in a browser that is signed in, or a script with the key.
func (h signInHandlers) require(next handler) handler {
	return func(r *web.Request) error {
		if err := h.instructor.Authorize(r.Context(), r.Cookie(signInCookie), r.Header(echo.HeaderAuthorization)); err != nil {
			return askForKey(r, err, r.Env().Here)
		}
		return next(r)
	}
}

// askForKey answers with the sign-in form, which leads on to the page next.
func askForKey(r *web.Request, err error, next string) error {
	p, known := problemOf(err)
	if !known {
		return err
	}
	r.ReplyHeader().Set(echo.HeaderWWWAuthenticate, "Bearer")
	if p.Status == http.StatusTooManyRequests {
		r.ReplyHeader().Set(echo.HeaderRetryAfter, "5")
	}
	if r.HTMX() {
		r.ReloadPage()
	}
	if r.HTMX() || r.WantsJSON() {
		return p
	}
	form := classview.SignIn{Next: next}
	if !errors.Is(err, identity.ErrNoKey) {
		form.Problem = p.Worded(r.T)
	}
	return r.Render(p.Status, views.SignInPage(form))
}

func (h signInHandlers) signIn(r *web.Request) error {
	next := r.Value("next")
	if !instructorPage.MatchString(next) {
		next = paths.Instructor
	}
	browser := identity.SignIn{Session: r.Cookie(signInCookie), Known: r.Cookie(knownCookie)}
	tokens, err := h.instructor.SignIn(r.Context(), r.Form().Get("key"), browser)
	if err != nil {
		return askForKey(r, err, next)
	}
	r.SetCookie(signInCookie, tokens.Session, identity.SignInLife, http.SameSiteStrictMode)
	r.SetCookie(knownCookie, tokens.Known, identity.KnownLife, http.SameSiteStrictMode)
	return r.SeeOther(next)
}

func (h signInHandlers) signOut(r *web.Request) error {
	if err := h.instructor.SignOut(r.Context(), r.Cookie(signInCookie)); err != nil {
		return err
	}
	r.SetCookie(signInCookie, "", -time.Second, http.SameSiteStrictMode)
	return r.SeeOther(paths.Instructor)
}
