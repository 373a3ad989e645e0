package classroom

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	classview "tempano/views/classroom"
	"tempano/views/paths"
)

func (h classHandlers) showClasses(r *web.Request, a access) error {
	return h.showClassList(r, a.who, classview.ClassForm{Lessons: h.lessonIDs()}, nil)
}

func (h classHandlers) lessonIDs() (ids []string) {
	for _, lesson := range h.course.Lessons() {
		ids = append(ids, lesson.ID)
	}
	return ids
}

func (h classHandlers) showClassList(r *web.Request, who domain.Staff, form classview.ClassForm, failure error) error {
	stored, err := h.classes.All(r.Context(), who)
	if err != nil {
		return err
	}
	classes := make([]classview.Class, len(stored))
	for i, class := range stored {
		classes[i] = h.classView(r, class)
	}
	form.Once = identity.NewToken()
	form.Viewer = classview.Viewer{
		Name: who.Name, CannotCreate: !domain.May(who, domain.CreateClass, ""), RunsServer: domain.May(who, domain.RunServer, ""),
	}
	return h.showClassForm(r, form, failure, func(form classview.ClassForm) templ.Component {
		return classview.ClassesPage(classes, form)
	})
}

func (h classHandlers) showClassForm(r *web.Request, form classview.ClassForm, failure error, page func(classview.ClassForm) templ.Component) error {
	status, problem, err := handlers.FormProblem(r, failure)
	if err != nil {
		return err
	}
	form.Module, form.Problem = h.course.Lessons(), problem
	return r.Render(status, page(form))
}

// readClassForm keeps what a script does not name from otherwise. A browser's form
// says "picked", so that ticking nothing is noticed.
func readClassForm(values url.Values, otherwise domain.Class) classview.ClassForm {
	form := classview.ClassForm{Name: values.Get("name"), Lessons: values["lesson"], AsksID: values.Get("ask_id") == "true"}
	if values.Has("picked") {
		return form
	}
	if len(form.Lessons) == 0 {
		form.Lessons = otherwise.Lessons
	}
	if !values.Has("ask_id") {
		form.AsksID = otherwise.AsksID
	}
	return form
}

func (h classHandlers) createClass(r *web.Request, a access) error {
	form := readClassForm(r.Form(), domain.Class{Lessons: h.lessonIDs()})
	class, err := h.classes.Create(r.Context(), a.who, domain.Class{Name: form.Name, Lessons: form.Lessons, AsksID: form.AsksID}, r.Key())
	if err != nil {
		return h.showClassList(r, a.who, form, err)
	}
	code := class.Code
	if !r.WantsJSON() {
		return r.SeeOther(paths.Class(code))
	}
	return r.JSON(http.StatusOK, map[string]any{
		"code": code, "name": class.Name, "lessons": form.Lessons, "url": r.AbsoluteURL(paths.Join(code)),
	})
}

func (h classHandlers) showSettings(r *web.Request, class domain.Class) error {
	return h.showSettingsForm(r, class, classview.ClassForm{Name: class.Name, Lessons: class.Lessons, AsksID: class.AsksID}, nil)
}

func (h classHandlers) showSettingsForm(r *web.Request, class domain.Class, form classview.ClassForm, failure error) error {
	form.FromPlatform = class.FromPlatform
	return h.showClassForm(r, form, failure, func(form classview.ClassForm) templ.Component {
		return classview.ClassSettingsPage(h.classView(r, class), form)
	})
}

func (h classHandlers) editClass(r *web.Request, class domain.Class) error {
	values, err := reconcile(r.Form(), h.classView(r, class).SettingsForm())
	form := readClassForm(values, class)
	if err != nil {
		return h.showSettingsForm(r, class, form, err)
	}
	edited := domain.Class{Code: class.Code, Name: form.Name, Lessons: form.Lessons, AsksID: form.AsksID}
	if err := h.classes.Edit(r.Context(), edited); err != nil {
		return h.showSettingsForm(r, class, form, err)
	}
	return r.SeeOther(paths.Class(class.Code))
}

func (h classHandlers) setClosed(closed bool) func(*web.Request, domain.Class) error {
	return func(r *web.Request, class domain.Class) error {
		if err := h.classes.SetClosed(r.Context(), class, closed); err != nil {
			return err
		}
		return r.SeeOther(paths.Class(class.Code))
	}
}

func (h classHandlers) confirmDeleteClass(r *web.Request, class domain.Class) error {
	students, err := h.classes.OnlyIn(r.Context(), class)
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, classview.DeleteClassPage(h.classView(r, class), len(students)))
}

func (h classHandlers) deleteClass(r *web.Request, class domain.Class) error {
	if err := h.classes.Delete(r.Context(), class); err != nil {
		return err
	}
	return r.SeeOther(paths.Instructor)
}
