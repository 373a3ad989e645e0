package classroom

import (
	"errors"
	"net/http"
	"strings"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/platform"
	"tempano/server/internal/lti"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

var errBadPlatform = web.Problem{Status: http.StatusUnprocessableEntity, Code: "bad_platform"}

// notInLaunchedRole is also for the owner, or a teacher of two courses, whose sign-in a launch replaced.
func notInLaunchedRole(r *web.Request) error {
	return web.Problem{Status: http.StatusForbidden, Code: "launched_role", Action: paths.Instructor + "/sign-out", Label: r.T.Text("instructor.sign_out")}
}

// platformHandlers serve the owner's registrations, and what a class's staff ask of its platform.
type platformHandlers struct{ tool *lti.Tool }

func (rt staffRouter) platformRoutes(h platformHandlers) {
	rt.get("/platforms", domain.RunServer, h.showPlatforms)
	rt.post("/platforms", domain.RunServer, h.register)
	rt.post("/platforms/key", domain.RunServer, h.replaceKey)
	rt.post("/platforms/:platform", domain.RunServer, about(h.platform, h.edit))
	rt.post("/platforms/:platform/delete", domain.RunServer, about(h.platform, h.unregister))

	rt.post(classRoute+"/resend", domain.Mark, inClass(h.resend))
	rt.post(classRoute+"/roster/reread", domain.Manage, inClass(h.rereadRoster))
}

func (h platformHandlers) platform(r *web.Request, _ access) (domain.Platform, error) {
	return h.tool.Platform(r.Context(), handlers.IDParam(r, "platform"))
}

func (h platformHandlers) showPlatforms(r *web.Request, _ access) error {
	return h.renderPlatforms(r, domain.Platform{}, nil)
}

// renderPlatforms shows a failure in the form of the platform that was typed.
func (h platformHandlers) renderPlatforms(r *web.Request, typed domain.Platform, failure error) error {
	if bad, ok := errors.AsType[domain.PlatformFieldError](failure); ok {
		failure = errBadPlatform.With("field", bad.Field)
	}
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	all, listErr := h.tool.Platforms(r.Context())
	invitation, err := h.tool.Invitation(r.Context())
	if err := errors.Join(listErr, err); err != nil {
		return err
	}
	var refusals []classview.Refusal
	for _, refusal := range h.tool.Refusals() {
		refusals = append(refusals, classview.Refusal{Problem: platform.ProblemOf(refusal.Error).Worded(r.T), At: refusal.At})
	}
	own := platform.Addresses(r)
	return r.Render(status, classview.PlatformsPage(classview.Platforms{
		All: all, Refusals: refusals, Typed: typed, Problem: problem, KeyReplaced: r.HasQuery("replaced"),
		RegisterURL: r.OwnURL(paths.WithQuery(paths.LTIRegister, "invitation", invitation)),
		LoginURL:    own.Login, LaunchURL: own.Launch, KeysURL: own.Keys, Parameters: lti.DueParameters(),
	}))
}

func readPlatform(r *web.Request, id int) (p domain.Platform, err error) {
	field := func(name string) string { return strings.TrimSpace(r.Form().Get(name)) }
	list := func(name string) []string {
		return strings.Fields(strings.ReplaceAll(strings.Join(r.Form()[name], " "), ",", " "))
	}
	p = domain.Platform{
		ID: id, Issuer: field("issuer"), ClientID: field("client_id"), Deployments: list("deployment_id"),
		AuthURL: field("auth_url"), TokenURL: field("token_url"), JWKSURL: field("jwks_url"), Sites: list("sites"),
	}
	if id == 0 && len(p.Deployments) == 0 {
		return p, domain.PlatformFieldError{Field: "deployment_id"}
	}
	return p, nil
}

func (h platformHandlers) register(r *web.Request, _ access) error {
	typed, err := readPlatform(r, 0)
	var saved domain.Platform
	if err == nil {
		saved, err = h.tool.Register(r.Context(), typed)
	}
	switch {
	case err != nil:
		return h.renderPlatforms(r, typed, err)
	case r.WantsJSON():
		own := platform.Addresses(r)
		return r.JSON(http.StatusOK, map[string]any{"id": saved.ID, "login_url": own.Login, "launch_url": own.Launch, "jwks_url": own.Keys})
	}
	return r.SeeOther(paths.Platforms)
}

func (h platformHandlers) edit(r *web.Request, stored domain.Platform) error {
	typed, err := readPlatform(r, stored.ID)
	if err == nil {
		err = h.tool.Edit(r.Context(), typed)
	}
	if err != nil {
		return h.renderPlatforms(r, typed, err)
	}
	return r.SeeOther(paths.Platforms)
}

func (h platformHandlers) unregister(r *web.Request, p domain.Platform) error {
	if err := h.tool.Unregister(r.Context(), p); err != nil {
		return err
	}
	return r.SeeOther(paths.Platforms)
}

func (h platformHandlers) replaceKey(r *web.Request, _ access) error {
	if err := h.tool.ReplaceKey(r.Context()); err != nil {
		return err
	}
	return r.SeeOther(paths.WithQuery(paths.Platforms, "replaced", true))
}

func (h platformHandlers) resend(r *web.Request, class domain.Class) error {
	if err := h.tool.Resend(r.Context(), class, r.Value("all") == "true"); err != nil {
		return err
	}
	return r.SeeOther(paths.Assignments(class.Code) + "#unsent")
}

func (h platformHandlers) rereadRoster(r *web.Request, class domain.Class) error {
	if err := h.tool.RereadRoster(r.Context(), class); err != nil {
		return err
	}
	return r.SeeOther(paths.Roster(class.Code))
}
