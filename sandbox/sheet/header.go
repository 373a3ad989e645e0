package sheet

import (
	"slices"
	"strconv"

	"tempano/sandbox"
)

// headerSearchRows is how many rows with text are searched for the header.
const headerSearchRows = 100

// header is the row that names the columns.
type header struct {
	record
	above   []record
	below   scanner
	options Options
	columns []*column // in the file's order
	at      map[int]*column
	notes   []Note
}

// candidates returns each of a text's first rows as if it were the header, and why
// the scanner stopped if that was before the end.
func candidates(rows scanner, options Options) ([]*header, *sandbox.Refusal) {
	var all []*header
	var above []record
	for len(all) < headerSearchRows {
		row, ok := rows.next()
		if !ok {
			break
		}
		all = append(all, &header{record: row, above: above, below: rows, options: options})
		above = append(above, row)
	}
	return all, rows.refusal
}

// findHeader takes the row and the delimiter that name the most columns, as count
// finds them. It returns notFound if no row names any.
func findHeader(text string, options Options, count func(record) int, notFound *sandbox.Refusal) (*header, *sandbox.Refusal) {
	var best *header
	most, all := 0, scanners(text, options.Separator)
	for _, rows := range all {
		heads, refusal := candidates(rows, options)
		for _, h := range heads {
			if options.Header > 0 && h.number != options.Header {
				continue
			}
			if n := count(h.record); n > most || (n == most && n > 0 && h.number < best.number) {
				best, most = h, n
			}
		}
		if refusal != nil && rows.delimiter == commonest(all) {
			notFound = refusal
		}
	}
	if best == nil {
		return nil, notFound
	}
	best.placeRowNames()
	return best, nil
}

// mayLackRowNames reports whether every row is one cell longer than the header. R
// writes so, with a name before each row, but so does an unquoted `12,50`.
func (h *header) mayLackRowNames() bool {
	below, _ := candidates(h.below, h.options)
	return below != nil && !slices.ContainsFunc(below, func(row *header) bool { return row.width != h.width+1 })
}

// placeRowNames moves the header over the cells that it names, if the rows were
// said to begin with their names.
func (h *header) placeRowNames() {
	if h.options.RowNames != Keep || !h.mayLackRowNames() {
		return
	}
	moved := []cell{{text: unnamed(0)}}
	for _, c := range h.cells {
		moved = append(moved, cell{c.position + 1, c.text})
	}
	h.cells, h.width = moved, h.width+1
}

// unnamed returns the name of a column that has no header.
func unnamed(position int) string { return "col_" + strconv.Itoa(position+1) }

// bind gives each of the header's cells its column.
func (h *header) bind(names names) *sandbox.Refusal {
	for _, c := range h.cells {
		field, known := names.find(c.text)
		if !known {
			return sandbox.Refuse(unknownHeader, "row", h.number, "name", c.text, "columns", names.list())
		}
		if refusal := h.add(field, c.position); refusal != nil {
			return refusal
		}
	}
	return h.checkRequired(names.schema)
}

// add puts one of the table's columns at a position.
func (h *header) add(field sandbox.Field, position int) *sandbox.Refusal {
	if h.has(field.Name) {
		return sandbox.Refuse(repeatedHeader, "row", h.number, "name", field.Name)
	}
	if h.at == nil {
		h.at = map[int]*column{}
	}
	h.at[position] = newColumn(field, position, h.options.of(field.Name))
	h.columns = append(h.columns, h.at[position])
	return nil
}

func (h *header) has(name string) bool {
	return slices.ContainsFunc(h.columns, func(c *column) bool { return c.field.Name == name })
}

func (h *header) checkRequired(schema sandbox.Schema) *sandbox.Refusal {
	for _, field := range schema {
		if needsValue(field) && !h.has(field.Name) {
			return sandbox.Refuse(missingHeader, "row", h.number, "name", field.Name)
		}
	}
	return nil
}
