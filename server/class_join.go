package server

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"tempano/server/internal/store"
	"tempano/views"
)

var (
	errClassClosed = problem{status: http.StatusForbidden, code: "class_closed"}
	errClassFull   = problem{status: http.StatusConflict, code: "class_full"}
)

func showJoin(v *visit) error {
	form := views.Join{Code: v.Param("code")}
	if form.Code == "" {
		return v.showJoinForm(form, nil)
	}
	class, err := v.findClass(form.Code)
	if err != nil {
		return v.showJoinForm(form, err)
	}
	mine, err := v.store.Memberships(v.ctx(), v.student)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(mine, func(m store.Membership) bool { return m.ClassCode == class.Code }); i >= 0 {
		form.Name, form.Member = mine[i].DisplayName, true
	} else if class.Closed {
		return v.renderJoinForm(form, mine, errClassClosed)
	}
	form.Code, form.ClassName = class.Code, class.Name
	return v.renderJoinForm(form, mine, nil)
}

func join(v *visit) error {
	form := views.Join{Code: cmp.Or(v.Param("code"), v.FormValue("code")), Name: v.FormValue("name")}
	class, err := v.findClass(form.Code)
	if err != nil {
		return v.showJoinForm(form, err)
	}
	name, err := cleanName(form.Name)
	if err != nil {
		form.Code, form.ClassName = class.Code, class.Name
		return v.showJoinForm(form, err)
	}
	if (v.FormValue("ask") != "" || v.Param("code") == "") && v.FormValue("confirmed") == "" && !v.wantsJSON() {
		members, err := v.roster(class)
		if err != nil {
			return err
		}
		named := slices.IndexFunc(members, func(m member) bool { return foldName(m.Name) == foldName(name) })
		inside := slices.ContainsFunc(members, func(m member) bool { return m.student == v.student })
		form.NewName = v.inClass && foldName(v.session.Name) != foldName(name)
		form.Namesake = !form.NewName && !inside && named >= 0
		if form.NewName || form.Namesake {
			form.Code, form.ClassName = class.Code, class.Name
			return v.showJoinForm(form, nil)
		}
	}
	switch err := v.store.Join(v.ctx(), v.student, class.Code, name, v.config.ClassSize); {
	case errors.Is(err, store.ErrNoClass):
		return v.showJoinForm(form, errNoSuchClass)
	case errors.Is(err, store.ErrClassClosed):
		return v.showJoinForm(form, errClassClosed)
	case errors.Is(err, store.ErrClassFull):
		return v.showJoinForm(form, errClassFull.with("limit", v.config.ClassSize))
	case err != nil:
		return err
	case v.wantsJSON():
		return v.JSON(http.StatusOK, map[string]string{"code": class.Code, "name": name})
	case v.htmx():
		if err := v.actAs(v.token); err != nil {
			return err
		}
		return v.fragments(http.StatusOK, views.Region{ID: v.region(), Content: views.Joined(class.Name, name)}, views.OwnerRegion())
	}
	return v.seeOther("/")
}

// showJoinForm shows the form with what was typed, and what was wrong with it.
func (v *visit) showJoinForm(form views.Join, failure error) error {
	mine, err := v.store.Memberships(v.ctx(), v.student)
	if err != nil {
		return err
	}
	return v.renderJoinForm(form, mine, failure)
}

func (v *visit) renderJoinForm(form views.Join, mine []store.Membership, failure error) error {
	status, problem, err := v.formProblem(failure)
	if err != nil {
		return err
	}
	if len(mine) > 0 {
		form.KnownAs = mine[0].DisplayName
	} else if form.HasProgress, err = v.hasProgress(); err != nil {
		return err
	}
	if form.Problem = problem; !v.htmx() {
		return v.render(status, views.JoinPage(form))
	}
	form.Region = v.region()
	return v.fragments(status, views.Region{ID: form.Region, Content: views.JoinForm(form)})
}

// formProblem words a failure, if there was one, for a form to show. It gives
// back a fault, and any failure of a script's.
func (v *visit) formProblem(failure error) (status int, shown *views.Problem, err error) {
	if p, ok := errors.AsType[problem](failure); ok && !v.wantsJSON() {
		return p.status, v.word(p), nil
	}
	return http.StatusOK, nil, failure
}

// myClasses returns the student's classes, for the home page.
func (v *visit) myClasses() ([]views.MyClass, error) {
	memberships, err := v.store.Memberships(v.ctx(), v.student)
	classes := make([]views.MyClass, len(memberships))
	for i, m := range memberships {
		classes[i] = views.MyClass{Code: m.ClassCode, Name: m.ClassName, DisplayName: m.DisplayName, Lessons: v.lessonsAmong(m.Lessons)}
	}
	return classes, err
}
