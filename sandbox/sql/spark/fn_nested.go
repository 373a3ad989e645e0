package spark

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

func init() {
	define("array", "any*", withNulls(bindArray))
	define("map", "any*", withNulls(bindMap))
	define("struct ROW", "any,any*", withNulls(bindStruct))
	define("named_struct", "any,any,any*", withNulls(bindNamedStruct))
	define("[]", "any,any", lookup(func(items []any, i int64) (any, bool) { return counted(items, max(i+1, 0)) }))
	define("element_at", "any,any", lookup(counted[any]))
	define("size cardinality", "any", func(f *Function, args []Arg) *sandbox.Refusal {
		if kind := args[0].Type.Kind; kind != Array && kind != Map && kind != Void {
			return errMismatch
		}
		return returns(Int, fn1(func(items []any) int { return len(items) }))(f, args)
	})
	define("map_keys", "any", of(Map, mapSide(0)))
	define("map_values", "any", of(Map, mapSide(1)))
	define("array_contains", "any,any", of(Array, bindContains))
	define("array_join", "any,string", of(Array, func(f *Function, args []Arg) *sandbox.Refusal {
		return cmp.Or(bindConcatWith(f, args), returns(String, fn2(func(items []any, separator string) any { return join(texts(items), separator) }))(f, args))
	}))
	define("sort_array", "any,boolean=true", of(Array, bindSortArray))
}

// of restricts a function to a first argument of one kind.
func of(kind Kind, bind binding) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		if args[0].Type.Kind != kind {
			return errMismatch
		}
		return bind(f, args)
	}
}

func gather(args []any) any { return append([]any{}, args...) }

func bindArray(f *Function, _ []Arg) *sandbox.Refusal {
	element, refusal := unify(f.Params, true)
	f.Result, f.compute = arrayOf(element), gather
	return refusal
}

func bindMap(f *Function, args []Arg) *sandbox.Refusal {
	var sides [2][]Type
	for i, arg := range args {
		sides[i%2] = append(sides[i%2], arg.Type)
	}
	key, keysAgree := Common(sides[0]...)
	value, valuesAgree := Common(sides[1]...)
	if len(args)%2 == 1 || !keysAgree || !valuesAgree || !key.Orderable() {
		return errMismatch
	}
	if key.Kind.nested() {
		return notOffered("MAP<" + key.SQL() + ", …>")
	}
	f.Params = slices.Repeat([]Type{key, value}, len(args)/2)
	f.Result = Type{Kind: Map, Fields: []Field{{Type: key}, {Type: value}}}
	f.compute = func(args []any) any {
		pairs, seen := []any{}, map[string]bool{}
		for pair := range slices.Chunk(args, 2) {
			encoded := string(AppendKey(nil, pair[0]))
			if pair[0] == nil || seen[encoded] {
				return badArgument("map", key.Show(pair[0]))
			}
			pairs, seen[encoded] = append(pairs, gather(pair)), true
		}
		return pairs
	}
	return nil
}

func bindStruct(f *Function, args []Arg) *sandbox.Refusal {
	f.Result, f.compute = Struct.Type(), gather
	for i, arg := range args {
		f.Result.Fields = append(f.Result.Fields, Field{cmp.Or(arg.Name, fmt.Sprint("col", i+1)), arg.Type})
	}
	return f.Result.checkNames()
}

// checkNames refuses a struct that has one name twice, because a state could show only one of the two fields.
func (t Type) checkNames() *sandbox.Refusal {
	seen := map[string]bool{}
	for _, field := range t.Fields {
		if seen[strings.ToLower(field.Name)] {
			return notOffered("STRUCT<" + field.Name + ", " + field.Name + ">")
		}
		seen[strings.ToLower(field.Name)] = true
	}
	return nil
}

func bindNamedStruct(f *Function, args []Arg) *sandbox.Refusal {
	f.Result = Struct.Type()
	for pair := range slices.Chunk(args, 2) {
		name, refusal := constantArg[string](f, pair[0])
		if refusal != nil || len(pair) < 2 {
			return errMismatch
		}
		f.Result.Fields = append(f.Result.Fields, Field{name, pair[1].Type})
	}
	f.compute = func(args []any) any {
		return each(slices.Collect(slices.Chunk(args, 2)), func(pair []any) any { return pair[1] })
	}
	return f.Result.checkNames()
}

// Member returns the function that takes a field of a struct, that field of every struct
// in an array, or the value of a map's key.
func Member(t Type, name string) (Function, *sandbox.Refusal) {
	f := Function{Name: ".", Member: name, Params: []Type{t}, shown: "$1.$m"}
	i := t.FieldIndex(name)
	switch {
	case t.Kind == Struct && i >= 0:
		f.Result, f.compute = t.Fields[i].Type, fn1(func(fields []any) any { return fields[i] })
	case t.Kind == Array && t.inner().Kind == Struct:
		field, refusal := Member(t.inner(), name)
		take := checked(field.Result, func(v any) any { return field.compute([]any{v}) })
		f.Result, f.compute = arrayOf(field.Result), fn1(inside(Array, []conversion{take}))
		return f, refusal
	case t.Kind == Map && t.Fields[0].Type.Kind == String:
		f.Result, f.shown, f.compute = t.inner(), "$1[$m]", fn1(func(pairs []any) any { return valueOf(pairs, name) })
	default:
		return f, sandbox.Refuse(NoSuchField, "name", name, "of", t, "suggestion", syntax.Nearest(name, t.FieldNames()))
	}
	return f, nil
}

func valueOf(pairs []any, key any) any {
	for _, pair := range pairs {
		if Compare(pair.([]any)[0], key) == 0 {
			return pair.([]any)[1]
		}
	}
	return nil
}

// lookup takes an element of an array, which must be there, or the value of a map's key.
func lookup(element func(items []any, i int64) (any, bool)) binding {
	return func(f *Function, args []Arg) (refusal *sandbox.Refusal) {
		switch t, index, name := args[0].Type, args[1].Type.Kind, f.Name; {
		case t.Kind == Map && passable(index, t.Fields[0].Type.Kind) && !index.nested():
			f.Params[1], f.Result, f.compute = t.Fields[0].Type, t.inner(), fn2(valueOf)
		case t.Kind == Array && index.Integral():
			f.Result = t.inner()
			f.compute = fn2(func(items []any, i int64) any {
				if item, found := element(items, i); found {
					return item
				}
				return badArgument(name, i)
			})
		case t.Kind.nested():
			return notOffered(t.SQL() + "[" + args[1].Type.SQL() + "]")
		default:
			return errMismatch
		}
		return nil
	}
}

func mapSide(side int) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		f.Result = arrayOf(args[0].Type.Fields[side].Type)
		f.compute = fn1(func(pairs []any) []any { return each(pairs, func(pair any) any { return pair.([]any)[side] }) })
		return nil
	}
}

func bindContains(f *Function, args []Arg) *sandbox.Refusal {
	t, found := common([]Type{args[0].Type.inner(), args[1].Type}, false)
	if !found || !t.Orderable() || args[1].Type.Kind == Void {
		return errMismatch
	}
	f.Params = []Type{arrayOf(t), t}
	return returns(Boolean, fn2(func(items []any, v any) any { return in(append([]any{v}, items...)) }))(f, args)
}

func bindSortArray(f *Function, args []Arg) *sandbox.Refusal {
	if f.Result = args[0].Type; !f.Result.Orderable() {
		return errMismatch
	}
	if len(args) == 2 && !args[1].Constant {
		return sandbox.Refuse(NotConstant, "function", f.Name)
	}
	f.compute = fn2(func(items []any, ascending bool) []any {
		sorted := slices.SortedFunc(slices.Values(items), Compare)
		if !ascending {
			slices.Reverse(sorted)
		}
		return sorted
	})
	return nil
}
