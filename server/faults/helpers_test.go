//go:build linux

package faults_test

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
)

const (
	addColumn = "/lessons/add-column"
	// seedOps and seedRows are what the lab starts with.
	seedOps, seedRows = 2, 3
	// patience ends a wait that would otherwise hang. No test relies on speed.
	patience = 2 * time.Minute
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until", what)
		}
	}
}

// student is known by a token, which outlives a change of the server's port.
type student struct {
	*apptest.Client
	t     *testing.T
	token string
}

func newStudent(t *testing.T, app *apptest.App) student {
	token := fmt.Sprintf("%x", rand.Text()[:16])
	return student{app.Student().With("X-Tempano-Session", token), t, token}
}

func newMember(t *testing.T, app *apptest.App) student {
	var class struct{ Code string }
	app.Student().With("Authorization", "Bearer "+instructorKey).With("Accept", "application/json").
		Post("/instructor/classes", "name", "Datos").Want(http.StatusOK).Decode(&class)
	member := newStudent(t, app)
	member.Post("/join/"+class.Code, "name", "Ana").Want(http.StatusSeeOther)
	return member
}

func appendStore(id string) string {
	return `{"op": "append", "rows": [{"store_id": "` + id + `", "store_name": "Kiosko", "city": "Lima"}]}`
}

// add appends a store to the lab. Sending it again is a retry.
func (s student) add(id string) apptest.Reply {
	s.t.Helper()
	return s.With("Idempotency-Key", "key").PostJSON("/lab/ops", appendStore(id))
}

// stores returns the stores added to the lab, after checking that its table and
// its log agree on them.
func (s student) stores() []string {
	s.t.Helper()
	var logged, stored []string
	for _, op := range s.Log("/lab").Ops {
		for _, row := range op.Rows {
			logged = append(logged, sandbox.Text(row["store_id"]))
		}
	}
	for _, row := range s.State("/lab").Rows {
		stored = append(stored, sandbox.Text(row[0]))
	}
	if !slices.Equal(logged, stored) {
		s.t.Errorf("the log has %v, and the table %v", logged, stored)
	}
	return stored[min(seedRows, len(stored)):]
}

func (s student) has(ids ...string) {
	s.t.Helper()
	if got := s.stores(); !slices.Equal(got, ids) {
		s.t.Errorf("the lab has %v, want %v", got, ids)
	}
}

// wire is a connection on which a test paces a request by hand.
type wire struct {
	net.Conn
	t       *testing.T
	replies *bufio.Reader
}

func dial(t *testing.T, app *apptest.App) wire {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(app.URL, "http://"))
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(patience)))
	return wire{conn, t, bufio.NewReader(conn)}
}

func (w wire) send(text string) {
	w.t.Helper()
	_, err := w.Write([]byte(text))
	must(w.t, err)
}

func (w wire) want(status int) *http.Response {
	w.t.Helper()
	reply, err := http.ReadResponse(w.replies, nil)
	must(w.t, err)
	if reply.StatusCode != status {
		w.t.Errorf("status %d, want %d", reply.StatusCode, status)
	}
	return reply
}

// beginPost sends a request's head, and returns once the server wants its body.
func (s student) beginPost(app *apptest.App, path string, length int) wire {
	s.t.Helper()
	w := dial(s.t, app)
	w.send(fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nX-Tempano-Session: %s\r\nIdempotency-Key: key\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n", path, s.token, length))
	w.want(http.StatusContinue)
	return w
}

// metric reads one series, or 0 if it has not appeared. It takes no worker.
func metric(app *apptest.App, series string) (value float64) {
	reply := httptest.NewRecorder()
	app.Server.Metrics().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, "/", nil))
	_, rest, _ := strings.Cut(reply.Body.String(), "\n"+series+" ")
	_, _ = fmt.Sscan(rest, &value)
	return value
}

func waitQueued(t *testing.T, app *apptest.App, requests int) {
	t.Helper()
	eventually(t, fmt.Sprint(requests, " requests wait"), func() bool { return int(metric(app, "tempano_queued_requests")) == requests })
}
