package sheet

import (
	"cmp"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// Typed is a file whose columns have types of their own, as Parquet's do, once it is decoded.
type Typed struct {
	Columns []sandbox.Column
	Rows    [][]sandbox.Value
}

// Parse is the package's Parse for a typed file.
func (t Typed) Parse(schema sandbox.Schema, limits sandbox.Limits) (Sheet, *sandbox.Refusal) {
	names := newNames(schema)
	for _, column := range t.Columns {
		if _, known := names.find(column.Name); !known {
			return Sheet{}, sandbox.Refuse(unknownHeader, "row", 1, "name", column.Name, "columns", names.list())
		}
	}
	return t.Propose(schema, nil, limits)
}

// Propose is the package's Propose for a typed file. Nothing has to be inferred.
func (t Typed) Propose(schema sandbox.Schema, changes Changes, limits sandbox.Limits) (Sheet, *sandbox.Refusal) {
	p, names := proposal{header: &header{record: record{number: 1}}, schema: schema, limits: limits}, newNames(schema)
	var read Sheet
	newAt := map[int]int{} // the position in read.New, by that in the file
	for i, column := range t.Columns {
		field, known := names.find(column.Name)
		if !known {
			if len(schema)+len(read.New) >= limits.Columns {
				return Sheet{}, sandbox.Refuse(sandbox.TooManyColumns, "limit", limits.Columns)
			}
			field = sandbox.Field{Name: p.freeName(cell{i, column.Name}), Type: sandbox.String}
			proposed, change := sandbox.Column{Name: field.Name, Type: column.Type}, changes[field.Name]
			chosen := sandbox.Column{Name: cmp.Or(change.Name, proposed.Name), Type: cmp.Or(change.Type, proposed.Type)}
			newAt[i], read.New = len(read.New), append(read.New, NewColumn{chosen, proposed, t.example(i)})
		}
		if refusal := p.add(field, i); refusal != nil {
			return Sheet{}, refusal
		}
		read.Columns = append(read.Columns, field)
	}
	if refusal := p.checkRequired(schema); refusal != nil {
		return Sheet{}, refusal
	}
	table := rules.Outline{Table: "any.table", FormatVersion: 2, Schema: schema}
	for i := range t.Columns {
		if at, isNew := newAt[i]; isNew {
			var refusal *sandbox.Refusal
			if table, refusal = table.Apply(read.New[at].Op(), limits); refusal != nil {
				return Sheet{New: read.New}, refusal
			}
			read.Columns[i] = table.Schema[len(table.Schema)-1]
		}
	}
	var refusal *sandbox.Refusal
	read.Rows, refusal = t.rowsFor(read.Columns, limits)
	return read, refusal
}

func (t Typed) example(column int) string {
	for _, row := range t.Rows {
		if row[column] != nil {
			return sandbox.Clip(sandbox.Text(row[column]), exampleLength)
		}
	}
	return ""
}

// rowsFor reads a value of another type as if it had been typed, and refuses one that would change.
func (t Typed) rowsFor(columns sandbox.Schema, limits sandbox.Limits) ([]sandbox.Row, *sandbox.Refusal) {
	switch {
	case len(t.Rows) == 0:
		return nil, sandbox.Refuse(sandbox.NoRows)
	case len(t.Rows) > limits.Rows:
		return nil, sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
	}
	rows, check := make([]sandbox.Row, len(t.Rows)), columns.RowReader(limits)
	for n, values := range t.Rows {
		rows[n] = make(sandbox.Row, len(columns))
		for i, value := range values {
			if field := columns[i]; value != nil && field.Type != t.Columns[i].Type {
				value = field.Type.FromText(sandbox.Text(value))
			}
			rows[n][columns[i].Name] = value
		}
		canonical, refusal := check(rows[n])
		if refusal != nil {
			return nil, refusal.With("row", n+1)
		}
		for i, value := range canonical {
			rows[n][columns[i].Name] = value
		}
	}
	return rows, nil
}
