package learn

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/learning"
)

// imagePolicy is for an SVG that is opened in a tab of its own, where it is a
// document: it runs no script, loads nothing, and does not have the site's origin.
const imagePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; frame-ancestors 'none'; sandbox"

// serveImage is cached, so it identifies nobody and sets no cookie.
func serveImage(course *learning.Course) echo.HandlerFunc {
	return func(c echo.Context) error {
		image, err := course.Image(c.Request().Context(), c.Param("lesson"), c.Param("revision"), c.Param("name"))
		if err != nil {
			return err
		}
		c.Response().Header().Set("Content-Security-Policy", imagePolicy)
		c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		return c.Blob(http.StatusOK, image.ContentType, image.Data)
	}
}
