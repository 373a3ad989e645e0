package filter

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tempano/sandbox"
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

var (
	keywords = []string{"AND", "OR", "NOT", "IN", "IS", "NULL", "TRUE", "FALSE"}

	symbolText = regexp.MustCompile(`^(<=|>=|<>|!=|==|[<>=(),])`)
	numberText = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)
)

// nextToken reads the first token that starts at or after a byte offset.
func nextToken(text string, from int) token {
	rest := strings.TrimLeftFunc(text[from:], isSpace)
	kind, value, size := leadingToken(rest)
	start := len(text) - len(rest)
	return token{kind: kind, text: value, start: start, end: start + size}
}

func leadingToken(text string) (kind tokenKind, value string, size int) {
	first, width := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return endToken, "", 0
	case strings.ContainsRune(sandbox.TextQuotes, first):
		return quotedToken(stringToken, text, sandbox.TextQuotes)
	case strings.ContainsRune(sandbox.NameQuotes, first):
		return quotedToken(nameToken, text, sandbox.NameQuotes)
	}
	if symbol := symbolText.FindString(text); symbol != "" {
		return symbolToken, symbol, len(symbol)
	}
	if number := numberText.FindString(text); number != "" {
		return numberToken, number, len(number)
	}
	word := sandbox.LeadingWord(text)
	// ToUpper alone would also make keywords of ın and ſ.
	if upper := strings.ToUpper(word); len(upper) == len(word) && slices.Contains(keywords, upper) {
		return symbolToken, upper, len(word)
	}
	if word != "" {
		return nameToken, word, len(word)
	}
	return badToken, "", width
}

// QuoteName writes a column's name as a filter reads it, in quotes only if it needs them.
func QuoteName(name string) string {
	if kind, value, size := leadingToken(name); kind == nameToken && value == name && size == len(name) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

// isSpace includes the invisible characters that come with pasted text.
func isSpace(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
}

func quotedToken(kind tokenKind, text, quotes string) (tokenKind, string, int) {
	value, size := sandbox.LeadingQuoted(text, quotes)
	if size == 0 {
		return badToken, "", len(text)
	}
	return kind, value, size
}

// Name writes the name of a column or a field as a filter reads it, in quotes if it needs them.
func Name(name string) string {
	if kind, value, size := leadingToken(name); kind == nameToken && value == name && size == len(name) {
		return name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
