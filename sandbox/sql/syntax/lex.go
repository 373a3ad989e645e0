package syntax

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

type tokenKind int

const (
	endToken      tokenKind = iota
	wordToken               // a keyword or a name
	quotedToken             // a name in backticks
	stringToken             // in single or double quotes
	numberToken             // without a sign
	symbolToken             // punctuation, or a stray character
	unclosedToken           // a quote or a comment that runs to the end of the text
)

type token struct {
	Position
	kind       tokenKind
	text       string // without quotes or escapes
	key        string // a symbol, or a word in upper case; "" for anything else
	start, end int    // in bytes
}

var (
	numberText = regexp.MustCompile(`^(?:(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?(?:[bB][dD]|[dDfFlLsSyY])?)`)
	symbols    = []string{"<=>", "<=", ">=", "<>", "!=", "!>", "!<", "==", "=>", "->", "::", "||", "|>"}
	// closers has the quotes that end each opening one. A phone's keyboard makes the curly
	// ones. Between straight quotes, they are ordinary text.
	closers = map[rune]string{'\'': "'", '"': `"`, '`': "`", '‘': "'‘’", '’': "'‘’", '“': `"“”`, '”': `"“”`}
	escapes = map[byte]string{'0': "\x00", 'b': "\b", 'n': "\n", 'r': "\r", 't': "\t", 'Z': "\x1a", '%': `\%`, '_': `\_`}
	// codeEscape is a character by its number. A pair of \u is one character in UTF-16.
	codeEscape = regexp.MustCompile(`^(?:u([[:xdigit:]]{4})(?:\\u([dD][c-fC-F][[:xdigit:]]{2}))?|U([[:xdigit:]]{8})|([01][0-7]{2}))`)
)

// lex returns all the tokens of a text. The last is an endToken, just after the one before it.
func lex(text string) []token {
	var tokens []token
	at := Position{1, 1}
	end := token{Position: at}
	for offset := 0; offset < len(text); {
		rest := text[offset:]
		size := ignored(rest)
		if size > 0 {
			at, offset = at.after(rest[:size]), offset+size
			continue
		}
		t := token{Position: at, start: offset}
		t.kind, t.text, size = leadingToken(rest)
		if t.kind == symbolToken || t.kind == wordToken && isASCII(t.text) {
			t.key = strings.ToUpper(t.text)
		}
		at, offset = at.after(rest[:size]), offset+size
		t.end = offset
		tokens, end = append(tokens, t), token{Position: at, start: offset, end: offset}
	}
	return append(tokens, end)
}

func (p Position) after(text string) Position {
	for i, r := range text {
		switch {
		case r == '\n', r == '\r' && !strings.HasPrefix(text[i:], "\r\n"):
			p = Position{p.Line + 1, 1}
		case r != '\ufeff':
			p.Column++
		}
	}
	return p
}

// ignored returns the size of the space or the comment that a text begins with.
func ignored(text string) int {
	switch {
	case strings.HasPrefix(text, "--"):
		if end := strings.IndexAny(text, "\r\n"); end >= 0 {
			return end
		}
		return len(text)
	case strings.HasPrefix(text, "/*"):
		depth := 0
		for i := 0; i+1 < len(text); i++ {
			switch text[i : i+2] {
			case "/*":
				depth, i = depth+1, i+1
			case "*/":
				if depth, i = depth-1, i+1; depth == 0 {
					return i + 1
				}
			}
		}
	}
	return len(text) - len(strings.TrimLeftFunc(text, isSpace))
}

// isSpace includes the invisible characters that come with pasted text.
func isSpace(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func inWord(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.Nd) }

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

func leadingToken(text string) (kind tokenKind, value string, size int) {
	first, width := utf8.DecodeRuneInString(text)
	word := text[:len(text)-len(strings.TrimLeftFunc(text, inWord))]
	switch {
	case closers[first] != "":
		return quoted(text, 0)
	case strings.EqualFold(word, "r") && strings.IndexAny(text[1:min(2, len(text))], `'"`) == 0:
		return quoted(text, 1)
	case strings.HasPrefix(text, "/*"):
		return unclosedToken, "/*", len(text)
	}
	// A name may begin with digits, as in 2024_sales.
	if number := numberText.FindString(text); number != "" {
		if next, _ := utf8.DecodeRuneInString(text[len(number):]); !inWord(next) {
			return numberToken, strings.ToUpper(number), len(number)
		}
	}
	if word != "" {
		return wordToken, word, len(word)
	}
	for _, symbol := range symbols {
		if strings.HasPrefix(text, symbol) {
			return symbolToken, symbol, len(symbol)
		}
	}
	return symbolToken, text[:width], width
}

// quoted reads a string or a name, whose quote comes after a prefix. A string with the
// prefix r has no escapes.
func quoted(text string, prefix int) (kind tokenKind, value string, size int) {
	opening, width := utf8.DecodeRuneInString(text[prefix:])
	closing := closers[opening]
	kind = stringToken
	if opening == '`' {
		kind = quotedToken
	}
	var inside strings.Builder
	for size = prefix + width; size < len(text); {
		r, width := utf8.DecodeRuneInString(text[size:])
		size += width
		next, nextWidth := utf8.DecodeRuneInString(text[size:])
		switch {
		case r == '\\' && kind == stringToken && prefix == 0 && size < len(text):
			escaped, length := unescape(text[size:])
			inside.WriteString(escaped)
			size += length
		case !strings.ContainsRune(closing, r):
			inside.WriteRune(r)
		case prefix == 0 && strings.ContainsRune(closing, next):
			inside.WriteByte(closing[0])
			size += nextWidth
		default:
			return kind, inside.String(), size
		}
	}
	return unclosedToken, string(opening), len(text)
}

// unescape reads what follows a backslash.
func unescape(text string) (value string, size int) {
	if match := codeEscape.FindStringSubmatch(text); match != nil {
		code := func(digits string, base int) rune {
			n, _ := strconv.ParseInt(digits, base, 32) // too large a number becomes U+FFFD
			return rune(n)
		}
		switch {
		case match[2] != "":
			return string(utf16.DecodeRune(code(match[1], 16), code(match[2], 16))), len(match[0])
		case match[4] != "":
			return string(code(match[4], 8)), len(match[0])
		}
		return string(code(match[1]+match[3], 16)), len(match[0])
	}
	if escaped, known := escapes[text[0]]; known {
		return escaped, 1
	}
	r, width := utf8.DecodeRuneInString(text)
	return string(r), width
}
