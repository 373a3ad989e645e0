package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/views/ui"
)

// showProgress tells how far a student's slow request has come. It does not wait
// at the gate, where that request has their turn.
func (e entrance) showProgress(c echo.Context) error {
	r := e.site.Request(c)
	if err := e.identify(r); err != nil {
		return err
	}
	progress := e.gate.Progress(r.Session.Student)
	if progress.Total <= 1 {
		return r.NoContent()
	}
	return r.Render(http.StatusOK, ui.ProgressNotice(progress))
}
