package query

import (
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

func (b *binder) relation(r syntax.Relation, in enclosure) named {
	defer b.descend()()
	switch r := r.(type) {
	case *syntax.Table:
		return b.table(r, in)
	case *syntax.TableFunction:
		return b.tableFunction(r)
	case *syntax.Aliased:
		return renamed(b.relation(r.Relation, in), r.Position, r.Alias, r.Columns)
	case *syntax.Join:
		return b.join(r, in)
	}
	return renamed(b.query(r.(*syntax.Query), in), r.Pos(), "", nil)
}

// renamed gives a relation another name, or none, and perhaps its columns too.
func renamed(r named, at syntax.Position, name string, columns []string) named {
	if columns != nil {
		checkCount(at, name+"(…)", len(columns), len(visible(r.fields)))
	}
	r.fields = slices.DeleteFunc(slices.Clone(r.fields), func(f field) bool { return f.merged })
	for i := range r.fields {
		f := &r.fields[i]
		if f.qualifier = nil; name != "" {
			f.qualifier = []string{name}
		}
		if columns != nil && !f.hidden {
			f.name, columns = columns[0], columns[1:]
		}
	}
	return r
}

func sparkType(at syntax.Position, iceberg sandbox.Type) spark.Type {
	t, readable := spark.TypeOf(iceberg)
	if !readable {
		fail(at.NotOffered("SELECT … " + string(iceberg)))
	}
	return t
}

func (b *binder) columnOf(at syntax.Position, iceberg sandbox.Type) *column {
	if _, readable := spark.TypeOf(iceberg); readable || !b.Foreign {
		return b.newColumn(sparkType(at, iceberg))
	}
	c := b.newColumn(spark.Void.Type())
	c.unknown = iceberg
	return c
}

func (b *binder) table(t *syntax.Table, in enclosure) named {
	for common := in.with; common != nil && len(t.Parts) == 1; common = common.in.with {
		if strings.EqualFold(common.Name, t.Last()) {
			if t.Version != nil || t.Timestamp != nil {
				misplace(t.Position, "AS OF", "WITH "+common.Name)
			}
			return b.commonTable(common)
		}
	}
	ref := Reference{Name: t.Name, Version: t.Version}
	if t.Timestamp != nil {
		if _, isSubquery := t.Timestamp.(*syntax.Subquery); isSubquery {
			fail(t.Timestamp.Pos().NotOffered("TIMESTAMP AS OF (SELECT …)"))
		}
		e := b.converted(b.known(t.Timestamp, "TIMESTAMP AS OF"), spark.Timestamp.Type())
		if must(e.failure); e.Value == nil {
			misplace(e.at, "NULL", "TIMESTAMP AS OF")
		}
		ref.Time = new(time.UnixMicro(e.Value.(int64)).UTC())
	}
	if b.Catalog == nil {
		fail(t.Refuse(sandbox.NoTable))
	}
	table, err := b.Catalog(b.ctx, ref)
	checkTable(t.Position, err)
	fields := make([]field, len(table.Schema))
	for i, f := range table.Schema {
		c := b.columnOf(t.Position, f.Type)
		fields[i] = field{qualifier: table.Name, name: f.Name, column: c, hidden: i >= len(fields)-table.Hidden}
	}
	columns := columnsOf(fields)
	return named{b.planned(&scan{Table: table, at: t.Position, columns: columns}, setOf(columns...), false), fields}
}

// tableFunction offers range(end), range(start, end) and range(start, end, step).
func (b *binder) tableFunction(f *syntax.TableFunction) named {
	if !strings.EqualFold(f.Name, "range") || len(f.Args) > 3 {
		fail(f.NotOffered("FROM " + f.Name + "(…)"))
	}
	bounds := each(f.Args, func(x syntax.Expr) int64 {
		e := b.known(x, "range(…)")
		if !e.Type.Kind.Integral() || e.Value == nil {
			fail(e.at.NotOffered("range(" + e.show() + ")"))
		}
		return e.Value.(int64)
	})
	if len(bounds) == 1 {
		bounds = []int64{0, bounds[0]}
	}
	start, end, step := bounds[0], bounds[1], append(bounds, 1)[2]
	if step == 0 {
		fail(f.Refuse(spark.BadArgument, "function", "range", "value", step))
	}
	var rows [][]any
	// The comparison with start ends the loop if n overflows.
	for n := start; step > 0 && n < end && n >= start || step < 0 && n > end && n <= start; n += step {
		rows = append(rows, []any{n})
		b.checkStepRows(len(rows))
		b.hold(&b.scratch, 48)
	}
	id := field{name: "id", column: b.newColumn(spark.BigInt.Type())}
	return named{b.listed([]*column{id.column}, rows), []field{id}}
}

func (j *job) checkStepRows(count int) {
	if count > j.Limits.StepRows {
		fail(j.at.Refuse(TooManyStepRows, "limit", j.Limits.StepRows))
	}
}

func (b *binder) join(j *syntax.Join, in enclosure) named {
	left, right := b.relation(j.Left, in.isolated()), b.relation(j.Right, in.isolated())
	p := place{enclosure: in, fields: slices.Concat(left.fields, right.fields)}
	b.within(len(p.fields), mostColumns)
	if j.Kind != syntax.Inner {
		p.enclosure, p.isolates = in.isolated(), true
	}
	on, pairs := b.conditions(j.On, p, "ON"), sharedColumns(j, left.fields, right.fields)
	for _, condition := range on {
		forbid(condition, "ON", (*expr).isCorrelatedValue)
	}
	equals := each(pairs, func(pair [2]field) []*expr {
		return each(pair[:], func(f field) *expr { return b.reference(j.Position, f.column, f.name) })
	})
	for _, sides := range equals {
		on = append(on, b.operate(j.Position, "=", sides...))
	}
	result := named{relation: b.joined(j.Kind, left.relation, right.relation, on)}
	if j.Kind == syntax.Semi || j.Kind == syntax.Anti {
		p.fields = left.fields
	}
	// Each column of USING comes first, and once.
	for i, pair := range pairs {
		kept := pair[0]
		switch j.Kind {
		case syntax.Right:
			kept = pair[1]
		case syntax.Full:
			either := b.operate(j.Position, "coalesce", equals[i]...)
			kept = field{name: kept.name, column: b.newColumn(either.Type)}
			result.relation = b.extended(result.relation, []definition{{kept.column, either}})
		}
		for _, f := range pair {
			if n := slices.IndexFunc(p.fields, f.is); n >= 0 {
				if p.fields = slices.Delete(p.fields, n, n+1); !f.is(kept) {
					f.hidden, f.merged = true, true
					result.fields = append(result.fields, f)
				}
			}
		}
		result.fields = append(result.fields, kept)
	}
	result.fields = append(result.fields, p.fields...)
	return result
}

func (f field) is(other field) bool { return f.column == other.column && f.name == other.name }

// sharedColumns returns the two fields for each name of a USING or a NATURAL JOIN.
func sharedColumns(j *syntax.Join, left, right []field) [][2]field {
	left, right, names := visible(left), visible(right), j.Using
	for _, f := range left {
		if j.Natural && slices.ContainsFunc(right, func(other field) bool { return other.name == f.name }) {
			names = append(names, syntax.Name{Position: j.Position, Parts: []string{f.name}})
		}
	}
	return each(names, func(name syntax.Name) (pair [2]field) {
		for i, side := range [][]field{left, right} {
			f, _ := lookup(&name, side)
			if f == nil {
				fail(unknownColumn(&name, side))
			}
			pair[i] = *f
		}
		return pair
	})
}
