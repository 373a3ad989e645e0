package sheet

import (
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
)

// The tab comes first so that it wins when the header has a single cell: then
// `1,5` and `Lima, Perú` are one cell each.
const delimiters = "\t;,|"

// headerSearchRows is how many rows with text are searched for the header.
const headerSearchRows = 100

var sepLine = regexp.MustCompile(`^(?i)"?sep=([\t -~])"?[\t ;,]*\n`)

// header is the row that names the columns.
type header struct {
	record
	above   []record
	below   scanner
	columns []*column // in the file's order
	at      map[int]*column
}

// findHeader takes the row and the delimiter that name the most columns.
func findHeader(text string, schema sandbox.Schema) (*header, *sandbox.Refusal) {
	if trim(text) == "" {
		return nil, sandbox.Refuse(sandbox.NoRows)
	}
	candidates := delimiters
	// Spreadsheets hide this line, so it does not count as a row.
	if match := sepLine.FindStringSubmatch(text); match != nil {
		text, candidates = text[len(match[0]):], match[1]
	}
	names := newNames(schema)
	var best *header
	most, failure := 0, sandbox.Refuse(noHeader, "columns", names.list())
	for _, delimiter := range []byte(candidates) {
		rows := scanner{rest: text, delimiter: delimiter}
		var above []record
		for len(above) < headerSearchRows {
			row, ok := rows.next()
			if !ok {
				break
			}
			if n := names.count(row); n > most || (n == most && n > 0 && row.number < best.number) {
				best, most = &header{record: row, above: above, below: rows}, n
			}
			above = append(above, row)
		}
		if rows.refusal != nil && len(above) == 0 && !strings.Contains(text[len(text)-len(rows.rest):], `"`) {
			failure = rows.refusal
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, best.bind(names)
}

// bind gives each of the header's cells its column.
func (h *header) bind(names names) *sandbox.Refusal {
	h.at = map[int]*column{}
	named := map[string]bool{}
	for _, c := range h.cells {
		field, known := names.find(c.text)
		if !known {
			return sandbox.Refuse(unknownHeader, "row", h.number, "name", c.text, "columns", names.list())
		}
		if named[field.Name] {
			return sandbox.Refuse(repeatedHeader, "row", h.number, "name", field.Name)
		}
		named[field.Name] = true
		h.at[c.position] = newColumn(field, c.position)
		h.columns = append(h.columns, h.at[c.position])
	}
	for _, field := range names.schema {
		if needsValue(field) && !named[field.Name] {
			return sandbox.Refuse(missingHeader, "row", h.number, "name", field.Name)
		}
	}
	return nil
}

// body returns the rows below the header, once sure that no data is left out.
func (h *header) body(limits sandbox.Limits) ([]record, *sandbox.Refusal) {
	if i := slices.IndexFunc(h.above, h.isData); i >= 0 {
		return nil, sandbox.Refuse(rowAboveHeader, "row", h.above[i].number, "header", h.number)
	}
	var records []record
	for row, ok := h.below.next(); ok; row, ok = h.below.next() {
		if len(records) == limits.Rows {
			return nil, sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
		}
		if refusal := h.checkShape(row); refusal != nil {
			return nil, refusal
		}
		records = append(records, row)
	}
	if h.below.refusal == nil && records == nil {
		return nil, sandbox.Refuse(sandbox.NoRows)
	}
	return records, h.below.refusal
}

func (h *header) checkShape(row record) *sandbox.Refusal {
	if len(h.cells) > 1 && slices.Equal(row.cells, h.cells) {
		return sandbox.Refuse(secondHeader, "row", row.number)
	}
	for _, c := range row.cells {
		if h.at[c.position] == nil {
			return sandbox.Refuse(extraCell, "row", row.number, "value", c.text)
		}
	}
	return nil
}

// isData tells a row from a title: it has a value for each of several columns.
func (h *header) isData(row record) bool {
	return len(row.cells) > 1 && len(row.cells) == len(h.cells) && !slices.ContainsFunc(row.cells, func(c cell) bool {
		column := h.at[c.position]
		return column == nil || !column.read(c.text).fits()
	})
}
