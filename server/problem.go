package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/store"
	"tempano/views"
)

// problem is a failure that a student can be told about, through the messages
// "problem.CODE.title" and "problem.CODE.text". Any other error is logged, and
// shown only as a fault.
type problem struct {
	status int
	code   string
	args   []any
	// A button that posts to this path is the way forward, if there is one.
	action, label string
	link          bool
	// retry tells the client to send the same request again shortly.
	retry bool
}

var (
	errNotFound      = problem{status: http.StatusNotFound, code: "not_found"}
	errMethod        = problem{status: http.StatusMethodNotAllowed, code: "method"}
	errBadRequest    = problem{status: http.StatusBadRequest, code: "bad_request"}
	errBadSession    = problem{status: http.StatusBadRequest, code: "bad_session"}
	errCrossSite     = problem{status: http.StatusForbidden, code: "cross_site"}
	errTooLarge      = problem{status: http.StatusRequestEntityTooLarge, code: "too_large"}
	errOutOfOrder    = problem{status: http.StatusConflict, code: "out_of_order"}
	errNoCookies     = problem{status: http.StatusConflict, code: "no_cookies"}
	errGone          = problem{status: http.StatusNotFound, code: "gone"}
	errNoFile        = problem{status: http.StatusUnprocessableEntity, code: "no_file"}
	errSamePoint     = problem{status: http.StatusUnprocessableEntity, code: "same_point"}
	errNoSuchShare   = problem{status: http.StatusNotFound, code: "no_such_share"}
	errTooManyShares = problem{status: http.StatusUnprocessableEntity, code: "too_many_shares"}
	errAnswerLength  = problem{status: http.StatusUnprocessableEntity, code: "answer_length"}
	errTooSlow       = problem{status: http.StatusRequestTimeout, code: "too_slow"}
	errNoRoom        = problem{status: http.StatusInsufficientStorage, code: "no_room"}
	errNoRoomInClass = problem{status: http.StatusInsufficientStorage, code: "no_room_in_class"}
	errDiskFull      = problem{status: http.StatusInsufficientStorage, code: "disk_full"}
	errFault         = problem{status: http.StatusInternalServerError, code: "fault"}
)

func (p problem) Error() string { return p.code }

func (p problem) with(args ...any) problem {
	p.args = args
	return p
}

func (s *Server) handleError(err error, c echo.Context) {
	if session.DiskFull(err) {
		s.workspaces.MakeRoom() // for the student's next try
	}
	if c.Response().Committed || (errors.Is(err, context.Canceled) && c.Request().Context().Err() != nil) {
		return // the client has its reply, or has left
	}
	v := s.newVisit(c)
	c.Response().Header().Del(echo.HeaderContentDisposition)
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		err = v.showRefusal(refusal)
	} else {
		err = v.showProblem(classify(err, c.Path()))
	}
	if err != nil {
		slog.Debug("writing an error page", "error", err)
	}
}

func classify(err error, route string) problem {
	if known, ok := errors.AsType[problem](err); ok {
		return known
	}
	switch {
	case errors.Is(err, echo.ErrNotFound):
		return errNotFound
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return errMethod
	case errors.Is(err, store.ErrLogChanged):
		return errGone
	case errors.Is(err, store.ErrNoRoom):
		return errNoRoom
	case errors.Is(err, store.ErrNoRoomInClass):
		return errNoRoomInClass
	}
	slog.Error("request failed", "route", route, "error", err)
	if session.DiskFull(err) {
		return errDiskFull
	}
	return errFault
}

// word puts a problem in the student's language.
func (v *visit) word(p problem) *views.Problem {
	return &views.Problem{
		Title: v.t.Message("problem."+p.code+".title", p.args...),
		Text:  v.t.Message("problem."+p.code+".text", p.args...),
		Path:  p.action, Label: p.label, Post: p.action != "" && !p.link,
	}
}

func (v *visit) showProblem(p problem) error {
	if p.retry {
		v.Response().Header().Set("Retry-After", retryAfter)
		v.Response().Header().Set("X-Tempano-Busy", "true")
		if v.Request().Method == http.MethodGet && !v.htmx() {
			v.Response().Header().Set("Refresh", retryAfter) // a whole page has no script yet to retry it
		}
	}
	shown := *v.word(p)
	return v.explain(p.status, errorJSON{Code: p.code, Message: shown.Title.String() + " " + shown.Text.String()}, shown)
}

func (v *visit) showRefusal(refusal *sandbox.Refusal) error {
	explanation := v.t.Explain(refusal)
	shown := views.Problem{Title: explanation.What, Text: explanation.Advice()}
	return v.explain(http.StatusUnprocessableEntity, v.refusalJSON(refusal), shown)
}

// errorJSON is how scripts are told of problems and refusals alike.
type errorJSON struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Engine  string `json:"engine,omitempty"`
}

func (v *visit) refusalJSON(refusal *sandbox.Refusal) errorJSON {
	return errorJSON{string(refusal.Code), v.t.Explain(refusal).String(), refusal.Engine}
}

func (v *visit) explain(status int, forScripts errorJSON, shown views.Problem) error {
	switch {
	case v.wantsJSON():
		return v.JSON(status, forScripts)
	case v.htmx():
		v.Response().Header().Set("HX-Reswap", "afterend")
		return v.render(status, views.ProblemNotice(shown))
	case isEmbed(v.Request()):
		return v.render(status, views.FrameProblem(shown))
	case shown.Path == "":
		shown.Path, shown.Label = v.homePage(), v.t.Text("action.back")
		if shown.Path == "/" {
			shown.Label = v.t.Text("action.home")
		}
	}
	return v.render(status, views.ProblemPage(shown))
}
