package web

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/server/internal/identity"
)

// MultipartSlack allows for a form's boundaries and small fields, so that a
// file of exactly the limit is taken.
const MultipartSlack = 4 << 10

// mostDiscarded is the largest body that is read only to be refused.
const mostDiscarded = 64 << 20

// Received is a body that has arrived, and may not be in memory yet.
type Received struct{ spool *spool }

// Size returns the body's length.
func (b Received) Size() int64 { return b.spool.size }

// Has reports whether any of some short texts is in the body, without holding it in memory.
func (b Received) Has(texts ...string) (bool, error) {
	const overlap = 64
	content, err := b.spool.reader()
	window := make([]byte, overlap+min(b.Size(), strideBytes)+1)
	for n := 0; err == nil; copy(window, window[n:n+overlap]) {
		n, err = io.ReadFull(content, window[overlap:])
		if slices.ContainsFunc(texts, func(text string) bool { return bytes.Contains(window[:overlap+n], []byte(text)) }) {
			return true, nil
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return false, nil
	}
	return false, err
}

// Close discards the body.
func (b Received) Close() error { return b.spool.Close() }

// Receive takes the whole body in before any work starts, so that a slow client
// holds no lock, and one that leaves is noticed. The caller must Close it.
func (r *Request) Receive(limit int64) (Received, error) {
	body := Received{&spool{rule: bodySpool, request: r, memory: new(bytes.Buffer)}}
	if err := r.receive(body.spool, limit); err != nil {
		_ = body.Close() // the first error is the one to tell
		return Received{}, err
	}
	return body, nil
}

func (r *Request) receive(body io.Writer, limit int64) error {
	request := r.HTTP()
	if request.Method != http.MethodPost || request.ContentLength == 0 {
		return nil
	}
	tooLarge := ErrTooLarge.With("limit", sandbox.ByteSize(limit))
	if sentMultipart(request) {
		limit += MultipartSlack
	}
	paced := &pacedBody{ReadCloser: request.Body, response: r.echo.Response(), timeout: r.site.ClientTimeout}
	if request.ContentLength > limit {
		// A browser reads no reply until it has sent everything. Cut off, it would
		// report a broken connection and not the limit.
		if request.ContentLength <= mostDiscarded && r.Header("Expect") == "" {
			_, _ = io.Copy(io.Discard, paced)
		}
		return tooLarge
	}
	_, err := io.Copy(body, http.MaxBytesReader(r.echo.Response().Writer, paced, limit))
	_, over := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil:
		return nil
	case over:
		return tooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return errTooSlow
	case errors.Is(err, paced.err):
		return ErrBadRequest
	}
	_, _ = io.CopyN(io.Discard, paced, limit) // as above, so that the reply is read
	return err
}

func sentMultipart(request *http.Request) bool {
	return strings.HasPrefix(request.Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm)
}

// ParseForm brings a body into memory, as Body and as a form.
func (r *Request) ParseForm(body Received) error {
	defer body.Close()
	request, size := r.HTTP(), body.Size()
	if request.Method != http.MethodPost {
		return nil
	}
	content, err := body.spool.reader()
	if err != nil {
		return err
	}
	if size > 0 {
		r.Body = make([]byte, size)
	}
	if _, err := io.ReadFull(content, r.Body); err != nil {
		return err
	}
	// Wrapped again, or ParseForm would apply a limit of its own.
	request.Body = http.MaxBytesReader(nil, io.NopCloser(bytes.NewReader(r.Body)), size)
	if sentMultipart(request) && request.ParseMultipartForm(size) != nil {
		return ErrBadRequest
	}
	// A script may post a raw file under a form's content type, as curl does,
	// so a body that is not a form is left for the handler to judge.
	_ = request.ParseForm()
	return nil
}

// DropBody frees the body and its files. The form's other values stay.
func (r *Request) DropBody() {
	request := r.HTTP()
	r.Body, request.Body = nil, http.NoBody
	if request.MultipartForm != nil {
		request.MultipartForm.File = nil
	}
}

// Uploaded returns a multipart form's file, or nil if none was chosen.
func (r *Request) Uploaded(field string) []byte {
	file, _, err := r.HTTP().FormFile(field)
	if err != nil {
		return nil
	}
	// The form is in memory, so neither reading nor closing can fail.
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(file)
	return data
}

// Key is the same for a request that is sent twice with one Idempotency-Key or
// "once" field, and random without them. It covers the content too, so that going
// back and editing a form makes a new request.
func (r *Request) Key() string {
	once := r.Header("Idempotency-Key") + r.Value("once")
	if once == "" {
		return identity.NewToken()
	}
	content := r.Body
	if r.HTTP().MultipartForm != nil {
		// The body's boundary differs each time.
		content = append([]byte(r.Form().Encode()), r.Uploaded("file")...)
	}
	return fmt.Sprintf("%.16x", sha256.Sum256(slices.Concat([]byte(once), content)))
}
