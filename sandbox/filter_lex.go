package sandbox

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	endToken    tokenKind = iota
	badToken              // a stray character, or a quote that never closes
	symbolToken           // punctuation, or a keyword in upper case
	nameToken
	stringToken
	numberToken
)

type token struct {
	kind       tokenKind
	text       string // without quotes or escapes
	start, end int    // in bytes
}

// A phone's keyboard turns the straight quote into the curly ones.
const (
	stringQuotes = "'‘’"
	nameQuotes   = `"“”`
)

var (
	filterKeywords = []string{"AND", "OR", "NOT", "IN", "IS", "NULL", "TRUE", "FALSE"}

	filterSymbol = regexp.MustCompile(`^(<=|>=|<>|!=|==|[<>=(),])`)
	filterNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)
	filterWord   = regexp.MustCompile(`^[\pL_][\pL\pM\pN_$]*`)
)

// nextToken reads the first token that starts at or after a byte offset.
func nextToken(text string, from int) token {
	rest := strings.TrimLeftFunc(text[from:], isFilterSpace)
	kind, value, size := leadingToken(rest)
	start := len(text) - len(rest)
	return token{kind: kind, text: value, start: start, end: start + size}
}

func leadingToken(text string) (kind tokenKind, value string, size int) {
	first, width := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return endToken, "", 0
	case strings.ContainsRune(stringQuotes, first):
		return quotedToken(stringToken, text, stringQuotes)
	case strings.ContainsRune(nameQuotes, first):
		return quotedToken(nameToken, text, nameQuotes)
	}
	if symbol := filterSymbol.FindString(text); symbol != "" {
		return symbolToken, symbol, len(symbol)
	}
	if number := filterNumber.FindString(text); number != "" {
		return numberToken, number, len(number)
	}
	word := filterWord.FindString(text)
	// ToUpper alone would also make keywords of ın and ſ.
	if upper := strings.ToUpper(word); len(upper) == len(word) && slices.Contains(filterKeywords, upper) {
		return symbolToken, upper, len(word)
	}
	if word != "" {
		return nameToken, word, len(word)
	}
	return badToken, "", width
}

// quotedToken reads up to the closing quote; a doubled quote is a straight one.
// Between straight quotes, curly ones are ordinary text.
func quotedToken(kind tokenKind, text, quotes string) (tokenKind, string, int) {
	straight := quotes[:1]
	if strings.HasPrefix(text, straight) {
		quotes = straight
	}
	var value strings.Builder
	rest, _ := cutQuote(text, quotes)
	for {
		closing := strings.IndexAny(rest, quotes)
		if closing < 0 {
			return badToken, "", len(text)
		}
		value.WriteString(rest[:closing])
		rest, _ = cutQuote(rest[closing:], quotes)
		var doubled bool
		rest, doubled = cutQuote(rest, quotes)
		if !doubled {
			return kind, value.String(), len(text) - len(rest)
		}
		value.WriteString(straight)
	}
}

func cutQuote(text, quotes string) (rest string, found bool) {
	if first, width := utf8.DecodeRuneInString(text); strings.ContainsRune(quotes, first) {
		return text[width:], true
	}
	return text, false
}

// isFilterSpace includes the invisible characters that come with pasted text.
func isFilterSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}
