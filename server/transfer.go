package server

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

func (v *visit) nextDeadline() time.Time { return time.Now().Add(v.config.ClientTimeout) }

// pacedBody renews the read deadline at each stride.
type pacedBody struct {
	io.ReadCloser
	visit *visit
	left  int
}

func (b *pacedBody) Read(buffer []byte) (int, error) {
	if b.left <= 0 {
		_ = http.NewResponseController(b.visit.Response()).SetReadDeadline(b.visit.nextDeadline())
		b.left = strideBytes
	}
	n, err := b.ReadCloser.Read(buffer)
	b.left -= n
	return n, err
}

// send writes a whole reply, renewing the write deadline at each stride.
func (v *visit) send(status int, contentType string, data []byte) error {
	response := v.Response()
	response.Header().Set(echo.HeaderContentType, contentType)
	response.WriteHeader(status)
	for stride := range slices.Chunk(data, strideBytes) {
		_ = http.NewResponseController(response).SetWriteDeadline(v.nextDeadline())
		if _, err := response.Write(stride); err != nil {
			return err
		}
	}
	return nil
}

// JSON replaces Echo's, which sets no deadline.
func (v *visit) JSON(status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return v.send(status, echo.MIMEApplicationJSON, append(data, '\n'))
}
