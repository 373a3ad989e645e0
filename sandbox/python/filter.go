package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

// The operators that a filter has once its NOTs are pushed down.
const (
	never   sandbox.Operator = "false"
	notIn   sandbox.Operator = "NOT IN"
	notNull sandbox.Operator = "IS NOT NULL"
)

var operators = map[sandbox.Operator]struct {
	class   string // in pyiceberg.expressions
	negated sandbox.Operator
}{
	sandbox.Always:       {"AlwaysTrue", never},
	never:                {"AlwaysFalse", sandbox.Always},
	sandbox.And:          {"And", sandbox.Or},
	sandbox.Or:           {"Or", sandbox.And},
	sandbox.Equal:        {"EqualTo", sandbox.NotEqual},
	sandbox.NotEqual:     {"NotEqualTo", sandbox.Equal},
	sandbox.Less:         {"LessThan", sandbox.GreaterEqual},
	sandbox.LessEqual:    {"LessThanOrEqual", sandbox.Greater},
	sandbox.Greater:      {"GreaterThan", sandbox.LessEqual},
	sandbox.GreaterEqual: {"GreaterThanOrEqual", sandbox.Less},
	sandbox.In:           {"In", notIn},
	notIn:                {"NotIn", sandbox.In},
	sandbox.IsNull:       {"IsNull", notNull},
	notNull:              {"NotNull", sandbox.IsNull},
}

// condition is a filter without NOT. In that form, unknown can be read as false.
type condition struct {
	operator sandbox.Operator
	operands []condition
	column   string        // as PyIceberg knows it
	field    sandbox.Field // zero if the column or a literal does not bind
	literals []sandbox.Value
}

// rowFilter is an op's "where", restated so that PyIceberg gives SQL's answer.
type rowFilter struct {
	condition
	text             string // as typed
	parsed           bool
	guarded, renamed bool
}

func (st *step) rowFilter() rowFilter {
	f := rowFilter{text: strings.TrimSpace(st.Op.Where)}
	limits := sandbox.NoLimits()
	if st.Refusal != nil {
		limits = sandbox.DefaultLimits() // nothing vouches for this text's size
	}
	parsed, refusal := sandbox.ParseFilter(f.text, limits)
	if refusal != nil {
		return f
	}
	schema := st.seen.Schema
	if st.Op.Snapshot != nil {
		schema = unambiguousFields(st.seen.candidates(st.Op.Snapshot))
	}
	f.parsed, f.condition = true, f.restate(parsed, schema, st.seen.Schema)
	f.condition = f.guard(f.condition, st.Op.Kind == sandbox.Delete && f.confusesDelete())
	return f
}

// unambiguousFields returns the columns whose name has one meaning in all the
// snapshots that have it, each in its latest form.
func unambiguousFields(snapshots []snapshot) sandbox.Schema {
	var fields sandbox.Schema
	ambiguous := map[string]bool{}
	for _, s := range snapshots {
		for _, field := range s.schema {
			if i := fields.Index(field.Name); i < 0 {
				fields = append(fields, field)
			} else {
				ambiguous[field.Name] = ambiguous[field.Name] || fields[i].ID != field.ID
				fields[i] = field
			}
		}
	}
	return slices.DeleteFunc(fields, func(field sandbox.Field) bool { return ambiguous[field.Name] })
}

// restate binds to the schema being read, and then takes today's names, which
// are the ones that PyIceberg resolves even in an old snapshot.
func (f *rowFilter) restate(filter sandbox.Filter, schema, today sandbox.Schema) condition {
	if filter.Operator == sandbox.Not {
		return f.restate(filter.Operands[0], schema, today).negated()
	}
	if filter.Operands == nil {
		if bound, refusal := filter.Bind(schema); refusal == nil {
			filter = bound
		}
	}
	c := condition{operator: filter.Operator, column: filter.Column, field: filter.Field, literals: filter.Literals}
	if i := today.IndexOfID(c.field.ID); i >= 0 && today[i].Name != c.column {
		c.column, f.renamed = today[i].Name, true
	}
	for _, operand := range filter.Operands {
		c.operands = append(c.operands, f.restate(operand, schema, today))
	}
	return c
}

func (c condition) negated() condition {
	c.operator = operators[c.operator].negated
	for i, operand := range c.operands {
		c.operands[i] = operand.negated()
	}
	return c
}

// guard adds IS NOT NULL where PyIceberg would match a null: beside != and NOT
// IN, or beside every comparison.
func (f *rowFilter) guard(c condition, all bool) condition {
	for i, operand := range c.operands {
		c.operands[i] = f.guard(operand, all)
	}
	nullable := c.field.ID != 0 && !c.field.Required && c.literals != nil
	if !nullable || (!all && c.operator != sandbox.NotEqual && c.operator != notIn) {
		return c
	}
	f.guarded = true
	return condition{operator: sandbox.And, operands: []condition{c, {operator: notNull, column: c.column, field: c.field}}}
}

// confusesDelete reports whether PyIceberg's delete could get nulls wrong. It
// keeps each row with a null in a column that no IS [NOT] NULL names, and drops
// each other row where the filter is unknown.
func (c condition) confusesDelete() bool {
	return c.operator == sandbox.Or || c.operator == sandbox.IsNull || slices.ContainsFunc(c.operands, condition.confusesDelete)
}

// leaves returns the conditions on columns, in order.
func (c condition) leaves() []condition {
	return slices.DeleteFunc(c.flatten(), func(node condition) bool { return node.operands != nil || node.constant() })
}

func (c condition) flatten() []condition {
	nodes := []condition{c}
	for _, operand := range c.operands {
		nodes = append(nodes, operand.flatten()...)
	}
	return nodes
}

func (c condition) constant() bool { return c.operator == sandbox.Always || c.operator == never }

func (c condition) depth() int {
	deepest := 0
	for _, operand := range c.operands {
		deepest = max(deepest, 1+operand.depth())
	}
	return deepest
}

// failsFirstOn reports whether PyIceberg, binding from the left, stops at a
// missing column. A constant could simplify that column away.
func (c condition) failsFirstOn(name string, today sandbox.Schema) bool {
	leaves := c.leaves()
	first := slices.IndexFunc(leaves, func(leaf condition) bool { return today.IndexOfID(leaf.field.ID) < 0 })
	return first >= 0 && leaves[first].column == name && today.Index(name) < 0 &&
		!slices.ContainsFunc(c.flatten(), condition.constant)
}
