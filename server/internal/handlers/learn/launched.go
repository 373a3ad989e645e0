package learn

import (
	"net/http"

	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views/embed"
	"tempano/views/paths"
)

// launchedRoutes are the frames that a learning platform's launch leads to.
func launchedRoutes(rt handlers.Router, h embedHandlers) {
	rt.Get(paths.LaunchedLessons, launched(func(r *web.Request) error { return showFrame(r, embed.Lessons(h.course.Lessons()), nil) }))
	rt.Get(paths.LaunchedLessons+"/:lesson", launched(h.embedLesson))
}

// launched ends a frame whose token is not a platform's student's, as after they delete their
// data. Their work would otherwise seem to count, and earn no mark.
func launched(next handlers.Handler) handlers.Handler {
	return func(r *web.Request) error {
		if r.HTMX() && !r.Session.FromPlatform {
			r.ReplyHeader().Set(handlers.SignedOutHeader, "true")
			return identity.ErrEnded
		}
		return next(r)
	}
}

// carrySignIn gives a tab the sign-in that came with a launch's token. If there is none and the
// tab has changed student, whoever was signed in there is signed out.
func (h handOffHandlers) carrySignIn(r *web.Request, token string, changed bool) error {
	staff, err := h.instructor.SignedIn(r.Context(), token)
	switch {
	case staff:
		// A strict cookie would not reach the page that a platform's post redirects to.
		r.SetCookie(handlers.SignInCookie, token, identity.SignInLife, http.SameSiteLaxMode)
	case changed:
		r.SetCookie(handlers.SignInCookie, "", -identity.SignInLife, http.SameSiteLaxMode)
	}
	return err
}
