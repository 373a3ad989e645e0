package query

import (
	"slices"
	"strings"

	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// subquery is a query as a value. The arguments of its expression are the values that IN
// looks for, and then the outer columns that it uses.
type subquery struct {
	rows    *relation
	columns []*column // none for EXISTS
	in      bool
	// Where the standard has IN or NOT IN give a null, Spark has both give false.
	negated bool
}

func (e *expr) isCorrelatedValue() bool {
	return e.sub != nil && e.sub.rows.correlated && !e.sub.in && e.sub.columns != nil
}

func (b *binder) subquery(x *syntax.Subquery, p place, negated bool) *expr {
	var correlations []*expr
	in := p.isolated()
	if p.isolates {
		in.far = slices.Concat(p.fields, in.far)
	} else {
		in.outer, in.correlations = p.fields, &correlations
	}
	inner := b.query(x.Query, in)
	e := &expr{at: x.Position, Arg: spark.Arg{Type: spark.Boolean.Type()}, sub: &subquery{rows: inner.relation, negated: negated}}
	outer := "(" + strings.Join(showAll(correlations), ", ") + ")"
	switch {
	case x.Exists:
		e.show = shown("exists" + outer)
	case x.In != nil:
		sought := b.sought(e, x.In, inner, p)
		e.show = func() string { return "(" + sought() + " IN (listquery" + outer + "))" }
	default:
		checkCount(x.Position, "(SELECT …)", len(inner.fields), 1)
		e.sub.columns, e.Type, e.show = columnsOf(inner.fields), inner.fields[0].column.typ, shown("scalarsubquery"+outer)
	}
	e.args = append(e.args, correlations...)
	return b.made(e)
}

// sought binds the left side of IN, converts both sides to the same types, and returns how to show it.
func (b *binder) sought(e *expr, x syntax.Expr, inner named, p place) (show func() string) {
	value := b.expr(x, p)
	values, show := []*expr{value}, value.show
	if value.calls("ROW") {
		values = value.args
		show = func() string {
			parts := showAll(values)
			for i, name := range value.Type.FieldNames() {
				parts[i] = "'" + name + "', " + parts[i]
			}
			return "named_struct(" + strings.Join(parts, ", ") + ")"
		}
	}
	checkCount(e.at, "IN (SELECT …)", len(inner.fields), len(values))
	var listed []definition
	for i, f := range inner.fields {
		t, found := spark.Common(values[i].Type, f.column.typ)
		if !found || !t.Orderable() {
			check(e.at, spark.Mismatch("IN", values[i].Type, f.column.typ))
		}
		c := b.newColumn(t)
		e.args, e.sub.columns = append(e.args, b.converted(values[i], t)), append(e.sub.columns, c)
		listed = append(listed, definition{c, b.converted(b.reference(e.at, f.column, f.name), t)})
	}
	e.sub.rows, e.sub.in = b.extended(inner.relation, listed), true
	return show
}
