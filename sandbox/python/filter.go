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
	notNaN  sandbox.Operator = "IS NOT NAN"
	notLike sandbox.Operator = "NOT LIKE"
)

var operators = map[sandbox.Operator]struct {
	class   string // in pyiceberg.expressions
	negated sandbox.Operator
	// prunes is true if both engines skip the same files by it.
	prunes bool
	// takesNull is true if PyIceberg can match a null with it, against SQL.
	takesNull bool
}{
	sandbox.Always:       {class: "AlwaysTrue", negated: never},
	never:                {class: "AlwaysFalse", negated: sandbox.Always},
	sandbox.And:          {class: "And", negated: sandbox.Or},
	sandbox.Or:           {class: "Or", negated: sandbox.And},
	sandbox.Equal:        {class: "EqualTo", negated: sandbox.NotEqual, prunes: true},
	sandbox.NotEqual:     {class: "NotEqualTo", negated: sandbox.Equal, takesNull: true},
	sandbox.Less:         {class: "LessThan", negated: sandbox.GreaterEqual, prunes: true},
	sandbox.LessEqual:    {class: "LessThanOrEqual", negated: sandbox.Greater, prunes: true},
	sandbox.Greater:      {class: "GreaterThan", negated: sandbox.LessEqual, prunes: true},
	sandbox.GreaterEqual: {class: "GreaterThanOrEqual", negated: sandbox.Less, prunes: true},
	sandbox.In:           {class: "In", negated: notIn, prunes: true},
	notIn:                {class: "NotIn", negated: sandbox.In, takesNull: true},
	sandbox.IsNull:       {class: "IsNull", negated: notNull},
	notNull:              {class: "NotNull", negated: sandbox.IsNull},
	sandbox.IsNaN:        {class: "IsNaN", negated: notNaN},
	notNaN:               {class: "NotNaN", negated: sandbox.IsNaN, takesNull: true},
	sandbox.StartsWith:   {class: "StartsWith", negated: notLike},
	notLike:              {class: "NotStartsWith", negated: sandbox.StartsWith, takesNull: true},
}

// condition is a filter without NOT. In that form, unknown can be read as false.
type condition struct {
	operator sandbox.Operator
	operands []condition
	path     sandbox.Path  // as PyIceberg knows it
	field    sandbox.Field // zero if the column or a literal does not bind
	literals []sandbox.Value
	// nullTest is IS NOT NULL on the field or, if that is required, on the nearest
	// optional struct around it. It is nil if the field cannot be null.
	nullTest *condition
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
	if st.travels() {
		schema = unambiguousFields(st.snapshotSchemas())
	}
	f.parsed, f.condition = true, f.restate(parsed, schema, st.seen.Schema)
	f.condition = f.guard(f.condition, st.Op.Kind != sandbox.Scan && f.confusesDelete())
	return f
}

// unambiguousFields returns the columns whose name has one meaning in all the
// schemas that have it, each in its latest form.
func unambiguousFields(schemas []sandbox.Schema) sandbox.Schema {
	var fields sandbox.Schema
	ambiguous := map[string]bool{}
	for _, schema := range schemas {
		for _, field := range schema {
			if i := fields.Index(field.Name); i < 0 {
				fields = append(fields, field)
			} else {
				ambiguous[field.Name] = ambiguous[field.Name] || fields[i].ID != field.ID || !fields[i].Children().Equal(field.Children())
				fields[i] = field
			}
		}
	}
	return slices.DeleteFunc(fields, func(field sandbox.Field) bool { return ambiguous[field.Name] })
}

// restate binds to the schema being read, and then takes today's names, which
// are the ones that PyIceberg resolves even in an old snapshot.
func (f *rowFilter) restate(filter sandbox.Filter, schema, today sandbox.Schema) condition {
	if filter.Operands == nil {
		if bound, refusal := filter.Bind(schema); refusal == nil {
			filter = bound
		}
	}
	if filter.Operator == sandbox.Not {
		return f.restate(filter.Operands[0], schema, today).negated()
	}
	c := condition{operator: filter.Operator, path: strings.Split(filter.Column, "."), field: filter.Field, literals: filter.Literals}
	for _, operand := range filter.Operands {
		c.operands = append(c.operands, f.restate(operand, schema, today))
	}
	if filter.Path == nil {
		return c
	}
	c.path = filter.Path
	if path, _, kept := today.ByID(c.field.ID); kept {
		f.renamed = f.renamed || !slices.Equal(path, c.path)
		c.path, schema = path, today
	}
	c.nullTest = nullTest(schema, c.path)
	// PyIceberg takes a required field for one that is never null, even in a null struct.
	if c.operator == sandbox.IsNull && c.nullTest != nil {
		return c.nullTest.negated()
	}
	return c
}

func nullTest(schema sandbox.Schema, path sandbox.Path) *condition {
	for ; len(path) > 0; path = path[:len(path)-1] {
		if field, _ := schema.Lookup(path); !field.Required {
			return &condition{operator: notNull, path: path, field: field}
		}
	}
	return nil
}

func (c condition) negated() condition {
	c.operator = operators[c.operator].negated
	for i, operand := range c.operands {
		c.operands[i] = operand.negated()
	}
	return c
}

// guard adds IS NOT NULL where PyIceberg would match a null: beside a negative
// comparison such as !=, or beside every comparison.
func (f *rowFilter) guard(c condition, all bool) condition {
	for i, operand := range c.operands {
		c.operands[i] = f.guard(operand, all)
	}
	if c.nullTest == nil || (!all && !operators[c.operator].takesNull) {
		return c
	}
	f.guarded = true
	return condition{operator: sandbox.And, operands: []condition{c, *c.nullTest}}
}

// confusesDelete reports whether PyIceberg's delete could get nulls wrong. It
// keeps each row with a null in a column that no IS [NOT] NULL names, and drops
// each other row where the filter is unknown.
func (c condition) confusesDelete() bool {
	inNullStruct := c.nullTest != nil && len(c.nullTest.path) < len(c.path)
	return c.operator == sandbox.Or || c.operator == sandbox.IsNull || inNullStruct || slices.ContainsFunc(c.operands, condition.confusesDelete)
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

func (c condition) has(operator sandbox.Operator) bool {
	return slices.ContainsFunc(c.flatten(), func(node condition) bool { return node.operator == operator })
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
	first := slices.IndexFunc(leaves, func(leaf condition) bool { _, _, kept := today.ByID(leaf.field.ID); return !kept })
	_, _, exists := today.ByName(name)
	return first >= 0 && leaves[first].path.String() == name && !exists &&
		!slices.ContainsFunc(c.flatten(), condition.constant)
}
