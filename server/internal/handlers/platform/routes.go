// Package platform handles what a learning platform sends a browser to: logins, launches,
// the choice of lessons, and dynamic registration.
package platform

import (
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	"tempano/views/paths"
	platformview "tempano/views/platform"
)

// Services are what the handlers work with.
type Services struct {
	Tool       *lti.Tool
	Course     *learning.Course
	Sessions   *identity.Sessions
	Instructor *identity.Instructor
	ClassSize  int
}

type platformHandlers struct{ Services }

// Register adds the package's routes. They do not go through the entrance: they come with
// no session, open no workspace, and must hold no worker while they wait for a platform.
func Register(rt handlers.Router, s Services) {
	h := platformHandlers{s}
	serve := func(handle handlers.Handler) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := rt.Entrance.Site.Request(c)
			body, err := r.Receive(rt.BodyBytes)
			if err == nil {
				err = r.ParseForm(body)
			}
			if err == nil {
				err = handle(r)
			}
			return h.explain(r, err, "")
		}
	}
	rt.GET(paths.LTILogin, serve(h.login))
	rt.POST(paths.LTILogin, serve(h.login))
	rt.GET(paths.LTILaunch, serve(h.launch))
	rt.POST(paths.LTILaunch, serve(h.launch))
	rt.POST(paths.LTIEnter, serve(h.enter))
	rt.POST(paths.LTIPick, serve(h.pick))
	rt.GET(paths.LTIRegister, serve(h.register))
	rt.Match(handlers.ReadMethods, paths.LTIKeys, serve(h.showKeys))
}

// Addresses returns the URLs by which a platform knows the tool.
func Addresses(r *web.Request) lti.Addresses {
	return lti.Addresses{Login: r.OwnURL(paths.LTILogin), Launch: r.OwnURL(paths.LTILaunch), Keys: r.OwnURL(paths.LTIKeys)}
}

func (h platformHandlers) showKeys(r *web.Request) error {
	keys, err := h.Tool.KeySet(r.Context())
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, keys)
}

func (h platformHandlers) register(r *web.Request) error {
	application := lti.Application{
		Invitation: r.Query("invitation"), ConfigurationURL: r.Query("openid_configuration"), Token: r.Query("registration_token"), Site: r.Header("Referer"),
	}
	p, err := h.Tool.RegisterInvited(r.Context(), application, Addresses(r))
	if err != nil {
		return h.tellOwner(err)
	}
	// The policy was written before the platform was registered. It ends with frame-ancestors.
	const policy = "Content-Security-Policy"
	r.ReplyHeader().Set(policy, strings.TrimSuffix(r.ReplyHeader().Get(policy), " 'none'")+" "+strings.Join(p.Origins(), " "))
	return r.Render(http.StatusOK, platformview.RegisteredPage(p.Issuer))
}

// tellOwner is for refusals that an unregistered site gets, whose frame stays blank.
func (h platformHandlers) tellOwner(err error) error {
	if refused, ok := errors.AsType[lti.Error](err); ok && refused.Reason != lti.Incomplete {
		h.Tool.NoteRefusal(refused)
	}
	return err
}

// ProblemOf words a refusal.
func ProblemOf(refused lti.Error) web.Problem {
	problem := web.Problem{Status: http.StatusForbidden, Code: "lti_" + string(refused.Reason)}
	if refused.Reason == lti.Incomplete {
		problem.Status = http.StatusBadRequest
	}
	return problem.With("value", refused.Value)
}

// explain answers with a page that fits a platform's frame, and gives back a fault.
func (h platformHandlers) explain(r *web.Request, err error, loginQuery string) error {
	problem, known := handlers.ProblemOf(err)
	if refused, ok := errors.AsType[lti.Error](err); ok {
		problem, known = ProblemOf(refused), true
		slog.Info("a platform's request was turned down", "reason", refused.Reason, "value", refused.Value)
	}
	if errors.Is(err, domain.ErrClassFull) {
		problem, known = handlers.ErrClassFull.With("limit", h.ClassSize), true
	}
	switch {
	case !known:
		return err
	case r.WantsJSON():
		return problem.Show(r)
	}
	return r.Render(problem.Status, platformview.FailurePage(platformview.Failure{Worded: problem.Worded, Code: problem.Code, LoginQuery: loginQuery}))
}
