package web

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

// strideBytes is how much a client must send or take in each ClientTimeout. A
// slow phone then has all the time that it needs, and a stalled client has none.
//
// Setting a deadline fails only with no connection under the writer, so this
// file ignores those errors.
const strideBytes = 64 << 10

// pacedBody renews the read deadline at each stride.
type pacedBody struct {
	io.ReadCloser
	response http.ResponseWriter
	timeout  time.Duration
	left     int
	// err tells a client's failure from one of whatever the body is copied to.
	err error
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	if b.left <= 0 {
		_ = http.NewResponseController(b.response).SetReadDeadline(time.Now().Add(b.timeout))
		b.left = strideBytes
	}
	n, err := b.ReadCloser.Read(buffer)
	b.left, b.err = b.left-n, err
	return n, err
}

var replyBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Stream sends what write writes, however large. It is spooled first, so a fault
// is never half a reply, and the request holds nothing else while its client reads.
func (r *Request) Stream(status int, contentType string, write func(io.Writer) error) error {
	buffer, _ := replyBuffers.Get().(*bytes.Buffer)
	defer replyBuffers.Put(buffer)
	buffer.Reset()
	reply := &spool{rule: replySpool, request: r, memory: buffer}
	defer reply.Close()
	if err := write(reply); err != nil {
		return err
	}
	content, err := reply.reader()
	if err != nil {
		return err
	}
	r.finish()
	response := r.echo.Response()
	response.Header().Set(echo.HeaderContentType, contentType)
	response.WriteHeader(status)
	_, err = io.Copy(pacedReply{response, r.site.ClientTimeout}, content)
	return err
}

// Send is Stream for a reply that is in memory.
func (r *Request) Send(status int, contentType string, data []byte) error {
	return r.Stream(status, contentType, writing(data))
}

func writing(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// finish lets go of the body, since its memory is about to be given to others.
func (r *Request) finish() {
	if r.Admission == nil || r.finished {
		return
	}
	r.DropBody()
	request := r.HTTP()
	r.finished, request.Form, request.PostForm, request.MultipartForm = true, nil, nil, nil
	r.Admission.Finish()
}

// pacedReply renews the write deadline at each stride.
type pacedReply struct {
	response http.ResponseWriter
	timeout  time.Duration
}

func (p pacedReply) Write(data []byte) (written int, err error) {
	for stride := range slices.Chunk(data, strideBytes) {
		_ = http.NewResponseController(p.response).SetWriteDeadline(time.Now().Add(p.timeout))
		n, err := p.response.Write(stride)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
