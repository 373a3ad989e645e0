//go:build linux

package faults_test

import (
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func oneWorker(config *server.Config) { config.Workers, config.InstructorKey = 1, instructorKey }

func together(actions ...func()) {
	var running sync.WaitGroup
	for _, action := range actions {
		running.Go(action)
	}
	running.Wait()
}

func TestAClientThatLeavesMidOpGetsItOnce(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker)
	for _, moment := range []apptest.Moment{apptest.BeforeOp, apptest.BeforeLogging} {
		ana, body := newStudent(t, app), appendStore("A")
		request := ana.beginPost(app, "/lab/ops", len(body))
		resume := app.Hold(moment, func() { request.send(body) })
		must(t, request.Close())
		resume()
		ana.has("A")
		ana.add("A").Want(http.StatusOK)
		ana.has("A")
	}
}

func TestAClientThatLeavesBeforeItsTurnRunsNothing(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker)
	ana, body := newStudent(t, app), appendStore("A")
	resume := app.Hold(apptest.BeforeOp, func() { newStudent(t, app).add("E").Want(http.StatusOK) })
	for _, sent := range []string{body[:10], body} {
		request := ana.beginPost(app, "/lab/ops", len(body))
		request.send(sent)
		if sent == body {
			waitQueued(t, app, 1)
		}
		must(t, request.Close())
	}
	waitQueued(t, app, 0)
	resume()
	ana.has()
}

func TestAClientThatLeavesWhileItsEarlierRequestRunsRunsNothing(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana, body := newStudent(t, app), appendStore("B")
	resume := app.Hold(apptest.BeforeOp, func() { ana.add("A").Want(http.StatusOK) })
	request := ana.beginPost(app, "/lab/ops", len(body))
	request.send(body)
	must(t, request.Close())
	eventually(t, "the server notices", func() bool {
		return metric(app, `tempano_requests_total{route="/lab/ops",status="499"}`) == 1
	})
	resume()
	ana.has("A")
}

func TestAPanicIsOneStudentsFault(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t, oneWorker)
	for _, moment := range []apptest.Moment{apptest.BeforeOp, apptest.BeforeLogging} {
		// The second op is large enough to be spooled.
		for _, id := range []string{"B", string(slices.Repeat([]byte("B"), 64<<10))} {
			ana := newStudent(t, app)
			ana.add("A").Want(http.StatusOK)
			app.At(moment, func() { panic("a test's own panic") })
			ana.add(id).Want(http.StatusInternalServerError, "Algo falló en el servidor.").Lacks("panic", ".go")
			newStudent(t, app).add("E").Want(http.StatusOK)
			ana.has("A")
			ana.add(id).Want(http.StatusOK)
			ana.has("A", id)
		}
	}
}

func TestTwoTabsSendingTheSameThingRunItOnce(t *testing.T) {
	t.Parallel()
	ana := newStudent(t, apptest.Start(t))
	for _, step := range steps {
		press := func() { ana.RunSteps("add-column", step) }
		together(press, press, press)
	}
	if state := ana.State(addColumn); len(state.Rows) != 3 || len(state.Snapshots) != 1 || state.Schemas != 2 {
		t.Errorf("the lesson ended in %+v", state)
	}
	for _, id := range []string{"A", "B"} {
		add := func() { ana.add(id).Want(http.StatusOK) }
		together(add, add, add)
	}
	undo := func() { ana.HTMX().Post("/lab/undo", "at", strconv.Itoa(seedOps+2)).Want(http.StatusOK) }
	together(undo, undo, undo)
	ana.has("A")
}

func TestTwoTabsAtOddsLeaveATableThatMatchesItsLog(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	post := func(path string) func() {
		return func() {
			if reply := ana.HTMX().Post(path); reply.Status >= http.StatusBadRequest {
				reply.Want(http.StatusConflict) // a step whose forerunner was just undone
			}
		}
	}
	for round := range 8 {
		add := func(id string) func() { return func() { ana.add(id + strconv.Itoa(round)).Want(http.StatusOK) } }
		rival := []string{"/lab/undo", "/lab/reset", addColumn + "/reset", "/me/delete"}[round%4]
		together(add("A"), post(addColumn+"/steps/create"), post(addColumn+"/steps/load"), post(rival), add("B"), post(addColumn+"/undo"))
		ana.stores()
		ana.RunSteps("add-column", steps...)
		if state := ana.State(addColumn); len(state.Rows) != 3 || len(state.Columns) != 4 {
			t.Errorf("against %s, the lesson ended in %+v", rival, state)
		}
	}
	post("/me/delete")()
	if left := app.Warehouses(); left != nil {
		t.Errorf("deleting the student left %v", left)
	}
}

func TestExpiryDuringARequest(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	ana.add("A").Want(http.StatusOK)

	resume := app.Hold(apptest.BeforeOp, func() { ana.add("B").Want(http.StatusOK) })
	app.Wait(app.Config.IdleLife + time.Minute)
	resume()
	ana.Get("/lab").Lacks(rebuiltNotice)
	ana.has("A", "B")

	// An op is never added to the remains of a log that has expired under it.
	resume = app.Hold(apptest.BeforeOp, func() { ana.add("C").Want(http.StatusNotFound, `"gone"`) })
	app.Wait(app.Config.ProgressLife + time.Minute)
	resume()
	ana.has()
	ana.add("C").Want(http.StatusOK)
	ana.has("C")
}
