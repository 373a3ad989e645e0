package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// The operators that a filter has once its NOTs are pushed down.
const (
	never   filter.Operator = "false"
	notIn   filter.Operator = "NOT IN"
	notNull filter.Operator = "IS NOT NULL"
	notNaN  filter.Operator = "IS NOT NAN"
	notLike filter.Operator = "NOT LIKE"
)

var operators = map[filter.Operator]struct {
	class   string // in pyiceberg.expressions
	negated filter.Operator
	// prunes is true if both engines skip the same files by it.
	prunes bool
	// takesNull is true if PyIceberg can match a null with it, against SQL.
	takesNull bool
}{
	filter.Always:       {class: "AlwaysTrue", negated: never},
	never:               {class: "AlwaysFalse", negated: filter.Always},
	filter.And:          {class: "And", negated: filter.Or},
	filter.Or:           {class: "Or", negated: filter.And},
	filter.Equal:        {class: "EqualTo", negated: filter.NotEqual, prunes: true},
	filter.NotEqual:     {class: "NotEqualTo", negated: filter.Equal, takesNull: true},
	filter.Less:         {class: "LessThan", negated: filter.GreaterEqual, prunes: true},
	filter.LessEqual:    {class: "LessThanOrEqual", negated: filter.Greater, prunes: true},
	filter.Greater:      {class: "GreaterThan", negated: filter.LessEqual, prunes: true},
	filter.GreaterEqual: {class: "GreaterThanOrEqual", negated: filter.Less, prunes: true},
	filter.In:           {class: "In", negated: notIn, prunes: true},
	notIn:               {class: "NotIn", negated: filter.In, takesNull: true},
	filter.IsNull:       {class: "IsNull", negated: notNull},
	notNull:             {class: "NotNull", negated: filter.IsNull},
	filter.IsNaN:        {class: "IsNaN", negated: notNaN},
	notNaN:              {class: "NotNaN", negated: filter.IsNaN, takesNull: true},
	filter.StartsWith:   {class: "StartsWith", negated: notLike},
	notLike:             {class: "NotStartsWith", negated: filter.StartsWith, takesNull: true},
}

// condition is a filter without NOT. In that form, unknown can be read as false.
type condition struct {
	operator filter.Operator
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
	parsed, refusal := filter.Parse(f.text, limits)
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
func (f *rowFilter) restate(where filter.Filter, schema, today sandbox.Schema) condition {
	if where.Operands == nil {
		if bound, refusal := where.Bind(schema); refusal == nil {
			where = bound
		}
	}
	if where.Operator == filter.Not {
		return f.restate(where.Operands[0], schema, today).negated()
	}
	c := condition{operator: where.Operator, path: strings.Split(where.Column, "."), field: where.Field, literals: where.Literals}
	for _, operand := range where.Operands {
		c.operands = append(c.operands, f.restate(operand, schema, today))
	}
	if where.Path == nil {
		return c
	}
	c.path = where.Path
	if path, _, kept := today.ByID(c.field.ID); kept {
		f.renamed = f.renamed || !slices.Equal(path, c.path)
		c.path, schema = path, today
	}
	c.nullTest = nullTest(schema, c.path)
	// PyIceberg takes a required field for one that is never null, even in a null struct.
	if c.operator == filter.IsNull && c.nullTest != nil {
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
	return condition{operator: filter.And, operands: []condition{c, *c.nullTest}}
}

// confusesDelete reports whether PyIceberg's delete could get nulls wrong. It
// keeps each row with a null in a column that no IS [NOT] NULL names, and drops
// each other row where the filter is unknown.
func (c condition) confusesDelete() bool {
	inNullStruct := c.nullTest != nil && len(c.nullTest.path) < len(c.path)
	return c.operator == filter.Or || c.operator == filter.IsNull || inNullStruct || slices.ContainsFunc(c.operands, condition.confusesDelete)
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

func (c condition) has(operator filter.Operator) bool {
	return slices.ContainsFunc(c.flatten(), func(node condition) bool { return node.operator == operator })
}

func (c condition) constant() bool { return c.operator == filter.Always || c.operator == never }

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
