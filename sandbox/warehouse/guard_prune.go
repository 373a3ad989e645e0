package warehouse

import (
	"slices"
	"strings"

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

// unknown is what a comparison may be when nothing is known of its column.
func unknown(filter sandbox.Filter) verdicts {
	return verdicts{match: true, mismatch: true, null: filter.Operator != sandbox.IsNull}
}

// both returns what two sources of knowledge together leave possible.
func (v verdicts) both(other verdicts) verdicts {
	return verdicts{v.match && other.match, v.mismatch && other.mismatch, v.null && other.null}
}

// skipReason returns why no row of a file can match a bound filter, or "" if one may.
// It stands in for the engine's planner, which fails on the 4-byte bounds of a column
// that has since been widened.
func (h *handle) skipReason(filter sandbox.Filter, file iceberg.DataFile) (sandbox.SkipReason, error) {
	l, err := h.layout(int(file.SpecID()))
	if err != nil {
		return "", err
	}
	values := l.valuesOf(file)
	byPartition := func(f sandbox.Filter) verdicts { return l.judge(f, values) }
	switch {
	case values != nil && !judge(filter, byPartition).match:
		return sandbox.SkippedByPartition, nil
	case !judge(filter, func(f sandbox.Filter) verdicts { return byPartition(f).both(judgeColumn(f, file)) }).match:
		return sandbox.SkippedByBounds, nil
	}
	return "", nil
}

// provenToMatch reports whether a file's statistics show that every row matches. As in
// PyIceberg, they show nothing about a prefix.
func provenToMatch(filter sandbox.Filter, file iceberg.DataFile) bool {
	return judge(filter, func(f sandbox.Filter) verdicts {
		if f.Operator == sandbox.StartsWith {
			return unknown(f)
		}
		return judgeColumn(f, file)
	}).onlyMatch()
}

// judge works out what a bound filter may be from what each of its comparisons may be.
func judge(filter sandbox.Filter, comparison func(sandbox.Filter) verdicts) verdicts {
	switch filter.Operator {
	case sandbox.Always:
		return verdicts{match: true}
	case sandbox.Not:
		return judge(filter.Operands[0], comparison).not()
	case sandbox.And, sandbox.Or:
		combine := verdicts.and
		if filter.Operator == sandbox.Or {
			combine = verdicts.or
		}
		result := judge(filter.Operands[0], comparison)
		for _, operand := range filter.Operands[1:] {
			result = combine(result, judge(operand, comparison))
		}
		return result
	default:
		return comparison(filter)
	}
}

// judge weighs one comparison against a file's partition values.
func (l *layout) judge(filter sandbox.Filter, values []sandbox.Value) verdicts {
	result := unknown(filter)
	for i, field := range l.fields {
		if field.SourceID == filter.Field.ID {
			result = result.both(field.judge(filter, values[i]))
		}
	}
	return result
}

// judge relies on every transform giving null for null, and for nothing else.
func (p partitioner) judge(filter sandbox.Filter, partition sandbox.Value) verdicts {
	switch {
	case filter.Operator == sandbox.IsNull:
		return verdicts{match: partition == nil, mismatch: partition != nil}
	case partition == nil:
		return verdicts{null: true}
	case !p.isBucket():
		lower, upper := p.span(partition)
		return judgeRange(filter, lower, upper)
	case filter.Operator != sandbox.Equal && filter.Operator != sandbox.In && filter.Operator != sandbox.NotEqual:
		return verdicts{match: true, mismatch: true}
	}
	among := verdicts{mismatch: true}
	among.match = slices.ContainsFunc(filter.Literals, func(literal sandbox.Value) bool {
		bucket, _ := p.apply(literal)
		return bucket == partition
	})
	if filter.Operator == sandbox.NotEqual {
		return among.not()
	}
	return among
}

// judgeColumn weighs one comparison against a manifest's statistics for a file.
func judgeColumn(filter sandbox.Filter, file iceberg.DataFile) verdicts {
	field := filter.Field
	values, valuesKnown := file.ValueCounts()[field.ID]
	nulls, nullsKnown := file.NullValueCounts()[field.ID]
	if !valuesKnown || !nullsKnown {
		// A manifest says nothing of a column that is newer than the file.
		return unknown(filter)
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
	switch filter.Operator {
	case sandbox.IsNaN:
		return verdicts{match: true, mismatch: true} // bounds leave NaN out
	case sandbox.StartsWith:
		return judgePrefix(sandbox.Text(filter.Literals[0]), sandbox.Text(lower), sandbox.Text(upper))
	default:
		return judgeOrder(filter, lower, upper)
	}
}

func judgePrefix(prefix, lower, upper string) verdicts {
	return verdicts{
		match:    upper >= prefix && (lower <= prefix || strings.HasPrefix(lower, prefix)),
		mismatch: !strings.HasPrefix(lower, prefix) || !strings.HasPrefix(upper, prefix),
	}
}

func judgeOrder(filter sandbox.Filter, lower, upper sandbox.Value) verdicts {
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
