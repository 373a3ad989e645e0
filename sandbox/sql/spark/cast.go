package spark

import (
	"math"
	"math/big"
	"unicode/utf8"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// conversion takes a value that is not null, and returns what a computation does.
type conversion func(any) any

// Cast returns CAST from one type to another. With try, a value that does not convert becomes null.
func Cast(from, to Type, try bool) (Function, *sandbox.Refusal) {
	convert := converter(from, to)
	switch {
	case try && to.Kind.nested(), convert == nil && from.Kind.interval():
		return Function{}, notOffered("CAST(" + from.SQL() + " AS " + to.SQL() + ")")
	case convert == nil:
		return Function{}, sandbox.Refuse(BadCast, "from", from.SQL(), "to", to.SQL())
	}
	f := Function{Name: "CAST", Params: []Type{from}, Result: to, shown: "CAST($1 AS " + to.SQL() + ")", compute: fn1(convert)}
	if to.Kind.nested() {
		f.shown = "$1"
	}
	if try {
		f.Name, f.shown, f.compute = "TRY_CAST", "TRY_"+f.shown, orNull(to, f.compute)
	}
	return f, nil
}

// orNull turns Spark's errors into nulls. The playground's own refusals stay.
func orNull(t Type, compute computation) computation {
	return func(args []any) any {
		v, refusal := t.fit(compute(args))
		if refusal != nil && (refusal.Code == syntax.Unsupported || refusal.OverLimit()) {
			return refusal
		}
		return v
	}
}

// converter returns nil if Spark has no such cast.
func converter(from, to Type) conversion {
	source, target := from.Kind, to.Kind
	switch {
	case source == Void || Unchanged(from, to):
		return func(v any) any { return v }
	case target == String:
		return func(v any) any {
			if text := from.text(v); utf8.ValidString(text) {
				return text
			}
			return notOffered("CAST(" + from.Show(v) + " AS STRING)")
		}
	case source == String && target != Void && !target.nested():
		return func(v any) any { return parse(v.(string), to) }
	case source.temporal() && target.temporal():
		return func(v any) any { return target.valueAt(source.timeOf(v.(int64))) }
	case source.numeric() && target == Boolean:
		return func(v any) any { return !isZero(v) }
	case source.numeric() && target.numeric():
		return func(v any) any { return convertNumber(v, from, to) }
	case source == Boolean && target.numeric():
		return func(v any) any { return convertNumber(int64(Compare(v, false)), Int.Type(), to) }
	case source.numeric() && target == Timestamp:
		return func(v any) any { return fromSeconds(v, from) }
	case source == Timestamp && target.numeric():
		return func(v any) any { return toSeconds(v.(int64), to) }
	case source.interval() && target.Integral():
		return func(v any) any { return v.(int64) / from.unitLength() }
	case source != target || len(from.Fields) != len(to.Fields) || !source.nested():
		return nil
	}
	inner := make([]conversion, len(to.Fields))
	for i, field := range to.Fields {
		convert := converter(from.Fields[i].Type, field.Type)
		if convert == nil {
			return nil
		}
		inner[i] = checked(field.Type, convert)
	}
	return inside(source, inner)
}

// checked makes a conversion pass nulls on, and refuse what its type cannot hold.
func checked(t Type, convert conversion) conversion {
	return func(v any) any {
		if v == nil {
			return nil
		}
		converted, refusal := t.fit(convert(v))
		if refusal != nil {
			return refusal
		}
		return converted
	}
}

// inside converts a nested value, given a conversion for each field of its type.
func inside(kind Kind, inner []conversion) conversion {
	if kind == Map {
		return inside(Array, []conversion{inside(Struct, inner)})
	}
	return func(v any) any {
		parts := make([]any, len(v.([]any)))
		for i, part := range v.([]any) {
			if parts[i] = inner[i%len(inner)](part); failed(parts[i]) {
				return parts[i]
			}
		}
		return parts
	}
}

func isZero(v any) bool {
	if n, isDecimal := v.(*big.Int); isDecimal {
		return n.Sign() == 0
	}
	return v == int64(0) || v == 0.0
}

func convertNumber(v any, from, to Type) any {
	switch v := v.(type) {
	case int64:
		switch {
		case to.Kind.Integral():
			return v
		case to.Kind == Double:
			return float64(v)
		}
	case float64:
		switch {
		case to.Kind.floating():
			return v
		case to.Kind == Decimal && !finite(v):
			return nil
		case to.Kind.Integral() && math.Abs(v) <= 1<<63:
			return saturate(v)
		case to.Kind.Integral():
			return overflow(to)
		}
	}
	return exactOf(v, from).as(to)
}

// saturate converts as Java does.
func saturate(f float64) int64 {
	switch {
	case math.IsNaN(f):
		return 0
	case f >= 1<<63:
		return math.MaxInt64
	}
	return int64(max(f, -1<<63))
}

func fromSeconds(v any, t Type) any {
	if f, isFloat := v.(float64); isFloat {
		return convertNumber(f*second, t, BigInt.Type())
	}
	n := exactOf(v, t)
	return exact{n.unscaled, n.scale - 6}.as(BigInt.Type())
}

func toSeconds(micros int64, t Type) any {
	if t.Kind.Integral() {
		return instant(micros).Unix()
	}
	return convertNumber(float64(micros)/second, Double.Type(), t)
}
