package sandbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// truth is SQL's three-valued logic, ordered so that AND is min, OR is max and
// NOT is negation.
type truth int

const (
	isFalse truth = iota - 1
	isUnknown
	isTrue
)

// Matches reports whether a bound filter is true, not false or null, for a row
// of canonical values in the schema's order.
func (f Filter) Matches(row []Value) bool { return f.evaluate(row) == isTrue }

func (f *Filter) evaluate(row []Value) truth {
	switch f.Operator {
	case Always:
		return isTrue
	case Not:
		return -f.Operands[0].evaluate(row)
	case And:
		result := isTrue
		for i := 0; i < len(f.Operands) && result != isFalse; i++ {
			result = min(result, f.Operands[i].evaluate(row))
		}
		return result
	case Or:
		result := isFalse
		for i := 0; i < len(f.Operands) && result != isTrue; i++ {
			result = max(result, f.Operands[i].evaluate(row))
		}
		return result
	case IsNull:
		return truthOf(row[f.Position] == nil)
	default:
		if row[f.Position] == nil {
			return isUnknown
		}
		return truthOf(f.holdsFor(row[f.Position]))
	}
}

func (f *Filter) holdsFor(cell Value) bool {
	order := func(literal Value) int { return f.Field.Type.compare(cell, literal) }
	switch f.Operator {
	case NotEqual:
		return order(f.Literals[0]) != 0
	case Less:
		return order(f.Literals[0]) < 0
	case LessEqual:
		return order(f.Literals[0]) <= 0
	case Greater:
		return order(f.Literals[0]) > 0
	case GreaterEqual:
		return order(f.Literals[0]) >= 0
	default:
		return slices.ContainsFunc(f.Literals, func(literal Value) bool { return order(literal) == 0 })
	}
}

func truthOf(holds bool) truth {
	if holds {
		return isTrue
	}
	return isFalse
}

// compare orders two canonical values of this type, neither of them null.
func (t Type) compare(a, b Value) int {
	x, y := canonicalText(a), canonicalText(b)
	switch t {
	case String, Boolean, Date, Timestamp:
		// UTF-8 sorts by code point, ISO dates by time, and "false" before "true".
		return strings.Compare(x, y)
	case Float, Double:
		first, _ := json.Number(x).Float64()
		second, _ := json.Number(y).Float64()
		return cmp.Compare(first, second)
	default:
		return compareDigits(x, y)
	}
}

func canonicalText(v Value) string {
	switch v := v.(type) {
	case json.Number:
		return string(v)
	case bool:
		return strconv.FormatBool(v)
	}
	return Text(v)
}

// compareDigits orders numbers that have one scale and no leading zeros.
func compareDigits(x, y string) int {
	x, xNegative := strings.CutPrefix(x, "-")
	y, yNegative := strings.CutPrefix(y, "-")
	magnitude := cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y))
	switch {
	case xNegative && yNegative:
		return -magnitude
	case xNegative:
		return -1
	case yNegative:
		return 1
	}
	return magnitude
}
