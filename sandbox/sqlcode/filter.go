package sqlcode

import (
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// condition returns the op's filter, which is "" if it has none. It reports false for one that does not parse.
func (st *step) condition() (string, bool) {
	if strings.TrimSpace(st.Op.Where) == "" {
		return "", true
	}
	where, refusal := filter.Parse(st.Op.Where, sandbox.NoLimits())
	if refusal != nil {
		return "", false
	}
	// A read of the past may name a column as it was then.
	for point := st.at; point > 0; point-- {
		if bound, refusal := where.Bind(st.lineage.Outline(point, st.lineage.Of(st.at)).Schema); refusal == nil {
			if st.Op.Kind == sandbox.Delete || st.Op.Kind == sandbox.Overwrite {
				bound = sparingNulls(bound)
			}
			return conditionOf(bound), true
		}
	}
	return conditionOf(where), true
}

// sparingNulls says outright that a null does not match an inequality. Without that, Spark
// deletes a whole file whose other rows all match.
func sparingNulls(f filter.Filter) filter.Filter {
	test := f
	switch f.Operator {
	case filter.And, filter.Or:
		for i, operand := range f.Operands {
			f.Operands[i] = sparingNulls(operand)
		}
		return f
	case filter.Not:
		test = f.Operands[0]
	}
	negatesMatch := f.Operator == filter.Not && (test.Operator == filter.Equal || test.Operator == filter.In || test.Operator == filter.StartsWith)
	if (f.Operator != filter.NotEqual && !negatesMatch) || (test.Field.Required && len(test.Path) == 1) {
		return f
	}
	isNull := filter.Filter{Operator: filter.IsNull, Path: test.Path}
	return filter.Filter{Operator: filter.And, Operands: []filter.Filter{f, {Operator: filter.Not, Operands: []filter.Filter{isNull}}}}
}

// whereClause is condition on a line of its own.
func (st *step) whereClause() (string, bool) {
	condition, parses := st.condition()
	if condition == "" {
		return "", parses
	}
	return "\nWHERE " + condition, true
}

func conditionOf(f filter.Filter) string {
	switch f.Operator {
	case filter.Always:
		return "true"
	case filter.And, filter.Or:
		return strings.Join(each(f.Operands, operandOf), " "+string(f.Operator)+" ")
	case filter.Not:
		return negationOf(f.Operands[0])
	}
	return testOf(f, "")
}

func operandOf(f filter.Filter) string {
	if f.Operator == filter.And || f.Operator == filter.Or {
		return "(" + conditionOf(f) + ")"
	}
	return conditionOf(f)
}

func negationOf(f filter.Filter) string {
	switch f.Operator {
	case filter.Always:
		return "false"
	case filter.In, filter.IsNull, filter.StartsWith:
		return testOf(f, "NOT ")
	}
	return "NOT (" + conditionOf(f) + ")"
}

var likeEscapes = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

func testOf(f filter.Filter, not string) string {
	column := PathName(f.Path)
	if f.Path == nil {
		column = PathName(strings.Split(f.Column, "."))
	}
	literals := list(each(f.Literals, func(v sandbox.Value) string { return literal(f.Field, v) }))
	switch f.Operator {
	case filter.IsNull:
		return column + " IS " + not + "NULL"
	case filter.IsNaN: // isnan would be false of a null, where this is null
		return column + " = double('NaN')"
	case filter.In:
		return column + " " + not + "IN (" + literals + ")"
	case filter.StartsWith:
		return column + " " + not + "LIKE " + text(likeEscapes.Replace(sandbox.Text(f.Literals[0]))+"%")
	}
	return column + " " + string(f.Operator) + " " + literals
}
