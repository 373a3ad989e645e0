//go:build linux

package faults_test

import (
	"io"
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func wantBusy(t *testing.T, reply apptest.Reply, status int) {
	t.Helper()
	reply.Want(status, "El servidor está ocupado.")
	if reply.Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
}

func TestBeyondTheQueueTheServerIsBusyButNotForAClass(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker, func(c *server.Config) { c.QueueLength = 3 })
	member, late := newMember(t, app), newStudent(t, app)
	resume := app.Hold(apptest.BeforeOp, func() { newStudent(t, app).add("A").Want(http.StatusOK) })
	var waiting sync.WaitGroup
	for range app.Config.QueueLength {
		waiting.Go(func() { newStudent(t, app).add("A").Want(http.StatusOK) })
	}
	waitQueued(t, app, app.Config.QueueLength)

	wantBusy(t, late.add("A"), http.StatusServiceUnavailable)
	page := late.Get("/")
	wantBusy(t, page, http.StatusServiceUnavailable)
	if page.Header.Get("Refresh") == "" {
		t.Error("a whole page would not retry")
	}
	late.Get("/healthz").Want(http.StatusOK)
	waiting.Go(func() { member.add("A").Want(http.StatusOK) })
	waitQueued(t, app, app.Config.QueueLength+1)

	resume()
	waiting.Wait()
	late.has()
}

func TestAStudentWhoHammersHoldsOneWorker(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(c *server.Config) { c.Workers, c.QueueLength = 2, 1 })
	const sent, allowed = 50, 32
	eager, replies := newStudent(t, app), make(chan apptest.Reply, sent)
	resume := app.Hold(apptest.BeforeOp, func() { eager.add("A").Want(http.StatusOK) })
	for range sent {
		go func() { replies <- eager.add("A") }()
	}
	for range sent - allowed {
		wantBusy(t, <-replies, http.StatusTooManyRequests)
	}
	newStudent(t, app).RunSteps("add-column", steps...)
	resume()
	for range allowed {
		(<-replies).Want(http.StatusOK)
	}
	eager.has("A")
}

// With one worker, the load can be under way afterwards only if it gave way.
func TestALongLoadGivesWayShowsProgressAndStopsWithItsClient(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker, func(c *server.Config) { c.WorkerTime = 0 })
	ana, eva := newStudent(t, app), newStudent(t, app)
	ana.add("A").Want(http.StatusOK)
	long := logOf(append([]string{createWide(100, "int")}, slices.Repeat([]string{appendOf(1, "{}")}, 200)...)...)
	request := ana.beginPost(app, "/lab/load", len(long))
	request.send(long)
	eventually(t, "the load is under way", func() bool { return ana.Get("/me/progress").Status == http.StatusOK })

	eva.add("E").Want(http.StatusOK)
	ana.Get("/me/progress").Want(http.StatusOK, " de 201.")
	eva.Get("/me/progress").Want(http.StatusNoContent)

	must(t, request.Close())
	eventually(t, "the load stops", func() bool { return ana.Get("/me/progress").Status == http.StatusNoContent })
	ana.has("A")
}

func TestAPageShowsASlowRebuildsProgressAndGoesOnFromThere(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	ana.PostJSON("/lab/load", logOf(append([]string{createWide(1, "int")}, scans(40)...)...)).Want(http.StatusOK)
	app.Wait(app.Config.IdleLife + time.Minute)

	// The page's patience runs out while it waits for another request of the student's.
	browser := ana.With("Accept", "text/html")
	resume := app.Hold(apptest.BeforeOp, func() { ana.RunSteps("add-column", "create") })
	time.AfterFunc(4*time.Second, resume)
	paused := browser.Get("/lab").Want(http.StatusServiceUnavailable, "Van 1 de 41 operaciones.")
	if paused.Header.Get("Refresh") != "0" {
		t.Error("the page would not ask again")
	}
	created, _ := filepath.Glob(filepath.Join(app.Config.DataDir, "warehouses/*/*/a/b/metadata/*"))
	browser.Get("/lab").Want(http.StatusOK, rebuiltNotice)
	if len(created) != 1 || !strings.HasSuffix(created[0], ana.State("/lab").Pointer) {
		t.Errorf("the rebuild began again after making %v", created)
	}
}

func TestAFloodOfNewTokensIsBoundedAndSparesAClass(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(c *server.Config) {
		c.DiskBytes, c.DatabaseBytes, c.InstructorKey = 1<<20, 2<<20, instructorKey
	})
	member, early := newMember(t, app), newStudent(t, app)
	member.add("A").Want(http.StatusOK)
	early.add("A").Want(http.StatusOK)
	before := member.State("/lab")

	const noSpace = "límite de espacio"
	flood := func() {
		for range 25 {
			if reply := newStudent(t, app).add(strings.Repeat("x", 24<<10)); reply.Status != http.StatusOK {
				reply.Want(http.StatusInsufficientStorage, noSpace)
			}
		}
	}
	together(flood, flood, flood, flood)
	newStudent(t, app).HTMX().Post(addColumn+"/steps/create").Want(http.StatusInsufficientStorage, noSpace)
	if bytes := diskUsed(t, app.Warehouses()...); bytes > app.Config.DiskBytes {
		t.Errorf("the warehouses take %d bytes", bytes)
	}
	if bytes := int64(metric(app, "tempano_database_bytes")); bytes > app.Config.DatabaseBytes {
		t.Errorf("the database takes %d bytes", bytes)
	}

	if !reflect.DeepEqual(member.State("/lab"), before) {
		t.Error("a class's warehouse was evicted")
	}
	newMember(t, app).RunSteps("add-column", steps...)
	for _, spared := range []student{member, early} {
		spared.add("B").Want(http.StatusOK)
		spared.has("A", "B")
	}
}

func TestAClassmateCannotFillTheDatabase(t *testing.T) {
	t.Parallel()
	const limit, piece = 2 << 20, 200 << 10
	app := apptest.Start(t, func(c *server.Config) { c.DatabaseBytes, c.InstructorKey = limit, instructorKey })
	fill := func(member student) (pieces int) {
		for ; pieces < 2*limit/piece; pieces++ {
			if reply := member.add(strings.Repeat("x", piece+pieces)); reply.Status != http.StatusOK {
				reply.Want(http.StatusInsufficientStorage, "no puede guardar más")
				return pieces
			}
		}
		t.Fatal("a member was never refused")
		return 0
	}
	greedy, modest := newMember(t, app), newMember(t, app)
	others := []student{newMember(t, app), newMember(t, app), newMember(t, app)}
	pieces := fill(greedy)
	modest.RunSteps("add-column", steps...)
	modest.add(strings.Repeat("x", piece)).Want(http.StatusOK)

	for _, member := range others {
		fill(member)
	}
	if bytes := metric(app, "tempano_database_bytes"); bytes > limit*3/2 {
		t.Errorf("the database takes %v bytes", bytes)
	}
	greedy.Post("/lab/undo").Want(http.StatusSeeOther)
	if rows := greedy.State("/lab").RowCount; rows != 3+pieces-1 {
		t.Errorf("after %d appends and an undo, the table has %d rows", pieces, rows)
	}
}

func TestStalledRequestsTimeOut(t *testing.T) {
	t.Parallel()
	p := spawn(t, t.TempDir(), "--client-timeout=2s")
	head := dial(t, p.App)
	head.send("GET / HTTP/1.1\r\nHost: localhost\r\n")
	small := newStudent(t, p.App).beginPost(p.App, "/lab/ops", 100)
	large := newStudent(t, p.App).beginPost(p.App, "/lab/import", 4<<20)
	large.send("store_id")

	small.want(http.StatusRequestTimeout)
	large.want(http.StatusRequestTimeout)
	_, err := io.ReadAll(head)
	must(t, err)
}

// neverRead asks for a reply that is larger than a connection's buffers.
func neverRead(t *testing.T, app *apptest.App) *http.Response {
	ana, request := newStudent(t, app), dial(t, app)
	ana.PostJSON("/lab/load", logOf(appendStore(strings.Repeat("x", 8<<20)))).Want(http.StatusOK)
	request.send("GET /lab/log.json HTTP/1.1\r\nHost: localhost\r\nX-Tempano-Session: " + ana.token + "\r\n\r\n")
	return request.want(http.StatusOK)
}

func TestAClientThatNeverReadsTimesOut(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, func(c *server.Config) { c.ClientTimeout = 3 * time.Second })
	reply := neverRead(t, app)
	eventually(t, "the server gives up", func() bool {
		return metric(app, `tempano_request_seconds_count{route="/lab/log.json"}`) == 1
	})
	if _, err := io.Copy(io.Discard, reply.Body); err == nil {
		t.Error("the whole reply fitted in the buffers, so nothing timed out")
	}
}

func TestSlowClientsHoldNoWorker(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker, func(c *server.Config) { c.ClientTimeout = time.Hour })
	slow, body := newStudent(t, app), appendStore("A")
	request := slow.beginPost(app, "/lab/ops", len(body))
	newStudent(t, app).beginPost(app, "/lab/import", 4<<20)
	neverRead(t, app)

	ana := newStudent(t, app)
	ana.add("A").Want(http.StatusOK)
	ana.add(strings.Repeat("x", 64<<10)).Want(http.StatusOK)
	request.send(body)
	request.want(http.StatusOK)
}
