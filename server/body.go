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

// mostDiscarded is the largest body that is read only to be refused.
const mostDiscarded = 64 << 20

// readBody takes the whole body in before any work starts, so that a slow
// client holds no lock.
func (v *visit) readBody(limit int64) error {
	request := v.Request()
	if request.Method != http.MethodPost || request.ContentLength == 0 {
		return nil
	}
	tooLarge := errTooLarge.with("limit", sandbox.ByteSize(limit))
	if v.sentMultipart() {
		limit += multipartSlack
	}
	paced := &pacedBody{ReadCloser: request.Body, visit: v}
	if request.ContentLength > limit {
		// A browser reads no reply until it has sent everything. Cut off, it would
		// report a broken connection and not the limit.
		if request.ContentLength <= mostDiscarded && v.header("Expect") == "" {
			_, _ = io.Copy(io.Discard, paced)
		}
		return tooLarge
	}
	// Grown as it arrives, since a length costs nothing to claim.
	body, err := io.ReadAll(http.MaxBytesReader(v.Response().Writer, paced, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge
	} else if errors.Is(err, os.ErrDeadlineExceeded) {
		return errTooSlow
	} else if err != nil {
		return errBadRequest
	}
	v.body = body
	return nil
}

func (v *visit) sentMultipart() bool {
	return strings.HasPrefix(v.header(echo.HeaderContentType), echo.MIMEMultipartForm)
}

func (v *visit) parseForm() error {
	request, size := v.Request(), int64(len(v.body))
	if request.Method != http.MethodPost {
		return nil
	}
	// Wrapped again, or ParseForm would apply a limit of its own.
	request.Body = http.MaxBytesReader(nil, io.NopCloser(bytes.NewReader(v.body)), size)
	if v.sentMultipart() && request.ParseMultipartForm(size) != nil {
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
