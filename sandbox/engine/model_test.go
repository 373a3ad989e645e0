package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"tempano/sandbox"
)

// model is a table with no files: rows and structs are maps from field id to value. It
// shares no logic with the warehouse, and evaluates filters by itself.
type model struct {
	version    int
	lastID     int
	schema     sandbox.Schema
	identifier []int
	versions   []modelVersion
	refs       map[string]modelRef // with main, once it exists
}

type modelRow map[int]sandbox.Value

type modelRef struct {
	kind     sandbox.RefKind
	position int // in versions, from 1
}

type modelVersion struct {
	parent int
	schema sandbox.Schema
	rows   []modelRow
	// opaque marks a snapshot in the middle of an op. Which rows it has depends on how
	// they lay in files.
	opaque  bool
	expired bool
}

func (m *model) clone() model {
	clone := *m
	clone.schema, clone.versions, clone.refs = m.schema.Clone(), slices.Clone(m.versions), maps.Clone(m.refs)
	return clone
}

func (m *model) head(ref string) int { return m.refs[cmp.Or(ref, "main")].position }

func (m *model) rows(ref string) []modelRow {
	if m.head(ref) == 0 {
		return nil
	}
	return m.versions[m.head(ref)-1].rows
}

// commit adds that many snapshots to a branch. The last has those rows.
func (m *model) commit(branch string, snapshots int, rows []modelRow) {
	for left := snapshots - 1; left >= 0; left-- {
		m.versions = append(m.versions, modelVersion{parent: m.head(branch), schema: m.schema.Clone(), rows: rows, opaque: left > 0})
		m.refs[cmp.Or(branch, "main")] = modelRef{sandbox.Branch, len(m.versions)}
	}
}

func (m *model) isAncestor(position int, of string) bool {
	for at := m.head(of); at != 0 && !m.versions[at-1].expired; at = m.versions[at-1].parent {
		if at == position {
			return true
		}
	}
	return false
}

// number gives ids a level at a time, and then goes into each field in turn.
func (m *model) number(fields sandbox.Schema) {
	for i := range fields {
		m.lastID++
		fields[i].ID = m.lastID
	}
	for _, field := range fields {
		m.number(field.Children())
	}
}

// respell brings the types of nested fields up to date with their children.
func respell(fields sandbox.Schema) {
	for i, field := range fields {
		if field.Fields != nil {
			respell(field.Children())
			fields[i] = field.Nest(field.Type.Family(), field.Children())
		}
	}
}

func storeRows(rows []sandbox.Row, schema sandbox.Schema) (stored []modelRow) {
	for _, row := range rows {
		stored = append(stored, storeRow(row, schema))
	}
	return stored
}

func storeRow(object map[string]any, fields sandbox.Schema) modelRow {
	stored := modelRow{}
	for name, value := range object {
		field := fields[fields.Index(name)]
		stored[field.ID] = convert(value, field, func(v sandbox.Value, inner sandbox.Schema) sandbox.Value {
			return storeRow(v.(map[string]any), inner)
		})
	}
	return stored
}

// convert copies a value, passing each struct in it through a function.
func convert(value sandbox.Value, field sandbox.Field, object func(sandbox.Value, sandbox.Schema) sandbox.Value) sandbox.Value {
	switch family := field.Type.Family(); {
	case value == nil:
	case family == sandbox.StructFamily:
		return object(value, field.Children())
	case family == sandbox.ListFamily:
		list := []any{}
		for _, element := range value.([]any) {
			list = append(list, convert(element, field.Children()[0], object))
		}
		return list
	case family == sandbox.MapFamily:
		entries := map[string]any{}
		for key, entry := range value.(map[string]any) {
			entries[key] = convert(entry, field.Children()[1], object)
		}
		return entries
	}
	return value
}

// get follows a chain of fields through structs.
func (r modelRow) get(chain ...sandbox.Field) sandbox.Value {
	value, stored := r[chain[0].ID]
	if !stored {
		value = chain[0].Default
	}
	if len(chain) == 1 || value == nil {
		return value
	}
	return value.(modelRow).get(chain[1:]...)
}

func (r modelRow) project(schema sandbox.Schema) (values []sandbox.Value) {
	for _, field := range schema {
		values = append(values, convert(r.get(field), field, func(v sandbox.Value, inner sandbox.Schema) sandbox.Value {
			object := map[string]any{}
			for i, value := range v.(modelRow).project(inner) {
				object[inner[i].Name] = value
			}
			return object
		}))
	}
	return values
}

func project(rows []modelRow, schema sandbox.Schema) (cells [][]sandbox.Value) {
	for _, row := range rows {
		cells = append(cells, row.project(schema))
	}
	return cells
}

// column is a field that a filter can name, after the structs that it is inside.
type column []sandbox.Field

func (c column) field() sandbox.Field { return c[len(c)-1] }

func (c column) name() string { return strings.Join(sandbox.Schema(c).Names(), ".") }

func (c column) quoted() string {
	names := sandbox.Schema(c).Names()
	for i, name := range names {
		names[i] = quoteName(name)
	}
	return strings.Join(names, ".")
}

func columnsOf(fields sandbox.Schema, parent column) (columns []column) {
	for _, field := range fields {
		own := append(slices.Clip(parent), field)
		columns = append(columns, own)
		if field.Type.Family() == sandbox.StructFamily {
			columns = append(columns, columnsOf(field.Children(), own)...)
		}
	}
	return columns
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

func comparison(c column, operator string, literal sandbox.Value) predicate {
	return unlessNull(c, fmt.Sprint(operator, " ", quoteValue(literal)), func(value sandbox.Value) bool {
		return slices.Contains(comparisons[operator], order(c.field().Type, value, literal))
	})
}

func unlessNull(c column, text string, holds func(sandbox.Value) bool) predicate {
	return predicate{c.quoted() + " " + text, func(row modelRow) int {
		if row.get(c...) == nil {
			return 0
		}
		return truth(holds(row.get(c...)))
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
