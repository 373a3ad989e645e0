package server

import (
	"tempano/server/internal/classroom"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// peopleRoutes registers the pages of a student's account, of classes and of their staff.
func (s *Server) peopleRoutes(rt router, lab labHandlers) {
	rt.accountRoutes(accountHandlers{s.course, s.classes, s.sessions, s.config.ProgressLife})
	rt.joinRoutes(joinHandlers{s.classes, s.sessions, s.config.ClassSize})

	signIn := signInHandlers{s.instructor}
	rt.post(paths.Instructor+"/sign-in", signIn.signIn)
	rt.post(paths.Instructor+"/sign-out", signIn.signOut)

	staff := staffRouter{rt, signIn, s.classes}
	rt.get("/metrics", staff.guard(classroom.RunServer, func(r *web.Request, _ access) error { return r.Delegate(s.Metrics()) }))
	class := classHandlers{s.course, s.classes, s.instructor, &liveViews{now: s.config.Now}, lab}
	staff.classRoutes(class)
	staff.rosterRoutes(rosterHandlers{class, s.classes}, s.config.UploadBytes)
	staff.gradebookRoutes(gradebookHandlers{class, classroom.NewGradebook(s.store, s.course), s.config.Now})
	staff.staffRoutes(staffHandlers{class, classroom.NewTeam(s.store), s.instructor})
}

func (rt router) accountRoutes(h accountHandlers) {
	rt.get("/", h.showHome)
	rt.get(paths.Me, h.showMe)
	rt.post(paths.Me+"/code", h.makeResumeCode)
	rt.post(paths.Me+"/leave", h.leaveClass)
	rt.post(paths.Me+"/removals", h.acknowledgeRemovals)
	rt.post(paths.SignOut, h.signOutStudent)
	rt.post(paths.Me+"/end-sessions", h.endOtherSessions)
	rt.post(paths.Me+"/delete", h.deleteMe)
	rt.get(paths.Resume, h.showResume)
	rt.post(paths.Resume, h.resume)
}
