package sheet

import (
	"slices"

	"tempano/sandbox"
)

// Text is a file whose cells are all kept as they are written.
type Text struct {
	// Headings has a text for each position, which may be blank.
	Headings []string
	Rows     []TextRow
}

// TextRow is a row of a Text.
type TextRow struct{ record }

// Number is the row's number in a spreadsheet.
func (r TextRow) Number() int { return r.number }

// Cell returns the text under the heading at a position.
func (r TextRow) Cell(position int) string { return r.textAt(position) }

// ReadText reads a list of which only some columns are wanted. Its header is the row
// with the most cells that isHeading knows, and may come again, as on a new page.
func ReadText(data []byte, isHeading func(string) bool, options Options, mostRows int) (Text, *sandbox.Refusal) {
	text, refusal := decode(data, options.Encoding)
	if refusal != nil {
		return Text{}, refusal
	}
	h, refusal := findHeader(text, options, func(row record) int {
		return len(slices.DeleteFunc(slices.Clone(row.cells), func(c cell) bool { return !isHeading(c.text) }))
	}, sandbox.Refuse(NoHeaderFound))
	if refusal != nil {
		return Text{}, refusal
	}
	records, refusal := h.rows(mostRows, func(row record) *sandbox.Refusal {
		return h.checkShape(row, func(position int) bool { return position < h.width })
	})
	if refusal != nil {
		return Text{}, refusal
	}
	if refusal := h.checkAbove(func(c cell) bool { return h.textAt(c.position) != "" }); refusal != nil {
		return Text{}, refusal
	}
	read := Text{Headings: make([]string, h.lastPosition()+1)}
	for _, c := range h.cells {
		read.Headings[c.position] = c.text
	}
	for _, row := range records {
		read.Rows = append(read.Rows, TextRow{row})
	}
	return read, nil
}
