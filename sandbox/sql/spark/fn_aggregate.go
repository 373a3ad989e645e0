package spark

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() {
	defineAggregate("count", "any,any*", counting(func([]any) bool { return true }))
	defineAggregate("count_if", "boolean", counting(func(args []any) bool { return args[0] == true }))
	defineAggregate("sum", "number", bindSum)
	defineAggregate("avg mean", "number", bindAverage)
	defineAggregate("min", "any", best(-1))
	defineAggregate("max", "any", best(1))
	defineAggregate("bool_and every", "boolean", best(-1))
	defineAggregate("bool_or some any", "boolean", best(1))
	defineAggregate("min_by", "any,any", withNulls(bestBy(-1)))
	defineAggregate("max_by", "any,any", withNulls(bestBy(1)))
	defineAggregate("first first_value any_value", "any,boolean?", picking(false))
	defineAggregate("last last_value", "any,boolean?", picking(true))
	defineAggregate("variance var_samp", "double", spread(1, math.Abs))
	defineAggregate("var_pop", "double", spread(0, math.Abs))
	defineAggregate("stddev stddev_samp std", "double", spread(1, math.Sqrt))
	defineAggregate("stddev_pop", "double", spread(0, math.Sqrt))
	defineAggregate("collect_list array_agg", "any", collecting(false))
	defineAggregate("collect_set", "any", collecting(true))
	defineAggregate("listagg string_agg", "string,string?", bindListing)
	defineAggregate("median", "double", percentile)
	defineAggregate("percentile", "double,double", percentile)

	define("row_number rank dense_rank", "", positional(Int))
	define("percent_rank cume_dist", "", positional(Double))
	define("ntile", "any", positional(Int))
	define("nth_value", "any,any", positional(Void))
	define("lag lead", "any,int=1,any?", positional(Void))
}

var aggregateNames []string

func defineAggregate(names, params string, bind binding) {
	aggregateNames = append(aggregateNames, strings.Fields(names)...)
	define(names, params, bind)
}

// IsAggregate reports whether a name is that of an aggregate.
func IsAggregate(name string) bool { return slices.Contains(aggregateNames, name) }

// Aggregates reports whether the function makes one value of many rows.
func (f *Function) Aggregates() bool { return f.step != nil }

// Step adds a row to an aggregate, and returns its next state. The first state is nil.
func (f *Function) Step(state any, args []any) (any, *sandbox.Refusal) {
	if !f.TakesNulls && slices.ContainsFunc(args, isNull) {
		return state, nil
	}
	state = f.step(state, args)
	refusal, _ := state.(*sandbox.Refusal)
	return state, refusal
}

// Finish returns an aggregate's value so far.
func (f *Function) Finish(state any) (any, *sandbox.Refusal) { return f.Result.fit(f.finish(state)) }

// folding makes a function an aggregate whose state starts as an empty S.
func folding[S any](f *Function, result Type, step func(state *S, args []any) *sandbox.Refusal, finish func(state *S) any) *sandbox.Refusal {
	started := func(state any) *S {
		if state == nil {
			return new(S)
		}
		return state.(*S)
	}
	f.Result = result
	f.finish = func(state any) any { return finish(started(state)) }
	f.step = func(state any, args []any) any {
		s := started(state)
		if refusal := step(s, args); refusal != nil {
			return refusal
		}
		return s
	}
	return nil
}

// tallying is folding for a step that cannot fail.
func tallying[S any](f *Function, result Type, step func(state *S, args []any), finish func(state *S) any) *sandbox.Refusal {
	return folding(f, result, func(state *S, args []any) *sandbox.Refusal { step(state, args); return nil }, finish)
}

func itself[S any](state *S) any { return *state }

func counting(counts func(args []any) bool) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		return tallying(f, BigInt.Type(), func(count *int64, args []any) {
			if counts(args) {
				*count++
			}
		}, itself)
	}
}

// total is a sum of numbers of one type, and their count.
type total struct {
	sum   any
	count int64
}

func (t *total) add(args []any) (refusal *sandbox.Refusal) {
	switch sum := t.sum.(type) {
	case nil:
		t.sum = args[0]
	case int64:
		t.sum, refusal = BigInt.Type().fit(addWhole(sum, args[0].(int64)))
	case float64:
		t.sum = sum + args[0].(float64)
	case *big.Int:
		t.sum = new(big.Int).Add(sum, args[0].(*big.Int))
	}
	t.count++
	return refusal
}

func bindSum(f *Function, _ []Arg) *sandbox.Refusal {
	result := Double.Type()
	if t := f.Params[0]; t.Kind == Decimal {
		result = decimalType(t.Precision+10, t.Scale)
	} else if t.Kind.Integral() {
		result = BigInt.Type()
	}
	return folding(f, result, (*total).add, func(t *total) any { return t.sum })
}

func bindAverage(f *Function, _ []Arg) *sandbox.Refusal {
	// Spark averages a short decimal as a double, which can decide a rounding.
	const doubleDigits = 15
	from, result := f.Params[0], Double.Type()
	if from.Kind == Decimal {
		result = decimalType(from.Precision+4, from.Scale+4)
	} else {
		f.Params[0] = result
	}
	return folding(f, result, (*total).add, func(t *total) any {
		switch sum := t.sum.(type) {
		case float64:
			return sum / float64(t.count)
		case *big.Int:
			if result.Precision <= doubleDigits {
				return convertNumber(float64(sum.Int64())/float64(t.count)/math.Pow10(from.Scale), Double.Type(), result)
			}
			return exact{sum, from.Scale}.over(exact{big.NewInt(t.count), 0}, result.Scale, halfUp)
		}
		return nil
	})
}

func best(side int) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		if !f.Params[0].Orderable() {
			return errMismatch
		}
		return tallying(f, f.Params[0], func(best *any, args []any) {
			if better(args[0], *best, side) {
				*best = args[0]
			}
		}, itself)
	}
}

// bestBy takes the last of the rows that tie, as Spark does.
func bestBy(side int) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		if !f.Params[1].Orderable() {
			return errMismatch
		}
		return tallying(f, f.Params[0], func(best *[2]any, args []any) {
			if args[1] != nil && !better(best[1], args[1], side) {
				*best = [2]any(args)
			}
		}, func(best *[2]any) any { return best[0] })
	}
}

// picking takes the first or the last value. Its second argument says whether to skip nulls.
func picking(last bool) binding {
	type picked struct {
		value any
		found bool
	}
	return func(f *Function, args []Arg) (refusal *sandbox.Refusal) {
		var skipNulls bool
		if len(args) == 2 {
			if skipNulls, refusal = constantArg[bool](f, args[1]); refusal != nil {
				return refusal
			}
		}
		f.TakesNulls = !skipNulls
		return tallying(f, f.Params[0], func(p *picked, args []any) {
			if last || !p.found {
				*p = picked{args[0], true}
			}
		}, func(p *picked) any { return p.value })
	}
}

// spread is a variance or its root, by Welford's method. A sample loses one degree of freedom.
func spread(lost float64, root func(float64) float64) binding {
	type moments struct{ count, mean, squares float64 }
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		return tallying(f, Double.Type(), func(m *moments, args []any) {
			m.count++
			delta := args[0].(float64) - m.mean
			m.mean += delta / m.count
			m.squares += float64(delta * (delta - delta/m.count)) // the conversion forbids a fused multiply-add
		}, func(m *moments) any {
			if m.count <= lost {
				return nil
			}
			return root(m.squares / (m.count - lost))
		})
	}
}

// keeping is an aggregate that holds all its values until the end.
func keeping(f *Function, result Type, finish func(values []any) any) *sandbox.Refusal {
	f.Keeps = true
	return tallying(f, result, func(values *[]any, args []any) { *values = append(*values, args[0]) },
		func(values *[]any) any { return finish(append([]any{}, *values...)) })
}

func collecting(distinct bool) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		if distinct && !f.Params[0].Orderable() {
			return errMismatch
		}
		return keeping(f, arrayOf(f.Params[0]), func(values []any) any {
			if !distinct {
				return values
			}
			slices.SortFunc(values, Compare) // Spark promises no order
			return slices.CompactFunc(values, func(a, b any) bool { return Compare(a, b) == 0 })
		})
	}
}

func bindListing(f *Function, args []Arg) (refusal *sandbox.Refusal) {
	var separator string
	if len(args) == 2 {
		if separator, refusal = constantArg[string](f, args[1]); refusal != nil {
			return refusal
		}
	}
	return keeping(f, String.Type(), func(values []any) any {
		if len(values) == 0 {
			return nil
		}
		return join(texts(values), separator)
	})
}

func percentile(f *Function, args []Arg) *sandbox.Refusal {
	share := 0.5
	if len(args) == 2 {
		if !args[1].Type.Kind.numeric() || args[1].Value == nil {
			return sandbox.Refuse(NotConstant, "function", f.Name)
		}
		if share = convertNumber(args[1].Value, args[1].Type, Double.Type()).(float64); !(share >= 0 && share <= 1) {
			return badArgument(f.Name, share)
		}
	}
	return keeping(f, Double.Type(), func(values []any) any {
		if len(values) == 0 {
			return nil
		}
		slices.SortFunc(values, Compare)
		place := float64(len(values)-1) * share
		low, high := values[int(place)].(float64), values[int(math.Ceil(place))].(float64)
		if low == high {
			return low
		}
		return float64((math.Ceil(place)-place)*low) + float64((place-math.Floor(place))*high)
	})
}

// positional is a window function of the rows' order. With Void, it gives the value of some row.
func positional(result Kind) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		f.Positional, f.TakesNulls, f.Result = true, true, result.Type()
		if result == Void {
			f.Result, args = args[0].Type, args[1:]
		}
		if len(args) == 2 {
			if from := args[1].Type; !passable(from.Kind, f.Result.Kind) || converter(from, f.Result) == nil {
				return errMismatch
			}
			f.Params[2] = f.Result
		}
		if len(args) == 0 {
			return nil
		}
		n, refusal := constantArg[int64](f, args[0])
		if refusal == nil && (args[0].Type.Kind != Int || n < 1 && f.Name != "lag" && f.Name != "lead") {
			return badArgument(f.Name, n)
		}
		return refusal
	}
}
