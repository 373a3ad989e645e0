package warehouse

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"tempano/sandbox"
)

// model is a table with no files: rows are maps from field id to value. It shares
// no logic with the warehouse, and evaluates filters by itself.
type model struct {
	version  int
	lastID   int
	schema   sandbox.Schema
	versions []modelVersion
	current  int // a position in versions, from 1; 0 before the first
}

type modelRow map[int]sandbox.Value

type modelVersion struct {
	parent int
	schema sandbox.Schema
	rows   []modelRow
	// opaque marks the first half of a delete that took two snapshots. Which rows
	// it has depends on how they lay in files.
	opaque bool
}

func (m *model) rows() []modelRow {
	if m.current == 0 {
		return nil
	}
	return m.versions[m.current-1].rows
}

func (m *model) commit(rows []modelRow, opaque bool) {
	m.versions = append(m.versions, modelVersion{m.current, slices.Clone(m.schema), rows, opaque})
	m.current = len(m.versions)
}

func (m *model) append(rows []sandbox.Row) {
	all := slices.Clone(m.rows())
	for _, row := range rows {
		stored := modelRow{}
		for name, value := range row {
			stored[m.schema[m.schema.Index(name)].ID] = value
		}
		all = append(all, stored)
	}
	m.commit(all, false)
}

func (m *model) isAncestor(position int) bool {
	for at := m.current; at != 0; at = m.versions[at-1].parent {
		if at == position {
			return true
		}
	}
	return false
}

func (r modelRow) get(field sandbox.Field) sandbox.Value {
	if value, stored := r[field.ID]; stored {
		return value
	}
	return field.Default
}

func project(rows []modelRow, schema sandbox.Schema) [][]sandbox.Value {
	var cells [][]sandbox.Value
	for _, row := range rows {
		var values []sandbox.Value
		for _, field := range schema {
			values = append(values, row.get(field))
		}
		cells = append(cells, values)
	}
	return cells
}

// predicate is a filter's text and its meaning: 1 true, 0 null, -1 false.
type predicate struct {
	text string
	eval func(modelRow) int
}

func (p predicate) split(rows []modelRow) (matching, others []modelRow) {
	for _, row := range rows {
		if p.eval(row) == 1 {
			matching = append(matching, row)
		} else {
			others = append(others, row)
		}
	}
	return matching, others
}

var comparisons = map[string][]int{"=": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}

func comparisonNames() []string { return slices.Sorted(maps.Keys(comparisons)) }

func truth(holds bool) int { return map[bool]int{true: 1, false: -1}[holds] }

func comparison(field sandbox.Field, operator string, literal sandbox.Value) predicate {
	return predicate{fmt.Sprint(quoteName(field.Name), " ", operator, " ", quoteValue(literal)), func(row modelRow) int {
		if row.get(field) == nil {
			return 0
		}
		return truth(slices.Contains(comparisons[operator], order(field.Type, row.get(field), literal)))
	}}
}

func order(t sandbox.Type, a, b sandbox.Value) int {
	x, y := fmt.Sprint(a), fmt.Sprint(b)
	if t.Notation() != sandbox.NumberNotation {
		return cmp.Compare(x, y)
	}
	first, _ := new(big.Rat).SetString(x)
	second, _ := new(big.Rat).SetString(y)
	return first.Cmp(second)
}

func quoteName(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func quoteValue(value sandbox.Value) string {
	if text, isText := value.(string); isText {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return fmt.Sprint(value)
}
