package query

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// column is a column of the plan. It stays the same one through aliases, joins and subqueries.
type column struct {
	id  int
	typ spark.Type
	// unknown is the column's type in its table, if SQL has none for it. No expression may use it then.
	unknown sandbox.Type
}

// String returns the column's name in SQLite.
func (c *column) String() string { return fmt.Sprint("c", c.id) }

type columnSet map[*column]bool

func setOf(columns ...*column) columnSet { return columnSet{}.with(columns...) }

// with returns a larger copy.
func (s columnSet) with(columns ...*column) columnSet {
	larger := maps.Clone(s)
	for _, c := range columns {
		larger[c] = true
	}
	return larger
}

func (s columnSet) sorted() []*column {
	return slices.SortedFunc(maps.Keys(s), func(a, b *column) int { return cmp.Compare(a.id, b.id) })
}

// covers reports whether the set has every column that an expression uses.
func (s columnSet) covers(e *expr) bool {
	return e.find(func(e *expr) bool { return e.column != nil && !s[e.column] }) == nil
}

// expr is an expression whose names and types are checked: a constant, a column, a
// subquery or a call.
type expr struct {
	spark.Arg
	at     syntax.Position
	show   func() string // as in the name of a column that has no alias
	column *column
	sub    *subquery
	fn     *spark.Function
	// args are a call's arguments, and then its FILTER or the keys of its window.
	args               []*expr
	distinct, filtered bool
	over               *window

	failure      error // why a call with constant arguments has no value
	aliased      bool  // it was reached through an alias of the select list
	size, height int
	identity     int // 0 until binder.identity is asked
}

func (e *expr) isAggregate() bool { return e.fn != nil && e.fn.Aggregates() && e.over == nil }
func (e *expr) isWindow() bool    { return e.over != nil }
func (e *expr) isAliased() bool   { return e.aliased }
func (e *expr) isSubquery() bool  { return e.sub != nil }

func (e *expr) calls(names ...string) bool { return e.fn != nil && slices.Contains(names, e.fn.Name) }

// find returns the first part of an expression that passes a test, or nil.
func (e *expr) find(test func(*expr) bool) *expr {
	if test(e) {
		return e
	}
	for _, arg := range e.args {
		if found := arg.find(test); found != nil {
			return found
		}
	}
	return nil
}

// replaced returns a copy in which a replacement stands for each outermost part that has one.
func (e *expr) replaced(replacement func(*expr) *expr) *expr {
	if e.Constant {
		return e
	}
	if other := replacement(e); other != nil {
		return other
	}
	changed := *e
	changed.identity = 0
	changed.args = each(e.args, func(arg *expr) *expr { return arg.replaced(replacement) })
	return &changed
}

// uses returns the columns that some expressions use.
func uses(exprs ...*expr) (columns []*column) {
	for _, e := range exprs {
		e.find(func(e *expr) bool {
			if e.column != nil {
				columns = append(columns, e.column)
			}
			return false
		})
	}
	return columns
}

// conjuncts splits a condition at its ANDs.
func conjuncts(e *expr) []*expr {
	if e.calls("AND") && !e.Constant {
		return append(conjuncts(e.args[0]), conjuncts(e.args[1])...)
	}
	return []*expr{e}
}

// identity is the same number for two expressions that compute the same, however they are written.
func (b *binder) identity(e *expr) int {
	if e.identity != 0 {
		return e.identity
	}
	var key string
	switch {
	case e.Constant:
		key = e.Type.String() + string(spark.AppendKey(nil, e.Value))
	case e.column != nil:
		key = e.column.String()
	case e.sub != nil:
		key = fmt.Sprintf("%p", e.sub)
	default:
		args := each(e.args, b.identity)
		if e.calls("+", "*", "=", "AND", "OR") {
			slices.Sort(args)
		}
		member := e.fn.Member
		if e.calls(".") && e.args[0].Type.Kind != spark.Map {
			member = strings.ToLower(member)
		}
		key = fmt.Sprintf("%s %q %v %v %t %t %p", e.fn.Name, member, e.Type, args, e.distinct, e.filtered, e.over)
	}
	if b.identities[key] == 0 {
		b.identities[key] = len(b.identities) + 1
	}
	e.identity = b.identities[key]
	return e.identity
}

func shown(text string) func() string { return func() string { return text } }

func showAll(exprs []*expr) []string { return each(exprs, func(e *expr) string { return e.show() }) }

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
