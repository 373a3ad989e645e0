package lessons

import (
	"cmp"
	"slices"

	"tempano/sandbox"
)

// Runner runs ops in a fresh warehouse, and returns the last one's outcome with all
// its rows.
type Runner func(ops []sandbox.Op) (sandbox.Outcome, error)

// route is some ops that ran after an item's start, and what came of them.
type route struct {
	Facts
	run Runner
	log []sandbox.Op // the start's ops too
}

func beginRoute(run Runner, start []sandbox.Entry) (route, error) {
	r := route{run: run, log: Ops(start)}
	outcome, err := run(r.log)
	r.Diff = sandbox.Compare(outcome.State, outcome.State)
	return r, err
}

// then returns the route with more ops, and leaves r as it was.
func (r route) then(ops []sandbox.Op) (route, error) {
	for _, op := range ops {
		r.log = append(slices.Clip(r.log), op)
		outcome, err := r.run(r.log)
		if err != nil {
			return r, err
		}
		entry := sandbox.Entry{Op: op, Refusal: outcome.Refusal}
		r.Diff, r.Scan = sandbox.Compare(r.Diff.Before, outcome.State), cmp.Or(outcome.Scan, r.Scan)
		r.Entries = append(slices.Clip(r.Entries), entry)
		r.Moments = append(slices.Clip(r.Moments), Facts{Diff: r.Diff, Entries: []sandbox.Entry{entry}, Scan: outcome.Scan})
	}
	return r, nil
}
