// Package account handles the home page, and a student's own data and sessions.
package account

import (
	"time"

	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/views/paths"
)

// Services are what the handlers work with.
type Services struct {
	Course       *learning.Course
	Classes      *classroom.Classes
	Sessions     *identity.Sessions
	ProgressLife time.Duration
}

// Register adds the package's routes.
func Register(rt handlers.Router, s Services) {
	h := accountHandlers{s.Course, s.Classes, s.Sessions, s.ProgressLife}
	rt.Reserving(handlers.ForLessons).Get("/", h.showHome)
	rt.Get(paths.Me, h.showMe)
	rt.Post(paths.Me+"/code", h.makeResumeCode)
	rt.Post(paths.Me+"/leave", h.leaveClass)
	rt.Post(paths.Me+"/removals", h.acknowledgeRemovals)
	rt.Post(paths.SignOut, h.signOutStudent)
	rt.Post(paths.Me+"/end-sessions", h.endOtherSessions)
	rt.Post(paths.Me+"/delete", h.deleteMe)
	rt.Get(paths.Resume, h.showResume)
	rt.Post(paths.Resume, h.resume)
}
