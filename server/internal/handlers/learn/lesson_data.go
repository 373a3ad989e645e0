package learn

import (
	"mime"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
)

// downloadLessonData sends a CSV that the lesson's code reads.
func downloadLessonData(r *web.Request, study *learning.Study) error {
	file, found := study.Lesson.DataFile(r.Query("name"))
	if !found {
		return handlers.ErrNotFound
	}
	r.ReplyHeader().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	return r.Send(http.StatusOK, "text/csv; charset=utf-8", file.CSV())
}
