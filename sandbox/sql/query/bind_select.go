package query

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// selection binds a SELECT, without its DISTINCT. The ORDER BY of its query is bound with
// it, because that may use columns and aggregates which the SELECT does not list.
func (b *binder) selection(s *syntax.Select, q *syntax.Query, in enclosure) named {
	input := named{relation: b.listed(nil, [][]any{{}})}
	if s.From != nil {
		input = b.relation(s.From, in)
	}
	p := place{enclosure: in, fields: input.fields}
	rows := b.filtered(input.relation, b.conditions(s.Where, p, "WHERE")...)

	p.windows = s.Windows
	items, aliases := b.items(s.Items, p)
	fields := each(items, func(i item) field { return i.field })
	sorting := p
	sorting.enclosure, sorting.isolates = in.isolated(), true
	keys := b.sortKeys(q.OrderBy, fields, sorting)

	aggregates := slices.ContainsFunc(items, func(i item) bool { return i.value.find((*expr).isAggregate) != nil })
	if aggregates || s.GroupBy != nil || s.GroupByAll || s.Having != nil {
		p.after = aliases
		rows = b.group(rows, s, p, items, keys)
	}
	for i := range items {
		rows, items[i].value = b.windows(rows, items[i].value)
	}
	var computed []definition
	for _, i := range items {
		if i.value.column != i.column {
			computed = append(computed, definition{i.column, i.value})
		}
	}
	if keys == nil {
		// A value that fails in a row past the LIMIT is never computed.
		return named{b.extended(b.ordered(rows, nil, q), computed), fields}
	}
	return named{b.ordered(b.extended(rows, computed), keys, q), fields}
}

// items binds a select list, in which an entry may use the alias of an earlier one.
func (b *binder) items(written []syntax.Item, p place) (items []item, aliases []field) {
	for _, w := range written {
		if star, isStar := w.Value.(*syntax.Star); isStar {
			items = append(items, b.star(star, p)...)
			continue
		}
		p.after = aliases
		next := item{field{name: w.Alias}, b.expr(w.Value, p)}
		_, isName := w.Value.(*syntax.Name)
		if w.Alias == "" {
			next.name, next.qualifier = columnName(w.Value, next.value), qualifierOf(next.value.column, w.Value, p.fields)
		}
		// Spark takes a struct's field for an alias too.
		if w.Alias != "" || isName && next.value.calls(".") {
			next.alias = next.value
			aliases = append(aliases, next.field)
		}
		items = append(items, next)
	}
	b.within(len(items), mostColumns)
	own := setOf(columnsOf(p.fields)...)
	for i, it := range items {
		if items[i].column = it.value.column; !own[it.value.column] {
			items[i].column = b.newColumn(it.value.Type)
		}
	}
	return items, aliases
}

// qualifierOf returns the table that a bare column still belongs to in an ORDER BY.
func qualifierOf(c *column, x syntax.Expr, fields []field) []string {
	if name, isName := x.(*syntax.Name); isName {
		if f, _ := lookup(name, fields); f != nil && f.column == c {
			return f.qualifier
		}
	}
	return nil
}

// grouper rewrites expressions over rows as expressions over their groups.
type grouper struct {
	*binder
	rows       columnSet
	results    map[int]*column // of the keys and the aggregates, by their identity
	aggregates []definition
}

// group applies GROUP BY and HAVING, and rewrites the items and the sort keys in place.
func (b *binder) group(rows *relation, s *syntax.Select, p place, items []item, order []sortKey) *relation {
	written := b.groupKeys(s, p, items)
	keys := slices.Clone(written)
	g := &grouper{binder: b, rows: rows.has, results: map[int]*column{}}
	rows = b.asColumns(rows, keys)
	for i, key := range keys {
		g.results[b.identity(written[i])] = key.column
	}
	having := g.having(s.Having, p, items)
	for i := range items {
		forbid(items[i].value, "(SELECT … GROUP BY)", func(e *expr) bool { return e.column != nil && !g.rows[e.column] })
		items[i].value = g.rewrite(items[i].value)
		forbid(items[i].value, "SELECT … GROUP BY", (*expr).isCorrelatedValue)
	}
	for i := range order {
		order[i].value = g.rewrite(order[i].value)
	}
	return b.filtered(b.grouped(rows, setOf(uses(keys...)...), g.aggregates), having...)
}

func (b *binder) groupKeys(s *syntax.Select, p place, items []item) (keys []*expr) {
	for _, i := range items {
		if s.GroupByAll && i.value.find((*expr).isAggregate) == nil {
			keys = append(keys, i.value)
		}
	}
	for _, x := range s.GroupBy {
		key := b.expr(x, p)
		if alias := key.find((*expr).isAliased); alias != nil {
			for _, arg := range alias.args {
				forbid(arg, "GROUP BY", (*expr).isAliased)
			}
		}
		if i := position(x, key, "GROUP BY", len(items)); i >= 0 {
			key = items[i].value
		}
		keys = append(keys, key)
	}
	for _, key := range keys {
		forbid(key, "GROUP BY", (*expr).isAggregate, (*expr).isWindow)
		checkOrderable(key.at, "GROUP BY", key.Type)
	}
	return keys
}

func (g *grouper) rewrite(e *expr) *expr {
	return e.replaced(func(e *expr) *expr {
		id := g.identity(e)
		if g.results[id] == nil && e.isAggregate() {
			if other := e.find(func(e *expr) bool { return e.column != nil && !g.rows[e.column] }); other != nil {
				misplace(other.at, other.show(), e.fn.Name+"(…)")
			}
			g.results[id] = g.newColumn(e.Type)
			g.aggregates = append(g.aggregates, definition{g.results[id], e})
		}
		switch {
		case g.results[id] != nil:
			return g.reference(e.at, g.results[id], cmp.Or(e.Name, "…"))
		case g.rows[e.column]:
			fail(e.at.Refuse(NotGrouped, "name", e.Name))
		}
		return nil
	})
}

// having reads each name as a column of the rows. If one is unknown, ambiguous or not
// grouped, it reads the names that are not keys as columns of the result.
func (g *grouper) having(x syntax.Expr, p place, items []item) (conditions []*expr) {
	if x == nil {
		return nil
	}
	bind := func() { conditions = conjuncts(g.rewrite(condition(g.expr(x, p), "HAVING"))) }
	err := attempt(bind)
	if mistake, _ := errors.AsType[*syntax.Error](err); mistake == nil || !slices.Contains([]sandbox.Code{UnknownColumn, AmbiguousColumn, NotGrouped}, mistake.Refusal.Code) {
		must(err)
		return conditions
	}
	for _, i := range items {
		namesakes := slices.DeleteFunc(visible(p.fields), func(f field) bool { return !strings.EqualFold(f.name, i.name) })
		if len(namesakes) != 1 || g.results[g.identity(g.reference(x.Pos(), namesakes[0].column, i.name))] == nil {
			p.outsideAggregates = append(p.outsideAggregates, field{name: i.name, alias: i.value})
		}
	}
	bind()
	return conditions
}
