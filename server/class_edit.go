package server

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"tempano/server/internal/store"
	"tempano/views"
)

var (
	errNoLessons     = problem{status: http.StatusUnprocessableEntity, code: "no_lessons"}
	errUnknownLesson = problem{status: http.StatusUnprocessableEntity, code: "unknown_lesson"}
)

func showClasses(v *visit) error {
	return v.showClassList(views.ClassForm{Lessons: v.lessonIDs()}, nil)
}

func (v *visit) lessonIDs() (ids []string) {
	for _, lesson := range *v.module.Load() {
		ids = append(ids, lesson.ID)
	}
	return ids
}

func (v *visit) showClassList(form views.ClassForm, failure error) error {
	stored, err := v.store.Classes(v.ctx())
	if err != nil {
		return err
	}
	classes := make([]views.Class, len(stored))
	for i, class := range stored {
		classes[i] = v.classView(class)
	}
	return v.showClassForm(form, failure, func(form views.ClassForm) templ.Component {
		return views.ClassesPage(classes, form, v.key.short())
	})
}

func (v *visit) showClassForm(form views.ClassForm, failure error, page func(views.ClassForm) templ.Component) error {
	status, problem, err := v.formProblem(failure)
	if err != nil {
		return err
	}
	form.Module, form.Problem = *v.module.Load(), problem
	return v.render(status, page(form))
}

// readClassForm uses otherwise when a script names no lesson. A browser's form
// says "picked", so that ticking none is noticed.
func (v *visit) readClassForm(otherwise []string) (views.ClassForm, error) {
	values := v.Request().PostForm
	form := views.ClassForm{Name: values.Get("name"), Lessons: values["lesson"]}
	if len(form.Lessons) == 0 && !values.Has("picked") {
		form.Lessons = otherwise
	}
	name, err := cleanName(form.Name)
	if err != nil {
		return form, err
	}
	if form.Name = name; len(form.Lessons) == 0 {
		return form, errNoLessons
	}
	for _, id := range form.Lessons {
		if v.module.Load().Find(id) == nil {
			return form, errUnknownLesson.with("id", id)
		}
	}
	return form, nil
}

func createClass(v *visit) error {
	form, err := v.readClassForm(v.lessonIDs())
	if err != nil {
		return v.showClassList(form, err)
	}
	code, err := v.store.CreateClass(v.ctx(), form.Name, form.Lessons)
	if err != nil {
		return err
	}
	if !v.wantsJSON() {
		return v.seeOther(views.ClassPath(code))
	}
	return v.JSON(http.StatusOK, map[string]any{
		"code": code, "name": form.Name, "lessons": form.Lessons, "url": v.absoluteURL(views.JoinPath(code)),
	})
}

func showSettings(v *visit, class store.Class) error {
	return v.showSettingsForm(class, views.ClassForm{Name: class.Name, Lessons: class.Lessons}, nil)
}

func (v *visit) showSettingsForm(class store.Class, form views.ClassForm, failure error) error {
	return v.showClassForm(form, failure, func(form views.ClassForm) templ.Component {
		return views.ClassSettingsPage(v.classView(class), form)
	})
}

func editClass(v *visit, class store.Class) error {
	form, err := v.readClassForm(class.Lessons)
	if err != nil {
		return v.showSettingsForm(class, form, err)
	}
	if err := v.store.EditClass(v.ctx(), class.Code, form.Name, form.Lessons); err != nil {
		return err
	}
	return v.seeOther(views.ClassPath(class.Code))
}

func setClosed(closed bool) func(*visit, store.Class) error {
	return func(v *visit, class store.Class) error {
		if err := v.store.SetClosed(v.ctx(), class.Code, closed); err != nil {
			return err
		}
		return v.seeOther(views.ClassPath(class.Code))
	}
}

func confirmDeleteClass(v *visit, class store.Class) error {
	students, err := v.store.OnlyIn(v.ctx(), class.Code)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, views.DeleteClassPage(v.classView(class), len(students)))
}

// deleteClass deletes the class last, so that it can be asked again after a
// failure part-way.
func deleteClass(v *visit, class store.Class) error {
	if err := v.store.SetClosed(v.ctx(), class.Code, true); err != nil {
		return err
	}
	students, err := v.store.OnlyIn(v.ctx(), class.Code)
	if err != nil {
		return err
	}
	if err := v.sessions.Delete(v.ctx(), students...); err != nil {
		return err
	}
	if err := errors.Join(v.store.DeleteClass(v.ctx(), class.Code), v.store.Scrub(v.ctx())); err != nil {
		return err
	}
	return v.seeOther(views.InstructorPath)
}
