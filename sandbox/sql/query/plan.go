package query

import (
	"tempano/sandbox/sql/syntax"
)

// relation is a node of the plan, with the columns that it can give.
type relation struct {
	node any // a pointer to one of the types below
	has  columnSet
	// correlated is true if it uses a column of the query that it is a value in.
	correlated bool
}

// definition says how a new column is computed.
type definition struct {
	column *column
	value  *expr
}

type (
	scan struct {
		Table
		at         syntax.Position
		columns    []*column // in the schema's order
		conditions []*expr   // that every row has to meet later
		enough     int       // rows, for a LIMIT; 0 for all
	}
	list struct {
		columns []*column
		rows    [][]any
	}
	selection struct {
		input      *relation
		conditions []*expr
	}
	extension struct {
		input    *relation
		computed []definition
	}
	// join has two inputs, or more if it is inner. It is never a right join.
	join struct {
		kind       syntax.JoinKind
		inputs     []*relation
		conditions []*expr
	}
	grouping struct {
		input      *relation
		keys       columnSet
		aggregates []definition
	}
	// windowing computes one window function, whose arguments are all columns.
	windowing struct {
		input *relation
		definition
		offset int64 // of lag or lead
	}
	// ordering has keys that are all columns. Its limit is -1 if it has none.
	ordering struct {
		input         *relation
		keys          []sortKey
		limit, offset int64
	}
	// combination is UNION ALL, INTERSECT or EXCEPT.
	combination struct {
		operator string
		all      bool
		sides    [2]*relation
		columns  columnSet
	}
)

func (b *binder) planned(node any, has columnSet, correlated bool) *relation {
	b.spend(1 + len(has)/10)
	b.within(len(has), 2*mostColumns)
	return &relation{node, has, correlated}
}

func (b *binder) listed(columns []*column, rows [][]any) *relation {
	return b.planned(&list{columns, rows}, setOf(columns...), false)
}

func (b *binder) extended(input *relation, computed []definition) *relation {
	if computed == nil {
		return input
	}
	has, correlated := input.has.with(), input.correlated
	for _, d := range computed {
		has[d.column], correlated = true, correlated || !input.has.covers(d.value)
	}
	return b.planned(&extension{input, computed}, has, correlated)
}

// asColumns computes the values that are not columns yet, and replaces them in place.
func (b *binder) asColumns(input *relation, values []*expr) *relation {
	var computed []definition
	for i, e := range values {
		if !input.has[e.column] {
			c := b.newColumn(e.Type)
			computed, values[i] = append(computed, definition{c, e}), b.reference(e.at, c, "…")
		}
	}
	return b.extended(input, computed)
}

func (b *binder) grouped(input *relation, keys columnSet, aggregates []definition) *relation {
	has := keys.with(each(aggregates, func(d definition) *column { return d.column })...)
	return b.planned(&grouping{input, keys, aggregates}, has, input.correlated)
}

// mostJoined is how many inputs SQLite may reorder in one join.
const mostJoined = 12

func (b *binder) joined(kind syntax.JoinKind, left, right *relation, on []*expr) *relation {
	if kind == syntax.Right {
		kind, left, right = syntax.Left, right, left
	}
	j, has := &join{kind: kind, inputs: []*relation{left, right}}, left.has
	if kind != syntax.Semi && kind != syntax.Anti {
		has = has.with(right.has.sorted()...)
	}
	if kind == syntax.Inner {
		if first, isJoin := left.node.(*join); isJoin && first.kind == kind && len(first.inputs) < mostJoined {
			j.inputs, j.conditions = append(first.inputs, right), first.conditions
		}
		return b.filtered(b.planned(j, has, false), on...)
	}
	for _, condition := range on {
		if kind != syntax.Full && right.has.covers(condition) {
			j.inputs[1] = b.filtered(j.inputs[1], condition)
		} else {
			j.conditions = append(j.conditions, condition)
		}
	}
	return b.planned(j, has, false)
}

// filtered keeps the rows that meet some conditions. Each is tested as early as it can be, as in Spark.
func (b *binder) filtered(r *relation, conditions ...*expr) *relation {
	for _, condition := range conditions {
		own := r.has.covers(condition)
		if condition.Value == true || own && b.sink(r, condition) {
			continue
		}
		if s, isFiltered := r.node.(*selection); isFiltered && own != r.correlated {
			s.conditions = append(s.conditions, condition)
		} else {
			r = b.planned(&selection{r, []*expr{condition}}, r.has, r.correlated || !own)
		}
	}
	return r
}

// sink moves a condition inside a relation, and reports whether it could.
func (b *binder) sink(r *relation, condition *expr) bool {
	into := func(input **relation) bool {
		if !(*input).has.covers(condition) {
			return false
		}
		*input = b.filtered(*input, condition)
		return true
	}
	switch n := r.node.(type) {
	case *scan:
		n.conditions = append(n.conditions, condition)
	case *selection:
		if r.correlated {
			return into(&n.input)
		}
		return b.sink(n.input, condition)
	case *extension:
		return into(&n.input)
	case *grouping:
		return len(n.keys) > 0 && into(&n.input)
	case *ordering:
		return n.limit < 0 && n.offset == 0 && into(&n.input)
	case *windowing:
		keys := n.value.args[len(n.value.fn.Params):][:n.value.over.partitions]
		return setOf(uses(keys...)...).covers(condition) && into(&n.input)
	case *join:
		if n.kind != syntax.Inner {
			return n.kind != syntax.Full && into(&n.inputs[0])
		}
		for i := range n.inputs {
			if into(&n.inputs[i]) {
				return true
			}
		}
		n.conditions = append(n.conditions, condition)
		return true
	}
	return false
}
