package sandbox

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// The quotes round text and round a name. A phone's keyboard turns the straight
// quote, which is the first, into the curly ones.
const (
	TextQuotes = "'‘’"
	NameQuotes = `"“”`
)

var word = regexp.MustCompile(`^[\pL_][\pL\pM\pN_$]*`)

// LeadingWord returns the name without quotes that text begins with, or "".
func LeadingWord(text string) string { return word.FindString(text) }

// LeadingQuoted returns what is between the quotes that text begins with, and how
// many bytes that takes with them. The size is 0 unless a quote opens and closes. A
// doubled quote is a straight one. Between straight quotes, curly ones are ordinary text.
func LeadingQuoted(text, quotes string) (value string, size int) {
	straight := quotes[:1]
	if strings.HasPrefix(text, straight) {
		quotes = straight
	}
	var inside strings.Builder
	for rest, open := cutQuote(text, quotes); open; {
		closing := strings.IndexAny(rest, quotes)
		if closing < 0 {
			break
		}
		inside.WriteString(rest[:closing])
		rest, _ = cutQuote(rest[closing:], quotes)
		if rest, open = cutQuote(rest, quotes); !open {
			return inside.String(), len(text) - len(rest)
		}
		inside.WriteString(straight)
	}
	return "", 0
}

func cutQuote(text, quotes string) (rest string, found bool) {
	if first, width := utf8.DecodeRuneInString(text); strings.ContainsRune(quotes, first) {
		return text[width:], true
	}
	return text, false
}
