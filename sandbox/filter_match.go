package sandbox

import (
	"encoding/json"
	"slices"
	"strconv"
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
	compare, text := f.Field.Type.family().compare, canonicalText(cell)
	order := func(literal Value) int { return compare(text, canonicalText(literal)) }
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

func canonicalText(v Value) string {
	switch v := v.(type) {
	case json.Number:
		return string(v)
	case bool:
		return strconv.FormatBool(v)
	}
	return Text(v)
}
