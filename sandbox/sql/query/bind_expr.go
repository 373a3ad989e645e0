package query

import (
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// A short text can make a huge plan, since an alias or a WITH is expanded wherever it is used.
const (
	mostParts   = 50_000
	mostHeight  = 500 // a chain of n operators, joins or UNIONs is n high
	mostColumns = 900 // SQLite passes a function at most 1,000 values
)

// binder checks a tree and makes its plan.
type binder struct {
	*job
	parts, columns, depth int
	identities            map[string]int
}

func (b *binder) within(count, limit int) {
	if b.checkTime(); count > limit {
		fail(b.at.Refuse(TooComplex, "limit", limit))
	}
}

func (b *binder) spend(parts int) {
	b.parts += parts
	b.within(b.parts, mostParts)
}

// descend bounds the recursion. It returns the function that comes back up.
func (b *binder) descend() func() {
	b.depth++
	b.within(b.depth, mostHeight)
	return func() { b.depth-- }
}

func (b *binder) newColumn(t spark.Type) *column {
	b.columns++
	return &column{id: b.columns, typ: t}
}

// made counts a new expression against the limits.
func (b *binder) made(e *expr) *expr {
	e.size = 1
	for _, arg := range e.args {
		e.size, e.height = e.size+arg.size, max(e.height, arg.height+1)
	}
	b.spend(1)
	b.within(e.size, mostParts)
	b.within(e.height, mostHeight)
	b.within(e.Type.Size(), mostColumns)
	return e
}

func (b *binder) constant(at syntax.Position, v any, t spark.Type) *expr {
	return b.made(&expr{at: at, Arg: spark.Arg{Type: t, Constant: true, Value: v, Literal: v != nil}, show: func() string { return t.Show(v) }})
}

func (b *binder) reference(at syntax.Position, c *column, name string) *expr {
	if c.unknown != "" {
		fail(at.Refuse(UnknownType, "name", name, "type", c.unknown))
	}
	return b.made(&expr{at: at, Arg: spark.Arg{Type: c.typ, Name: name}, column: c, show: shown(name)})
}

func (b *binder) expr(x syntax.Expr, p place) *expr {
	defer b.descend()()
	at, negated := x.Pos(), p.negated
	p.negated = false
	switch x := x.(type) {
	case *syntax.Name:
		return b.name(x, p)
	case *syntax.Literal:
		v, t, refusal := spark.Literal(x)
		check(at, refusal)
		return b.constant(at, v, t)
	case *syntax.Interval:
		v, t, refusal := spark.Interval(x)
		check(at, refusal)
		return b.constant(at, v, t)
	case *syntax.Constant:
		t := sparkType(at, x.Type)
		return b.constant(at, t.Read(x.Value), t)
	case *syntax.Cast:
		return b.cast(x, p)
	case *syntax.Assign:
		value := b.expr(x.Value, p)
		f, refusal := spark.Assign(value.Type, x.To, x.ByName)
		check(at, refusal)
		return b.apply(at, f, value)
	case *syntax.Member:
		return b.member(at, b.expr(x.Of, p), x.Name)
	case *syntax.Subquery:
		return b.subquery(x, p, negated)
	case *syntax.Call:
		p.negated = x.Name == "NOT" && !negated || negated && (x.Name == "AND" || x.Name == "OR")
		return b.call(x, p)
	case *syntax.Default:
		misplace(at, "DEFAULT", "SELECT")
	}
	panic(stop{at.NotOffered("f(*)")})
}

func (b *binder) exprs(xs []syntax.Expr, p place) []*expr {
	return each(xs, func(x syntax.Expr) *expr { return b.expr(x, p) })
}

// known binds an expression that must have a value before any row is read.
func (b *binder) known(x syntax.Expr, clause string) *expr {
	e := b.expr(x, place{})
	if must(e.failure); !e.Constant {
		misplace(e.at, e.show(), clause)
	}
	return e
}

// conditions binds a WHERE or an ON, which may be absent.
func (b *binder) conditions(x syntax.Expr, p place, clause string) []*expr {
	if x == nil {
		return nil
	}
	e := condition(b.expr(x, p), clause)
	forbid(e, clause, (*expr).isAggregate)
	return conjuncts(e)
}

func condition(e *expr, clause string) *expr {
	if e.Type.Kind != spark.Boolean {
		fail(e.at.Refuse(NotACondition, "place", clause, "name", e.show(), "from", e.Type.SQL()))
	}
	forbid(e, clause, (*expr).isWindow)
	return e
}

// forbid refuses an expression that has a part of one of those kinds.
func forbid(e *expr, clause string, kinds ...func(*expr) bool) {
	for _, kind := range kinds {
		if found := e.find(kind); found != nil {
			misplace(found.at, found.show(), clause)
		}
	}
}

func (b *binder) cast(x *syntax.Cast, p place) *expr {
	to, err := spark.Declared(x.To)
	if err != nil {
		fail(err)
	}
	value := b.expr(x.Value, p)
	f, refusal := spark.Cast(value.Type, to, x.Try)
	check(x.Position, refusal)
	return b.apply(x.Position, f, value)
}

// converted casts a value without showing the cast in a column's name.
func (b *binder) converted(e *expr, to spark.Type) *expr {
	if e.Type.Same(to) {
		return e
	}
	f, refusal := spark.Cast(e.Type, to, false)
	check(e.at, refusal)
	cast := b.apply(e.at, f, e)
	cast.show = e.show
	return cast
}

func (b *binder) member(at syntax.Position, of *expr, name string) *expr {
	f, refusal := spark.Member(of.Type, name)
	check(at, refusal)
	e := b.apply(at, f, of)
	e.Name = name
	return e
}

// operate calls a function or an operator by its name.
func (b *binder) operate(at syntax.Position, name string, args ...*expr) *expr {
	f, refusal := spark.Resolve(name, each(args, func(e *expr) spark.Arg { return e.Arg }))
	check(at, refusal)
	return b.apply(at, f, args...)
}

// apply converts a call's arguments, and computes it at once if they are all constant.
func (b *binder) apply(at syntax.Position, f spark.Function, args ...*expr) *expr {
	e := &expr{at: at, Arg: spark.Arg{Type: f.Result}, fn: &f}
	for i, arg := range args {
		e.args = append(e.args, b.converted(arg, f.Params[i]))
	}
	e.show = func() string { return f.Show(showAll(args)) }
	varies := slices.ContainsFunc(e.args, func(arg *expr) bool { return !arg.Constant && arg.failure == nil })
	if !varies && !f.Aggregates() && !f.Positional {
		e.failure = attempt(func() { e.Value = (&program{job: b.job}).compile(e, true)(nil) })
		e.Constant = e.failure == nil
		b.hold(&b.scratch, 0) // this limit is not for a CASE to avoid
	}
	return b.made(e)
}

func (b *binder) call(x *syntax.Call, p place) *expr {
	at, written := x.Position, x.Args
	if x.Name == "count" && len(written) == 1 {
		if star, isStar := written[0].(*syntax.Star); isStar && star.Of == nil && !x.Distinct {
			written = []syntax.Expr{&syntax.Literal{Position: at, Kind: syntax.Number, Text: "1"}}
		}
	}
	if spark.IsAggregate(x.Name) {
		p.outsideAggregates = nil
	}
	args := b.exprs(written, p)
	switch {
	case x.Name == "BETWEEN":
		e := b.operate(at, "AND", b.operate(at, ">=", args[0], args[1]), b.operate(at, "<=", args[0], args[2]))
		e.show = func() string { return "between(" + strings.Join(showAll(args), ", ") + ")" }
		return e
	case x.Name == "[]" && args[0].Type.Kind == spark.Struct && args[1].Literal && args[1].Type.Kind == spark.String:
		return b.member(at, args[0], args[1].Value.(string))
	case spark.TakesClock(x.Name):
		checkCount(at, x.Name+"()", len(args), 0)
		args = append(args, b.constant(at, b.Now.UnixMicro(), spark.Timestamp.Type()))
	case x.IgnoreNulls && len(args) == 1 && slices.Contains([]string{"first", "last", "first_value", "last_value", "any_value"}, x.Name):
		args = append(args, b.constant(at, true, spark.Boolean.Type()))
	case x.IgnoreNulls:
		fail(at.NotOffered(x.Name + "(…) IGNORE NULLS"))
	}
	b.roundLiteral(x.Name, args)
	e := b.operate(at, x.Name, args...)
	switch {
	case x.Over != nil:
		return b.windowed(e, x, p)
	case e.fn.Positional:
		fail(at.Refuse(NeedsOver, "function", x.Name))
	case e.fn.Aggregates():
		return b.aggregate(e, x, p)
	case x.Distinct || x.Filter != nil:
		misplace(at, "DISTINCT · FILTER", x.Name+"(…)")
	}
	return e
}

// roundLiteral restates qty > 2.5 as qty > 2. Spark does, and it shows in a column's name.
func (b *binder) roundLiteral(operator string, args []*expr) {
	if !slices.Contains([]string{"<", "<=", ">", ">="}, operator) {
		return
	}
	for i, arg := range args {
		if arg.Literal && arg.Type.Kind == spark.Decimal && args[1-i].Type.Kind.Integral() {
			up := (operator == "<" || operator == ">=") == (i == 1)
			rounded := b.operate(arg.at, map[bool]string{true: "ceil", false: "floor"}[up], arg)
			if whole := b.converted(rounded, spark.BigInt.Type()); whole.Constant {
				args[i] = b.constant(arg.at, whole.Value, whole.Type)
			}
		}
	}
}

// aggregate adds what an aggregate's call has beside its arguments.
func (b *binder) aggregate(e *expr, x *syntax.Call, p place) *expr {
	if plain := e.show; x.Distinct {
		e.distinct, e.show = true, func() string { return strings.Replace(plain(), "(", "(DISTINCT ", 1) }
	}
	if plain := e.show; x.Filter != nil {
		filter := condition(b.expr(x.Filter, p), "FILTER")
		e.args, e.filtered = append(e.args, filter), true
		e.show = func() string { return fmt.Sprintf("%s FILTER (WHERE %s)", plain(), filter.show()) }
	}
	for _, arg := range e.args {
		forbid(arg, x.Name+"(…)", (*expr).isAggregate, (*expr).isWindow, (*expr).isAliased)
	}
	return b.made(e)
}
