// Package query answers a SELECT as Spark does, over tables that its caller supplies. It
// knows no op, no log and no file.
//
// A query goes through three stages. The bind files check its names and types, and make a
// plan. The plan's conditions sink as near to the tables as they can, and become the
// filters of the scans. Then SQLite joins, groups, sorts and windows the rows, one
// statement for each node of the plan, and calls package spark for every value.
package query

import (
	"context"
	"sync/atomic"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// Env is what a query runs in. The errors of its methods are a *syntax.Error for a
// student's mistake, and anything else for a fault.
type Env struct {
	Catalog Catalog // nil if there are no tables
	Now     time.Time
	Limits  Limits
	// Foreign is for other programs' tables, which may be large and have any type. A LIMIT then
	// stops a scan early, and a type that SQL lacks fails only the queries that use its column.
	Foreign bool
}

// Limits bound one query.
type Limits struct {
	Time     time.Duration  // with its scans
	Rows     int            // of the result
	StepRows int            // of any result on the way
	Bytes    int64          // of the private database, and of the result
	Filter   sandbox.Limits // of what is pushed down to a scan
}

// DefaultLimits returns the limits that the playground uses.
func DefaultLimits() Limits {
	return Limits{Time: 5 * time.Second, Rows: 20_000, StepRows: 250_000, Bytes: 24 << 20, Filter: sandbox.DefaultLimits()}
}

// Memory returns the most bytes that a query needs beside the rows of its scans. The
// database may be full while a sort holds a copy of it, with more for each row.
func (l Limits) Memory() int64 { return 5 * l.Bytes }

// Catalog finds a table. An error that is a *sandbox.Refusal is shown at the table's name.
type Catalog func(context.Context, Reference) (Table, error)

// Reference is a table's name as it was typed, with its VERSION AS OF or TIMESTAMP AS OF.
type Reference struct {
	syntax.Name
	Version *syntax.Literal
	Time    *time.Time
}

// Table is something that a query can read.
type Table struct {
	Name   []string // in full; any end of it qualifies a column
	Schema sandbox.Schema
	Hidden int // how many of the last columns are left out of *
	// Scan returns at least the rows that match an op's "where", which names no hidden column.
	// It may stop once it has enough of them.
	Scan func(ctx context.Context, where string, enough int) (sandbox.ScanResult, error)
}

// Column is a column of a result.
type Column struct {
	Name string
	Type spark.Type
}

// Result is a query's answer. Its values are spelled as in a state.
type Result struct {
	Columns []Column
	Rows    [][]sandbox.Value
	Reads   []Read
}

// Read is one scan that a query made, without its rows.
type Read struct {
	Table []string
	Where string
	sandbox.ScanResult
}

// Run answers a query.
func (e Env) Run(ctx context.Context, q *syntax.Query) (result Result, err error) {
	err = e.work(ctx, q, func(b *binder) {
		bound := b.query(q, enclosure{})
		r := &run{binder: b}
		defer r.close()
		r.open()
		rows := r.rows(bound)
		result = Result{bound.columns(), rows, r.reads}
	})
	return result, err
}

// Describe returns a query's columns, and reads no row.
func (e Env) Describe(ctx context.Context, q *syntax.Query) (columns []Column, err error) {
	err = e.work(ctx, q, func(b *binder) { columns = b.query(q, enclosure{}).columns() })
	return columns, err
}

// Value computes an expression that has no column.
func (e Env) Value(ctx context.Context, x syntax.Expr) (value sandbox.Value, t spark.Type, err error) {
	err = e.work(ctx, x, func(b *binder) {
		known := b.known(x, "VALUES")
		value, t = known.Type.Spell(known.Value), known.Type
	})
	return value, t, err
}

// Filter checks a condition on one table, and returns it as an op's "where". That matches
// the same rows if it is exact, and otherwise those and perhaps more.
func (e Env) Filter(ctx context.Context, from syntax.Relation, condition syntax.Expr) (where string, exact bool, err error) {
	err = e.work(ctx, from, func(b *binder) {
		table := b.relation(from, enclosure{})
		if scan, isTable := table.node.(*scan); isTable {
			where, exact = scan.where(b.conditions(condition, place{fields: table.fields}, "WHERE"), e.Limits.Filter)
		}
	})
	return where, exact, err
}

// Scalar refuses an aggregate or a window function in a value that an UPDATE or a MERGE stores.
func Scalar(x syntax.Expr) error {
	switch x := x.(type) {
	case *syntax.Cast:
		return Scalar(x.Value)
	case *syntax.Assign:
		return Scalar(x.Value)
	case *syntax.Member:
		return Scalar(x.Of)
	case *syntax.Subquery:
		return Scalar(x.In)
	case *syntax.Call:
		if x.Over != nil || spark.IsAggregate(x.Name) {
			return x.Refuse(Misplaced, "name", x.Name+"(…)", "place", "SET")
		}
		for _, arg := range x.Args {
			if err := Scalar(arg); err != nil {
				return err
			}
		}
	}
	return nil
}

// job is one call of an Env's method. Any part of it gives up by panicking with a stop.
type job struct {
	Env
	ctx     context.Context
	at      syntax.Position // where a limit of the whole query is shown
	overdue atomic.Bool     // is cheaper to ask than ctx, for each value
	scratch int64           // the bytes that the current expression has made
}

type stop struct{ error }

func fail(err error) { panic(stop{err}) }

// attempt returns the error with which some work gave up.
func attempt(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

func (e Env) work(ctx context.Context, whole syntax.Node, work func(*binder)) error {
	j := &job{Env: e, at: whole.Pos()}
	var cancel context.CancelFunc
	j.ctx, cancel = context.WithTimeoutCause(ctx, e.Limits.Time, j.at.Refuse(Timeout, "limit", e.Limits.Time))
	defer cancel()
	defer context.AfterFunc(j.ctx, func() { j.overdue.Store(true) })()
	err := attempt(func() { work(&binder{job: j, identities: map[string]int{}}) })
	if err != nil && j.ctx.Err() != nil {
		return context.Cause(j.ctx)
	}
	return err
}

func (j *job) checkTime() {
	if j.overdue.Load() {
		fail(j.ctx.Err())
	}
}

// hold adds to a count of bytes, which must stay within the limit.
func (j *job) hold(count *int64, bytes int) {
	if *count += int64(bytes); *count > j.Limits.Bytes {
		fail(j.tooLarge())
	}
}

func (j *job) tooLarge() error {
	return j.at.Refuse(TooLarge, "limit", sandbox.ByteSize(j.Limits.Bytes))
}
