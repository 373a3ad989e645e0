package handlers

import (
	"errors"
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
	"tempano/server/internal/admission"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	"tempano/views/ui"
)

// Problems that handlers find by themselves.
var (
	ErrNotFound      = web.Problem{Status: http.StatusNotFound, Code: "not_found"}
	errBadSession    = web.Problem{Status: http.StatusBadRequest, Code: "bad_session"}
	ErrOtherSession  = web.Problem{Status: http.StatusConflict, Code: "other_session"}
	ErrCrossSite     = web.Problem{Status: http.StatusForbidden, Code: "cross_site"}
	ErrOutOfOrder    = web.Problem{Status: http.StatusConflict, Code: "out_of_order"}
	ErrNoCookies     = web.Problem{Status: http.StatusConflict, Code: "no_cookies"}
	ErrGone          = web.Problem{Status: http.StatusNotFound, Code: "gone"}
	ErrNoFile        = web.Problem{Status: http.StatusUnprocessableEntity, Code: "no_file"}
	ErrSamePoint     = web.Problem{Status: http.StatusUnprocessableEntity, Code: "same_point"}
	ErrUnknownLesson = web.Problem{Status: http.StatusUnprocessableEntity, Code: "unknown_lesson"}
	ErrDiskFull      = web.Problem{Status: http.StatusInsufficientStorage, Code: "disk_full"}
	errRebuilding    = web.Problem{Status: http.StatusServiceUnavailable, Code: "rebuilding", Retry: true, AtOnce: true}
	ErrFault         = web.Problem{Status: http.StatusInternalServerError, Code: "fault"}
)

// problems says how a student is told of each error of the use cases. Any other
// error is logged, and shown only as a fault.
var problems = map[error]web.Problem{
	echo.ErrNotFound:               ErrNotFound,
	echo.ErrMethodNotAllowed:       {Status: http.StatusMethodNotAllowed, Code: "method"},
	admission.ErrFull:              {Status: http.StatusServiceUnavailable, Code: "busy", Retry: true},
	admission.ErrTooMany:           {Status: http.StatusTooManyRequests, Code: "busy", Retry: true},
	identity.ErrEnded:              {Status: http.StatusUnauthorized, Code: "session_ended"},
	identity.ErrBadResumeCode:      {Status: http.StatusUnprocessableEntity, Code: "bad_resume_code"},
	learning.ErrNotFound:           ErrNotFound,
	learning.ErrGone:               ErrGone,
	learning.ErrNoSuchOption:       web.ErrBadRequest,
	learning.ErrOpNotOffered:       web.ErrBadRequest,
	learning.ErrStaleOp:            {Status: http.StatusConflict, Code: "stale_op"},
	learning.ErrNoSuchShare:        {Status: http.StatusNotFound, Code: "no_such_share"},
	learning.ErrAnswerLength:       {Status: http.StatusUnprocessableEntity, Code: "answer_length", Args: []any{"limit", lessons.MaxWrittenAnswer}},
	store.ErrLogChanged:            ErrGone,
	domain.ErrTooManyShares:        {Status: http.StatusUnprocessableEntity, Code: "too_many_shares", Args: []any{"limit", domain.MaxShares}},
	domain.ErrTooManyGuides:        {Status: http.StatusConflict, Code: "too_many_guides", Args: []any{"limit", domain.MaxGuideWarehouses}},
	store.ErrDatabaseFull:          {Status: http.StatusInsufficientStorage, Code: "no_room"},
	store.ErrDatabaseFullForMember: {Status: http.StatusInsufficientStorage, Code: "no_room_in_class"},
}

// ProblemOf reports false for a fault.
func ProblemOf(err error) (web.Problem, bool) {
	if p, ok := errors.AsType[web.Problem](err); ok {
		return p, true
	}
	if unknown, ok := errors.AsType[domain.UnknownLessonError](err); ok {
		return ErrUnknownLesson.With("id", unknown.ID), true
	}
	if paused, ok := errors.AsType[admission.PausedError](err); ok {
		return errRebuilding.With("done", paused.Done, "total", paused.Total), true
	}
	for _, table := range []map[error]web.Problem{problems, classProblems} {
		for cause, p := range table {
			if errors.Is(err, cause) {
				return p, true
			}
		}
	}
	return web.Problem{}, false
}

// ShowError answers with an error, in the words that a student is told it.
func ShowError(r *web.Request, err error) error {
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		return web.ShowRefusal(r, refusal)
	}
	if p, known := ProblemOf(err); known {
		return p.Show(r)
	}
	slog.Error("request failed", "route", r.Route(), "error", err)
	if workspace.DiskFull(err) {
		return ErrDiskFull.Show(r)
	}
	return ErrFault.Show(r)
}

// FormProblem words a failure, if there was one, for a form to show. It gives
// back a fault, and any failure of a script's.
func FormProblem(r *web.Request, failure error) (status int, shown *ui.Problem, err error) {
	if p, known := ProblemOf(failure); known && !r.WantsJSON() {
		return p.Status, p.Worded(r.T), nil
	}
	return http.StatusOK, nil, failure
}
