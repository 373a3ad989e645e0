package sandbox

import (
	"maps"
	"slices"
	"strings"
)

// Cells lays rows out in the schema's order, as canonical values, with defaults
// for the columns that a row omits. Refusals count rows from 1.
func (s Schema) Cells(rows []Row) ([][]Value, *Refusal) {
	cells := make([][]Value, len(rows))
	for i, row := range rows {
		var refusal *Refusal
		if cells[i], refusal = s.rowCells(row); refusal != nil {
			return nil, refusal.With("row", i+1)
		}
	}
	return cells, nil
}

func (s Schema) rowCells(row Row) ([]Value, *Refusal) {
	if refusal := s.checkRowColumns(row); refusal != nil {
		return nil, refusal
	}
	cells := make([]Value, len(s))
	for i, field := range s {
		given, present := row[field.Name]
		if !present {
			given = field.Default
		}
		if given == nil && field.Required {
			return nil, Refuse(MissingRequired, "name", field.Name)
		}
		var fits bool
		cells[i], fits = field.Type.Value(given)
		if !fits {
			return nil, Refuse(BadValue, "name", field.Name, "type", field.Type, "value", jsonText(given))
		}
	}
	return cells, nil
}

func (s Schema) checkRowColumns(row Row) *Refusal {
	known := 0
	for _, field := range s {
		if _, present := row[field.Name]; present {
			known++
		}
	}
	if known == len(row) {
		return nil
	}
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(row)), func(name string) bool { return s.Index(name) >= 0 })
	return Refuse(UnknownRowColumn, "name", unknown[0], "columns", join(s.Names()))
}

func writeRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	// An empty list is a write of no rows. No list at all is a slip, and an
	// overwrite would empty the table for it.
	if op.Rows == nil {
		return o, Refuse(NoRows)
	}
	if len(op.Rows) > limits.Rows {
		return o, Refuse(TooManyRows, "limit", limits.Rows)
	}
	for i, row := range op.Rows {
		if _, refusal := o.Schema.rowCells(row); refusal != nil {
			return o, refusal.With("row", op.rowNumber(i))
		}
	}
	return o, nil
}

func (op Op) rowNumber(i int) int {
	if i < len(op.RowNumbers) {
		return op.RowNumbers[i]
	}
	return i + 1
}

func deleteRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	if strings.TrimSpace(op.Where) == "" {
		return o, Refuse(FilterMissing)
	}
	return scanRows(o, op, limits)
}

func scanRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	filter, refusal := ParseFilter(op.Where, limits)
	// A snapshot is filtered by its own schema, which only the warehouse knows.
	if refusal == nil && op.Snapshot == nil {
		_, refusal = filter.Bind(o.Schema)
	}
	return o, refusal
}
