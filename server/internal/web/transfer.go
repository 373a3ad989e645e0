package web

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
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
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	if b.left <= 0 {
		_ = http.NewResponseController(b.response).SetReadDeadline(time.Now().Add(b.timeout))
		b.left = strideBytes
	}
	n, err := b.ReadCloser.Read(buffer)
	b.left -= n
	return n, err
}

// Send writes a whole reply, renewing the write deadline at each stride.
func (r *Request) Send(status int, contentType string, data []byte) error {
	response := r.echo.Response()
	response.Header().Set(echo.HeaderContentType, contentType)
	response.WriteHeader(status)
	for stride := range slices.Chunk(data, strideBytes) {
		_ = http.NewResponseController(response).SetWriteDeadline(time.Now().Add(r.site.ClientTimeout))
		if _, err := response.Write(stride); err != nil {
			return err
		}
	}
	return nil
}

// JSON sends a value to a script.
func (r *Request) JSON(status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return r.Send(status, echo.MIMEApplicationJSON, append(data, '\n'))
}
