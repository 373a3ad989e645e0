package sheet

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
)

// notation is a kind of value that the world writes in two styles.
type notation struct {
	styles           [2]string
	read             func(text string, t sandbox.Type, options Options) readings
	ambiguous, mixed sandbox.Code
}

var (
	dates   = &notation{[2]string{DayFirst, MonthFirst}, readDate, AmbiguousDate, mixedDates}
	numbers = &notation{[2]string{DecimalComma, DecimalPoint}, readNumber, AmbiguousNumber, mixedNumbers}
)

var twoStyled = map[sandbox.Notation]*notation{sandbox.DateNotation: dates, sandbox.InstantNotation: dates, sandbox.NumberNotation: numbers}

// undecided stands in for the index of a style.
const undecided = -1

// witnesses holds, for each style, the first cell that rules out the other.
type witnesses [2]*entry

func (w witnesses) or(other witnesses) witnesses {
	return witnesses{cmp.Or(w[0], other[0]), cmp.Or(w[1], other[1])}
}

func (w witnesses) style() int {
	if (w[0] == nil) == (w[1] == nil) {
		return undecided
	}
	return slices.IndexFunc(w[:], func(e *entry) bool { return e != nil })
}

// clues are what some cells show of their style. A cell's form (`12,5`) counts
// for more than its fit (`1.234` in an int column), which may be a mistake.
type clues struct{ form, fit witnesses }

func (c *clues) note(e *entry) {
	for style, other := range [2]int{1, 0} {
		if !e.wellFormed[other] {
			c.form[style] = cmp.Or(c.form[style], e)
		} else if e.values[other] == nil {
			c.fit[style] = cmp.Or(c.fit[style], e)
		}
	}
}

func (c clues) strongest() witnesses {
	if c.form != (witnesses{}) {
		return c.form
	}
	return c.fit
}

// settle writes the cells whose meaning depends on the column's style.
func (c *column) settle(file []*column, delimiter byte) *sandbox.Refusal {
	if c.entries == nil {
		return nil
	}
	if w := c.clues.strongest(); w[0] != nil && w[1] != nil {
		slices.SortFunc(w[:], func(a, b *entry) int { return a.row - b.row })
		return c.refuse(c.notation.mixed, *w[1]).With("other_row", w[0].row, "other", w[0].text)
	}
	style, assumed := c.style(file, delimiter)
	for _, e := range c.entries {
		if style == undecided {
			return c.ask(e)
		}
		if e.values[style] == nil {
			return c.refuseCell(e)
		}
		c.write(e, style)
		if assumed {
			c.note(AssumedMark, e.row, e.text, e.values[style])
		}
	}
	return nil
}

// style follows the most direct source that tells it. assumed is true of a
// decimal mark that neither the column's cells nor an answer gave.
func (c *column) style(file []*column, delimiter byte) (style int, assumed bool) {
	answer := c.options.Dates
	if c.notation == numbers {
		answer = c.options.Decimal
	}
	if style := firstDecided(c.clues.form.style(), slices.Index(c.notation.styles[:], answer)); style != undecided {
		return style, false
	}
	var all clues
	for _, other := range file {
		if other.notation == c.notation {
			all = clues{all.form.or(other.clues.form), all.fit.or(other.clues.fit)}
		}
	}
	likeliest := firstDecided(all.form.style(), c.clues.fit.style(), all.strongest().style())
	if c.notation == dates {
		return likeliest, false
	}
	// Files mix amounts typed in one style with coordinates pasted in the other, and
	// a number may have more decimals than its column. So only a whole number's
	// thousands are taken unasked, and only if nothing in the file speaks against it.
	whole := c.field.Type == sandbox.Int || c.field.Type == sandbox.Long
	agreed := likeliest == c.clues.fit.style() && (likeliest == all.form.style() || allows(delimiter, likeliest))
	if c.options.Guess || (whole && agreed) {
		return likeliest, true
	}
	return undecided, false
}

// allows reports whether files with this delimiter use that decimal mark.
func allows(delimiter byte, style int) bool {
	if delimiter == noSeparator || style == undecided {
		return false
	}
	return numbers.styles[style] != map[byte]string{',': DecimalComma, ';': DecimalPoint}[delimiter]
}

func firstDecided(styles ...int) int {
	for _, style := range styles {
		if style != undecided {
			return style
		}
	}
	return undecided
}

func (c *column) ask(e entry) *sandbox.Refusal {
	question := c.refuse(c.notation.ambiguous, e)
	for i, style := range c.notation.styles {
		question = question.With(strings.ReplaceAll(style, "-", "_"), sandbox.Text(e.values[i]))
	}
	return question
}
