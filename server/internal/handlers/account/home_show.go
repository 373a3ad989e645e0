package account

import (
	"log/slog"
	"net/http"

	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/evidence"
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
	homework, err := h.course.Homework(r.Context(), r.Session.Student, "")
	if err != nil {
		return err
	}
	home := views.Home{Module: h.course.Lessons(), Progress: progress, Classes: classes, Example: h.example(r)}
	home.Homework = classview.HomeHomework(homework)
	return r.Render(http.StatusOK, views.HomePage(home))
}

// example is nil if it cannot be made, since the home page is of use without it.
func (h accountHandlers) example(r *web.Request) *evidence.Evidence {
	result, err := h.course.Example(r.Context())
	if err != nil {
		slog.Warn("the home page has no picture", "error", err)
	}
	if result == nil {
		return nil
	}
	return &evidence.Evidence{Comparison: result.Comparison}
}

func (h accountHandlers) myClasses(r *web.Request) ([]classview.MyClass, error) {
	memberships, err := h.classes.Memberships(r.Context(), r.Session.Student)
	classes := make([]classview.MyClass, len(memberships))
	for i, m := range memberships {
		classes[i] = classview.MyClass{Code: m.ClassCode, Name: m.ClassName, DisplayName: m.DisplayName, Lessons: h.course.LessonsAmong(m.Lessons), FromPlatform: m.FromPlatform}
	}
	return classes, err
}
