package classroom

import (
	"errors"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

var instructorPage = regexp.MustCompile(`^/instructor(/[\w-]+)*(\?[\w=&%-]*)?$`)

type signInHandlers struct{ instructor *identity.Instructor }

// mostPendingBytes bounds the form that a sign-in carries, which is encoded twice
// on the way.
const mostPendingBytes = 32 << 10

func (h signInHandlers) identify(r *web.Request) (domain.Staff, error) {
	return h.instructor.Authorize(r.Context(), r.Cookie(handlers.SignInCookie), r.Header(echo.HeaderAuthorization))
}

// interrupt asks for a key in place of a page. A form that was being sent is kept,
// to be sent again afterwards.
func (h signInHandlers) interrupt(r *web.Request, err error) error {
	form := classview.SignIn{Next: r.Env().Here}
	if r.HTTP().Method != http.MethodPost {
		return askForKey(r, err, form)
	}
	if r.HTMX() && errors.Is(err, identity.ErrNoKey) {
		// The page still holds what was typed, so it must not be reloaded.
		r.ReplyHeader().Set("HX-Reswap", "afterend")
		return r.Render(http.StatusUnauthorized, classview.SignedOutNotice())
	}
	fields := r.Form().Encode()
	form.Dropped = r.HTTP().MultipartForm != nil || len(fields) > mostPendingBytes
	if !form.Dropped {
		form.Pending = classview.PendingForm{Path: r.HTTP().URL.Path, Fields: fields}
	}
	return askForKey(r, err, form)
}

// askForKey answers with the sign-in form.
func askForKey(r *web.Request, err error, form classview.SignIn) error {
	p, known := handlers.ProblemOf(err)
	if !known {
		return err
	}
	r.ReplyHeader().Set(echo.HeaderWWWAuthenticate, "Bearer")
	if r.HTMX() {
		r.ReloadPage()
	}
	if r.HTMX() || r.WantsJSON() {
		return p
	}
	if !errors.Is(err, identity.ErrNoKey) {
		form.Problem = p.Worded(r.T)
	}
	return r.Render(p.Status, classview.SignInPage(form))
}

func (h signInHandlers) signIn(r *web.Request) error {
	next := r.Value("next")
	if !instructorPage.MatchString(next) {
		next = paths.Instructor
	}
	pending := classview.PendingForm{Path: r.Form().Get("pending_path"), Fields: r.Form().Get("pending_fields")}
	if !instructorPage.MatchString(pending.Path) {
		pending = classview.PendingForm{}
	}
	token, err := h.instructor.SignIn(r.Context(), r.Form().Get("key"), r.Cookie(handlers.SignInCookie))
	if err != nil {
		return askForKey(r, err, classview.SignIn{Next: next, Pending: pending})
	}
	r.SetCookie(handlers.SignInCookie, token, identity.SignInLife, http.SameSiteStrictMode)
	if pending.Path != "" {
		return r.Render(http.StatusOK, classview.ResendPage(pending))
	}
	return r.SeeOther(next)
}

func (h signInHandlers) signOut(r *web.Request) error {
	// The cookie goes first, so that the browser is signed out on a full disk too.
	r.SetCookie(handlers.SignInCookie, "", -time.Second, http.SameSiteStrictMode)
	if err := h.instructor.SignOut(r.Context(), r.Cookie(handlers.SignInCookie)); err != nil {
		return err
	}
	return r.SeeOther(paths.Instructor)
}
