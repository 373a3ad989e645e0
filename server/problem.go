package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/admission"
	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Problems that handlers find by themselves.
var (
	errNotFound      = web.Problem{Status: http.StatusNotFound, Code: "not_found"}
	errBadSession    = web.Problem{Status: http.StatusBadRequest, Code: "bad_session"}
	errOtherSession  = web.Problem{Status: http.StatusConflict, Code: "other_session"}
	errCrossSite     = web.Problem{Status: http.StatusForbidden, Code: "cross_site"}
	errOutOfOrder    = web.Problem{Status: http.StatusConflict, Code: "out_of_order"}
	errNoCookies     = web.Problem{Status: http.StatusConflict, Code: "no_cookies"}
	errGone          = web.Problem{Status: http.StatusNotFound, Code: "gone"}
	errNoFile        = web.Problem{Status: http.StatusUnprocessableEntity, Code: "no_file"}
	errSamePoint     = web.Problem{Status: http.StatusUnprocessableEntity, Code: "same_point"}
	errUnknownLesson = web.Problem{Status: http.StatusUnprocessableEntity, Code: "unknown_lesson"}
	errDiskFull      = web.Problem{Status: http.StatusInsufficientStorage, Code: "disk_full"}
	errRebuilding    = web.Problem{Status: http.StatusServiceUnavailable, Code: "rebuilding", Retry: true, AtOnce: true}
	errFault         = web.Problem{Status: http.StatusInternalServerError, Code: "fault"}
)

// problems says how a student is told of each error of the use cases. Any other
// error is logged, and shown only as a fault.
var problems = map[error]web.Problem{
	echo.ErrNotFound:          errNotFound,
	echo.ErrMethodNotAllowed:  {Status: http.StatusMethodNotAllowed, Code: "method"},
	admission.ErrFull:         {Status: http.StatusServiceUnavailable, Code: "busy", Retry: true},
	admission.ErrTooMany:      {Status: http.StatusTooManyRequests, Code: "busy", Retry: true},
	identity.ErrEnded:         {Status: http.StatusUnauthorized, Code: "session_ended"},
	identity.ErrBadResumeCode: {Status: http.StatusUnprocessableEntity, Code: "bad_resume_code"},
	learning.ErrNotFound:      errNotFound,
	learning.ErrGone:          errGone,
	learning.ErrNoSuchOption:  web.ErrBadRequest,
	learning.ErrOpNotOffered:  web.ErrBadRequest,
	learning.ErrStaleOp:       {Status: http.StatusConflict, Code: "stale_op"},
	learning.ErrNoSuchShare:   {Status: http.StatusNotFound, Code: "no_such_share"},
	learning.ErrAnswerLength:  {Status: http.StatusUnprocessableEntity, Code: "answer_length", Args: []any{"limit", lessons.MaxWrittenAnswer}},
	store.ErrLogChanged:       errGone,
	store.ErrTooManyShares:    {Status: http.StatusUnprocessableEntity, Code: "too_many_shares", Args: []any{"limit", store.MaxShares}},
	store.ErrNoRoom:           {Status: http.StatusInsufficientStorage, Code: "no_room"},
	store.ErrNoRoomInClass:    {Status: http.StatusInsufficientStorage, Code: "no_room_in_class"},
}

// problemOf reports false for a fault.
func problemOf(err error) (web.Problem, bool) {
	if p, ok := errors.AsType[web.Problem](err); ok {
		return p, true
	}
	if unknown, ok := errors.AsType[classroom.UnknownLessonError](err); ok {
		return errUnknownLesson.With("id", unknown.ID), true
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

func (s *Server) handleError(err error, c echo.Context) {
	if session.DiskFull(err) {
		s.workspaces.MakeRoom() // for the student's next try
	}
	if c.Response().Committed || (errors.Is(err, context.Canceled) && c.Request().Context().Err() != nil) {
		return // the client has its reply, or has left
	}
	c.Response().Header().Del(echo.HeaderContentDisposition)
	if err := showError(s.site.Request(c), err); err != nil {
		slog.Debug("writing an error page", "error", err)
	}
}

func showError(r *web.Request, err error) error {
	if refusal, ok := errors.AsType[*sandbox.Refusal](err); ok {
		return web.ShowRefusal(r, refusal)
	}
	if p, known := problemOf(err); known {
		return p.Show(r)
	}
	slog.Error("request failed", "route", r.Route(), "error", err)
	if session.DiskFull(err) {
		return errDiskFull.Show(r)
	}
	return errFault.Show(r)
}

// formProblem words a failure, if there was one, for a form to show. It gives
// back a fault, and any failure of a script's.
func formProblem(r *web.Request, failure error) (status int, shown *ui.Problem, err error) {
	if p, known := problemOf(failure); known && !r.WantsJSON() {
		return p.Status, p.Worded(r.T), nil
	}
	return http.StatusOK, nil, failure
}

// parentPage is the page that a request's path belongs to.
func (s *Server) parentPage(r *web.Request) string {
	path, lesson := r.HTTP().URL.Path, s.course.Lessons().Find(r.Param("lesson"))
	switch {
	case lesson != nil && lessons.Index(lesson.Items(), r.Param("item")) >= 0:
		return learn.PageOf(lesson, r.Param("item")).Path
	case lesson != nil:
		return paths.Lesson(lesson.ID)
	case strings.HasPrefix(path, paths.Lab+"/"):
		return paths.Lab
	case strings.HasPrefix(path, paths.Instructor+"/"):
		return paths.Instructor
	}
	return "/"
}
