package lessons

import (
	"html"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// HTML is rendered Markdown. It holds no markup of the author's own, and is
// safe to put in a page.
type HTML string

var markdown = goldmark.New(
	// A style attribute would be blocked by the Content-Security-Policy.
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignNone))),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(literalHTML{}, 1))),
)

func render(source string) HTML {
	var out strings.Builder
	// Convert fails only when its writer does.
	_ = markdown.Convert([]byte(source), &out)
	// The guide's links must not replace a frame with a page that refuses framing.
	return HTML(strings.ReplaceAll(strings.TrimSpace(out.String()), `<a href="http`, `<a target="_blank" rel="noopener" href="http`))
}

// renderLine renders one paragraph without its <p>.
func renderLine(source string) HTML {
	rendered := string(render(source))
	if strings.Count(rendered, "<p>") != 1 || !strings.HasPrefix(rendered, "<p>") {
		return HTML(html.EscapeString(strings.TrimSpace(source))) // "1." or "-", say, which are no list here
	}
	return HTML(strings.TrimSuffix(strings.TrimPrefix(rendered, "<p>"), "</p>"))
}

// Plain returns the text without its markup.
func (h HTML) Plain() string {
	var text strings.Builder
	for part := range strings.SplitSeq(">"+string(h), "<") {
		_, outside, _ := strings.Cut(part, ">")
		text.WriteString(outside)
	}
	return html.UnescapeString(text.String())
}

// literalHTML shows raw HTML as the text that it is. goldmark would drop it, and
// an author who wrote list<int> would not know why it had gone.
type literalHTML struct{}

func (literalHTML) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindRawHTML, writeLiteral)
	registry.Register(ast.KindHTMLBlock, writeLiteral)
}

func writeLiteral(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	var text string
	switch n := n.(type) {
	case *ast.RawHTML:
		text = html.EscapeString(string(n.Segments.Value(source)))
	case *ast.HTMLBlock:
		raw := string(n.Lines().Value(source))
		if n.HasClosure() {
			raw += string(n.ClosureLine.Value(source))
		}
		text = "<p>" + html.EscapeString(raw) + "</p>\n"
	}
	_, err := w.WriteString(text)
	return ast.WalkSkipChildren, err
}
