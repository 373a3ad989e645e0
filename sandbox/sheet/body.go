package sheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

var (
	digits     = regexp.MustCompile(`^-?[\d.]+$`)
	totalLabel = regexp.MustCompile(`^(?i)(grand? )?(total(es|s)?|suma?)( general)?:?$`)
)

// read turns the records into rows, once sure that no data is left out or misread.
func (h *header) read(records []record, hints hints) (Sheet, *sandbox.Refusal) {
	if refusal := cmp.Or(h.checkAbove(), h.checkSplitNumbers(records)); refusal != nil {
		return Sheet{}, refusal
	}
	rows, refusal := convert(records, h.columns, hints)
	if refusal != nil {
		return Sheet{}, refusal
	}
	if last := records[len(records)-1]; endsInTotal(last, rows, h.columns) {
		return Sheet{}, sandbox.Refuse(totalRow, "row", last.number)
	}
	parsed := Sheet{Rows: rows}
	for _, c := range h.columns {
		parsed.Columns = append(parsed.Columns, c.field)
		parsed.Notes = append(parsed.Notes, c.notes...)
	}
	return parsed, nil
}

// body returns the records below the header, if they have its shape and are within the limits.
func (h *header) body(limits sandbox.Limits) ([]record, *sandbox.Refusal) {
	var records []record
	var logBytes int64
	for row, ok := h.below.next(); ok; row, ok = h.below.next() {
		if len(records) == limits.Rows {
			return nil, sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
		}
		if refusal := h.checkShape(row); refusal != nil {
			return nil, refusal
		}
		logBytes += h.leastLogBytes(row)
		if logBytes > limits.LogBytes {
			return nil, sandbox.Refuse(sandbox.LogTooLarge, "limit", sandbox.ByteSize(limits.LogBytes))
		}
		records = append(records, row)
	}
	if h.below.refusal != nil {
		return nil, h.below.refusal
	}
	if records == nil {
		return nil, cmp.Or(h.checkAbove(), sandbox.Refuse(sandbox.NoRows))
	}
	return records, nil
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

func (h *header) checkShape(row record) *sandbox.Refusal {
	if len(h.cells) > 1 && slices.Equal(row.cells, h.cells) {
		return sandbox.Refuse(secondHeader, "row", row.number)
	}
	if h.hasOtherDelimiter(row) {
		return sandbox.Refuse(mixedDelimiters, "row", row.number, "value", row.cells[0].text)
	}
	for _, c := range row.cells {
		if h.at[c.position] == nil {
			return sandbox.Refuse(extraCell, "row", row.number, "value", c.text)
		}
	}
	return nil
}

func (h *header) checkAbove() *sandbox.Refusal {
	if i := slices.IndexFunc(h.above, h.isData); i >= 0 {
		return sandbox.Refuse(rowAboveHeader, "row", h.above[i].number, "header", h.number)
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

// endsInTotal reports whether the last row is labelled as a total and adds up
// one of the columns. The label alone could be a name.
func endsInTotal(last record, rows []sandbox.Row, columns []*column) bool {
	if len(rows) < 2 || !totalLabel.MatchString(last.cells[0].text) {
		return false
	}
	return slices.ContainsFunc(columns, func(c *column) bool {
		amount := func(row sandbox.Row) float64 {
			f, _ := strconv.ParseFloat(sandbox.Text(row[c.field.Name]), 64) // 0 for a blank
			return f
		}
		sum := 0.0
		for _, row := range rows[:len(rows)-1] {
			sum += amount(row)
		}
		return c.notation == numbers && math.Abs(amount(rows[len(rows)-1])-sum) < math.Abs(sum)*1e-6
	})
}
