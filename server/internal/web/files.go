package web

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"
)

// PacedBody is the body of a request whose handler streams it to the disk.
func (r *Request) PacedBody() io.Reader {
	return &pacedBody{ReadCloser: r.HTTP().Body, response: r.echo.Response(), timeout: r.site.ClientTimeout}
}

// DiscardBody reads what is left of a refused body, because many clients read no reply until
// they have sent it all.
func (r *Request) DiscardBody() {
	if r.HTTP().ContentLength <= mostDiscarded {
		_, _ = io.CopyN(io.Discard, r.PacedBody(), mostDiscarded) // the reply is sent either way
	}
}

// ServeFile sends a file as plain bytes, or the range of it that was asked for.
func (r *Request) ServeFile(modified time.Time, content io.ReadSeeker) {
	r.finish()
	response := r.echo.Response()
	response.Header().Set(echo.HeaderContentType, echo.MIMEOctetStream)
	http.ServeContent(pacedResponse{response, pacedReply{response, r.site.ClientTimeout}}, r.HTTP(), "", modified, content)
}

type pacedResponse struct {
	http.ResponseWriter
	paced pacedReply
}

func (p pacedResponse) Write(data []byte) (int, error) { return p.paced.Write(data) }
