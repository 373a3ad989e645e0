package account

import (
	"net/http"
	"time"

	"github.com/a-h/templ"

	"tempano/server/internal/classroom"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	classview "tempano/views/classroom"
	"tempano/views/paths"
	"tempano/views/ui"
)

type accountHandlers struct {
	course       *learning.Course
	classes      *classroom.Classes
	sessions     *identity.Sessions
	progressLife time.Duration
}

func (h accountHandlers) showMe(r *web.Request) error {
	classes, err := h.myClasses(r)
	if err != nil {
		return err
	}
	me := views.Me{Life: h.progressLife, Deleted: r.HasQuery("deleted"), Ended: r.HasQuery("ended"), Classes: classes}
	return r.Render(http.StatusOK, views.MePage(me))
}

func (h accountHandlers) leaveClass(r *web.Request) error {
	if err := h.classes.Leave(r.Context(), r.Session.Student, r.Value("code")); err != nil {
		return err
	}
	return r.SeeOther(paths.Me)
}

func (h accountHandlers) acknowledgeRemovals(r *web.Request) error {
	if err := h.classes.AcknowledgeRemovals(r.Context(), r.Session.Student); err != nil {
		return err
	}
	if r.HTMX() {
		return r.Fragments(http.StatusOK, ui.Region{ID: classview.RemovalsRegion, Content: templ.NopComponent})
	}
	return r.SeeOther("/")
}

// signOutStudent leaves a shared browser to the next student, and deletes
// nothing. A frame makes its own token, so it is only told to make another.
func (h accountHandlers) signOutStudent(r *web.Request) error {
	token, err := h.sessions.SignOut(r.Context(), r.Session)
	if err != nil {
		return err
	}
	if r.Framed() {
		r.ReplyHeader().Set(handlers.SignedOutHeader, "true")
		return r.NoContent()
	}
	r.Remember(handlers.SessionCookie, token)
	if next := r.Value("next"); handlers.IsLocalPath(next) {
		return r.SeeOther(next)
	}
	return r.SeeOther("/")
}

func (h accountHandlers) deleteMe(r *web.Request) error {
	if err := h.sessions.Erase(r.Context(), r.Session); err != nil {
		return err
	}
	r.Remember(handlers.SessionCookie, identity.NewToken())
	return r.SeeOther(paths.WithQuery(paths.Me, "deleted", true))
}

func (h accountHandlers) endOtherSessions(r *web.Request) error {
	if err := h.sessions.EndOthers(r.Context(), r.Session); err != nil {
		return err
	}
	return r.SeeOther(paths.WithQuery(paths.Me, "ended", true))
}
