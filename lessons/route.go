package lessons

import (
	"slices"

	"tempano/sandbox"
)

// Runner runs ops in a fresh warehouse, and calls work with their log.
type Runner func(ops []sandbox.Op, work func(Log) error) error

// observe runs ops after an item's start, and returns the facts that some conditions need.
func (run Runner) observe(item Item, ops []sandbox.Op, conditions []Condition) (facts Facts, err error) {
	err = run(slices.Concat(Ops(item.Start), ops), func(log Log) error {
		o := newObserver(log, len(item.Start), item.own)
		facts = o.facts(conditions)
		facts.changes = o.changes()
		return o.err
	})
	return facts, err
}

func (run Runner) solve(e Exercise) (solved Solved, err error) {
	err = run(Ops(slices.Concat(e.Start, e.Solution)), func(log Log) (err error) {
		solved, err = e.Solved(log)
		return err
	})
	return solved, err
}
