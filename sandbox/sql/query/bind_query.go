package query

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// named is a relation, with the names by which a query knows its columns.
type named struct {
	*relation
	fields []field
}

func (n named) columns() []Column {
	return each(n.fields, func(f field) Column { return Column{f.name, f.column.typ} })
}

func columnsOf(fields []field) []*column {
	return each(fields, func(f field) *column { return f.column })
}

// commonTable is a definition of a WITH. It is bound again for each use, so that each has
// its own columns and filters.
type commonTable struct {
	syntax.CommonTable
	in   enclosure // its with leads to the earlier definitions
	used bool
}

func (b *binder) query(q *syntax.Query, in enclosure) (result named) {
	var defined []*commonTable
	for _, table := range q.With {
		if slices.ContainsFunc(defined, func(t *commonTable) bool { return t.Name == table.Name }) {
			fail(table.Refuse(syntax.Repeated, "name", table.Name))
		}
		in.with = &commonTable{CommonTable: table, in: in.isolated()}
		defined = append(defined, in.with)
	}
	if s, isSelect := unwrapped(q.Body).(*syntax.Select); isSelect && !s.Distinct {
		result = b.selection(s, q, in)
	} else {
		result = b.body(q.Body, in)
		keys := b.sortKeys(q.OrderBy, result.fields, place{enclosure: in.isolated(), isolates: true})
		result.relation = b.ordered(result.relation, keys, q)
	}
	// Spark reports a mistake in a definition that nothing uses.
	for _, table := range slices.Backward(defined) {
		if !table.used {
			b.commonTable(table)
		}
	}
	return result
}

// unwrapped removes parentheses that change nothing.
func unwrapped(body syntax.Body) syntax.Body {
	if q, isQuery := body.(*syntax.Query); isQuery && q.With == nil && q.OrderBy == nil && q.Limit == nil && q.Offset == nil {
		return unwrapped(q.Body)
	}
	return body
}

func (b *binder) commonTable(table *commonTable) named {
	table.used = true
	return renamed(b.query(table.Query, table.in), table.Position, table.Name, table.Columns)
}

func (b *binder) body(body syntax.Body, in enclosure) named {
	defer b.descend()()
	switch body := body.(type) {
	case *syntax.Select:
		result := b.selection(body, &syntax.Query{}, in)
		if body.Distinct {
			result.relation = b.distinct(body.Position, result, "DISTINCT")
		}
		return result
	case *syntax.Values:
		return b.values(body)
	case *syntax.SetOperation:
		return b.setOperation(body, in)
	}
	return b.query(body.(*syntax.Query), in)
}

func checkOrderable(at syntax.Position, clause string, t spark.Type) {
	if !t.Orderable() {
		fail(at.NotOffered(clause + " " + t.SQL()))
	}
}

func (b *binder) distinct(at syntax.Position, input named, clause string) *relation {
	for _, f := range input.fields {
		checkOrderable(at, clause, f.column.typ)
	}
	return b.grouped(input.relation, setOf(columnsOf(input.fields)...), nil)
}

func (b *binder) setOperation(s *syntax.SetOperation, in enclosure) named {
	sides := []named{b.body(s.Left, in.isolated()), b.body(s.Right, in.isolated())}
	checkCount(s.Position, s.Operator, len(sides[1].fields), len(sides[0].fields))
	result, combined := named{fields: slices.Clone(sides[0].fields)}, &combination{operator: s.Operator, all: s.All}
	for i, f := range result.fields {
		types := []spark.Type{f.column.typ, sides[1].fields[i].column.typ}
		t, found := spark.Common(types...)
		if !found {
			check(s.Position, spark.Mismatch(s.Operator, types...))
		}
		if s.Operator != "UNION" {
			checkOrderable(s.Position, s.Operator, t)
		}
		result.fields[i].column = b.newColumn(t)
	}
	// Each side computes the very columns of the result.
	for n, side := range sides {
		var copies []definition
		for i, f := range side.fields {
			c := result.fields[i].column
			copies = append(copies, definition{c, b.converted(b.reference(s.Position, f.column, f.name), c.typ)})
		}
		combined.sides[n] = b.extended(side.relation, copies)
	}
	combined.columns = setOf(columnsOf(result.fields)...)
	if result.relation = b.planned(combined, combined.columns, false); s.Operator == "UNION" && !s.All {
		result.relation = b.distinct(s.Position, result, s.Operator)
	}
	return result
}

func (b *binder) values(v *syntax.Values) named {
	// Only the values are kept, so the expressions of one row do not count against the next.
	spent, width := b.parts, len(v.Rows[0])
	rows, types := make([][]any, len(v.Rows)), make([][]spark.Type, width)
	for n, row := range v.Rows {
		checkCount(row[0].Pos(), "VALUES", len(row), width)
		for i, x := range row {
			e := b.known(x, "VALUES")
			rows[n], types[i] = append(rows[n], e.Value), append(types[i], e.Type)
		}
		b.parts = spent
	}
	fields := make([]field, width)
	for i := range fields {
		t, found := spark.CommonInValues(types[i])
		if !found {
			check(v.Rows[0][i].Pos(), spark.Mismatch("VALUES", slices.CompactFunc(types[i], spark.Type.Same)...))
		}
		for n, row := range rows {
			e := b.converted(b.constant(v.Rows[n][i].Pos(), row[i], types[i][n]), t)
			must(e.failure)
			row[i], b.parts = e.Value, spent
		}
		fields[i] = field{name: fmt.Sprint("col", i+1), column: b.newColumn(t)}
	}
	b.hold(&b.scratch, 16*width*len(rows))
	return named{b.listed(columnsOf(fields), rows), fields}
}

// sortKey is a key of an ORDER BY.
type sortKey struct {
	value                  *expr
	descending, nullsFirst bool
}

// direction is the same text in Spark and in SQLite.
func (k sortKey) direction() string {
	return map[bool]string{false: " ASC", true: " DESC"}[k.descending] + map[bool]string{false: " NULLS LAST", true: " NULLS FIRST"}[k.nullsFirst]
}

// position returns the index that a bare number stands for in ORDER BY or GROUP BY, or -1.
func position(x syntax.Expr, e *expr, clause string, count int) int {
	if _, isLiteral := x.(*syntax.Literal); !isLiteral || e.Type.Kind != spark.Int {
		return -1
	}
	n := int(e.Value.(int64))
	if n < 1 || n > count {
		fail(e.at.Refuse(NoSuchPosition, "place", clause, "position", n, "columns", count))
	}
	return n - 1
}

// sortKeys binds an ORDER BY, in which the result's columns come before any other.
func (b *binder) sortKeys(written []syntax.SortKey, result []field, p place) (keys []sortKey) {
	p.before = result
	for _, key := range written {
		at := key.Value.Pos()
		add := func(e *expr) {
			checkOrderable(at, "ORDER BY", e.Type)
			forbid(e, "ORDER BY", (*expr).isWindow)
			keys = append(keys, sortKey{e, key.Descending, key.NullsFirst})
		}
		if name, isName := key.Value.(*syntax.Name); isName && len(written) == 1 && strings.EqualFold(name.String(), "ALL") {
			if f, _ := lookup(name, slices.Concat(result, p.fields)); f == nil {
				for _, f := range result {
					add(b.reference(at, f.column, f.name))
				}
				break
			}
		}
		e := b.expr(key.Value, p)
		if i := position(key.Value, e, "ORDER BY", len(result)); i >= 0 {
			e = b.reference(at, result[i].column, result[i].name)
		}
		add(e)
	}
	return keys
}

// ordered applies sort keys, and a query's LIMIT and OFFSET.
func (b *binder) ordered(input *relation, keys []sortKey, q *syntax.Query) *relation {
	if keys == nil && q.Limit == nil && q.Offset == nil {
		return input
	}
	order := &ordering{keys: slices.Clone(keys), limit: b.count(q.Limit, "LIMIT", -1), offset: b.count(q.Offset, "OFFSET", 0)}
	values := each(keys, func(key sortKey) *expr {
		forbid(key.value, "ORDER BY", (*expr).isAggregate)
		return key.value
	})
	order.input = b.asColumns(input, values)
	for i, value := range values {
		order.keys[i].value = value
	}
	return b.planned(order, order.input.has, order.input.correlated)
}

func (b *binder) count(x syntax.Expr, clause string, absent int64) int64 {
	if x == nil {
		return absent
	}
	e := b.known(x, clause)
	n, isWhole := e.Value.(int64)
	if e.Type.Kind != spark.Int || !isWhole || n < 0 {
		fail(e.at.Refuse(BadLimit, "place", clause, "value", cmp.Or(e.show(), "''")))
	}
	return n
}
