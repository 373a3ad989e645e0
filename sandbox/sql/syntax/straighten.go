package syntax

import (
	"strings"
	"unicode"
)

var stringEscapes = strings.NewReplacer(`\`, `\\`, `'`, `\'`, "${", `$\u007B`)

// Straighten returns a text without the curly quotes and the invisible characters that are
// forgiven here, and that Spark refuses.
func Straighten(text string) string {
	plainSpace := func(r rune) rune {
		if r > unicode.MaxASCII && isSpace(r) {
			return ' '
		}
		return r
	}
	var out strings.Builder
	done := 0
	for _, t := range lex(text) {
		out.WriteString(strings.Map(plainSpace, text[done:t.start]))
		if done = t.end; t.kind == stringToken && text[t.start] > unicode.MaxASCII {
			out.WriteString("'" + stringEscapes.Replace(t.text) + "'")
		} else {
			out.WriteString(text[t.start:t.end])
		}
	}
	return out.String()
}
