package ui

import (
	"html"
	"strings"

	"tempano/sandbox/python"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	lru "github.com/hashicorp/golang-lru/v2"
)

// Lexing a snippet costs more than running its op, and a class sees the same
// few. Longer code than the bound is a student's own data, and is left plain.
const (
	highlightedSnippets = 512
	maxHighlightedBytes = 8 << 10
)

// New fails only on a size that is not positive.
var highlighted, _ = lru.New[string, string](highlightedSnippets)

// breakPoints let a long line wrap on a phone where a programmer would wrap it.
var breakPoints = strings.NewReplacer("()", "()", "(", "(<wbr>", ".", "<wbr>.")

// highlightParts marks the parts that are not the point with their role, for the page to fold.
func highlightParts(parts []python.Part) string {
	var out strings.Builder
	for _, part := range parts {
		if part.Role == python.Point {
			out.WriteString(highlight(part.Text))
		} else {
			out.WriteString(`<span class="` + string(part.Role) + `"><span>` + highlight(part.Text) + `</span></span>`)
		}
	}
	return out.String()
}

// highlight returns Python code as HTML.
func highlight(code string) string {
	if strings.TrimSpace(code) == "" {
		return code
	}
	if cached, ok := highlighted.Get(code); ok {
		return cached
	}
	if len(code) > maxHighlightedBytes {
		return html.EscapeString(code)
	}
	tokens, err := chroma.Coalesce(lexers.Get("python")).Tokenise(nil, code)
	if err != nil {
		return html.EscapeString(code)
	}
	var out strings.Builder
	for token := range tokens.Stdlib() {
		text := html.EscapeString(token.Value)
		if class := tokenClass(token.Type); class != "" {
			text = `<span class="` + class + `">` + text + `</span>`
		} else {
			text = breakPoints.Replace(text)
		}
		out.WriteString(text)
	}
	highlighted.Add(code, out.String())
	return out.String()
}

func tokenClass(token chroma.TokenType) string {
	switch {
	case token.InCategory(chroma.Keyword), token == chroma.OperatorWord:
		return "k"
	case token.InSubCategory(chroma.String):
		return "s"
	case token.InSubCategory(chroma.Number):
		return "n"
	case token.InCategory(chroma.Comment):
		return "c"
	}
	return ""
}
