package server

import (
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/identity"
	"tempano/views"
)

const (
	signInCookie = "tempano_instructor"
	signInLife   = 12 * time.Hour

	// A browser where the instructor has signed in skips the line of guesses,
	// but only a few times, because a student may be the next to use it.
	knownCookie = "tempano_known"
	knownLife   = 180 * 24 * time.Hour
	knownTries  = 10
)

var (
	errNoKey = problem{status: http.StatusUnauthorized, code: "no_key"}

	instructorPage = regexp.MustCompile(`^/instructor(/[\w-]+)*(\?[\w=&-]*)?$`)
)

// asInstructor lets in a browser that is signed in, or a script with the key.
func asInstructor(h handler) handler {
	return func(v *visit) error {
		if err := v.authorize(); err != nil {
			return v.askForKey(err, v.env().Here)
		}
		return h(v)
	}
}

func (v *visit) authorize() error {
	if token := v.cookie(signInCookie); token != "" {
		if current, err := v.store.SignedIn(v.ctx(), v.key.seal(token)); current || err != nil {
			return err
		}
	}
	scheme, guess, _ := strings.Cut(v.header(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return errNoKey
	}
	return v.checkInLine(guess)
}

// checkInLine holds no worker, or guessers would keep students waiting.
func (v *visit) checkInLine(guess string) error {
	v.stepAside()
	return v.key.check(v.ctx(), guess)
}

// askForKey answers with the sign-in form, which leads on to the page next.
func (v *visit) askForKey(err error, next string) error {
	p, ok := errors.AsType[problem](err)
	if !ok {
		return err
	}
	header := v.Response().Header()
	header.Set(echo.HeaderWWWAuthenticate, "Bearer")
	if p.status == http.StatusTooManyRequests {
		header.Set(echo.HeaderRetryAfter, "5")
	}
	if v.htmx() {
		v.reloadPage()
	}
	if v.htmx() || v.wantsJSON() {
		return p
	}
	form := views.SignIn{Next: next}
	if p.code != errNoKey.code {
		form.Problem = v.word(p)
	}
	return v.render(p.status, views.SignInPage(form))
}

func signIn(v *visit) error {
	next := v.FormValue("next")
	if !instructorPage.MatchString(next) {
		next = views.InstructorPath
	}
	if err := v.checkKey(v.Request().PostForm.Get("key")); err != nil {
		return v.askForKey(err, next)
	}
	session, known := identity.NewToken(), identity.NewToken()
	err := errors.Join(
		v.store.SignOut(v.ctx(), v.key.seal(v.cookie(signInCookie))),
		v.store.SignIn(v.ctx(), v.key.seal(session), signInLife),
		v.store.KnowBrowser(v.ctx(), identity.HashToken(v.cookie(knownCookie)), identity.HashToken(known), knownTries, knownLife))
	if err != nil {
		return err
	}
	v.setInstructorCookie(signInCookie, session, signInLife)
	v.setInstructorCookie(knownCookie, known, knownLife)
	return v.seeOther(next)
}

func (v *visit) checkKey(guess string) error {
	if token := v.cookie(knownCookie); token != "" {
		known, err := v.store.SpendTry(v.ctx(), identity.HashToken(token))
		switch {
		case err != nil:
			return err
		case known && v.key.matches(guess):
			return nil
		case known:
			return errWrongKey
		}
	}
	return v.checkInLine(guess)
}

func signOut(v *visit) error {
	if err := v.store.SignOut(v.ctx(), v.key.seal(v.cookie(signInCookie))); err != nil {
		return err
	}
	v.setInstructorCookie(signInCookie, "", -time.Second)
	return v.seeOther(views.InstructorPath)
}

func (v *visit) setInstructorCookie(name, value string, life time.Duration) {
	cookie := v.newCookie(name, value, int(life.Seconds()))
	cookie.SameSite = http.SameSiteStrictMode
	v.SetCookie(cookie)
}
