package python

import (
	"maps"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
)

// maxPastedRows is the most rows of a lesson's file that a snippet spells out.
const maxPastedRows = 10

// maxFieldLength is the longest cell that Python's csv module reads.
const maxFieldLength = 128 << 10

// DataFile is a lesson's CSV that a snippet reads from the folder that it runs in.
type DataFile struct {
	Lesson, Name string
	rows         []sandbox.Row
	columns      []rowColumn
}

// DataFiles lists the files that Code reads.
func (s Snippet) DataFiles() []DataFile {
	if !slices.ContainsFunc(s.Entries, func(e sandbox.Entry) bool { return e.Op.RowsFrom != "" }) {
		return nil
	}
	var files []DataFile
	for _, st := range s.plan().steps {
		if st.Op.RowsFrom == "" {
			continue
		}
		file, reads := st.dataFile(rowColumns(st))
		if reads && !slices.ContainsFunc(files, func(f DataFile) bool { return f.Lesson == file.Lesson && f.Name == file.Name }) {
			files = append(files, file)
		}
	}
	return files
}

// CSV returns the rows as the lesson understood them, in the one dialect that the
// code reads: UTF-8, commas, ISO dates and decimal points. The author's own file
// may be in any.
func (f DataFile) CSV() []byte {
	var out []byte
	cells := make([]string, len(f.columns))
	writeLine := func(text func(rowColumn) string) {
		for i, column := range f.columns {
			cells[i] = text(column)
			// A line of one empty cell would be blank, and skipped.
			if strings.ContainsAny(cells[i], ",\"\r\n") || (cells[i] == "" && len(cells) == 1) {
				cells[i] = `"` + strings.ReplaceAll(cells[i], `"`, `""`) + `"`
			}
		}
		out = append(append(out, strings.Join(cells, ",")...), '\n')
	}
	writeLine(func(column rowColumn) string { return column.Name })
	for _, row := range f.rows {
		writeLine(func(column rowColumn) string {
			if value, _ := column.Type.Value(row[column.Name]); value != nil {
				return column.Text(value)
			}
			return ""
		})
	}
	return out
}

// dataFile returns the file that a write reads, or false if its rows are pasted:
// they are few, or not a lesson's file, or a CSV would not give them back exactly.
func (st *step) dataFile(columns []rowColumn) (DataFile, bool) {
	rows := st.Op.Rows
	if st.Op.RowsFrom == "" || len(rows) <= maxPastedRows {
		return DataFile{}, false
	}
	file := DataFile{Lesson: path.Dir(st.Op.RowsFrom), Name: path.Base(st.Op.RowsFrom), rows: rows}
	for _, column := range columns {
		if !slices.ContainsFunc(rows, func(row sandbox.Row) bool { _, has := row[column.Name]; return has }) {
			continue
		}
		if slices.ContainsFunc(rows, column.lostInCSV) {
			return DataFile{}, false
		}
		file.columns = append(file.columns, column)
	}
	return file, true
}

func (c rowColumn) lostInCSV(row sandbox.Row) bool {
	cell, has := row[c.Name]
	fits := fitsField(c.Field, cell) && !anyField(c.Children(), changedByJSON) && (c.Fields == nil || !changedByJSON(c.Field))
	text, isText := cell.(string)
	return !fits || (!has && c.Default != nil) || (isText && (text == "" || len(text) > maxFieldLength))
}

// changedByJSON is true of a nested field that json.loads would not give back.
func changedByJSON(field sandbox.Field) bool {
	if field.Fields == nil {
		return !typeOf(field.Type).inJSON || field.Default != nil
	}
	return field.Type.Family() == sandbox.MapFamily && field.Children()[0].Type != sandbox.String
}

func (w *writer) parser(field sandbox.Field) string {
	if field.Fields != nil {
		return w.use("json", "loads")
	}
	return typeOf(field.Type).parser(w)
}

// readFile puts a file's rows in the variable rows, with the defaults of the
// columns that it lacks.
func (w *writer) readFile(file DataFile, columns []rowColumn) block {
	parsers, defaults := expr{open: "parsers = {", close: "}"}, map[string]string{}
	for _, column := range columns {
		if column.Default != nil {
			defaults[column.key] = w.literal(column.Type, column.Default).flat()
		}
	}
	for _, column := range file.columns {
		parsers.items = append(parsers.items, atom(column.key+": "+w.parser(column.Field)))
		delete(defaults, column.key)
	}
	lines := concat(parsers.lines(), call("rows = "+w.define(readRows), atoms(quote(file.Name), "parsers")...).lines())
	if len(defaults) > 0 {
		lines = append(lines, "for row in rows:")
	}
	for _, key := range slices.Sorted(maps.Keys(defaults)) {
		lines = append(lines, indent+"row["+key+"] = "+defaults[key])
	}
	return lines
}
