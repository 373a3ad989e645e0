package admission

import "context"

const (
	// requestsPerStudent has room for a page of frames that all refresh at once.
	requestsPerStudent = 32
	// transfersPerLane is how many large bodies and replies may be in memory.
	transfersPerLane = 4

	// LightBodyBytes is the largest body of a light request.
	LightBodyBytes = 32 << 10
	// A request is heavy too if its log is beyond one of these, since it can then
	// take minutes.
	lightLogBytes = 256 << 10
	lightOps      = 100
	lightRows     = 2000
	// Beyond this it is huge as well, and can take hundreds of megabytes.
	hugeBytes = 1 << 20
)

// Gates are what a request passes on its way to a handler.
type Gates struct {
	turns *Turns
	queue *Queue
	// Heavy requests have workers of their own in each lane, so that they delay
	// neither light requests nor the other lane.
	transfers, heavy [lanes]*Queue
	// huge lets one huge request run in the whole server.
	huge *Queue
}

// NewGates makes gates with that many workers, and that much room to wait in each lane.
func NewGates(workers, room int) *Gates {
	g := &Gates{turns: NewTurns(requestsPerStudent), queue: NewQueue(workers, room), huge: NewQueue(1, transfersPerLane)}
	for lane := range lanes {
		g.transfers[lane], g.heavy[lane] = NewQueue(transfersPerLane, room), NewQueue(1, transfersPerLane)
	}
	return g
}

// Waiting counts the requests that wait for a worker.
func (g *Gates) Waiting() int {
	count := g.queue.Waiting() + g.huge.Waiting()
	for lane := range lanes {
		count += g.transfers[lane].Waiting() + g.heavy[lane].Waiting()
	}
	return count
}

// Pass is what one request holds. Its owner calls Leave at the end.
type Pass struct {
	gates *Gates
	lane  Lane
	// Each function gives something back, and is nil until that is held.
	turn, transfer, huge, worker func()
	isHeavy                      bool
}

type passKey struct{}

// Arrive waits for a student's earlier requests. The context that it returns
// carries the pass, for Admit and StepAside.
func (g *Gates) Arrive(ctx context.Context, student string, lane Lane) (context.Context, *Pass, error) {
	turn, err := g.turns.Take(ctx, student)
	pass := &Pass{gates: g, lane: lane, turn: turn}
	return context.WithValue(ctx, passKey{}, pass), pass, err
}

// Receive waits until a large body may be held in memory.
func (p *Pass) Receive(ctx context.Context) (err error) {
	if p.transfer == nil {
		p.transfer, err = p.gates.transfers[p.lane].Enter(ctx, p.lane)
	}
	return err
}

// Work waits for a worker that suits a body of that size.
func (p *Pass) Work(ctx context.Context, bodyBytes int) (err error) {
	if bodyBytes > LightBodyBytes {
		return p.becomeHeavy(ctx, int64(bodyBytes))
	}
	p.worker, err = p.gates.queue.Enter(ctx, p.lane)
	return err
}

// Leave gives back all that the pass holds.
func (p *Pass) Leave() { giveBack(p.worker, p.huge, p.transfer, p.turn) }

func giveBack(held ...func()) {
	for _, leave := range held {
		if leave != nil {
			leave()
		}
	}
}

// StepAside gives up the request's worker before a long wait. It gives up the
// student's turn too, unless the request holds a transfer: each student may have one.
func StepAside(ctx context.Context) {
	p, ok := ctx.Value(passKey{}).(*Pass)
	if !ok {
		return
	}
	giveBack(p.worker, p.huge)
	if p.transfer == nil {
		giveBack(p.turn)
	}
}

// Weight measures a log.
type Weight struct {
	Ops, Rows int
	Bytes     int64
}

// Admit makes the request heavy if a log of that weight calls for it. It may wait,
// so it must come before the log is in memory or its workspace is leased. Without
// a pass in ctx, it does nothing.
func Admit(ctx context.Context, log Weight) error {
	p, ok := ctx.Value(passKey{}).(*Pass)
	if ok && (log.Bytes > lightLogBytes || log.Ops > lightOps || log.Rows > lightRows) {
		return p.becomeHeavy(ctx, log.Bytes)
	}
	return nil
}

// becomeHeavy trades the request's worker for a heavy one. Every request takes
// the gates in this order, so none can wait for another that waits for it.
func (p *Pass) becomeHeavy(ctx context.Context, bytes int64) (err error) {
	becomesHuge := bytes > hugeBytes && p.huge == nil
	if p.isHeavy && !becomesHuge {
		return nil
	}
	giveBack(p.worker)
	if err := p.Receive(ctx); err != nil {
		return err
	}
	if becomesHuge {
		if p.huge, err = p.gates.huge.Enter(ctx, p.lane); err != nil {
			return err
		}
	}
	p.worker, err = p.gates.heavy[p.lane].Enter(ctx, p.lane)
	p.isHeavy = err == nil
	return err
}
