package python

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

// maxDeclaredFields is the most fields that the code declares for Arrow one by one,
// where the table's own schema would do.
const maxDeclaredFields = 4

// arrowSchema declares the variable arrow_schema, unless it already holds that.
func (w *writer) arrowSchema(st *step, columns []rowColumn) block {
	w.use("", "pyarrow as pa")
	fields := make(sandbox.Schema, len(columns))
	for i, column := range columns {
		fields[i] = column.Field
	}
	isLong := len(fields) > maxDeclaredFields || slices.ContainsFunc(fields, func(f sandbox.Field) bool { return f.Fields != nil })
	if isLong && fields.Equal(st.seen.Schema) && !anyField(fields, isUUID) {
		w.declaredSchema = nil
		return block{"arrow_schema = " + st.handle + ".schema().as_arrow()"}
	}
	declaration := arrowFields("arrow_schema = pa.schema", fields).lines()
	if slices.Equal(declaration, w.declaredSchema) {
		return nil
	}
	w.declaredSchema = declaration
	return slices.Clone(declaration)
}

// rows puts the op's rows in the variable rows.
func (w *writer) rows(st *step, columns []rowColumn) block {
	if file, reads := st.dataFile(columns); reads && w.readsFiles {
		return w.readFile(file, columns)
	}
	if len(st.Op.Rows) == 0 {
		return block{"rows = []"}
	}
	lines := block{"rows = ["}
	for _, row := range st.Op.Rows {
		if w.budget.full() {
			return nil
		}
		lines = append(lines, w.row(row, columns)...)
	}
	return append(lines, "]")
}

type rowColumn struct {
	sandbox.Field
	key    string // the name, quoted
	asText bool
	// mismatched is true if the column is the table's, declared otherwise.
	mismatched bool
}

// rowColumns describes the rows as they are, so that PyIceberg refuses what the
// playground does: a column with a gap is nullable, and one that is unknown or
// has a bad value is text.
func rowColumns(st *step) []rowColumn {
	schema, names := slices.Clone(st.seen.Schema), map[string]bool{}
	for _, row := range st.Op.Rows {
		for name := range row {
			names[name] = true
		}
	}
	for _, field := range schema {
		delete(names, field.Name)
	}
	// Each column is looked up in each row, and a few prove the point.
	const maxUnknown = 100
	for _, name := range slices.Sorted(maps.Keys(names))[:min(len(names), maxUnknown)] {
		schema = append(schema, sandbox.Field{Name: name, Type: sandbox.String})
	}

	columns := make([]rowColumn, len(schema))
	for i, field := range schema {
		columns[i] = rowColumn{Field: field, key: quote(field.Name), asText: names[field.Name]}
		if st.Refusal != nil || st.hidden {
			columns[i].loosen(st.Op.Rows)
			columns[i].mismatched = columns[i].Type != field.Type || columns[i].Required != field.Required
		}
	}
	return columns
}

func (c *rowColumn) loosen(rows []sandbox.Row) {
	for _, row := range rows {
		cell, _ := c.cell(row)
		c.Required = c.Required && cell != nil
		if c.Type != sandbox.String && !fitsField(c.Field, cell) {
			c.Type, c.Fields, c.asText = sandbox.String, nil, true
		}
	}
}

// cell spells out a default, because Arrow would make the missing key a null.
func (c *rowColumn) cell(row sandbox.Row) (value sandbox.Value, shown bool) {
	if value, present := row[c.Name]; present {
		return value, true
	}
	return c.Default, c.Default != nil
}

func (w *writer) row(row sandbox.Row, columns []rowColumn) block {
	whole, pairs, isLong := expr{open: "{", close: "},"}, make([]string, 0, len(row)), false
	for i := range columns {
		column := &columns[i]
		value, shown := column.cell(row)
		if !shown || w.budget.full() {
			continue
		}
		w.budget.take(len(column.key) + len(": , "))
		if value != nil && column.asText {
			value = sandbox.Text(value)
		}
		pair := w.cellValue(column.Field, value).after(column.key + ": ")
		whole.items, pairs = append(whole.items, pair), append(pairs, pair.flat())
		isLong = isLong || (pair.items != nil && !fits(indent+" "+pairs[len(pairs)-1]+"},"))
	}
	if isLong {
		return whole.linesAt(indent)
	}
	return fill(indent+"{", indent+" ", pairs, "},")
}
