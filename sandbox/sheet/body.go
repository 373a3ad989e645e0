package sheet

import (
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
	if h.below.refusal != nil {
		return nil, h.below.refusal
	}
	if records == nil {
		return nil, sandbox.Refuse(sandbox.NoRows)
	}
	return records, h.checkSplitNumbers(records)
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
