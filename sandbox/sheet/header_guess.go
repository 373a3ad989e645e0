package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox"
)

// guessHeader finds the header of a file whose columns are not known, by the shape
// of its first rows. It takes the delimiter that splits the most rows to fit, and
// asks before it leaves out rows that may be no titles.
func guessHeader(text string, options Options, mostColumns int) (*header, *sandbox.Refusal) {
	var best []*header // from the header down
	most, all := -1, scanners(text, options.Separator)
	for _, rows := range all {
		heads, refusal := candidates(rows, options)
		if refusal != nil && rows.delimiter == commonest(all) {
			return nil, refusal
		}
		heads = fromHeader(heads, options.Header)
		if len(heads) == 0 {
			continue
		}
		if n := fitting(heads); n > most || (n == most && len(heads[0].cells) > len(best[0].cells)) {
			best, most = heads, n
		}
	}
	if best == nil {
		return nil, cmp.Or(refuseChosenRow(options.Header), sandbox.Refuse(sandbox.NoRows))
	}
	h := best[0]
	switch {
	case options.Header == NoHeader:
		return blankHeader(all, best, mostColumns)
	case options.Header <= 0 && len(h.above) > 0 && !h.followsTitles(best[1:]):
		return nil, sandbox.Refuse(AmbiguousHeader, "row", h.above[0].number, "value", h.above[0].line, "header", h.number, "other", h.line)
	}
	h.placeRowNames()
	return h, nil
}

func refuseChosenRow(number int) *sandbox.Refusal {
	if number <= 0 {
		return nil
	}
	return sandbox.Refuse(emptyHeader, "row", number)
}

// fromHeader drops the rows above the chosen one. If none was chosen, the header is
// the first of several cells that reaches as far right as half of such rows below it.
func fromHeader(rows []*header, chosen int) []*header {
	if chosen == NoHeader {
		return rows
	}
	for i, row := range rows {
		reached, beyond := reach(rows[i:])
		if row.number == chosen || (chosen <= 0 && len(row.cells) > 1 && reached >= beyond) {
			return rows[i:]
		}
	}
	if chosen > 0 {
		return nil
	}
	return rows
}

// reach counts the split rows that end within the first row, and those that go beyond it.
func reach(rows []*header) (reached, beyond int) {
	for _, row := range rows[1:] {
		switch {
		case row.lastPosition() > rows[0].lastPosition():
			beyond++
		case row.width > 1:
			reached++
		}
	}
	return reached, beyond
}

// fitting counts the first row and those that it reaches. It is 0 if the delimiter
// does not split the first.
func fitting(rows []*header) int {
	if rows[0].width < 2 {
		return 0
	}
	reached, _ := reach(rows)
	return reached + 1
}

func (r record) lastPosition() int { return r.cells[len(r.cells)-1].position }

// blankHeader returns a header with no names, above all the rows.
func blankHeader(all []scanner, rows []*header, mostColumns int) (*header, *sandbox.Refusal) {
	start := slices.IndexFunc(all, func(s scanner) bool { return s.delimiter == rows[0].below.delimiter })
	h := &header{below: all[start], options: rows[0].options}
	for _, row := range rows {
		h.width = max(h.width, row.lastPosition()+1)
	}
	if h.width > mostColumns {
		return nil, sandbox.Refuse(sandbox.TooManyColumns, "limit", mostColumns)
	}
	for position := range h.width {
		h.cells = append(h.cells, cell{position: position})
	}
	return h, nil
}

// followsTitles reports whether the rows above the header can only be titles. Any
// one sign of that is also found in a list whose values hold a comma, so it takes two.
func (h *header) followsTitles(below []*header) bool {
	reached, _ := reach(append([]*header{h}, below...))
	isProse := h.below.delimiter == ',' && strings.Count(h.line, ", ") == h.width-1
	// Several rows that run straight into the header are as likely a list whose first rows are short.
	apart := h.number > h.above[len(h.above)-1].number+1
	if isProse || 2*reached <= len(below) || (len(h.above) > 1 && !apart) {
		return false
	}
	split := 0
	for _, row := range h.above {
		split += min(len(row.cells)-1, 1)
	}
	signs := 0
	for _, sign := range []bool{split == 0, split <= 1 && apart, h.namesValues(below)} {
		if sign {
			signs++
		}
	}
	return signs >= 2
}

// namesValues reports whether the header has a text over a column of numbers or dates.
func (h *header) namesValues(below []*header) bool {
	return slices.ContainsFunc(h.sample(), func(name cell) bool {
		values := 0
		for _, row := range below {
			if isValue(row.textAt(name.position)) {
				values++
			}
		}
		return 2*values > len(below) && !isValue(name.text) && !isMissing(name.text)
	})
}

// isValue reports whether a cell is a number, a date or the like, and no mere text.
func isValue(text string) bool {
	return text != "" && inferType([]string{text}, Options{}).of != sandbox.String
}

var year = regexp.MustCompile(`^(19|20)\d\d$`)

// checkIsNotData refuses a first row that holds a value of each column that is not
// text: taken for names, it would be lost. Years do name columns.
func (h *header) checkIsNotData() *sandbox.Refusal {
	typed := slices.DeleteFunc(slices.Clone(h.cells), func(c cell) bool { return !isValue(c.text) && !isCode(c.text) })
	if len(typed) == 0 || h.options.Header > 0 {
		return nil
	}
	years := !slices.ContainsFunc(typed, func(c cell) bool { return !year.MatchString(c.text) })
	named := slices.ContainsFunc(h.cells, func(c cell) bool {
		return h.at[c.position].field.Type != sandbox.String && !isMissing(c.text) && !slices.Contains(typed, c)
	})
	if named || (years && len(typed) > 1) {
		return nil
	}
	return sandbox.Refuse(HeaderIsData, "row", h.number, "value", typed[0].text)
}
