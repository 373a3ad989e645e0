package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// The tab comes first so that it wins when the header has a single cell: then
// `1,5` and `Lima, Perú` are one cell each.
const delimiters = "\t;,|"

// noSeparator splits nothing, because decode refuses a text that has this byte.
const noSeparator = 0

// Separators lists the values of Options.Separator, in the order of delimiters.
func Separators() []string { return []string{"tab", "semicolon", "comma", "bar", "none"} }

var sepLine = regexp.MustCompile(`^(?i)"?sep=([\t -~])"?[\t ;,]*\n`)

// scanners returns a scanner for each delimiter that a text may use. Spreadsheets
// hide a "sep=" line, so it does not count as a row.
func scanners(text, separator string) (all []scanner) {
	candidates := []byte(delimiters)
	if match := sepLine.FindStringSubmatch(text); match != nil {
		text, candidates = text[len(match[0]):], []byte(match[1])
	}
	if i := slices.Index(Separators(), separator); i >= 0 {
		candidates = append([]byte(delimiters), noSeparator)[i : i+1]
	}
	for _, delimiter := range candidates {
		all = append(all, scanner{rest: text, delimiter: delimiter})
	}
	return all
}

// commonest returns the delimiter that the text has the most of.
func commonest(all []scanner) byte {
	count := func(s scanner) int { return strings.Count(s.rest, string(s.delimiter)) }
	return slices.MaxFunc(all, func(a, b scanner) int { return count(a) - count(b) }).delimiter
}
