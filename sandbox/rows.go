package sandbox

// RowReader returns a function that lays a row out in the schema's order, as canonical
// values, with defaults for the columns that it omits. The rows that it reads share
// one limit on nested values.
func (s Schema) RowReader(limits Limits) func(Row) ([]Value, *Refusal) {
	reader := &valueReader{limit: limits.NestedValues, left: limits.NestedValues}
	return func(row Row) ([]Value, *Refusal) { return reader.record(s, row) }
}

// Cells reads all the rows as RowReader does. Refusals count rows from 1.
func (s Schema) Cells(rows []Row) ([][]Value, *Refusal) {
	read := s.RowReader(NoLimits())
	cells := make([][]Value, len(rows))
	for i, row := range rows {
		var refusal *Refusal
		if cells[i], refusal = read(row); refusal != nil {
			return nil, refusal.With("row", i+1)
		}
	}
	return cells, nil
}

// Row names the values of a row that begins with the schema's columns.
func (s Schema) Row(values []Value) Row {
	row := make(Row, len(s))
	for i, field := range s {
		row[field.Name] = values[i]
	}
	return row
}
