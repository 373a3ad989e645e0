package inspect

import (
	"slices"
	"strings"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/internal/codec"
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
func unknown(where filter.Filter) verdicts {
	return verdicts{match: true, mismatch: true, null: where.Operator != filter.IsNull}
}

// both returns what two sources of knowledge together leave possible.
func (v verdicts) both(other verdicts) verdicts {
	return verdicts{v.match && other.match, v.mismatch && other.mismatch, v.null && other.null}
}

// SkipReason returns why no row of a file can match a bound where, or "" if one may.
// It stands in for iceberg-go's planner, which fails on the 4-byte bounds of a column
// that has since been widened.
func (t *Table) SkipReason(where filter.Filter, file iceberg.DataFile) (sandbox.SkipReason, error) {
	l, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return "", err
	}
	values := l.ValuesOf(file)
	byPartition := func(f filter.Filter) verdicts { return l.judge(f, values) }
	switch {
	case values != nil && !judge(where, byPartition).match:
		return sandbox.SkippedByPartition, nil
	case !judge(where, func(f filter.Filter) verdicts { return byPartition(f).both(judgeColumn(f, file)) }).match:
		return sandbox.SkippedByBounds, nil
	}
	return "", nil
}

// ProvenToMatch reports whether a file's statistics show that every row matches. As in
// PyIceberg, they show nothing about a prefix.
func ProvenToMatch(where filter.Filter, file iceberg.DataFile) bool {
	return judge(where, func(f filter.Filter) verdicts {
		if f.Operator == filter.StartsWith {
			return unknown(f)
		}
		return judgeColumn(f, file)
	}).onlyMatch()
}

// CoversFile is ProvenToMatch as Spark has it, which also goes by the file's partition.
func (t *Table) CoversFile(where filter.Filter, file iceberg.DataFile) (bool, error) {
	l, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return false, err
	}
	values := l.ValuesOf(file)
	return judge(where, func(f filter.Filter) verdicts { return l.judge(f, values) }).onlyMatch() || ProvenToMatch(where, file), nil
}

// judge works out what a bound filter may be from what each of its comparisons may be.
func judge(where filter.Filter, comparison func(filter.Filter) verdicts) verdicts {
	switch where.Operator {
	case filter.Always:
		return verdicts{match: true}
	case filter.Not:
		return judge(where.Operands[0], comparison).not()
	case filter.And, filter.Or:
		combine := verdicts.and
		if where.Operator == filter.Or {
			combine = verdicts.or
		}
		result := judge(where.Operands[0], comparison)
		for _, operand := range where.Operands[1:] {
			result = combine(result, judge(operand, comparison))
		}
		return result
	default:
		return comparison(where)
	}
}

// judge weighs one comparison against a file's partition values.
func (l *Layout) judge(where filter.Filter, values []sandbox.Value) verdicts {
	result := unknown(where)
	for i, field := range l.Fields {
		// Void, and any transform that is not known, say nothing of their source.
		if _, known := field.Transform.Canonical(); known && field.SourceID == where.Field.ID {
			result = result.both(field.judge(where, values[i]))
		}
	}
	return result
}

// judge relies on every transform giving null for null, and for nothing else.
func (p Partitioner) judge(where filter.Filter, partition sandbox.Value) verdicts {
	switch {
	case where.Operator == filter.IsNull:
		return verdicts{match: partition == nil, mismatch: partition != nil}
	case partition == nil:
		return verdicts{null: true}
	case !p.isBucket():
		lower, upper := p.span(partition)
		return judgeRange(where, lower, upper)
	case where.Operator != filter.Equal && where.Operator != filter.In && where.Operator != filter.NotEqual:
		return verdicts{match: true, mismatch: true}
	}
	among := verdicts{mismatch: true}
	among.match = slices.ContainsFunc(where.Literals, func(literal sandbox.Value) bool {
		bucket, _ := p.Apply(literal)
		return bucket == partition
	})
	if where.Operator == filter.NotEqual {
		return among.not()
	}
	return among
}

// judgeColumn weighs one comparison against a manifest's statistics for a file.
func judgeColumn(where filter.Filter, file iceberg.DataFile) verdicts {
	field := where.Field
	values, valuesKnown := file.ValueCounts()[field.ID]
	nulls, nullsKnown := file.NullValueCounts()[field.ID]
	if !valuesKnown || !nullsKnown {
		// A manifest says nothing of a column that is newer than the file.
		return unknown(where)
	}
	if where.Operator == filter.IsNull {
		return verdicts{match: nulls > 0, mismatch: nulls < values}
	}
	result := verdicts{match: nulls < values, mismatch: nulls < values}
	lower := codec.DecodeBound(field.Type, file.LowerBoundValues()[field.ID])
	upper := codec.DecodeBound(field.Type, file.UpperBoundValues()[field.ID])
	// Bounds leave NaN out.
	if nulls < values && lower != nil && upper != nil && file.NaNValueCounts()[field.ID] == 0 {
		result = judgeRange(where, lower, upper)
	}
	result.null = nulls > 0
	return result
}

func judgeRange(where filter.Filter, lower, upper sandbox.Value) verdicts {
	switch where.Operator {
	case filter.IsNaN:
		return verdicts{match: true, mismatch: true} // bounds leave NaN out
	case filter.StartsWith:
		return judgePrefix(sandbox.Text(where.Literals[0]), sandbox.Text(lower), sandbox.Text(upper))
	default:
		return judgeOrder(where, lower, upper)
	}
}

func judgePrefix(prefix, lower, upper string) verdicts {
	return verdicts{
		match:    upper >= prefix && (lower <= prefix || strings.HasPrefix(lower, prefix)),
		mismatch: !strings.HasPrefix(lower, prefix) || !strings.HasPrefix(upper, prefix),
	}
}

func judgeOrder(where filter.Filter, lower, upper sandbox.Value) verdicts {
	holds := func(bound sandbox.Value, operator filter.Operator, literals ...sandbox.Value) bool {
		return filter.Filter{Operator: operator, Field: where.Field, Literals: literals}.Matches([]sandbox.Value{bound})
	}
	if operator := where.Operator; operator != filter.Equal && operator != filter.NotEqual && operator != filter.In {
		atLower, atUpper := holds(lower, operator, where.Literals...), holds(upper, operator, where.Literals...)
		return verdicts{match: atLower || atUpper, mismatch: !atLower || !atUpper}
	}
	var among verdicts
	for _, literal := range where.Literals {
		among.match = among.match || holds(lower, filter.LessEqual, literal) && holds(upper, filter.GreaterEqual, literal)
	}
	among.mismatch = !among.match || !holds(lower, filter.Equal, upper)
	if where.Operator == filter.NotEqual {
		return among.not()
	}
	return among
}
