package server

import (
	"errors"
	"net/http"
	"slices"

	"tempano/lessons"
	"tempano/server/internal/store"
	"tempano/views"
)

var errNoSuchClass = problem{status: http.StatusNotFound, code: "no_such_class"}

func (r router) classRoutes() {
	for _, path := range []string{"/join", "/join/:code"} {
		r.get(path, showJoin)
		r.post(path, join)
	}

	r.post("/instructor/sign-in", signIn)
	r.post("/instructor/sign-out", signOut)
	get := func(path string, h handler) { r.get(views.InstructorPath+path, asInstructor(h)) }
	post := func(path string, h handler) { r.post(views.InstructorPath+path, asInstructor(h)) }
	get("", showClasses)
	post("/classes", createClass)

	const class = "/classes/:code"
	get(class, with(routeClass, showClass))
	get(class+"/live", pollClass)
	get(class+"/predictions", with(routeClass, projectPrediction))
	get(class+"/invitation", with(routeClass, projectInvitation))
	get(class+"/qr.png", with(routeClass, drawQR))
	get(class+"/progress.csv", with(routeClass, downloadProgress))
	get(class+"/settings", with(routeClass, showSettings))
	post(class+"/settings", with(routeClass, editClass))
	post(class+"/close", with(routeClass, setClosed(true)))
	post(class+"/reopen", with(routeClass, setClosed(false)))
	get(class+"/delete", with(routeClass, confirmDeleteClass))
	post(class+"/delete", with(routeClass, deleteClass))

	const member = class + "/members/:member"
	get(member, with(routeMember, showMember))
	post(member+"/open-in-lab", with(routeMember, copyMemberLog))
	post(member+"/resume-code", with(routeMember, giveResumeCode))
	post(member+"/end-sessions", with(routeMember, endMemberSessions))
	post(member+"/remove", with(routeMember, removeMember))
}

func routeClass(v *visit) (store.Class, error) { return v.findClass(v.Param("code")) }

func (v *visit) findClass(code string) (store.Class, error) {
	class, err := v.store.Class(v.ctx(), code)
	if errors.Is(err, store.ErrNoClass) {
		return class, errNoSuchClass
	}
	return class, err
}

// classView adds what pages need to a stored class.
func (v *visit) classView(class store.Class) views.Class {
	return views.Class{
		Code: class.Code, Name: class.Name, Closed: class.Closed, Size: class.Size,
		Lessons: v.lessonsAmong(class.Lessons), Link: v.absoluteURL(views.JoinPath(class.Code)),
	}
}

// lessonsAmong returns, in the module's order, those of the lessons that are
// still served.
func (v *visit) lessonsAmong(ids []string) lessons.Module {
	return slices.DeleteFunc(slices.Clone(*v.module.Load()), func(l *lessons.Lesson) bool { return !slices.Contains(ids, l.ID) })
}
