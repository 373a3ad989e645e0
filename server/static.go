package server

import (
	"github.com/labstack/echo/v4"

	"tempano/server/internal/handlers"
	"tempano/static"
)

func serveStatic(c echo.Context) error {
	if !static.Has(c.Request().URL.Path) {
		return handlers.ErrNotFound
	}
	static.Handler().ServeHTTP(c.Response(), c.Request())
	return nil
}

// serveEmbedScript is cached, so it identifies nobody and sets no cookie.
func serveEmbedScript(c echo.Context) error {
	// For hosts that load scripts as modules, or with crossorigin.
	c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
	static.Serve(c.Response(), c.Request(), "js/embed.js")
	return nil
}
