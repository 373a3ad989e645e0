package query

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"modernc.org/sqlite"

	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// The driver has two Go functions: compute for a value, and fold for an aggregate. The first
// argument of each is the handle of a routine, and the others are that routine's inputs.
const driverName = "sqlite-with-spark-functions"

var (
	routines   sync.Map
	lastHandle atomic.Int64
)

func init() {
	d := &sqlite.Driver{}
	d.MustRegisterDeterministicScalarFunction("compute", -1, func(_ *sqlite.FunctionContext, args []driver.Value) (v driver.Value, err error) {
		r := routineOf(args)
		err = r.guarded(func() { v = r.give(r.evaluate(args)) })
		return v, err
	})
	d.MustRegisterFunction("fold", &sqlite.FunctionImpl{
		NArgs: -1, MakeAggregate: func(sqlite.FunctionContext) (sqlite.AggregateFunction, error) { return &fold{}, nil },
	})
	sql.Register(driverName, d)
}

// routine is what one call in SQLite's text does.
type routine struct {
	*program
	run *run
	// compute gives the value. For an aggregate it gives the arguments, or nil to leave the row out.
	compute computer
	step    func(state any, args []any) any
	finish  func(state any) any
	// distinct, keeps and slides each make an aggregate's memory grow with its rows.
	distinct, keeps, slides bool
	largest                 int64 // the most bytes that one call has taken and made
}

func (r *run) register(routine *routine) string {
	handle := lastHandle.Add(1)
	routine.run, r.handles = r, append(r.handles, handle)
	routines.Store(handle, routine)
	return fmt.Sprint(handle)
}

func routineOf(args []driver.Value) *routine {
	found, _ := routines.Load(args[0])
	return found.(*routine)
}

// guarded keeps a panic from passing through SQLite, which would leave it locked.
func (r *routine) guarded(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
		r.run.failure = cmp.Or(r.run.failure, err)
	}()
	return attempt(work)
}

// evaluate counts the bytes of the largest call, because SQLite keeps a copy of the last
// inputs of every call, and an aggregate may keep any one value.
func (r *routine) evaluate(args []driver.Value) any {
	r.scratch = 0
	inputs := make([]any, len(r.inputs))
	for i, input := range r.inputs {
		inputs[i] = decode(input.Type.Kind, args[i+1])
		r.scratch += int64(spark.Size(args[i+1]))
	}
	v := r.compute(inputs)
	if r.scratch > r.largest {
		r.hold(&r.run.held, int(r.scratch-r.largest))
		r.largest = r.scratch
	}
	return v
}

func (r *routine) give(v any) any {
	switch v = encode(v); v.(type) {
	case string, []byte:
		r.hold(&r.run.held, spark.Size(v))
	}
	return v
}

// folding is the routine of an aggregate.
func (r *run) folding(e *expr) *routine {
	p, count := &program{job: r.job}, len(e.fn.Params)
	args := each(e.args[:count], func(arg *expr) computer { return p.compile(arg, false) })
	counts := p.all(nil)
	if e.filtered {
		counts = p.all(e.args[count:])
	}
	return &routine{
		program: p, distinct: e.distinct, keeps: e.fn.Keeps, slides: e.over != nil && e.over.slides,
		compute: func(inputs []any) any {
			if counts(inputs) != true {
				return nil
			}
			return each(args, func(arg computer) any { return arg(inputs) })
		},
		step: func(state any, args []any) any {
			state, refusal := e.fn.Step(state, args)
			check(e.at, refusal)
			return state
		},
		finish: func(state any) any {
			v, refusal := e.fn.Finish(state)
			check(e.at, refusal)
			return v
		},
	}
}

// onlyRow is the routine of a subquery that gives one value. SQLite would ignore its second row.
func (r *run) onlyRow(at syntax.Position, value *expr) *routine {
	return &routine{
		program: &program{job: r.job, inputs: []*expr{value}},
		compute: func(inputs []any) any { return inputs },
		step: func(state any, args []any) any {
			if state != nil {
				fail(at.Refuse(SeveralRows))
			}
			return args
		},
		finish: func(state any) any { return state.([]any)[0] },
	}
}

// fold is an aggregate over one group or one window.
type fold struct {
	*routine // nil until the first row
	state    any
	seen     map[string]bool
	frame    [][]any
	stale    bool // a row has left the frame, so the state must be made again
}

func (f *fold) Step(_ *sqlite.FunctionContext, row []driver.Value) error {
	if f.routine == nil {
		f.routine = routineOf(row)
	}
	return f.guarded(func() {
		args, counts := f.evaluate(row).([]any)
		if !counts || f.distinct && f.repeats(args) {
			return
		}
		if f.distinct || f.keeps || f.slides {
			f.hold(&f.run.held, spark.Size(args))
		}
		if f.slides {
			f.frame = append(f.frame, args)
		}
		if !f.stale {
			f.state = f.step(f.state, args)
		}
	})
}

func (f *fold) repeats(args []any) bool {
	key := string(spark.AppendKey(nil, args))
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	repeated := f.seen[key]
	f.seen[key] = true
	return repeated
}

func (f *fold) WindowInverse(*sqlite.FunctionContext, []driver.Value) error {
	if len(f.frame) > 0 {
		f.frame, f.stale = f.frame[1:], true
	}
	return nil
}

func (f *fold) WindowValue(*sqlite.FunctionContext) (v driver.Value, err error) {
	if f.routine == nil || f.run.failure != nil {
		return nil, nil
	}
	err = f.guarded(func() {
		if f.checkTime(); f.stale {
			f.state, f.stale = nil, false
			for _, args := range f.frame {
				f.state = f.step(f.state, args)
			}
		}
		v = f.give(f.finish(f.state))
	})
	return v, err
}

func (*fold) Final(*sqlite.FunctionContext) {}
