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
	text, candidates := cutSepLine(text)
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
		if rows.refusal != nil && delimiter == commonest(candidates, text) {
			failure = rows.refusal
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, nil
}

// cutSepLine returns the delimiters that a text may use. Spreadsheets hide a
// "sep=" line, so it does not count as a row.
func cutSepLine(text string) (rest, candidates string) {
	if match := sepLine.FindStringSubmatch(text); match != nil {
		return text[len(match[0]):], match[1]
	}
	return text, delimiters
}

func commonest(candidates, text string) byte {
	return slices.MaxFunc([]byte(candidates), func(a, b byte) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
}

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
	h.at[position] = newColumn(field, position)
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
