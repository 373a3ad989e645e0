package server

import (
	"net/http"

	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
)

func (h accountHandlers) showHome(r *web.Request) error {
	progress, err := h.course.Progress(r.Context(), r.Session.Student)
	if err != nil {
		return err
	}
	classes, err := h.myClasses(r)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, views.HomePage(views.Home{Module: h.course.Lessons(), Progress: progress, Classes: classes}))
}

func (h accountHandlers) myClasses(r *web.Request) ([]classview.MyClass, error) {
	memberships, err := h.classes.Memberships(r.Context(), r.Session.Student)
	classes := make([]classview.MyClass, len(memberships))
	for i, m := range memberships {
		classes[i] = classview.MyClass{Code: m.ClassCode, Name: m.ClassName, DisplayName: m.DisplayName, Lessons: h.course.LessonsAmong(m.Lessons)}
	}
	return classes, err
}
