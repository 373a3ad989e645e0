package spark

import (
	_ "embed"
	"maps"
	"math/big"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// Arg is what is known of an argument before any row is read.
type Arg struct {
	Type     Type
	Constant bool
	Value    any    // of a constant
	Literal  bool   // the constant was written as one
	Name     string // of a column or a field, and otherwise ""
}

// Function is a function or an operator, for arguments of known types.
type Function struct {
	Name   string
	Member string // the field that the operator "." takes
	Params []Type // the caller casts each argument to its parameter's type
	Result Type
	// TakesNulls is false if any null argument makes the result null. An aggregate then skips the row.
	TakesNulls bool
	// Choose is set if the function asks only for the arguments that it needs, as CASE does.
	Choose func(count int, arg func(int) any) any
	// Keeps is true of an aggregate whose memory grows with its rows.
	Keeps bool
	// Positional is true of a window function that is no aggregate, such as rank or lag.
	// It has no computation here, because only the order of the rows decides it.
	Positional bool

	compute  computation
	step     func(state any, args []any) any
	finish   func(state any) any
	defaults []any // of the arguments that were left out
	shown    string
}

// A computation returns a value, nil or a *sandbox.Refusal. It may return an int for an
// int64, and leave it to fit to notice an overflow.
type computation func(args []any) any

func failed(v any) bool {
	_, isRefusal := v.(*sandbox.Refusal)
	return isRefusal
}

func fn1[A, R any](f func(A) R) computation {
	return func(args []any) any { return f(args[0].(A)) }
}

func fn2[A, B, R any](f func(A, B) R) computation {
	return func(args []any) any { return f(args[0].(A), args[1].(B)) }
}

func fn3[A, B, C, R any](f func(A, B, C) R) computation {
	return func(args []any) any { return f(args[0].(A), args[1].(B), args[2].(C)) }
}

// Apply computes a function that is neither an aggregate nor a choice.
func (f *Function) Apply(args []any) (any, *sandbox.Refusal) {
	if Size(args) > 4*MaxValueBytes {
		return nil, tooLarge()
	}
	return f.Result.fit(f.compute(append(args, f.defaults...)))
}

// fit turns what a computation returned into a value of the type, or a refusal.
func (t Type) fit(v any) (any, *sandbox.Refusal) {
	switch n := v.(type) {
	case *sandbox.Refusal:
		return nil, n
	case int:
		return t.fit(int64(n))
	case int64:
		if t.Kind.temporal() && !t.Kind.inCalendar(n) {
			return nil, notOffered("year(…) NOT BETWEEN 1 AND 9999")
		}
		if t.Kind.Integral() && n>>(8<<(t.Kind-TinyInt)-1) != n>>63 || t.Kind == YearMonth && n != int64(int32(n)) {
			return nil, overflow(t)
		}
	case float64:
		if t.Kind == Float {
			return float64(float32(n)), nil
		}
	case *big.Int:
		if n.CmpAbs(powerOfTen(t.Precision)) >= 0 {
			return nil, overflow(t)
		}
	case string, []any:
		if Size(v) > MaxValueBytes {
			return nil, tooLarge()
		}
	}
	return v, nil
}

// A binding completes a function for its arguments. It returns errMismatch if their types do not suit it.
type binding func(f *Function, args []Arg) *sandbox.Refusal

var errMismatch = sandbox.Refuse(ArgumentTypes)

// definition is a function for any arguments. Its parameters are types' names, or "any", or
// "number" for any numeric type. One may end in ? if it is optional, in =default, or in *
// if it is repeated any number of times.
type definition struct {
	params []string
	bind   binding
}

var definitions = map[string]definition{}

// define adds a function, under each of its names.
func define(names, params string, bind binding) {
	for name := range strings.FieldsSeq(names) {
		definitions[strings.ReplaceAll(name, "·", " ")] = definition{strings.FieldsFunc(params, func(r rune) bool { return r == ',' }), bind}
	}
}

// returns is the binding of a function whose result has one type.
func returns(result Kind, compute computation) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		f.Result, f.compute = result.Type(), compute
		return nil
	}
}

// withNulls makes a function receive its null arguments.
func withNulls(bind binding) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		f.TakesNulls = true
		return bind(f, args)
	}
}

// sparkFunctions has the name of every function of Spark's, to tell a lack from a misspelling.
//
//go:embed functions.txt
var sparkFunctions string

// otherFunctions gives Spark's spelling of what Trino and others call something else.
var otherFunctions = map[string]string{
	"strpos": "instr(text, part)", "format_datetime": "date_format(ts, 'yyyy-MM-dd')", "date_parse": "to_timestamp(text, 'yyyy-MM-dd')",
	"arbitrary": "any_value(x)", "approx_distinct": "count(DISTINCT x)", "group_concat": "listagg(x, ', ')", "getdate": "current_timestamp()",
	"day_of_week": "dayofweek(d)", "starts_with": "startswith(text, prefix)", "row": "named_struct('a', 1, 'b', 2)", "try": "try_cast(x AS INT)",
}

// otherCounts has a number of arguments that Spark also takes, and the playground does not.
var otherCounts = map[string]int{
	"regexp_replace": 4, "array_join": 3, "percentile": 3, "lag": 4, "lead": 4, "nth_value": 3,
	"rank": 1, "dense_rank": 1, "percent_rank": 1, "struct": 0, "named_struct": 0,
}

// FunctionNames lists the functions that are offered, in order.
func FunctionNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(definitions)), func(name string) bool { return name[0] < 'a' || name[0] > 'z' })
}

// Resolve finds a function or an operator, by its name in a syntax.Call, for those arguments.
func Resolve(name string, args []Arg) (Function, *sandbox.Refusal) {
	f := Function{Name: name}
	d, offered := definitions[name]
	switch count, hasOther := otherCounts[name]; {
	case hasOther && len(args) == count, name == "percentile" && len(args) == 2 && args[1].Type.Kind == Array:
		return f, callNotOffered(name, args)
	case (name == "date_add" || name == "date_diff") && len(args) == 3 && args[0].Type.Kind == String:
		return f, sandbox.Refuse(syntax.OtherDialect, "found", name+"('day', …)", "spark", name+"(DAY, …)")
	case offered:
	case slices.Contains(strings.Fields(sparkFunctions), name) || strings.Contains(name, "system."):
		return f, notOffered(name + "()")
	case otherFunctions[name] != "":
		return f, sandbox.Refuse(syntax.OtherDialect, "found", name, "spark", otherFunctions[name])
	default:
		return f, sandbox.Refuse(UnknownFunction, "name", name, "suggestion", syntax.Nearest(name, FunctionNames()))
	}
	refusal := f.match(d.params, args)
	if refusal == nil {
		refusal = d.bind(&f, args)
	}
	if refusal == errMismatch {
		refusal = Mismatch(name, typesOf(args)...)
	}
	return f, refusal
}

func callNotOffered(name string, args []Arg) *sandbox.Refusal {
	return notOffered(name + "(" + sandbox.List(each(typesOf(args), Type.SQL)) + ")")
}

// shownParam writes a parameter for a student.
func shownParam(param string) string {
	name, _, hasDefault := strings.Cut(strings.TrimSuffix(param, "?"), "=")
	switch name = strings.Replace(strings.ToUpper(name), "ANY", "x", 1); {
	case strings.HasSuffix(param, "*"):
		return "…"
	case hasDefault || strings.HasSuffix(param, "?"):
		return "[" + name + "]"
	}
	return name
}

func typesOf(args []Arg) []Type { return each(args, func(a Arg) Type { return a.Type }) }

// match sets the types of the parameters, and the defaults of those that were left out.
func (f *Function) match(params []string, args []Arg) *sandbox.Refusal {
	wrongCount := func() *sandbox.Refusal {
		return sandbox.Refuse(ArgumentCount, "function", f.Name, "count", len(args), "params", sandbox.List(each(params, shownParam)))
	}
	if len(args) > len(params) && (len(params) == 0 || !strings.HasSuffix(params[len(params)-1], "*")) {
		return wrongCount()
	}
	for _, param := range params[min(len(args), len(params)):] {
		name, text, hasDefault := strings.Cut(param, "=")
		switch {
		case hasDefault:
			f.defaults = append(f.defaults, typeNames[strings.ToUpper(name)].Type().readText(text))
		case !strings.ContainsAny(param, "?*"):
			return wrongCount()
		}
	}
	for i, arg := range args {
		name, _, _ := strings.Cut(strings.TrimRight(params[min(i, len(params)-1)], "?*"), "=")
		wanted := typeNames[strings.ToUpper(name)].Type()
		switch {
		case name == "any", name == "number" && arg.Type.Kind.numeric():
			wanted = arg.Type
		case name == "number":
			wanted = Double.Type()
		}
		if !passable(arg.Type.Kind, wanted.Kind) {
			return errMismatch
		}
		f.Params = append(f.Params, wanted)
	}
	return nil
}

// unify gives some parameters their common type, and returns it.
func unify(params []Type, readText bool) (Type, *sandbox.Refusal) {
	t, found := common(params, readText)
	if !found {
		return t, errMismatch
	}
	for i := range params {
		params[i] = t
	}
	return t, nil
}

// castsConstant has the functions in which Spark also takes a text or NULL for a constant argument.
var castsConstant = []string{"round", "bround", "listagg", "string_agg"}

// constantArg returns the value of an argument that must be known before any row is read.
func constantArg[T any](f *Function, arg Arg) (value T, refusal *sandbox.Refusal) {
	value, isT := arg.Value.(T)
	switch {
	case arg.Constant && !isT && (arg.Value == nil || arg.Type.Kind == String) && slices.Contains(castsConstant, f.Name):
		refusal = notOffered(f.Name + "(…, " + arg.Type.Show(arg.Value) + ")")
	case !arg.Constant || !isT:
		refusal = sandbox.Refuse(NotConstant, "function", f.Name)
	}
	return value, refusal
}
