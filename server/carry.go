package server

import (
	"errors"
	"net/http"
	"regexp"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/views"
)

// Work is carried from a frame to a tab in two requests. The frame posts its
// token, which comes back in a short-lived cookie; the tab's GET then has both
// that and the browser's own session, which a post from inside another site's
// page is not sure to bring. The token is never in a URL.
const (
	carryCookie = "tempano_carry"
	carryLife   = 600 // seconds; the person may have a question to answer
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
		if !identity.ValidToken(token) {
			return errBadRequest
		}
		if err := v.actAs(token); errors.Is(err, identity.ErrEnded) {
			return errSessionEnded
		} else if err != nil {
			return err
		}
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
	err = v.use(lab.place, func(w *session.Workspace) error { return v.replaceLab(w, sandbox.NewLog(entries).Ops, 0) })
	if p, ok := errors.AsType[problem](err); ok && p.code == errSavedLabsFull.code {
		return v.depart(views.WithQuery(views.SavedLabsPath, "full", true))
	}
	if err != nil {
		return err
	}
	return v.depart(lab.page)
}

func (v *visit) depart(to string) error {
	if !localPathPattern.MatchString(to) {
		return errBadRequest
	}
	v.SetCookie(v.newCookie(carryCookie, v.Request().PostForm.Get("session"), carryLife))
	return v.seeOther(views.WithQuery(views.ArrivalPath, "to", to, "lang", v.t.Language()))
}

// arrive makes this browser the carried student, or asks whose its own work is.
func arrive(v *visit) error {
	to, token := v.FormValue("to"), v.cookie(carryCookie)
	if !localPathPattern.MatchString(to) {
		return errBadRequest
	}
	if !identity.ValidToken(token) {
		return errNotCarried
	}
	frame, err := v.sessions.Identify(v.ctx(), token)
	if errors.Is(err, identity.ErrEnded) {
		return errSessionEnded
	} else if err != nil {
		return err
	}
	choice := identity.Choice(v.Request().PostForm.Get("choice"))
	if choice != "" && v.FormValue("frame") != frame.Fingerprint() {
		return errOtherSession
	}
	if choice != "browser" {
		arrival, err := v.sessions.HandOff(v.ctx(), v.session, frame, choice)
		if err != nil {
			return err
		}
		if arrival.Ask {
			record := func(r identity.Record, fingerprint string) views.Record {
				return views.Record{Owner: views.Owner{Name: r.Name, Label: r.Label, Fingerprint: fingerprint}, Done: r.Done, Labs: r.Labs}
			}
			return v.render(http.StatusOK, views.ArrivalPage(views.Arrival{Browser: record(arrival.Browser, ""), Frame: record(arrival.Frame, frame.Fingerprint()), To: to}))
		}
		if arrival.Token != "" {
			v.setCookie(sessionCookie, arrival.Token)
		}
	}
	v.SetCookie(v.newCookie(carryCookie, "", -1))
	return v.seeOther(to)
}
