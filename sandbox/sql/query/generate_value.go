package query

import (
	"cmp"
	"strings"

	"tempano/sandbox/sql/spark"
)

// value writes an expression. Even a bare column goes through Go, which counts the bytes of each copy.
func (r *run) value(e *expr) string {
	p := &program{job: r.job}
	return r.call("compute", &routine{program: p, compute: p.compile(e, false)})
}

// input is value for a place that keeps no copy.
func (r *run) input(e *expr) string {
	switch {
	case e.column != nil:
		return e.column.String()
	case e.sub != nil:
		return r.subquery(e)
	}
	return r.value(e)
}

// call writes a call of a Go function.
func (r *run) call(function string, routine *routine) string {
	r.within(len(routine.inputs), mostColumns)
	return function + "(" + strings.Join(append([]string{r.register(routine)}, each(routine.inputs, r.input)...), ", ") + ")"
}

func (r *run) subquery(e *expr) string {
	columns := e.sub.columns
	stored := r.source(e.sub.rows, setOf(columns...))
	from := " FROM " + stored.text + ")"
	switch {
	case e.sub.in:
		in := "(" + strings.Join(each(e.args[:len(columns)], r.value), ", ") + ") IN (SELECT " + strings.Join(names(columns), ", ") + from
		if e.sub.negated {
			return "coalesce(" + in + ", TRUE)"
		}
		return "iif(" + in + ", TRUE, FALSE)"
	case columns == nil:
		return r.remembered(e, "EXISTS (SELECT 1"+from)
	case stored.rows > 1:
		fail(e.at.Refuse(SeveralRows)) // even if no row asks for it, as in Spark
	}
	return r.remembered(e, "(SELECT "+r.call("fold", r.onlyRow(e.at, r.reference(e.at, columns[0], "")))+from)
}

// remembered runs a correlated subquery once for each different value of its outer columns,
// where SQLite would run it for each row.
func (r *run) remembered(e *expr, subquery string) string {
	if len(e.args) == 0 {
		return subquery
	}
	var key string
	answers := map[string]any{}
	outer := each(setOf(uses(e)...).sorted(), func(c *column) *expr { return r.reference(e.at, c, "") })
	known := r.call("compute", &routine{program: &program{job: r.job, inputs: outer}, compute: func(inputs []any) any {
		key = string(spark.AppendKey(nil, inputs))
		_, known := answers[key]
		return known
	}})
	recall := r.call("compute", &routine{program: &program{job: r.job, inputs: outer}, compute: func([]any) any { return answers[key] }})
	remember := r.register(&routine{program: &program{job: r.job, inputs: []*expr{e}}, compute: func(inputs []any) any {
		r.hold(&r.held, spark.Size([]any{key, inputs[0]}))
		answers[key] = inputs[0]
		return inputs[0]
	}})
	return "iif(" + known + ", " + recall + ", compute(" + remember + ", " + subquery + "))"
}

// tests writes conditions. Those with a subquery come last, because they cost the most.
func (r *run) tests(keys []string, conditions []*expr) string {
	var plain, costly []*expr
	for _, e := range conditions {
		if e.find((*expr).isSubquery) == nil {
			plain = append(plain, e)
		} else {
			costly = append(costly, e)
		}
	}
	for _, group := range [][]*expr{plain, costly} {
		if p := (&program{job: r.job}); group != nil {
			keys = append(keys, r.call("compute", &routine{program: p, compute: p.all(group)}))
		}
	}
	return cmp.Or(strings.Join(keys, " AND "), "1")
}

// aggregated writes an aggregate. With no rows SQLite calls nothing, so the text has that case's value.
func (r *run) aggregated(e *expr, over string) string {
	text := r.call("fold", r.folding(e)) + over
	if empty, _ := e.fn.Finish(nil); empty != nil {
		return "coalesce(" + text + ", " + r.value(r.constant(e.at, empty, e.Type)) + ")"
	}
	return text
}
