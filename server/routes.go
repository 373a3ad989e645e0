package server

import (
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/account"
	"tempano/server/internal/handlers/catalog"
	classpages "tempano/server/internal/handlers/classroom"
	"tempano/server/internal/handlers/learn"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/handlers/platform"

	"github.com/labstack/echo/v4"

	"tempano/views/paths"
)

// routes gives each group of handlers its dependencies, and registers it.
func (s *Server) routes() handlers.Router {
	entrance := handlers.Entrance{Site: s.site, Sessions: s.sessions, Gate: s.gate, Store: s.store, WatchOp: s.config.WatchOp}
	rt := handlers.Router{Echo: echo.New(), Entrance: entrance, BodyBytes: s.config.BodyBytes, Estimate: handlers.ForAnyWork}
	rt.HTTPErrorHandler = s.handleError
	rt.Use(s.observe, recoverPanics, s.protect)

	rt.Match(handlers.ReadMethods, "/static/*", serveStatic)
	rt.Match(handlers.ReadMethods, paths.EmbedScript, serveEmbedScript)
	rt.Match(handlers.ReadMethods, "/healthz", alive)
	rt.Match(handlers.ReadMethods, "/readyz", s.ready)
	rt.Match(handlers.ReadMethods, "/me/progress", entrance.ShowProgress)

	account.Register(rt, account.Services{Course: s.course, Classes: s.classes, Sessions: s.sessions, ProgressLife: s.config.ProgressLife})
	uploads := observe.Uploads{Store: s.uploads, Limits: s.config.observeLimits(), ZipBytes: s.config.Limits.WarehouseBytes}
	uploads.Register(rt)
	if !s.config.NoCatalog {
		catalog.Register(rt, catalog.Services{Catalogs: s.catalogs, Course: s.course, Limits: s.config.observeLimits()})
	}
	learn.Register(rt, learn.Services{
		Course: s.course, Sessions: s.sessions, Instructor: s.instructor, Limits: s.config.Limits, UploadBytes: s.config.UploadBytes, Now: s.config.Now,
		Uploads: uploads,
	})
	classpages.Register(rt, classpages.Services{
		Course: s.course, Classes: s.classes, Gradebook: classroom.NewGradebook(s.store, s.course), Team: classroom.NewTeam(s.store),
		Sessions: s.sessions, Instructor: s.instructor, Tool: s.tool, Metrics: s.Metrics(),
		ClassSize: s.config.ClassSize, UploadBytes: s.config.UploadBytes, Now: s.config.Now,
	})
	platform.Register(rt, platform.Services{Tool: s.tool, Course: s.course, Sessions: s.sessions, Instructor: s.instructor, ClassSize: s.config.ClassSize})
	return rt
}
