package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
)

// multipartSlack is room for a form's boundaries and small fields, so that a
// file of exactly the limit is taken.
const multipartSlack = 4 << 10

// readBody takes the whole body in before any work starts, so that a slow
// client holds no lock.
func (v *visit) readBody(limit int64) error {
	request := v.Request()
	if request.Method != http.MethodPost {
		return nil
	}
	tooLarge := errTooLarge.with("limit", sandbox.ByteSize(limit))
	multipart := strings.HasPrefix(v.header(echo.HeaderContentType), echo.MIMEMultipartForm)
	if multipart {
		limit += multipartSlack
	}
	if request.ContentLength > limit {
		return tooLarge
	}
	expected := request.ContentLength
	if expected < 0 {
		expected = limit
	}
	if expected > 0 {
		// Only a writer that has no connection under it lacks deadlines.
		_ = http.NewResponseController(v.Response()).SetReadDeadline(v.deadlineFor(expected))
	}
	var body bytes.Buffer
	body.Grow(int(min(expected, 4<<10)))
	_, err := body.ReadFrom(http.MaxBytesReader(v.Response().Writer, request.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		return errTooSlow
	} else if err != nil {
		return errBadRequest
	}
	v.body = body.Bytes()
	// Wrapped again, or ParseForm would apply a limit of its own.
	request.Body = http.MaxBytesReader(nil, io.NopCloser(&body), limit)
	if multipart && request.ParseMultipartForm(limit) != nil {
		return errBadRequest
	}
	// A script may post a raw file under a form's content type, as curl does,
	// so a body that is not a form is left for the handler to judge.
	_ = request.ParseForm()
	return nil
}

// uploaded returns a multipart form's file, or nil if none was chosen.
func (v *visit) uploaded(field string) []byte {
	file, _, err := v.Request().FormFile(field)
	if err != nil {
		return nil
	}
	// The form is in memory, so neither reading nor closing can fail.
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(file)
	return data
}

func (v *visit) uploadFingerprint() []byte {
	return append([]byte(v.Request().PostForm.Encode()), v.uploaded("file")...)
}
