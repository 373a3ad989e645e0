package spark

import (
	"slices"

	"tempano/sandbox"
)

func init() {
	define("=", "any,any", comparison(func(order int) bool { return order == 0 }))
	define("<", "any,any", comparison(func(order int) bool { return order < 0 }))
	define("<=", "any,any", comparison(func(order int) bool { return order <= 0 }))
	define(">", "any,any", comparison(func(order int) bool { return order > 0 }))
	define(">=", "any,any", comparison(func(order int) bool { return order >= 0 }))
	define("<=>", "any,any", withNulls(comparison(func(order int) bool { return order == 0 })))
	define("IN", "any,any,any*", withNulls(comparing(in)))
	define("IS·NULL isnull", "any", withNulls(returns(Boolean, func(args []any) any { return args[0] == nil })))
	define("IS·NOT·NULL isnotnull", "any", withNulls(returns(Boolean, func(args []any) any { return args[0] != nil })))
	define("NOT", "boolean", returns(Boolean, fn1(func(truth bool) bool { return !truth })))
	define("AND", "boolean,boolean", connective(false))
	define("OR", "boolean,boolean", connective(true))
	define("CASE", "any,any,any*", bindCase)
	define("if", "any,any,any", bindCase)
	define("coalesce", "any,any*", bindCoalesce)
	define("nvl ifnull", "any,any", bindCoalesce)
	define("nvl2", "any,any,any", bindNvl2)
	define("nullif", "any,any", bindNullIf)
	define("greatest", "any,any,any*", extreme(1))
	define("least", "any,any,any*", extreme(-1))
	define("typeof", "any", withNulls(func(f *Function, args []Arg) *sandbox.Refusal {
		return returns(String, func([]any) any { return args[0].Type.String() })(f, args)
	}))
	for _, name := range []string{"boolean", "tinyint", "smallint", "int", "bigint", "float", "double", "decimal", "string", "binary", "date", "timestamp"} {
		define(name, "any", bindConversion)
	}
}

// comparing is the binding of a test whose arguments share a type that has an order.
func comparing(test computation) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		f.Result, f.compute = Boolean.Type(), test
		if !slices.ContainsFunc(args, func(a Arg) bool { return a.Type.Kind != DayTime }) {
			return nil // all are held in microseconds
		}
		if f.Name != "IN" && args[0].Type.Kind.nested() && args[1].Type.Kind.nested() && !args[0].Type.Same(args[1].Type) {
			return notOffered(args[0].Type.SQL() + " " + f.Name + " " + args[1].Type.SQL())
		}
		if a, b := args[0].Type, args[1].Type; a.Kind.interval() && b.Kind.numeric() {
			// Mismatch would take this common mistake for something that Spark offers.
			return sandbox.Refuse(ArgumentTypes, "function", f.Name, "types", a.SQL()+", "+b.SQL())
		}
		// A whole literal is no wider than its digits, so it does not make a long decimal round.
		if len(args) == 2 && f.Name != "IN" && (args[0].Type.Kind == Decimal || args[1].Type.Kind == Decimal) {
			for i, arg := range args {
				if arg.Type.Kind.Integral() {
					f.Params[i] = decimalOperand(arg, Type{})
				}
			}
		}
		if t, refusal := unify(f.Params, true); refusal != nil || !t.Orderable() {
			return errMismatch
		}
		return nil
	}
}

func comparison(holds func(order int) bool) binding {
	return comparing(func(args []any) any { return holds(Compare(args[0], args[1])) })
}

func in(args []any) any {
	switch {
	case args[0] != nil && slices.ContainsFunc(args[1:], func(v any) bool { return Compare(args[0], v) == 0 }):
		return true
	case slices.ContainsFunc(args, isNull):
		return nil
	}
	return false
}

func isNull(v any) bool { return v == nil }

// connective is AND or OR, which one operand can decide.
func connective(decisive bool) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		if args[0].Type.Kind == String && args[1].Type.Kind != Boolean || args[1].Type.Kind == String && args[0].Type.Kind != Boolean {
			return errMismatch
		}
		f.Result, f.TakesNulls = Boolean.Type(), true
		f.Choose = func(_ int, arg func(int) any) any {
			left := arg(0)
			if left == decisive {
				return left
			}
			if right := arg(1); left != nil || right == decisive {
				return right
			}
			return nil
		}
		return nil
	}
}

func bindCase(f *Function, args []Arg) *sandbox.Refusal {
	isResult := func(i int) bool { return i%2 == 1 || i == len(args)-1 }
	var results []Type
	for i, arg := range args {
		if isResult(i) {
			results = append(results, arg.Type)
		} else if arg.Type.Kind != Boolean && (arg.Type.Kind != Void || f.Name != "if") {
			return Mismatch("WHEN", arg.Type)
		}
	}
	var found bool
	if f.Result, found = Common(results...); !found {
		return Mismatch("THEN", results...)
	}
	for i := range args {
		if isResult(i) {
			f.Params[i] = f.Result
		}
	}
	f.TakesNulls = true
	f.Choose = func(count int, arg func(int) any) any {
		for i := 0; i < count; i += 2 {
			if i == count-1 {
				return arg(i)
			}
			if arg(i) == true {
				return arg(i + 1)
			}
		}
		return nil
	}
	return nil
}

func bindCoalesce(f *Function, _ []Arg) (refusal *sandbox.Refusal) {
	f.TakesNulls = true
	f.Choose = func(count int, arg func(int) any) (v any) {
		for i := 0; i < count && v == nil; i++ {
			v = arg(i)
		}
		return v
	}
	f.Result, refusal = unify(f.Params, true)
	return refusal
}

func bindNvl2(f *Function, _ []Arg) (refusal *sandbox.Refusal) {
	f.TakesNulls = true
	f.Choose = func(_ int, arg func(int) any) any {
		if arg(0) != nil {
			return arg(1)
		}
		return arg(2)
	}
	f.Result, refusal = unify(f.Params[1:], true)
	return refusal
}

// bindNullIf compares in the common type, and returns its first argument in its own.
func bindNullIf(f *Function, args []Arg) *sandbox.Refusal {
	t, found := Common(f.Params...)
	if !found || !t.Orderable() {
		return errMismatch
	}
	convert := checked(t, converter(args[0].Type, t))
	f.Result, f.Params[1], f.TakesNulls = args[0].Type, t, true
	f.compute = func(args []any) any {
		switch first := convert(args[0]); {
		case failed(first):
			return first
		case Compare(first, args[1]) == 0:
			return nil
		}
		return args[0]
	}
	return nil
}

// better reports whether a value is beyond the best so far, on one side. Any value is better than null.
func better(v, best any, side int) bool { return v != nil && (best == nil || Compare(v, best) == side) }

func extreme(side int) binding {
	return func(f *Function, _ []Arg) (refusal *sandbox.Refusal) {
		f.TakesNulls = true
		f.compute = func(args []any) (best any) {
			for _, v := range args {
				if better(v, best, side) {
					best = v
				}
			}
			return best
		}
		if f.Result, refusal = unify(f.Params, false); !f.Result.Orderable() {
			return errMismatch
		}
		return refusal
	}
}

// bindConversion is a cast that is written as a function, such as int(x).
func bindConversion(f *Function, args []Arg) (refusal *sandbox.Refusal) {
	to := Kind(slices.Index(kindNames, f.Name)).Type()
	if to.Kind == Decimal {
		to.Precision = 10
	}
	*f, refusal = Cast(args[0].Type, to, false)
	f.shown = "$1"
	return refusal
}
