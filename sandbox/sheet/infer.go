package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// inference is the type that a column's cells suggest.
type inference struct {
	of sandbox.Type
	// note, if set, says why they are text, and culprit is the index of the cell that shows it.
	note    NoteKind
	culprit int
}

// code matches digits that a number would not keep as they are written: a leading
// zero or plus sign, a telephone's spaces, or a letter E between digits. Q1 and L2 are
// more often a quarter and a lot than quetzales and lempiras.
var code = regexp.MustCompile(`^(?:-?0\d|\+\d|\d+(?: \d+)+$|\d+[eE]\d+$|[QL]\d+$)`)

// inferType proposes the narrowest type that loses nothing of any cell, and else
// string. A cell that raises a question counts as if it had been answered.
func inferType(texts []string, options Options) inference {
	present := slices.DeleteFunc(slices.Clone(texts), isMissing)
	if len(present) == 0 {
		return inference{of: sandbox.String}
	}
	for _, t := range []sandbox.Type{sandbox.Double, sandbox.Boolean, sandbox.Date, sandbox.Timestamp, sandbox.TimestampTZ, sandbox.Time} {
		misfit, mostFit := firstMisfit(present, t)
		switch {
		case misfit < 0 && t == sandbox.Double:
			if i := slices.IndexFunc(texts, isCode); i >= 0 {
				return inference{sandbox.String, KeptAsCode, i}
			}
			return inference{of: numberType(present, options.lenient())}
		case misfit < 0:
			return inference{of: t}
		case mostFit && t != sandbox.Date: // a timestamp takes every date
			return inference{sandbox.String, KeptAsText, slices.Index(texts, present[misfit])}
		}
	}
	return inference{of: sandbox.String}
}

func isCode(text string) bool {
	if isDigits(text) {
		return hasLeadingZero(text)
	}
	return code.MatchString(trim(text)) || lostDigits(trim(text))
}

// firstMisfit returns the index of the first text that is no value of a type, or
// -1, and whether more than half of them are values of it.
func firstMisfit(texts []string, t sandbox.Type) (first int, mostFit bool) {
	c := newColumn(sandbox.Field{Type: t}, 0, Options{})
	first, misfits := -1, 0
	for i, text := range texts {
		if t == sandbox.Double && len(text) <= mostDigits && isDigits(text) {
			continue
		}
		// A date that is written with a time was meant to have one, even midnight.
		if c.mayRead(text) && (t != sandbox.Date || !strings.Contains(text, ":")) {
			continue
		}
		if first < 0 {
			first = i
		}
		misfits++
		// Most columns of text show it in their first cells.
		if 2*misfits >= len(texts) || (misfits > headerSearchRows && misfits == i+1) {
			return first, false
		}
	}
	return first, true
}

// The digits that numeric types keep.
const (
	intDigits    = 9
	mostDigits   = 38
	amountDigits = 12
	amountScale  = 2
)

// numberType returns a type that holds texts that are all numbers. While their
// decimal mark is in doubt it holds both readings, so that reading them asks.
func numberType(texts []string, options Options) sandbox.Type {
	style := slices.Index(numbers.styles[:], options.Decimal)
	var shapes [2]numberShape
	var possible []int
	for i, s := range numberStyles {
		if shapes[i].measure(texts, s, options) {
			possible = append(possible, i)
		}
	}
	switch {
	case len(possible) == 0:
		return sandbox.Double // reading them names the two that disagree
	case len(possible) == 1:
		style = possible[0]
	case style == undecided && shapes[0] != shapes[1]:
		return sandbox.Double
	}
	return shapes[max(style, 0)].narrowestType()
}

// numberShape is the most that some numbers need.
type numberShape struct {
	whole, scale int // digits
	// bits is 32 or 64 for whole numbers of that size, and more for larger ones.
	bits     int
	exponent bool
	// rounded is true if a double would not give back the same digits.
	rounded bool
}

// measure reports false if some text is not written in that style.
func (s *numberShape) measure(texts []string, style numberStyle, options Options) bool {
	for _, text := range texts {
		if len(text) <= intDigits && isDigits(text) {
			s.whole, s.bits = max(s.whole, len(text)), max(s.bits, 32)
			continue
		}
		text, wellFormed := style.read(text, options)
		if !wellFormed {
			return false
		}
		mantissa, _, hasExponent := strings.Cut(strings.ToLower(text), "e")
		whole, fraction, _ := strings.Cut(strings.TrimLeft(mantissa, "+-"), ".")
		s.whole, s.scale = max(s.whole, len(whole)), max(s.scale, len(fraction))
		s.rounded = s.rounded || !floatKeeps(text, sandbox.Double)
		s.bits, s.exponent = max(s.bits, bitsFor(text)), s.exponent || hasExponent
	}
	return true
}

func bitsFor(text string) int {
	for _, bits := range []int{32, 64} {
		if _, err := strconv.ParseInt(text, 10, bits); err == nil {
			return bits
		}
	}
	return 128
}

// narrowestType takes two decimals for money, which must be exact, and more for a measure.
func (s numberShape) narrowestType() sandbox.Type {
	switch {
	case s.exponent:
		return sandbox.Double
	case s.bits == 32:
		return sandbox.Int
	case s.bits == 64:
		return sandbox.Long
	case s.scale > amountScale && !s.rounded:
		return sandbox.Double
	}
	scale := max(s.scale, amountScale)
	if s.scale == 0 || s.whole+scale > mostDigits {
		return sandbox.String // so long a number is a code
	}
	return sandbox.Decimal(max(s.whole+scale, amountDigits), scale)
}
