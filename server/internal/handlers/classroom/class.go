package classroom

import (
	"tempano/server/domain"
	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

type classHandlers struct {
	course     *learning.Course
	classes    *classroom.Classes
	instructor *identity.Instructor
	live       *liveViews
}

// member is a student of the class that a route names.
type member struct {
	domain.Member
	access
}

// member finds the student that the route names.
func (h classHandlers) member(r *web.Request, a access) (member, error) {
	found, err := h.classes.Member(r.Context(), a.class, handlers.IDParam(r, "member"))
	return member{found, a}, err
}

// classView adds what pages need to a stored class.
func (h classHandlers) classView(r *web.Request, class domain.Class) classview.Class {
	return classview.Class{
		Code: class.Code, Name: class.Name, Closed: class.Closed, Size: class.Size, AsksID: class.AsksID, FromPlatform: class.FromPlatform,
		Lessons: h.classes.Lessons(class), Link: r.AbsoluteURL(paths.Join(class.Code)),
	}
}

// classViewFor is classView without the controls that a person may not use.
func (h classHandlers) classViewFor(r *web.Request, a access) classview.Class {
	view := h.classView(r, a.class)
	view.ReadOnly = !domain.May(a.who, domain.Manage, a.class.Code)
	return view
}
