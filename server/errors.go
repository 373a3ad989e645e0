package server

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox/workspace"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/paths"
)

func (s *Server) handleError(err error, c echo.Context) {
	if workspace.DiskFull(err) {
		s.workspaces.FreeSpace() // for the student's next try
	}
	if c.Response().Committed || (errors.Is(err, context.Canceled) && c.Request().Context().Err() != nil) {
		return // the client has its reply, or has left
	}
	c.Response().Header().Del(echo.HeaderContentDisposition)
	if err := handlers.ShowError(s.site.Request(c), err); err != nil {
		slog.Debug("writing an error page", "error", err)
	}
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
