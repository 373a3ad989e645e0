package query

import (
	"slices"

	"tempano/sandbox/sql/spark"
)

// computer gives an expression's value, from the values of its inputs.
type computer func(inputs []any) any

// program turns expressions into Go functions. SQLite supplies their inputs, which are
// the columns and the subqueries inside them.
type program struct {
	*job
	inputs []*expr
}

// compile fails on a constant that has no value, unless a CASE or the like may avoid it.
// Spark does too, even if there are no rows.
func (p *program) compile(e *expr, avoidable bool) computer {
	switch {
	case e.Constant:
		return func([]any) any { return e.Value }
	case e.fn != nil && !e.fn.TakesNulls && slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.Constant && arg.Value == nil }):
		return func([]any) any { return nil }
	case e.failure != nil:
		if !avoidable {
			fail(e.failure)
		}
		return func([]any) any { panic(stop{e.failure}) }
	case e.fn == nil:
		i := slices.IndexFunc(p.inputs, func(input *expr) bool { return input.column == e.column && input.sub == e.sub })
		if i < 0 {
			i, p.inputs = len(p.inputs), append(p.inputs, e)
		}
		return func(inputs []any) any { return inputs[i] }
	}
	avoidable = avoidable || e.fn.Choose != nil && !e.calls("AND", "OR")
	args := each(e.args, func(arg *expr) computer { return p.compile(arg, avoidable) })
	if e.fn.Choose != nil {
		return func(inputs []any) any { return e.fn.Choose(len(args), func(i int) any { return args[i](inputs) }) }
	}
	return p.applying(e, args)
}

// applying stops at the first null argument, so that a later one cannot fail. Spark begins
// a division with its divisor.
func (p *program) applying(e *expr, args []computer) computer {
	backward := e.calls("/", "%", "DIV", "mod", "pmod", "try_divide")
	return func(inputs []any) any {
		values := make([]any, len(args))
		for i := range args {
			if backward {
				i = len(args) - 1 - i
			}
			if values[i] = args[i](inputs); values[i] == nil && !e.fn.TakesNulls {
				return nil
			}
		}
		p.checkTime()
		v, refusal := e.fn.Apply(values)
		check(e.at, refusal)
		p.hold(&p.scratch, spark.Size(v))
		return v
	}
}

// all is true if every condition is. It stops at the first that is not.
func (p *program) all(conditions []*expr) computer {
	tests := each(conditions, func(e *expr) computer { return p.compile(e, false) })
	return func(inputs []any) any {
		return !slices.ContainsFunc(tests, func(test computer) bool { return test(inputs) != true })
	}
}
