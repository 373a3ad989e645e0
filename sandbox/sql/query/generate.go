package query

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
)

// The generate files write SQLite's text. Nothing that a student typed is in it: tables and
// columns are numbered, and every constant is inside a Go function.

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
	result, err := s.Scan(r.ctx, where, cmp.Or(s.enough, math.MaxInt))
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
	if r.Foreign {
		r.pushLimit(o)
	}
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
