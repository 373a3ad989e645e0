package admission

import (
	"context"
	"slices"

	"tempano/sandbox"
)

func (p *Pass) takeTurn(id string) error {
	g := p.gate
	g.mutex.Lock()
	s := g.useStudent(id)
	g.mutex.Unlock()
	select {
	case s.turn <- struct{}{}:
		p.turns = append(p.turns, s)
		return nil
	case <-p.ctx.Done():
		g.mutex.Lock()
		defer g.mutex.Unlock()
		g.dropStudent(s)
		return p.ctx.Err()
	}
}

// TakeTurns waits until no other request of these students is running, and keeps
// theirs waiting until this one ends. Without a pass in ctx, it does nothing.
//
// The request first gives up all that it holds, and then takes the turns in sorted
// order, so that two such requests cannot wait for each other.
func TakeTurns(ctx context.Context, students ...string) error {
	p, ok := sandbox.MeterOf(ctx).(*Pass)
	if !ok {
		return nil
	}
	p.StepAside()
	for _, id := range slices.Compact(slices.Sorted(slices.Values(students))) {
		if err := p.takeTurn(id); err != nil {
			return err
		}
	}
	p.gate.mutex.Lock()
	p.gate.enqueue(p, 0)
	p.gate.mutex.Unlock()
	return p.awaitStart()
}
