package sheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"tempano/sandbox"
)

// totalLabel matches "Total", "Total ventas" and "Total: 4", and captures such a number.
var totalLabel = regexp.MustCompile(`^(?i)(?:grand? )?(?:sub-? ?)?(?:total(?:es|s)?|suma?)(?:[\s:(].*?(\d+)?)?$`)

// withoutTotal asks about a last row that totals the others, or follows the answer.
func (h *header) withoutTotal(records []record) ([]record, *sandbox.Refusal) {
	rest, last := records[:len(records)-1], records[len(records)-1]
	switch {
	case h.options.Total == Keep || len(rest) == 0 || !isTotal(last, rest):
		return records, nil
	case h.options.Total == Drop:
		h.notes = append(h.notes, rowNote(SkippedTotal, last))
		return rest, nil
	}
	return nil, sandbox.Refuse(TotalRow, "row", last.number, "value", last.line)
}

// isTotal reports whether a row is labelled as a total and is unlike the others, or
// adds them up or counts them. The label alone could be a name.
func isTotal(last record, rest []record) bool {
	label := last.cells[0]
	match := totalLabel.FindStringSubmatch(trim(label.text))
	if match == nil {
		return false
	}
	emptiest := slices.MinFunc(rest, func(a, b record) int { return len(a.cells) - len(b.cells) })
	if match[1] != "" || len(last.cells) < len(emptiest.cells) || isValue(rest[0].textAt(label.position)) {
		return true
	}
	return slices.ContainsFunc(last.sample(), func(c cell) bool { return c.text == strconv.Itoa(len(rest)) || addsUp(c, rest) })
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
