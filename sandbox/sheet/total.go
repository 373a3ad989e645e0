package sheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"tempano/sandbox"
)

// totalSearchRows is how many of the last rows may be the total: an average or a
// source often comes under it.
const totalSearchRows = 4

var (
	// totalLabel matches "Total", "Total ventas" and "Total: 4", and captures such a number.
	totalLabel = regexp.MustCompile(`^(?i)(?:grand? )?(?:sub-? ?)?(?:total(?:es|s)?|suma?)(?:[\s:(].*?(\d+)?)?$`)
	// totalWord also matches "Importe total" and "Ventas totales".
	totalWord = regexp.MustCompile(`(?i)\b(?:total(?:es|s)?|suma?)\b`)
)

// withoutTotal asks about a row at the end that totals those above it, or follows the answer.
func (h *header) withoutTotal(records []record) ([]record, *sandbox.Refusal) {
	i := h.findTotal(records)
	switch {
	case i < 0:
		return records, nil
	case h.options.Total == Drop:
		h.notes = append(h.notes, rowNote(SkippedTotal, records[i]))
		return slices.Delete(records, i, i+1), nil
	}
	return nil, sandbox.Refuse(TotalRow, "row", records[i].number, "value", records[i].line)
}

// findTotal returns the index of the total, or -1. With nobody to ask, only one that
// says what it is counts.
func (h *header) findTotal(records []record) int {
	last := len(records) - 1
	if h.options.Total == Keep || last == 0 {
		return -1
	}
	if isLabelledTotal(records[last], records[:last]) {
		return last
	}
	for i := last; !h.options.Guess && i > max(1, last-totalSearchRows); i-- {
		row, above := records[i], records[:i]
		hasWord := slices.ContainsFunc(row.sample(), func(c cell) bool { return totalWord.MatchString(c.text) })
		if (hasWord && sumsOrCounts(row, above)) || isBareSum(row, above) {
			return i
		}
	}
	return -1
}

// isLabelledTotal reports whether a row is labelled as a total and is unlike the others,
// or adds them up or counts them. The label alone could be a name.
func isLabelledTotal(row record, above []record) bool {
	label := row.cells[0]
	match := totalLabel.FindStringSubmatch(trim(label.text))
	return match != nil && (match[1] != "" || isEmptier(row, above) || isValue(above[0].textAt(label.position)) || sumsOrCounts(row, above))
}

// isBareSum reports whether a row has only sums and no label, as AutoSum leaves it.
func isBareSum(row record, above []record) bool {
	return isEmptier(row, above) && !slices.ContainsFunc(row.sample(), func(c cell) bool { return !addsUp(c, above) })
}

func isEmptier(row record, others []record) bool {
	return !slices.ContainsFunc(others, func(other record) bool { return len(other.cells) <= len(row.cells) })
}

func sumsOrCounts(row record, above []record) bool {
	return slices.ContainsFunc(row.sample(), func(c cell) bool { return c.text == strconv.Itoa(len(above)) || addsUp(c, above) })
}

// addsUp reports whether a cell is the sum of those above, with either decimal mark.
// Each may have been rounded to be shown.
func addsUp(total cell, rest []record) bool {
	const tolerance = 0.01
	for _, style := range numberStyles {
		amount := func(text string) float64 {
			plain, _ := style.read(text, Options{Percent: Number})
			f, _ := strconv.ParseFloat(plain, 64) // 0 for what is no number
			return f
		}
		sum := 0.0
		for _, row := range rest {
			sum += amount(row.textAt(total.position))
		}
		if math.Abs(amount(total.text)-sum) < math.Abs(sum)*tolerance {
			return true
		}
	}
	return false
}
