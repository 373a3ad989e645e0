package server

import (
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// peopleRoutes registers the pages of a student's account, of classes and of their staff.
func (s *Server) peopleRoutes(rt router, lab labHandlers) {
	signIn := signInHandlers{s.instructor}
	rt.get("/metrics", signIn.require(func(r *web.Request) error { return r.Delegate(s.Metrics()) }))
	rt.post(paths.Instructor+"/sign-in", signIn.signIn)
	rt.post(paths.Instructor+"/sign-out", signIn.signOut)

	rt.accountRoutes(accountHandlers{s.course, s.classes, s.sessions, s.config.ProgressLife})
	rt.joinRoutes(joinHandlers{s.classes, s.sessions, s.config.ClassSize})
	rt.classRoutes(classHandlers{s.course, s.classes, s.sessions, s.instructor, &liveViews{now: s.config.Now}, lab}, signIn)
}

func (rt router) accountRoutes(h accountHandlers) {
	rt.get("/", h.showHome)
	rt.get(paths.Me, h.showMe)
	rt.post(paths.Me+"/code", h.makeResumeCode)
	rt.post(paths.Me+"/leave", h.leaveClass)
	rt.post(paths.SignOut, h.signOutStudent)
	rt.post(paths.Me+"/end-sessions", h.endOtherSessions)
	rt.post(paths.Me+"/delete", h.deleteMe)
	rt.get(paths.Resume, h.showResume)
	rt.post(paths.Resume, h.resume)
}
