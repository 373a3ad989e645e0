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
		if rows.refusal != nil && delimiter == commonest(candidates, text) {
			failure = rows.refusal
		}
	}
	if best == nil {
		return nil, failure
	}
	return best, best.bind(names)
}

func commonest(candidates, text string) byte {
	return slices.MaxFunc([]byte(candidates), func(a, b byte) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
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
