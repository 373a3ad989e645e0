package opform

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sheet"
)

func (r *reader) defaultValue(text string) {
	columnType, known := r.op.Type.Canonical()
	text = strings.TrimSpace(text)
	if text == "" {
		return
	}
	if !known {
		columnType = sandbox.String // the op is refused for its type
	}
	r.op.Default = r.cells(sandbox.Field{Name: r.op.Name, Type: columnType}, map[int]string{1: text})[1]
}

// rows skips blank lines, and omits blank cells so that defaults apply.
func (r *reader) rows(string) {
	typed := r.typedCells()
	lines := map[int]sandbox.Row{}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		// A column that has gone since the form was shown is kept, to be refused.
		field := sandbox.Field{Name: name, Type: sandbox.String}
		if i := r.schema.Index(name); i >= 0 {
			field.Type = r.schema[i].Type
		}
		for number, value := range r.cells(field, typed[name]) {
			if lines[number] == nil {
				lines[number] = sandbox.Row{}
			}
			lines[number][name] = value
		}
	}
	r.op.RowNumbers = slices.Sorted(maps.Keys(lines))
	for _, number := range r.op.RowNumbers {
		r.op.Rows = append(r.op.Rows, lines[number])
	}
}

// typedCells returns the grid's texts by column, and then by the number that the
// form shows for their line.
func (r *reader) typedCells() map[string]map[int]string {
	typed := map[string]map[int]string{}
	for key, given := range r.values {
		parts := strings.SplitN(key, ".", 3)
		if len(parts) != 3 || parts[0] != "row" || strings.TrimSpace(given[0]) == "" {
			continue
		}
		line, lineErr := strconv.Atoi(parts[1])
		name, nameErr := url.QueryUnescape(parts[2])
		if lineErr != nil || nameErr != nil || line < 0 || line >= Lines(r.values) {
			r.malformed(key, given[0])
			continue
		}
		if typed[name] == nil {
			typed[name] = map[int]string{}
		}
		typed[name][line+1] = given[0]
	}
	return typed
}

// cells reads one column's boxes as a spreadsheet's cells are read. What is no
// value of its type is kept as typed, for the table to refuse. As in Python, None
// is null and quotes around a text are not part of it.
func (r *reader) cells(field sandbox.Field, texts map[int]string) map[int]sandbox.Value {
	values, plain := map[int]sandbox.Value{}, map[int]string{}
	for number, text := range texts {
		if strings.TrimSpace(text) == "None" {
			values[number] = nil
			continue
		}
		plain[number] = unquote(text)
		values[number] = field.Type.FromText(plain[number])
	}
	read, refusal := sheet.ParseCells(plain, field, ReadAnswers(r.values).Options())
	if refusal != nil && r.refusal == nil {
		r.refusal = refusal
	}
	maps.Copy(values, read)
	return values
}

func unquote(text string) string {
	trimmed := []rune(strings.TrimSpace(text))
	last := len(trimmed) - 1
	for _, quotes := range []string{`"“”`, `'‘’`} {
		if last >= 1 && strings.ContainsRune(quotes, trimmed[0]) && strings.ContainsRune(quotes, trimmed[last]) &&
			!strings.ContainsAny(string(trimmed[1:last]), quotes) {
			return string(trimmed[1:last])
		}
	}
	return text
}
