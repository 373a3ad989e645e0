package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
)

var digits = regexp.MustCompile(`^-?[\d.]+$`)

// read turns the records into rows, once sure that no data is left out or misread.
func (h *header) read(records []record) (Sheet, *sandbox.Refusal) {
	if refusal := cmp.Or(h.checkAbove(h.fits), h.checkSplitNumbers(records)); refusal != nil {
		return Sheet{}, refusal
	}
	rows, refusal := convert(records, h.columns, h.below.delimiter)
	if refusal != nil {
		return Sheet{}, refusal
	}
	parsed := Sheet{Rows: rows}
	if len(h.above) > 0 {
		parsed.Notes = []Note{rowNote(SkippedTitles, h.above...)}
	}
	parsed.Notes = append(parsed.Notes, h.notes...)
	for _, c := range h.columns {
		parsed.Columns = append(parsed.Columns, c.field)
		parsed.Notes = append(parsed.Notes, c.notes...)
	}
	return parsed, nil
}

// body returns the records below the header, if they have its shape and are within the limits.
func (h *header) body(limits sandbox.Limits) ([]record, *sandbox.Refusal) {
	var logBytes int64
	records, refusal := h.rows(limits.Rows, func(row record) *sandbox.Refusal {
		if h.isRepeat(row) {
			return sandbox.Refuse(secondHeader, "row", row.number)
		}
		if refusal := h.checkShape(row, func(position int) bool { return h.at[position] != nil }); refusal != nil {
			return refusal
		}
		if logBytes += h.leastLogBytes(row); logBytes > limits.LogBytes {
			return sandbox.Refuse(sandbox.LogTooLarge, "limit", sandbox.ByteSize(limits.LogBytes))
		}
		return nil
	})
	if refusal != nil && refusal.Code == sandbox.NoRows {
		return nil, cmp.Or(h.checkAbove(h.fits), refusal)
	}
	return records, refusal
}

// rows returns the records below the header if they all pass a check, without any
// repeat of the header that passes it.
func (h *header) rows(most int, check func(record) *sandbox.Refusal) ([]record, *sandbox.Refusal) {
	var records []record
	below := h.below
	for row, ok := below.next(); ok; row, ok = below.next() {
		if len(records) == most {
			return nil, sandbox.Refuse(sandbox.TooManyRows, "limit", most)
		}
		if refusal := check(row); refusal != nil {
			return nil, refusal
		}
		if !h.isRepeat(row) {
			records = append(records, row)
		}
	}
	if below.refusal != nil || records == nil {
		return nil, cmp.Or(below.refusal, sandbox.Refuse(sandbox.NoRows))
	}
	return h.withoutTotal(records)
}

// leastLogBytes is a lower bound on a row's size in a log, where every cell
// repeats its column's name. A small file can so be far too large to keep.
func (h *header) leastLogBytes(row record) (size int64) {
	for _, c := range row.cells {
		column := h.at[c.position]
		size += column.keyBytes + 1
		if column.field.Type == sandbox.String {
			size += int64(len(c.text))
		}
	}
	return size
}

func (h *header) isRepeat(row record) bool {
	return len(h.cells) > 1 && slices.Equal(row.cells, h.cells)
}

func (h *header) checkShape(row record, hasColumn func(position int) bool) *sandbox.Refusal {
	if h.hasOtherDelimiter(row) {
		return sandbox.Refuse(mixedDelimiters, "row", row.number, "value", row.cells[0].text)
	}
	for _, c := range row.cells {
		if hasColumn(c.position) {
			continue
		}
		refusal := sandbox.Refuse(ExtraCell, "row", row.number, "value", c.text)
		if h.mayLackRowNames() {
			return refusal.With("row_names", true)
		}
		return refusal
	}
	return nil
}

// checkAbove asks about a row above the header that could be one of those below:
// its cells fit their columns, and fill most of them. A label such as "Fecha:" is
// a title's, and so is a single cell that an empty row sets apart.
func (h *header) checkAbove(fits func(cell) bool) *sandbox.Refusal {
	if h.options.Header > 0 {
		return nil
	}
	for i, row := range h.above {
		full := 2*len(row.cells) > len(h.cells)
		if h.options.Guess {
			full = len(row.cells) > 1 && len(row.cells) == len(h.cells)
		}
		apart := len(row.cells) == 1 && h.number-row.number > len(h.above)-i
		if full && !apart && !strings.HasSuffix(row.cells[0].text, ":") && !slices.ContainsFunc(row.cells, func(c cell) bool { return !fits(c) }) {
			return sandbox.Refuse(RowAboveHeader, "row", row.number, "header", h.number)
		}
	}
	return nil
}

// fits reports whether a cell could be one of its column's.
func (h *header) fits(c cell) bool {
	column := h.at[c.position]
	return column != nil && (column.mayRead(c.text) || isMissing(c.text))
}

// hasOtherDelimiter spots a whole row in one cell, as when two files are joined.
func (h *header) hasOtherDelimiter(row record) bool {
	return len(h.cells) > 1 && row.width == 1 && strings.ContainsFunc(delimiters, func(other rune) bool {
		return byte(other) != h.below.delimiter && strings.Count(row.cells[0].text, string(other)) == len(h.cells)-1
	})
}

// checkSplitNumbers spots an unquoted `12,50` that pushed only blank cells past
// the header. A comma at the end of every row is no sign of one.
func (h *header) checkSplitNumbers(records []record) *sandbox.Refusal {
	if h.below.delimiter != ',' {
		return nil
	}
	narrowest := slices.MinFunc(records, func(a, b record) int { return a.width - b.width })
	for _, row := range records {
		if row.width <= max(h.width, narrowest.width) {
			continue
		}
		for i, right := range row.cells[1:] {
			left := row.cells[i]
			if h.at[left.position].notation == numbers && right.position == left.position+1 &&
				digits.MatchString(left.text) && digits.MatchString(right.text) {
				return sandbox.Refuse(splitNumber, "row", row.number, "value", left.text+","+right.text)
			}
		}
	}
	return nil
}
