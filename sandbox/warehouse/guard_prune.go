package warehouse

import (
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// verdicts is what a filter may be for the rows of one file, in SQL's
// three-valued logic.
type verdicts struct{ match, mismatch, null bool }

func (v verdicts) onlyMatch() bool { return !v.mismatch && !v.null }

func (v verdicts) not() verdicts { return verdicts{v.mismatch, v.match, v.null} }

func (v verdicts) and(other verdicts) verdicts {
	return verdicts{v.match && other.match, v.mismatch || other.mismatch, v.null || other.null}
}

func (v verdicts) or(other verdicts) verdicts { return v.not().and(other.not()).not() }

// judge weighs a bound filter against a manifest's statistics for one file. It
// stands in for the engine's planner, which fails on the 4-byte bounds of a
// column that has since been widened.
func judge(filter sandbox.Filter, file iceberg.DataFile) verdicts {
	switch filter.Operator {
	case sandbox.Always:
		return verdicts{match: true}
	case sandbox.Not:
		return judge(filter.Operands[0], file).not()
	case sandbox.And, sandbox.Or:
		combine := verdicts.and
		if filter.Operator == sandbox.Or {
			combine = verdicts.or
		}
		result := judge(filter.Operands[0], file)
		for _, operand := range filter.Operands[1:] {
			result = combine(result, judge(operand, file))
		}
		return result
	default:
		return judgeColumn(filter, file)
	}
}

func judgeColumn(filter sandbox.Filter, file iceberg.DataFile) verdicts {
	field := filter.Field
	values, valuesKnown := file.ValueCounts()[field.ID]
	nulls, nullsKnown := file.NullValueCounts()[field.ID]
	if !valuesKnown || !nullsKnown {
		// A manifest says nothing of a column that is newer than the file.
		return verdicts{match: true, mismatch: true, null: filter.Operator != sandbox.IsNull}
	}
	if filter.Operator == sandbox.IsNull {
		return verdicts{match: nulls > 0, mismatch: nulls < values}
	}
	result := verdicts{match: nulls < values, mismatch: nulls < values}
	lower := decodeBound(field.Type, file.LowerBoundValues()[field.ID])
	upper := decodeBound(field.Type, file.UpperBoundValues()[field.ID])
	if nulls < values && lower != nil && upper != nil {
		result = judgeRange(filter, lower, upper)
	}
	result.null = nulls > 0
	return result
}

func judgeRange(filter sandbox.Filter, lower, upper sandbox.Value) verdicts {
	holds := func(bound sandbox.Value, operator sandbox.Operator, literals ...sandbox.Value) bool {
		return sandbox.Filter{Operator: operator, Field: filter.Field, Literals: literals}.Matches([]sandbox.Value{bound})
	}
	if operator := filter.Operator; operator != sandbox.Equal && operator != sandbox.NotEqual && operator != sandbox.In {
		atLower, atUpper := holds(lower, operator, filter.Literals...), holds(upper, operator, filter.Literals...)
		return verdicts{match: atLower || atUpper, mismatch: !atLower || !atUpper}
	}
	var among verdicts
	for _, literal := range filter.Literals {
		among.match = among.match || holds(lower, sandbox.LessEqual, literal) && holds(upper, sandbox.GreaterEqual, literal)
	}
	among.mismatch = !among.match || !holds(lower, sandbox.Equal, upper)
	if filter.Operator == sandbox.NotEqual {
		return among.not()
	}
	return among
}
