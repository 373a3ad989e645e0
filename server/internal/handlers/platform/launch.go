package platform

import (
	"errors"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/learn"
	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	"tempano/views/embed"
	"tempano/views/i18n"
	"tempano/views/paths"
	platformview "tempano/views/platform"
)

// A launch must come back to the browser that began it. A tab shows that with a cookie. A
// frame may have none, so it keeps the secret in its storage and sends it by script. If it
// cannot, it offers a tab before it asks the platform, since Moodle answers each login once.

func (h platformHandlers) login(r *web.Request) error {
	framed := strings.HasSuffix(r.Header("Sec-Fetch-Dest"), "frame")
	if err := r.HTTP().ParseForm(); err != nil {
		return web.ErrBadRequest
	}
	begun, err := h.Tool.Begin(r.Context(), r.HTTP().Form, Addresses(r), framed)
	if err == nil && framed {
		err = h.checkFramer(r)
	}
	switch {
	case err != nil:
		return h.tellOwner(err)
	case framed:
		return r.Render(http.StatusOK, platformview.LoginPage(begun.Nonce, begun.Secret, begun.AuthURL, begun.Query))
	}
	setCrossSite(r, secretCookie(begun.Login), begun.Secret, lti.LoginLife)
	return r.Leave(begun.AuthURL)
}

// checkFramer names the site that the owner has to add.
func (h platformHandlers) checkFramer(r *web.Request) error {
	origins, err := h.Tool.Origins(r.Context())
	framer := domain.SecureOrigin(r.Header("Referer"))
	if err == nil && framer != "" && !slices.Contains(origins, framer) {
		return lti.Error{Reason: lti.UnknownSite, Value: sandbox.Clip(framer, 200)}
	}
	return err
}

// secretCookie has a name for each login, so that several may be under way.
func secretCookie(login lti.Login) string { return "tempano_login_" + login.Nonce[:12] }

// A browser keeps a frame's storage apart from a tab's cookies. Where it allows third-party
// cookies, launchCookie reaches both, so that a launch in either ends the last one in the
// other. It has that launch's token, and is read for nothing else.
const (
	launchCookie     = "tempano_launched"
	launchCookieLife = 30 * 24 * time.Hour
)

// setCrossSite makes a cookie that comes back from inside the platform's pages. Browsers
// take SameSite=None only over HTTPS.
func setCrossSite(r *web.Request, name, value string, life time.Duration) {
	sameSite := http.SameSiteDefaultMode
	if strings.HasPrefix(r.OwnURL(""), "https:") {
		sameSite = http.SameSiteNoneMode
	}
	r.SetCookie(name, value, life, sameSite)
}

func (h platformHandlers) launch(r *web.Request) error {
	form := r.Form()
	if form.Has("error") {
		return lti.Error{Reason: lti.Declined, Value: sandbox.Clip(strings.TrimSpace(form.Get("error")+" "+form.Get("error_description")), 200)}
	}
	if !form.Has("id_token") {
		return lti.Error{Reason: lti.Incomplete, Value: "id_token"}
	}
	login, err := h.Tool.Resume(form.Get("state"))
	if err != nil {
		return err
	}
	if login.Framed {
		return r.Render(http.StatusOK, platformview.ProofPage(login.Nonce, form.Get("state"), form.Get("id_token")))
	}
	return h.accept(r, login, r.Cookie(secretCookie(login)))
}

// enter takes a secret from a form. Unlike launch, it refuses posts from other sites, which
// could otherwise bring a secret of their own.
func (h platformHandlers) enter(r *web.Request) error {
	login, err := h.Tool.Resume(r.Form().Get("state"))
	if err != nil {
		return err
	}
	return h.accept(r, login, r.Form().Get("secret"))
}

func (h platformHandlers) accept(r *web.Request, login lti.Login, secret string) error {
	launch, err := h.Tool.Accept(r.Context(), login, r.Form().Get("id_token"), secret)
	if refused, _ := errors.AsType[lti.Error](err); refused.Reason == lti.OtherBrowser {
		return h.explain(r, err, login.Query)
	}
	if err != nil {
		return err
	}
	if !login.Framed {
		setCrossSite(r, secretCookie(login), "", -time.Second)
	}
	r.T = i18n.For(launch.Language())
	if launch.PicksLessons() {
		return h.offerLessons(r, launch)
	}
	landing, err := h.Tool.Admit(r.Context(), launch)
	if err != nil {
		return err
	}
	r.Token, err = h.Sessions.Launch(r.Context(), landing.Student, r.Form().Get("session"), r.Cookie(handlers.SessionCookie), r.Cookie(launchCookie))
	if err != nil {
		return err
	}
	setCrossSite(r, launchCookie, r.Token, launchCookieLife)
	if landing.Staff != "" {
		if err := h.Instructor.SignInLaunched(r.Context(), landing.Staff, r.Token); err != nil {
			return err
		}
	}
	if login.Framed {
		return r.Render(http.StatusOK, platformview.EnterPage(r.Token, framePath(landing, r.T.Language())))
	}
	// The platform's post did not bring the browser's session. The hand-off sees it, and ends it.
	return learn.HandOff(r, tabPath(landing))
}

func framePath(landing lti.Landing, language string) string {
	frame := paths.WithQuery(path.Join(paths.LaunchedLessons, landing.Lesson), "lang", language, "wake", true)
	if landing.Staff != "" {
		return paths.WithQuery(frame, embed.ClassQuery, landing.Class)
	}
	return frame
}

func tabPath(landing lti.Landing) string {
	switch {
	case landing.Staff != "":
		return paths.Class(landing.Class)
	case landing.Lesson != "":
		return paths.Lesson(landing.Lesson)
	}
	return "/"
}
