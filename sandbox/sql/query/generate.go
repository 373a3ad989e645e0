package query

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// This file writes SQLite's text. Nothing that a student typed is in it: tables and columns
// are numbered, and every constant is inside a Go function.

// source is a table of the private database. For a correlated relation, it is a subquery.
type source struct {
	text string
	rows int
}

// source stores a relation's rows, with the columns that are needed of those that it has.
//
// Each node is a statement of its own. So SQLite cannot test a condition earlier than the
// plan does, and the size of the database bounds what any statement holds in memory.
func (r *run) source(rel *relation, wanted columnSet) source {
	needed := columnSet{}
	for c := range wanted {
		if rel.has[c] {
			needed[c] = true
		}
	}
	inputs := len(r.tables)
	var text string
	switch n := rel.node.(type) {
	case *scan:
		return r.scan(n, needed)
	case *list:
		return r.load(n.columns, needed, n.rows, func(_ spark.Type, v any) any { return v })
	case *selection:
		text = r.selection(n, needed)
	case *extension:
		if !slices.ContainsFunc(n.computed, func(d definition) bool { return needed[d.column] }) {
			return r.source(n.input, needed)
		}
		text = r.extension(n, needed)
	case *join:
		text = r.join(n, needed)
	case *grouping:
		text = r.grouping(n, needed)
	case *windowing:
		if !needed[n.column] {
			return r.source(n.input, needed)
		}
		text = r.windowing(n, needed)
	case *ordering:
		text = r.ordering(n, needed)
	case *combination:
		text = r.combination(n, needed)
	}
	if rel.correlated {
		return source{text: "(" + text + ")"}
	}
	return r.store(text, inputs)
}

func (r *run) scan(s *scan, needed columnSet) source {
	where, _ := s.where(s.conditions, r.Limits.Filter)
	result, err := s.Scan(r.ctx, where)
	checkTable(s.at, err)
	read := Read{s.Name, where, result}
	read.Rows = nil
	if !slices.ContainsFunc(r.reads, func(other Read) bool {
		return slices.Equal(other.Table, read.Table) && other.Where == where && other.Snapshot == read.Snapshot
	}) {
		r.reads = append(r.reads, read)
	}
	return r.load(s.columns, needed, result.Rows, func(t spark.Type, v sandbox.Value) any { return t.Read(v) })
}

func names(columns []*column) []string { return each(columns, (*column).String) }

// selecting begins a SELECT of the needed columns. Those that are computed come from their text.
func selecting(needed columnSet, computed map[*column]string) string {
	items := each(needed.sorted(), func(c *column) string { return cmp.Or(computed[c], c.String()) + " AS " + c.String() })
	return "SELECT " + cmp.Or(strings.Join(items, ", "), "NULL") + " FROM "
}

// value writes an expression.
func (r *run) value(e *expr) string {
	switch {
	case e.column != nil:
		return e.column.String()
	case e.sub != nil:
		return r.subquery(e)
	}
	p := &program{job: r.job}
	return r.call("compute", &routine{program: p, compute: p.compile(e, false)})
}

// call writes a call of a Go function.
func (r *run) call(function string, routine *routine) string {
	r.within(len(routine.inputs), mostColumns)
	return function + "(" + strings.Join(append([]string{r.register(routine)}, each(routine.inputs, r.value)...), ", ") + ")"
}

func (r *run) subquery(e *expr) string {
	columns := e.sub.columns
	from := " FROM " + r.source(e.sub.rows, setOf(columns...)).text + ")"
	switch {
	case e.sub.in:
		sought := strings.Join(each(e.args[:len(columns)], r.value), ", ")
		return fmt.Sprintf("coalesce((%s) IN (SELECT %s%s, %t)", sought, strings.Join(names(columns), ", "), from, e.sub.negated)
	case columns == nil:
		return "EXISTS (SELECT 1" + from
	}
	return "(SELECT " + r.call("fold", r.onlyRow(e.at, r.reference(e.at, columns[0], ""))) + from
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

// mostKeys is how many equalities of one join use an index.
const mostKeys = 32

// equalities takes out the conditions that an index can answer: those whose two sides
// belong to different owners. It returns the sides of each, in the order of their owners.
func equalities(conditions []*expr, owner func(*expr) int) (found []equality, rest []*expr) {
	for _, e := range conditions {
		if e.calls("=", "<=>") && len(found) < mostKeys && e.find((*expr).isSubquery) == nil && len(uses(e.args[0])) > 0 && len(uses(e.args[1])) > 0 {
			q := equality{[2]*expr(e.args), [2]int{owner(e.args[0]), owner(e.args[1])}, map[string]string{"=": " = ", "<=>": " IS "}[e.fn.Name]}
			if q.owners[0] > q.owners[1] {
				slices.Reverse(q.sides[:])
				slices.Reverse(q.owners[:])
			}
			if q.owners[0] >= 0 && q.owners[0] != q.owners[1] {
				found = append(found, q)
				continue
			}
		}
		rest = append(rest, e)
	}
	return found, rest
}

type equality struct {
	sides    [2]*expr
	owners   [2]int
	operator string
}

// keyed stores one owner's rows with its sides of some equalities as columns, and indexes
// those that are looked up. It replaces the sides in place.
func (r *run) keyed(input *relation, needed columnSet, keys []equality, owner int) source {
	var indexed []*column
	var computed []definition
	for k := range keys {
		if side := slices.Index(keys[k].owners[:], owner); side >= 0 {
			key := &keys[k].sides[side]
			if (*key).column == nil {
				c := r.newColumn((*key).Type)
				computed, *key = append(computed, definition{c, *key}), r.reference((*key).at, c, "")
			}
			if needed = needed.with((*key).column); side == 1 && !slices.Contains(indexed, (*key).column) {
				indexed = append(indexed, (*key).column)
			}
		}
	}
	stored := r.source(r.extended(input, computed), needed)
	if indexed != nil {
		r.exec("CREATE INDEX i" + stored.text + " ON " + stored.text + " (" + strings.Join(names(indexed), ", ") + ")")
	}
	return stored
}

func (r *run) equal(keys []equality) []string {
	return each(keys, func(q equality) string { return r.value(q.sides[0]) + q.operator + r.value(q.sides[1]) })
}

// selection looks its rows up in an index if it runs once for each row of an outer query.
func (r *run) selection(s *selection, needed columnSet) string {
	keys, rest := equalities(s.conditions, func(e *expr) int {
		switch {
		case s.input.correlated:
		case s.input.has.covers(e):
			return 1
		case !slices.ContainsFunc(uses(e), func(c *column) bool { return s.input.has[c] }):
			return 0
		}
		return -1
	})
	input := r.keyed(s.input, needed.with(uses(rest...)...), keys, 1)
	return selecting(needed, nil) + input.text + " WHERE " + r.tests(r.equal(keys), rest)
}

// pairsPerRow is how many pairs a join without an equality may try, for each row that it may keep.
const pairsPerRow = 20

func (r *run) join(j *join, needed columnSet) string {
	keys, rest := equalities(j.conditions, func(e *expr) int {
		return slices.IndexFunc(j.inputs, func(input *relation) bool { return input.has.covers(e) })
	})
	tables, pairs := make([]string, len(j.inputs)), 1.0
	for i, input := range j.inputs {
		stored := r.keyed(input, needed.with(uses(rest...)...), keys, i)
		if tables[i] = stored.text; keys == nil {
			pairs *= float64(stored.rows)
		}
	}
	r.checkStepRows(int(min(pairs/pairsPerRow, 1<<30)))
	text, on := selecting(needed, nil), r.tests(r.equal(keys), rest)
	switch j.kind {
	case syntax.Inner:
		text += strings.Join(tables, ", ") + " WHERE " + on
	case syntax.Semi:
		text += tables[0] + " WHERE EXISTS (SELECT 1 FROM " + tables[1] + " WHERE " + on + ")"
	case syntax.Anti:
		text += tables[0] + " WHERE NOT EXISTS (SELECT 1 FROM " + tables[1] + " WHERE " + on + ")"
	default:
		text += tables[0] + " " + string(j.kind) + " JOIN " + tables[1] + " ON " + on
	}
	return fmt.Sprint(text, " LIMIT ", r.Limits.StepRows+1)
}

// computing writes the definitions that are needed, and returns the columns that they use.
func computing(definitions []definition, needed columnSet, write func(*expr) string) (texts map[*column]string, used []*column) {
	texts = map[*column]string{}
	for _, d := range definitions {
		if needed[d.column] {
			texts[d.column], used = write(d.value), append(used, uses(d.value)...)
		}
	}
	return texts, used
}

// extension has an OFFSET so that SQLite does not copy its expressions into a query round it.
func (r *run) extension(e *extension, needed columnSet) string {
	computed, used := computing(e.computed, needed, r.value)
	return selecting(needed, computed) + r.source(e.input, needed.with(used...)).text + " LIMIT -1 OFFSET 0"
}

// withoutNegativeZero writes the values of floating-point keys as Spark shows them.
func withoutNegativeZero(keys columnSet, computed map[*column]string) map[*column]string {
	for c := range keys {
		if c.typ.Kind == spark.Float || c.typ.Kind == spark.Double {
			computed[c] = fmt.Sprintf("iif(%s = 0, 0.0, %[1]s)", c)
		}
	}
	return computed
}

func (r *run) grouping(g *grouping, needed columnSet) string {
	computed, used := computing(g.aggregates, needed, func(e *expr) string { return r.aggregated(e, "") })
	if len(g.keys) == 0 && len(needed) == 0 {
		return "SELECT NULL"
	}
	input := r.source(g.input, g.keys.with(used...))
	return selecting(needed, withoutNegativeZero(g.keys, computed)) + input.text + clause(" GROUP BY ", names(g.keys.sorted()))
}

// aggregated writes an aggregate. With no rows SQLite calls nothing, so the text has that case's value.
func (r *run) aggregated(e *expr, over string) string {
	text := r.call("fold", r.folding(e)) + over
	if empty, _ := e.fn.Finish(nil); empty != nil {
		return "coalesce(" + text + ", " + r.value(r.constant(e.at, empty, e.Type)) + ")"
	}
	return text
}

// sorting writes sort keys. A column that is there already decides nothing.
func sorting(keys []sortKey, values []*expr) (texts []string) {
	seen := columnSet{}
	for i, key := range keys {
		if c := values[i].column; !seen[c] {
			texts, seen[c] = append(texts, c.String()+key.direction()), true
		}
	}
	return texts
}

func (r *run) windowing(w *windowing, needed columnSet) string {
	e := w.value
	args, keys := names(uses(e.args[:len(e.fn.Params)]...)), e.args[len(e.fn.Params):]
	partitions := names(setOf(uses(keys[:e.over.partitions]...)...).sorted())
	over := " OVER (" + clause("PARTITION BY ", partitions) + clause("ORDER BY ", sorting(e.over.order, keys[e.over.partitions:])) + e.over.frame + ")"
	var text string
	switch {
	case e.fn.Aggregates():
		text = r.aggregated(e, over)
	case e.calls("lag", "lead"):
		function := map[bool]string{true: "lag", false: "lead"}[w.offset < 0]
		text = fmt.Sprintf("%s(%s, %d, %s)%s", function, args[0], max(w.offset, -w.offset), append(args, "NULL", "NULL")[2], over)
	default:
		text = e.fn.Name + "(" + strings.Join(args, ", ") + ")" + over
	}
	return selecting(needed, map[*column]string{w.column: text}) + r.source(w.input, needed.with(uses(e)...)).text
}

func (r *run) ordering(o *ordering, needed columnSet) string {
	values := each(o.keys, func(key sortKey) *expr { return key.value })
	input := r.source(o.input, needed.with(uses(values...)...))
	return selecting(needed, nil) + input.text + clause(" ORDER BY ", sorting(o.keys, values)) + fmt.Sprint(" LIMIT ", o.limit, " OFFSET ", o.offset)
}

func (r *run) combination(c *combination, needed columnSet) string {
	side := func(n int, columns columnSet, computed map[*column]string) string {
		return selecting(columns, computed) + r.source(c.sides[n], columns).text
	}
	if c.operator == "UNION" {
		return side(0, needed, nil) + " UNION ALL " + side(1, needed, nil)
	}
	compared, computed := c.columns, withoutNegativeZero(c.columns, map[*column]string{})
	if c.all {
		// Numbering the copies of each row makes them different rows.
		number := r.newColumn(spark.BigInt.Type())
		compared, computed[number] = compared.with(number), "row_number() OVER ("+clause("PARTITION BY ", names(c.columns.sorted()))+")"
	}
	return selecting(needed, nil) + "(" + side(0, compared, computed) + " " + c.operator + " " + side(1, compared, computed) + ")"
}
