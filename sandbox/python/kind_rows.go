package python

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

var appendRows = kind{
	code:          writeRows,
	raises:        rowErrors,
	judge:         judgeRows,
	movesSnapshot: true,
	advance: func(p *prediction, st *step) {
		p.commits, p.written = p.commits+1, append(p.written, st.Op.Rows)
		p.record(st, slices.Concat(p.current.files, st.newFiles())...)
	},
}

var overwriteRows = kind{
	code:          writeRows,
	raises:        rowErrors,
	judge:         judgeRows,
	movesSnapshot: true,
	advance: func(p *prediction, st *step) {
		p.commits, p.written = p.commits+1, append(p.written, st.Op.Rows)
		if len(p.current.files) > 0 {
			p.historyDiffers = true
			p.record(st) // the delete that comes before the append
		}
		p.record(st, st.newFiles()...)
	},
}

var rowErrors = valueErrors(sandbox.UnknownRowColumn, sandbox.MissingRequired, sandbox.BadValue)

func (st *step) newFiles() []sandbox.Schema {
	if len(st.Op.Rows) == 0 {
		return nil
	}
	return []sandbox.Schema{st.seen.Schema}
}

// judgeRows finds what Arrow refuses before PyIceberg sees the rows.
func judgeRows(st *step) {
	if st.raises != valueError {
		return
	}
	for _, field := range st.seen.Schema {
		for _, row := range st.Op.Rows {
			cell := row[field.Name]
			if _, fits := field.Type.Value(cell); !fits && field.Type == sandbox.String {
				st.raises = "ArrowTypeError"
			}
		}
	}
}

func writeRows(w *writer, st *step) (setup, action block) {
	w.use("", "pyarrow as pa")
	columns := rowColumns(st)
	fields := make([]expr, len(columns))
	for i, column := range columns {
		args := atoms(quote(column.Name), arrowType(column.Type))
		if column.Required {
			args = append(args, atom("nullable=False"))
		}
		fields[i] = call("pa.field", args...)
	}
	if declaration := (expr{open: "arrow_schema = pa.schema([", items: fields, close: "])"}).lines(); !slices.Equal(declaration, w.arrowSchema) {
		setup, w.arrowSchema = slices.Clone(declaration), declaration
	}

	setup = concat(setup, w.rows(st, columns))
	action = w.write(st, string(st.Op.Kind), call("pa.Table.from_pylist", atoms("rows", "arrow_schema")...))
	if slices.ContainsFunc(columns, func(c rowColumn) bool { return c.mismatched }) {
		// PyIceberg would draw a table first, whose layout depends on the terminal.
		quiet := "with " + w.use("contextlib", "redirect_stdout") + "(None):"
		action = concat(w.comment("python.note.quiet"), block{quiet}, action.prefixed(indent))
	}
	return setup, action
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
		if _, fits := c.Type.Value(cell); !fits && c.Type != sandbox.String {
			c.Type, c.asText = sandbox.String, true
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
	pairs := make([]string, 0, len(row))
	for i := range columns {
		column := &columns[i]
		value, shown := column.cell(row)
		if value != nil && column.asText {
			value = sandbox.Text(value)
		}
		if shown {
			pairs = append(pairs, column.key+": "+w.value(column.Type, value))
		}
	}
	return fill(indent+"{", indent+" ", pairs, "},")
}

// write calls one of the methods that tables and transactions share.
func (w *writer) write(st *step, method string, argument expr) block {
	if !st.Op.Uncommitted {
		return call(st.handle+"."+method, argument).lines()
	}
	begin := block{"transaction = " + st.handle + ".transaction()"}
	return concat(begin, call("transaction."+method, argument).lines(), w.neverCommitted())
}
