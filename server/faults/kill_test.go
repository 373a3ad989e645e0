//go:build linux

package faults_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"tempano/server/internal/store"
	"tempano/server/testkit/apptest"
)

// progress is what a writer has been told is stored.
type progress struct {
	steps  int
	stores []string
}

// write is a request that is safe to send again, and what it leads to.
type write struct {
	send  func(student) apptest.Reply
	after progress
}

// writer writes at random, and remembers what was acknowledged.
type writer struct {
	student
	random       *rand.Rand
	acknowledged progress
	unanswered   *write
	// stepOps is the length of the lesson's log after each number of steps.
	stepOps []int
}

var steps = []string{"create", "load", "evolve"}

func (w *writer) choose() *write {
	after := progress{w.acknowledged.steps, slices.Clone(w.acknowledged.stores)}
	post := func(path string, at int) *write {
		return &write{func(s student) apptest.Reply { return s.HTMX().Post(path, "at", strconv.Itoa(at)) }, after}
	}
	switch choice := w.random.IntN(6); {
	case choice < 2 && after.steps < len(steps):
		after.steps++
		return post(addColumn+"/steps/"+steps[after.steps-1], 0)
	case choice < 3 && after.steps > 0:
		after.steps--
		return post(addColumn+"/undo", w.stepOps[after.steps+1])
	case len(after.stores) > w.random.IntN(12):
		after.stores = after.stores[:len(after.stores)-1]
		return post("/lab/undo", seedOps+len(after.stores)+1)
	}
	id := fmt.Sprint("S", w.random.Uint64())
	after.stores = append(after.stores, id)
	return &write{func(s student) apptest.Reply { return s.add(id) }, after}
}

// write sends the unanswered request again, or else a new one.
func (w *writer) write(through *apptest.Client) (answered bool) {
	if w.unanswered == nil {
		w.unanswered = w.choose()
	}
	reply := w.unanswered.send(student{through, w.t, w.token})
	if reply.Status == 0 {
		return false
	}
	reply.Want(http.StatusOK)
	w.acknowledged, w.unanswered = w.unanswered.after, nil
	return true
}

// holds reports whether the server has exactly that progress.
func (w *writer) holds(want progress) bool {
	lesson := w.State(addColumn)
	shapes := [][2]int{{0, 0}, {3, 0}, {3, 3}, {4, 3}} // columns and rows
	return slices.Equal(w.stores(), want.stores) && len(w.Log(addColumn).Ops) == w.stepOps[want.steps] &&
		[2]int{len(lesson.Columns), len(lesson.Rows)} == shapes[want.steps]
}

// recover checks what a kill left, retries, and reports whether the request that
// was cut off had been stored.
func (w *writer) recover() (wasStored bool) {
	wasStored = w.holds(w.unanswered.after)
	if !wasStored && !w.holds(w.acknowledged) {
		w.t.Errorf("acknowledged %v, but the server has %v and %v", w.acknowledged, w.Log(addColumn), w.stores())
	}
	w.write(w.Client)
	if !w.holds(w.acknowledged) {
		w.t.Errorf("after a retry, want %v, but the server has %v and %v", w.acknowledged, w.Log(addColumn), w.stores())
	}
	return wasStored
}

func TestKillNineLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	p := spawn(t, t.TempDir())
	stepOps, model := []int{0}, newStudent(t, p.App)
	for _, step := range steps {
		model.RunSteps("add-column", step)
		stepOps = append(stepOps, len(model.Log(addColumn).Ops))
	}
	writers := make([]*writer, 6)
	for i := range writers {
		writers[i] = &writer{student: newStudent(t, p.App), random: rand.New(rand.NewPCG(*seed, uint64(i+1))), stepOps: stepOps}
	}

	random := rand.New(rand.NewPCG(*seed, 0))
	var acknowledged atomic.Int64
	stored := 0
	for kill := 0; kill < *kills && !t.Failed(); kill++ {
		var writing sync.WaitGroup
		enough := acknowledged.Load() + 1 + random.Int64N(24)
		for _, w := range writers {
			writing.Go(func() {
				for w.write(w.Unsure()) {
					acknowledged.Add(1)
				}
			})
		}
		eventually(t, "writes are acknowledged", func() bool { return acknowledged.Load() >= enough })
		time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
		p.kill()
		writing.Wait()
		p.start()
		for _, w := range writers {
			if w.recover() {
				stored++
			}
		}
	}
	if t.Failed() {
		return
	}
	t.Logf("%d kills, %d writes acknowledged, %d cut off, of which %d had been stored", *kills, acknowledged.Load(), *kills*len(writers), stored)
}

func TestTerminationFinishesTheRequestUnderWay(t *testing.T) {
	t.Parallel()
	p := spawn(t, t.TempDir())
	ana := newStudent(t, p.App)
	ana.RunSteps("add-column", steps...)
	before, body := ana.State(addColumn), appendStore("A")
	request := ana.beginPost(p.App, "/lab/ops", len(body))

	must(t, p.child.Process.Signal(syscall.SIGTERM))
	eventually(t, "the server stops listening", func() bool {
		conn, err := net.Dial("tcp", strings.TrimPrefix(p.URL, "http://"))
		if err == nil {
			_ = conn.Close()
		}
		return err != nil
	})
	request.send(body)
	request.want(http.StatusOK)
	must(t, p.child.Wait())

	p.start()
	ana.has("A")
	if !reflect.DeepEqual(ana.State(addColumn), before) {
		t.Error("a restart changed the table's files")
	}
}

func TestKillNineLeavesNoSolvedExerciseUnmarked(t *testing.T) {
	t.Parallel()
	const exercise = addColumn + "/exercises/new-id"
	p := spawn(t, t.TempDir())
	students := make([]student, 12)
	for i := range students {
		students[i] = newStudent(t, p.App)
		students[i].PostJSON(exercise+"/ops", `{"op":"drop_column","name":"city"}`).Want(http.StatusOK)
	}
	const solve = `{"op":"add_column","name":"city","type":"string"}`
	answered := make(chan apptest.Reply, len(students))
	for i, s := range students {
		path, body := exercise+"/ops", solve
		if i%2 == 0 {
			path, body = exercise+"/code/call", `{"do":"run","run":"`+s.token+`","op":`+solve+`}`
		}
		go func() { answered <- s.Unsure().PostJSON(path, body) }()
	}
	const beforeKill = 4
	for i := range students {
		if i == beforeKill {
			p.kill()
		}
		<-answered
	}
	p.start()

	db, err := sql.Open("sqlite", filepath.Join(p.Config.DataDir, store.FileName))
	must(t, err)
	defer db.Close()
	var solved, marked int
	for _, s := range students {
		if slices.Contains(s.State(exercise).Columns, "city") {
			solved++
		}
	}
	must(t, db.QueryRowContext(t.Context(), `SELECT count(*) FROM marks WHERE item = 'new-id' AND kind = 'done'`).Scan(&marked))
	if solved != marked || solved < beforeKill {
		t.Errorf("%d were answered, %d are solved and %d are marked", beforeKill, solved, marked)
	}
}
