package server

import (
	"errors"
	"net/http"
	"time"

	"tempano/server/internal/admission"
)

const (
	// requestsPerStudent has room for a page of frames that all refresh at once.
	requestsPerStudent = 32
	// Uploads are held in memory whole and grow manyfold when parsed, so few are
	// taken in at once, and one is worked on.
	uploadsInMemory = 8
	uploadsWaiting  = 256
	// slowestClient is the bytes a second below which a transfer times out.
	slowestClient = 4 << 10
	retryAfter    = "2"
)

var (
	errBusy     = problem{status: http.StatusServiceUnavailable, code: "busy", retry: true}
	errTooEager = problem{status: http.StatusTooManyRequests, code: "busy", retry: true}
)

// gates are what a student's request passes on its way to a handler.
type gates struct {
	turns      *admission.Turns
	uploads    *admission.Queue
	uploadWork *admission.Queue
	queue      *admission.Queue
}

func newGates(config Config) gates {
	return gates{
		turns:      admission.NewTurns(requestsPerStudent),
		uploads:    admission.NewQueue(uploadsInMemory, uploadsWaiting),
		uploadWork: admission.NewQueue(1, uploadsInMemory),
		queue:      admission.NewQueue(config.Workers, config.QueueLength),
	}
}

// admitted reads the body, waits for a worker, and runs the handler. The worker
// is held neither while the body arrives nor while the reply leaves, so a slow
// client delays nobody else.
func (v *visit) admitted(bodyBytes int64, h handler) (err error) {
	var held []func()
	release := func() {
		for _, leave := range held {
			leave()
		}
	}
	defer release()
	v.stepAside = release
	v.Response().Before(release)
	keep := func(leave func(), failed error) {
		if err = failed; err == nil {
			held = append(held, leave)
		}
	}

	lane, length := admission.Public, v.Request().ContentLength
	if v.inClass {
		lane = admission.Class
	}
	keep(v.turns.Take(v.ctx(), v.student))
	if err == nil && bodyBytes > v.config.BodyBytes && (length < 0 || length > v.config.BodyBytes) {
		keep(v.uploads.Enter(v.ctx(), lane))
	}
	if err == nil {
		err = v.readBody(bodyBytes)
	}
	if err == nil && int64(len(v.body)) > v.config.BodyBytes {
		keep(v.uploadWork.Enter(v.ctx(), lane))
	}
	if err == nil {
		keep(v.queue.Enter(v.ctx(), lane))
	}
	switch {
	case errors.Is(err, admission.ErrTooMany):
		return errTooEager
	case errors.Is(err, admission.ErrFull):
		return errBusy
	case err != nil:
		return err
	}
	return h(v)
}

// deadlineFor is when a transfer of that many bytes, begun now, times out.
func (v *visit) deadlineFor(bytes int64) time.Time {
	return time.Now().Add(v.config.ClientTimeout + time.Duration(bytes/slowestClient)*time.Second)
}

// send writes a whole reply, giving a slow client time in proportion to it.
func (v *visit) send(status int, contentType string, data []byte) error {
	// Only a writer that has no connection under it lacks deadlines.
	_ = http.NewResponseController(v.Response()).SetWriteDeadline(v.deadlineFor(int64(len(data))))
	return v.Blob(status, contentType, data)
}
