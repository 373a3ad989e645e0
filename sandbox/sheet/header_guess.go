package sheet

import (
	"cmp"
	"regexp"
	"slices"

	"tempano/sandbox"
)

// guessHeader finds the header of a file whose columns are not known, by the shape
// of its first rows. It takes the delimiter that splits the most rows to fit.
func guessHeader(text string) (*header, *sandbox.Refusal) {
	text, candidates := cutSepLine(text)
	var best *header
	var failure *sandbox.Refusal
	most := -1
	for _, delimiter := range []byte(candidates) {
		rows := scanner{rest: text, delimiter: delimiter}
		var sample []record
		var below []scanner
		for len(sample) < headerSearchRows {
			row, ok := rows.next()
			if !ok {
				break
			}
			sample, below = append(sample, row), append(below, rows)
		}
		if rows.refusal != nil && delimiter == commonest(candidates, text) {
			failure = rows.refusal
		}
		if sample == nil {
			continue
		}
		i, fitting := likeliestHeader(sample)
		if fitting > most || (fitting == most && len(sample[i].cells) > len(best.cells)) {
			best, most = &header{record: sample[i], above: sample[:i], below: below[i]}, fitting
		}
	}
	if best == nil || failure != nil {
		return nil, cmp.Or(failure, sandbox.Refuse(sandbox.NoRows))
	}
	return best, nil
}

// likeliestHeader returns the first row of several cells that reaches as far right
// as half of such rows below it, which a title does not. fitting counts the rows
// that it reaches, and is 0 if the delimiter splits nothing.
func likeliestHeader(sample []record) (index, fitting int) {
	for i, row := range sample {
		if len(row.cells) < 2 {
			continue
		}
		reached, beyond := 0, 0
		for _, other := range sample[i+1:] {
			switch {
			case other.lastPosition() > row.lastPosition():
				beyond++
			case other.width > 1:
				reached++
			}
		}
		if reached >= beyond {
			return i, reached + 1
		}
	}
	return 0, 0
}

func (r record) lastPosition() int { return r.cells[len(r.cells)-1].position }

var year = regexp.MustCompile(`^(19|20)\d\d$`)

// checkIsNotData refuses a first row that holds a value of each column that is not
// text: taken for names, it would be lost. Years do name columns.
func (h *header) checkIsNotData() *sandbox.Refusal {
	typed := slices.DeleteFunc(slices.Clone(h.cells), func(c cell) bool { return inferType([]string{c.text}, undecided).of == sandbox.String })
	if len(typed) == 0 {
		return nil
	}
	years := !slices.ContainsFunc(typed, func(c cell) bool { return !year.MatchString(c.text) })
	named := slices.ContainsFunc(h.cells, func(c cell) bool {
		return h.at[c.position].field.Type != sandbox.String && !isMissing(c.text) && !slices.Contains(typed, c)
	})
	if named || (years && len(typed) > 1) {
		return nil
	}
	return sandbox.Refuse(headerIsData, "row", h.number, "value", typed[0].text)
}
