package spark

import (
	"tempano/sandbox"
)

// Assign returns the conversion that Spark makes to store a value in a column. It is
// stricter than a cast: text never becomes a number or a date. The fields of a struct
// are matched by position, or else by name.
func Assign(from Type, to sandbox.Field, byName bool) (Function, *sandbox.Refusal) {
	result, readable := TypeOf(to.Type)
	if !readable {
		return Function{}, notOffered("TIME")
	}
	convert, refusal := assigner(from, to, sandbox.Path{to.Name}, byName)
	return Function{Name: "ASSIGN", Params: []Type{from}, Result: result, TakesNulls: true, shown: "$1", compute: func(args []any) any { return convert(args[0]) }}, refusal
}

func assigner(from Type, to sandbox.Field, path sandbox.Path, byName bool) (conversion, *sandbox.Refusal) {
	target, _ := TypeOf(to.Type)
	var convert conversion
	switch {
	case !storable(from.Kind, target.Kind) || from.Kind == Struct && !sameFields(from, target, byName):
		return nil, cannotStore(from, target, path)
	case from.Kind.nested():
		var refusal *sandbox.Refusal
		if convert, refusal = nestedAssigner(from, to, path, byName); refusal != nil {
			return nil, refusal
		}
	default:
		convert = converter(from, target)
	}
	convert = checked(target, convert)
	return func(v any) any {
		v = convert(v)
		switch f, isFloat := v.(float64); {
		case v == nil && to.Required:
			return sandbox.Refuse(NullInRequired, "name", path)
		case isFloat && !finite(f):
			return notOffered(path.String() + " = " + target.text(v))
		case to.Type == sandbox.UUID && !failed(v):
			if canonical, fits := to.Type.Value(v); fits {
				return canonical
			}
			return malformed(v.(string), "UUID")
		}
		return v
	}, nil
}

func cannotStore(from, to Type, path sandbox.Path) *sandbox.Refusal {
	var example string
	switch {
	case from.Kind == String && to.Kind == Date:
		example = "DATE '2024-03-15'"
	case from.Kind == String && to.Kind.temporal():
		example = to.SQL() + " '2024-03-15 09:30:00'"
	case converter(from, to) != nil && !to.Kind.nested():
		example = "CAST(… AS " + to.SQL() + ")"
	}
	return sandbox.Refuse(CannotStore, "name", path, "from", from.SQL(), "to", to.SQL(), "example", example)
}

func sameFields(from, to Type, byName bool) bool {
	for _, field := range to.Fields {
		if byName && from.FieldIndex(field.Name) < 0 {
			return false
		}
	}
	return len(from.Fields) == len(to.Fields)
}

func nestedAssigner(from Type, to sandbox.Field, path sandbox.Path, byName bool) (conversion, *sandbox.Refusal) {
	children := to.Type.Fields()
	sources, inner := make([]int, len(children)), make([]conversion, len(children))
	for i, child := range children {
		if sources[i] = i; byName && from.Kind == Struct {
			sources[i] = from.FieldIndex(child.Name)
		}
		var refusal *sandbox.Refusal
		if inner[i], refusal = assigner(from.Fields[sources[i]].Type, child, path.Child(child.Name), byName); refusal != nil {
			return nil, refusal
		}
	}
	convert := inside(from.Kind, inner)
	if from.Kind != Struct {
		return convert, nil
	}
	return func(v any) any { return convert(each(sources, func(i int) any { return v.([]any)[i] })) }, nil
}
