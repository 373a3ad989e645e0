package handlers

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/identity"
	"tempano/server/internal/web"
	"tempano/views/ui"
)

// ShowProgress tells how far a student's slow request has come. It does not wait
// at the gate, where that request has their turn.
func (e Entrance) ShowProgress(c echo.Context) error {
	r := e.Site.Request(c)
	// It gives out no session, which would race with the one that the request gets.
	token := cmp.Or(r.Header(web.SessionHeader), r.Cookie(SessionCookie))
	if !identity.ValidToken(token) {
		return r.NoContent()
	}
	if err := ActAs(r, e.Sessions, token); err != nil {
		return err
	}
	progress := e.Gate.Progress(r.Session.Student)
	if progress.Total <= 1 {
		return r.NoContent()
	}
	return r.Render(http.StatusOK, ui.ProgressNotice(progress))
}
