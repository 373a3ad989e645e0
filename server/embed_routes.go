package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/static"
	"tempano/views"
)

func (r router) embedRoutes() {
	r.get(views.EmbedPath, showEmbedder)
	r.get(views.EmbedPath+views.LabPath, embedLab)
	r.get(views.EmbedPath+"/:lesson", embedLesson)
	r.get(views.EmbedPath+"/:lesson/:item", embedLesson)
	r.post(views.CarryPath, carrying(carryToPage))
	r.get(views.ArrivalPath, arrive)
	r.post(views.ArrivalPath, arrive)
	r.Match([]string{http.MethodGet, http.MethodHead}, views.EmbedScriptPath, serveEmbedScript)
}

// serveEmbedScript takes no visit: it is cached, so it must set no cookie.
func serveEmbedScript(c echo.Context) error {
	// For hosts that load scripts as modules, or with crossorigin.
	c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
	static.Serve(c.Response(), c.Request(), "js/embed.js")
	return nil
}
