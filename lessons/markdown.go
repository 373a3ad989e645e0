package lessons

import (
	"html"
	"iter"
	"path"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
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

// imageScheme marks the lesson's own images until a page says where they are served.
const imageScheme = "lesson-image:"

func parseMarkdown(source []byte) ast.Node { return markdown.Parser().Parse(text.NewReader(source)) }

// nodes yields a node and all that is inside it.
func nodes(root ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		// Walk fails only when its function does.
		_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && !yield(n) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}

func (l *Lesson) render(source string) HTML {
	document := parseMarkdown([]byte(source))
	for n := range nodes(document) {
		if link, isImage := n.(*ast.Image); isImage {
			if image, found := l.images[imageFile(link.Destination)]; found {
				link.Destination = []byte(imageScheme + path.Join(l.ID, l.Revision, image.Name))
				link.SetAttributeString("class", "lesson-image")
				link.SetAttributeString("loading", "lazy")
			}
		}
	}
	var out strings.Builder
	// Render fails only when its writer does.
	_ = markdown.Renderer().Render(&out, []byte(source), document)
	// The guide's links must not replace a frame with a page that refuses framing.
	return HTML(strings.ReplaceAll(strings.TrimSpace(out.String()), `<a href="http`, `<a target="_blank" rel="noopener" href="http`))
}

// renderLine renders one paragraph without its <p>.
func (l *Lesson) renderLine(source string) HTML {
	rendered := string(l.render(source))
	if strings.Count(rendered, "<p>") != 1 || !strings.HasPrefix(rendered, "<p>") {
		return HTML(html.EscapeString(strings.TrimSpace(source))) // "1." or "-", say, which are no list here
	}
	return HTML(strings.TrimSuffix(strings.TrimPrefix(rendered, "<p>"), "</p>"))
}

// WithImagesUnder gives each of the lesson's images the URL prefix/LESSON/REVISION/NAME.
func (h HTML) WithImagesUnder(prefix string) HTML {
	return HTML(strings.ReplaceAll(string(h), `<img src="`+imageScheme, `<img src="`+html.EscapeString(prefix)+"/"))
}

// WithLinksUnder makes a link such as tempano:/lab open that page of the playground, whose
// paths begin with prefix. It opens apart, because a lesson may be in a frame.
func (h HTML) WithLinksUnder(prefix string) HTML {
	return HTML(strings.ReplaceAll(string(h), `<a href="tempano:/`, `<a target="_blank" rel="noopener" href="`+html.EscapeString(prefix)+"/"))
}

// Plain returns the text without its markup.
func (h HTML) Plain() string {
	var plain strings.Builder
	for part := range strings.SplitSeq(">"+string(h), "<") {
		_, outside, _ := strings.Cut(part, ">")
		plain.WriteString(outside)
	}
	return html.UnescapeString(plain.String())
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
	var literal string
	switch n := n.(type) {
	case *ast.RawHTML:
		literal = html.EscapeString(string(n.Segments.Value(source)))
	case *ast.HTMLBlock:
		raw := string(n.Lines().Value(source))
		if n.HasClosure() {
			raw += string(n.ClosureLine.Value(source))
		}
		literal = "<p>" + html.EscapeString(raw) + "</p>\n"
	}
	_, err := w.WriteString(literal)
	return ast.WalkSkipChildren, err
}
