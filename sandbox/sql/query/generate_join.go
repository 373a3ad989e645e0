package query

import (
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox/sql/syntax"
)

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
	return each(keys, func(q equality) string { return r.input(q.sides[0]) + q.operator + r.input(q.sides[1]) })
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
