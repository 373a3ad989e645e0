package ui

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"tempano/sandbox/sqlcode"
)

// sqlToken matches a comment, a text, a name in backticks, a number or a word. Chroma's
// lexers know neither Spark's backticks nor its backslashes.
var sqlToken = regexp.MustCompile("(?s)--[^\n]*|/\\*.*?\\*/|'(?:[^'\\\\]|\\\\.)*'|\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|[\\pL\\w][\\pL\\w.]*")

var sqlKeywords = sqlcode.Keywords()

// highlightSQL returns SQL as HTML.
func highlightSQL(code string) string {
	if len(code) > maxHighlightedBytes {
		return html.EscapeString(code)
	}
	var out strings.Builder
	end := 0
	for _, at := range sqlToken.FindAllStringIndex(code, -1) {
		if class := sqlClass(code[at[0]:at[1]]); class != "" {
			out.WriteString(html.EscapeString(code[end:at[0]]) + `<span class="` + class + `">` + html.EscapeString(code[at[0]:at[1]]) + `</span>`)
			end = at[1]
		}
	}
	return out.String() + html.EscapeString(code[end:])
}

func sqlClass(token string) string {
	switch first := token[0]; {
	case first == '-' || first == '/':
		return "c"
	case first == '\'' || first == '"':
		return "s"
	case first >= '0' && first <= '9':
		return "n"
	case slices.Contains(sqlKeywords, strings.ToUpper(token)):
		return "k"
	}
	return ""
}
