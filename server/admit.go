package server

import (
	"errors"
	"net/http"

	"tempano/sandbox"
	"tempano/server/internal/admission"
	"tempano/server/internal/store"
)

const (
	// requestsPerStudent has room for a page of frames that all refresh at once.
	requestsPerStudent = 32
	// transfersPerLane is how many large bodies and replies may be in memory.
	transfersPerLane = 4
	retryAfter       = "2"

	// A request is heavy if its body or its log is beyond one of these, since it
	// can then take minutes.
	lightBodyBytes = 32 << 10
	lightLogBytes  = 256 << 10
	lightOps       = 100
	lightRows      = 2000
	// Beyond this it is huge as well, and can take hundreds of megabytes.
	hugeBytes = 1 << 20
)

var (
	errBusy     = problem{status: http.StatusServiceUnavailable, code: "busy", retry: true}
	errTooEager = problem{status: http.StatusTooManyRequests, code: "busy", retry: true}
)

// gates are what a student's request passes on its way to a handler.
type gates struct {
	turns *admission.Turns
	queue *admission.Queue
	// Heavy requests have workers of their own, so that they never hold up the
	// light ones. Each lane has one, so that a stranger's log is not a class's wait.
	heavy map[admission.Lane]heavyGates
	// huge lets one huge request run in the whole server.
	huge *admission.Queue
}

type heavyGates struct{ transfers, worker *admission.Queue }

func newGates(config Config) gates {
	newHeavy := func() heavyGates {
		return heavyGates{admission.NewQueue(transfersPerLane, config.QueueLength), admission.NewQueue(1, transfersPerLane)}
	}
	return gates{
		turns: admission.NewTurns(requestsPerStudent),
		queue: admission.NewQueue(config.Workers, config.QueueLength),
		heavy: map[admission.Lane]heavyGates{admission.Public: newHeavy(), admission.Class: newHeavy()},
		huge:  admission.NewQueue(1, transfersPerLane),
	}
}

func (g gates) waiting() int {
	count := g.queue.Waiting() + g.huge.Waiting()
	for _, heavy := range g.heavy {
		count += heavy.transfers.Waiting() + heavy.worker.Waiting()
	}
	return count
}

// pass is what a request holds, as the functions that give each thing back.
type pass struct {
	turn, transfer, huge, worker func()
	isHeavy                      bool
}

func giveBack(held ...func()) {
	for _, leave := range held {
		if leave != nil {
			leave()
		}
	}
}

// admitted reads the body, waits for a worker, and runs the handler. The worker
// is held neither while the body arrives nor while the reply leaves, so a slow
// client delays nobody else.
func (v *visit) admitted(bodyBytes int64, h handler) (err error) {
	held := &v.pass
	defer func() { giveBack(held.worker, held.huge, held.transfer, held.turn) }()
	v.Response().Before(v.stepAside)

	if held.turn, err = v.turns.Take(v.ctx(), v.student); err != nil {
		return turnedAway(err)
	}
	// A body of unknown length may be large. One that is too large is never kept.
	if length := v.Request().ContentLength; length < 0 || length > lightBodyBytes && length <= bodyBytes+multipartSlack {
		if held.transfer, err = v.enter(v.heavy[v.lane()].transfers); err != nil {
			return err
		}
	}
	if err := v.readBody(bodyBytes); err != nil {
		return err
	}
	if len(v.body) > lightBodyBytes {
		err = v.becomeHeavy(int64(len(v.body)))
	} else {
		held.worker, err = v.enter(v.queue)
	}
	if err != nil {
		return err
	}
	if err := v.parseForm(); err != nil {
		return err
	}
	if err := v.checkPage(); err != nil {
		return err
	}
	return h(v)
}

// stepAside gives up the request's worker before a long wait, and its turn too
// unless it holds a transfer, of which each student may have one.
func (v *visit) stepAside() {
	if giveBack(v.pass.worker, v.pass.huge); v.pass.transfer == nil {
		giveBack(v.pass.turn)
	}
}

// admitLog makes the request heavy if a log of that weight calls for it. It may
// wait, so it must come before the log is in memory or its workspace is leased.
func (v *visit) admitLog(log store.Weight, err error) error {
	if err == nil && (log.Bytes > lightLogBytes || log.Ops > lightOps || log.Rows > lightRows) {
		return v.becomeHeavy(log.Bytes)
	}
	return err
}

func weigh(ops []sandbox.Op) store.Weight {
	weight := store.Weight{Ops: len(ops)}
	for _, op := range ops {
		weight.Rows += len(op.Rows)
	}
	return weight
}

// becomeHeavy trades the request's worker for a heavy one. Every request takes
// the gates in this order, so none can wait for another that waits for it.
func (v *visit) becomeHeavy(bytes int64) (err error) {
	held, heavy := &v.pass, v.heavy[v.lane()]
	becomesHuge := bytes > hugeBytes && held.huge == nil
	if held.isHeavy && !becomesHuge {
		return nil
	}
	giveBack(held.worker)
	if held.transfer == nil {
		if held.transfer, err = v.enter(heavy.transfers); err != nil {
			return err
		}
	}
	if becomesHuge {
		if held.huge, err = v.enter(v.huge); err != nil {
			return err
		}
	}
	held.worker, err = v.enter(heavy.worker)
	held.isHeavy = err == nil
	return err
}

func (v *visit) lane() admission.Lane {
	if v.inClass {
		return admission.Class
	}
	return admission.Public
}

func (v *visit) enter(queue *admission.Queue) (leave func(), err error) {
	leave, err = queue.Enter(v.ctx(), v.lane())
	return leave, turnedAway(err)
}

func turnedAway(err error) error {
	switch {
	case errors.Is(err, admission.ErrTooMany):
		return errTooEager
	case errors.Is(err, admission.ErrFull):
		return errBusy
	}
	return err
}
