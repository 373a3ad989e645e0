package spark

import (
	"slices"
	"strings"
)

// Common returns the type to which Spark converts values that must share one, as in a
// comparison, a CASE or a UNION. It reports false if there is none.
func Common(types ...Type) (Type, bool) { return common(types, true) }

// CommonInValues is Common for a column of VALUES, where text stays text and a float
// takes in whole numbers.
func CommonInValues(types []Type) (Type, bool) {
	t, found := common(types, false)
	if t.Kind.nested() {
		return t, found && !slices.ContainsFunc(types, func(given Type) bool { return given.Same(t) && !strings.EqualFold(given.String(), t.String()) })
	}
	for _, given := range types {
		if t.Kind != Double || given.Kind == Double || given.Kind == Decimal {
			return t, found
		}
	}
	return Float.Type(), found
}

func common(types []Type, readText bool) (t Type, found bool) {
	for _, next := range types {
		if t, found = wider(t, next, readText); !found {
			return t, false
		}
	}
	return t, true
}

func wider(a, b Type, readText bool) (Type, bool) {
	if b.Kind == String || a.Kind == Void {
		a, b = b, a
	}
	switch {
	case b.Kind == Void || a.Same(b):
		return a, true
	case a.Kind == Void:
		return b, true
	case a.Kind == String && b.Kind.Integral():
		return BigInt.Type(), readText
	case a.Kind == String && b.Kind.numeric():
		return Double.Type(), readText
	case a.Kind == String:
		return b, readText && b.Kind < DayTime
	case a.Kind.Integral() && b.Kind.Integral(), a.Kind.temporal() && b.Kind.temporal():
		return max(a.Kind, b.Kind).Type(), true
	case a.Kind.Exact() && b.Kind.Exact():
		a, b = a.asDecimal(), b.asDecimal()
		// Past the greatest precision, the digits before the point are the ones kept.
		whole := max(a.Precision-a.Scale, b.Precision-b.Scale)
		scale := min(max(a.Scale, b.Scale), maxPrecision-whole)
		return decimalType(whole+scale, scale), true
	case a.Kind.numeric() && b.Kind.numeric():
		return Double.Type(), true
	case a.Kind != b.Kind || !a.Kind.nested() || len(a.Fields) != len(b.Fields):
		return a, false
	}
	t := a.Kind.Type()
	for i, field := range a.Fields {
		inner, found := wider(field.Type, b.Fields[i].Type, readText)
		if !found || a.Kind == Struct && !strings.EqualFold(field.Name, b.Fields[i].Name) {
			return a, false
		}
		t.Fields = append(t.Fields, Field{field.Name, inner})
	}
	return t, true
}

// storable reports whether a column of a type that is not nested takes values of another.
func storable(from, to Kind) bool {
	return from == to || from == Void || from.numeric() && to.numeric() || from.temporal() && to.temporal() ||
		to == String && !from.nested()
}

// passable reports whether a function that wants a type converts an argument of another.
func passable(from, to Kind) bool {
	return from == to || from == String || storable(from, to) && from != Binary
}

// Unchanged reports whether converting between two types leaves every value as it is held.
func Unchanged(from, to Type) bool {
	switch {
	case from.Kind.Integral() && to.Kind.Integral(), from.Kind.floating() && to.Kind.floating():
		return from.Kind <= to.Kind
	case from.Kind == Decimal && to.Kind == Decimal:
		return from.Scale == to.Scale && from.Precision <= to.Precision
	case from.Kind.temporal() && to.Kind.temporal():
		return (from.Kind == Date) == (to.Kind == Date)
	}
	return from.Same(to)
}

// Lossless reports whether every number of an exact type is also one of another.
func Lossless(from, to Type) bool {
	from = from.asDecimal()
	return from.Kind == Decimal && to.Kind == Decimal && from.Scale <= to.Scale && from.Precision-from.Scale <= to.Precision-to.Scale
}

// Widens reports whether a cast keeps different values different, and in their order.
func Widens(from, to Type) bool {
	return Unchanged(from, to) || Lossless(from, to) || from.Kind == Date && to.Kind.temporal() ||
		from.Kind.Integral() && from.Kind != BigInt && to.Kind == Double
}

// Narrow undoes a cast that Widens. It reports false if the narrow type has no such value.
func Narrow(v any, wide, narrow Type) (any, bool) {
	down, up := converter(wide, narrow), converter(narrow, wide)
	if down == nil || up == nil {
		return nil, false
	}
	narrowed := checked(narrow, down)(v)
	if narrowed == nil || failed(narrowed) {
		return nil, false
	}
	back := checked(wide, up)(narrowed)
	return narrowed, !failed(back) && Compare(back, v) == 0
}
