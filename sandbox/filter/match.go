package filter

import (
	"slices"
	"strings"

	"tempano/sandbox"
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
func (f Filter) Matches(row []sandbox.Value) bool { return f.evaluate(row) == isTrue }

func (f *Filter) evaluate(row []sandbox.Value) truth {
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
	default:
		return f.evaluateCell(row[f.Position])
	}
}

func (f *Filter) evaluateCell(cell sandbox.Value) truth {
	if len(f.Path) > 1 {
		cell = sandbox.Descend(cell, f.Path[1:])
	}
	switch {
	case f.Operator == IsNull:
		return truthOf(cell == nil)
	case cell == nil:
		return isUnknown
	}
	return truthOf(f.holdsFor(cell))
}

func (f *Filter) holdsFor(cell sandbox.Value) bool {
	order := func(literal sandbox.Value) int { return f.Field.Type.Compare(cell, literal) }
	switch f.Operator {
	case IsNaN:
		return cell == "NaN" // which only another program writes
	case StartsWith:
		return strings.HasPrefix(sandbox.Text(cell), sandbox.Text(f.Literals[0]))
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
		return slices.ContainsFunc(f.Literals, func(literal sandbox.Value) bool { return order(literal) == 0 })
	}
}

func truthOf(holds bool) truth {
	if holds {
		return isTrue
	}
	return isFalse
}
