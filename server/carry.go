package server

import (
	"errors"
	"net/http"
	"regexp"

	"tempano/lessons"
	"tempano/sandbox/session"
	"tempano/views"
)

// Work is carried from a frame to a tab in two requests. The frame posts its
// token, which comes back in a short-lived cookie; the tab's GET then has both
// that and the browser's own session, which a post from inside another site's
// page is not sure to bring. The token is never in a URL.
const (
	carryCookie = "tempano_carry"
	carryLife   = 60 // seconds
	arrivalPath = "/arrive"
)

var (
	errNotCarried = problem{status: http.StatusConflict, code: "not_carried"}
	// A browser would take //host and /\host for another site.
	localPathPattern = regexp.MustCompile(`^/(?:[\w?#-][\w/?#=&%.:+~-]*)?$`)
)

// carrying runs a handler as the student whose token a frame has posted.
func carrying(h handler) handler {
	return func(v *visit) error {
		token := v.Request().PostForm.Get("session")
		if !tokenPattern.MatchString(token) {
			return errBadRequest
		}
		identity, err := v.store.Identify(v.ctx(), hashToken(token))
		if err != nil {
			return err
		}
		v.student, v.inClass = identity.Student, identity.InClass
		return h(v)
	}
}

func carryToPage(v *visit) error { return v.depart(v.FormValue("to")) }

// carryToLab is openInLab for a frame.
func carryToLab(v *visit, p place) error {
	entries, err := read(v, p, (*session.Workspace).Entries)
	if err != nil {
		return err
	}
	if err := v.use(lab.place, func(w *session.Workspace) error { return v.replaceLab(w, lessons.Ops(entries)) }); err != nil {
		return err
	}
	return v.depart(lab.page)
}

func (v *visit) depart(to string) error {
	if !localPathPattern.MatchString(to) {
		return errBadRequest
	}
	v.SetCookie(v.newCookie(carryCookie, v.Request().PostForm.Get("session"), carryLife))
	return v.seeOther(views.WithQuery(arrivalPath, "to", to, "lang", v.t.Language()))
}

// arrive makes this browser the carried student, with the work that it had of
// its own.
func arrive(v *visit) error {
	to, token := v.QueryParam("to"), v.cookie(carryCookie)
	if !localPathPattern.MatchString(to) {
		return errBadRequest
	}
	if !tokenPattern.MatchString(token) {
		return errNotCarried
	}
	carried, err := v.store.Identify(v.ctx(), hashToken(token))
	if err != nil {
		return err
	}
	if carried.Student != v.student {
		if err := v.mergeInto(carried.Student); err != nil {
			return err
		}
	}
	v.SetCookie(v.newCookie(carryCookie, "", -1))
	return v.seeOther(to)
}

func (v *visit) mergeInto(student string) error {
	old := v.student
	// On a shared computer the browser may be a classmate's, whose work stays theirs.
	if apart, err := v.classmates(old, student); err != nil {
		return err
	} else if apart {
		return v.become(student)
	}
	if err := v.store.Merge(v.ctx(), old, student); err != nil {
		return err
	}
	if err := v.workspaces.Forget(v.ctx(), old); err != nil {
		return err
	}
	return v.become(student)
}

// classmates reports whether two students are in one class under different names.
func (v *visit) classmates(a, b string) (bool, error) {
	ofA, errA := v.store.Memberships(v.ctx(), a)
	ofB, errB := v.store.Memberships(v.ctx(), b)
	for _, one := range ofA {
		for _, other := range ofB {
			if one.ClassCode == other.ClassCode && foldName(one.DisplayName) != foldName(other.DisplayName) {
				return true, nil
			}
		}
	}
	return false, errors.Join(errA, errB)
}
