package server

import (
	"tempano/server/internal/classroom"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

type classHandlers struct {
	course     *learning.Course
	classes    *classroom.Classes
	sessions   *identity.Sessions
	instructor *identity.Instructor
	live       *liveViews
	lab        labHandlers
}

func (rt router) joinRoutes(h joinHandlers) {
	for _, path := range []string{"/join", "/join/:code"} {
		rt.get(path, h.showJoin)
		rt.post(path, h.join)
	}
}

func (rt router) classRoutes(h classHandlers, signIn signInHandlers) {
	get := func(path string, next handler) { rt.get(paths.Instructor+path, signIn.require(next)) }
	post := func(path string, next handler) { rt.post(paths.Instructor+path, signIn.require(next)) }
	get("", h.showClasses)
	post("/classes", h.createClass)

	const class = "/classes/:code"
	get(class, with(h.class, h.showClass))
	get(class+"/live", h.pollClass)
	get(class+"/predictions", with(h.class, h.projectPrediction))
	get(class+"/invitation", with(h.class, h.projectInvitation))
	get(class+"/qr.png", with(h.class, h.drawQR))
	get(class+"/progress.csv", with(h.class, h.downloadProgress))
	get(class+"/settings", with(h.class, h.showSettings))
	post(class+"/settings", with(h.class, h.editClass))
	post(class+"/close", with(h.class, h.setClosed(true)))
	post(class+"/reopen", with(h.class, h.setClosed(false)))
	get(class+"/delete", with(h.class, h.confirmDeleteClass))
	post(class+"/delete", with(h.class, h.deleteClass))

	const member = class + "/members/:member"
	get(member, with(h.member, h.showMember))
	post(member+"/open-in-lab", with(h.member, h.copyMemberLog))
	post(member+"/resume-code", with(h.member, h.giveResumeCode))
	post(member+"/end-sessions", with(h.member, h.endMemberSessions))
	post(member+"/remove", with(h.member, h.removeMember))
}

// class finds the class that the route names.
func (h classHandlers) class(r *web.Request) (store.Class, error) {
	return h.classes.Find(r.Context(), r.Param("code"))
}

// classView adds what pages need to a stored class.
func (h classHandlers) classView(r *web.Request, class store.Class) classview.Class {
	return classview.Class{
		Code: class.Code, Name: class.Name, Closed: class.Closed, Size: class.Size,
		Lessons: h.classes.Lessons(class), Link: r.AbsoluteURL(paths.Join(class.Code)),
	}
}
