package lessons

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// figureChecker looks for mistakes in the images and diagrams of one language's file.
//
// Lessons of earlier releases may name images that are not in their folder, and hold
// any fence. They must still load, so only CheckFigures reports those.
type figureChecker struct {
	images map[string]Image
	used   map[string]bool
	source []byte
	// fatal keeps the lesson from loading, and flaw does not.
	fatal, flaw, warning reporter
}

// CheckFigures reports the images and diagrams that a page could not show.
func (l *Lesson) CheckFigures() Problems { return l.flaws }

func (c figureChecker) check() {
	for n := range nodes(parseMarkdown(c.source)) {
		line := 1 + bytes.Count(c.source[:max(n.Pos(), 0)], []byte("\n"))
		switch n := n.(type) {
		case *ast.Image:
			c.image(n, line)
		case *ast.FencedCodeBlock:
			if string(n.Language(c.source)) == "mermaid" {
				c.diagram(string(n.Lines().Value(c.source)), line)
			}
		}
	}
}

func (c figureChecker) image(n *ast.Image, line int) {
	file, r := imageFile(n.Destination), c.flaw
	switch _, found := c.images[file]; {
	case found:
		c.used[file], r = true, c.fatal
	case strings.HasPrefix(file, "data:"):
	case strings.Contains(file, "/"):
		r.report(line, fmt.Sprintf("the image %q is not in the lesson's folder", file), "put a copy beside "+opsFile+", and write only its name")
	case len(c.images) == 0:
		r.report(line, fmt.Sprintf("there is no image %q", file), "put it beside "+opsFile+", as one of "+strings.Join(imageExtensions, ", "))
	default:
		r.report(line, fmt.Sprintf("there is no image %q", file), "put it beside "+opsFile+", or "+choose(file, slices.Sorted(maps.Keys(c.images))))
	}
	for inner := range nodes(n) {
		if words, isText := inner.(*ast.Text); isText && len(bytes.TrimSpace(words.Value(c.source))) > 0 {
			return
		}
	}
	r.report(line, "the image has no alt text", "say what it shows between the brackets, as in `![Three files in a folder](folder.png)`")
}

func (c figureChecker) diagram(source string, line int) {
	chart, drawn := parseFlowchart(source)
	if !drawn {
		c.flaw.report(line, "only Mermaid's flowcharts are drawn", "begin the diagram with `flowchart TB`, or export it as an SVG image")
		return
	}
	open := 0
	for statement := range strings.FieldsFuncSeq(source, func(r rune) bool { return r == '\n' || r == ';' }) {
		if words := strings.Fields(statement); len(words) > 0 && words[0] == "subgraph" {
			open++
		} else if slices.Equal(words, []string{"end"}) {
			open--
		}
	}
	if open != 0 {
		c.flaw.report(line, "the diagram's `subgraph` and `end` lines do not match", "close each `subgraph` with one `end`")
	}
	if chart.Description == "" {
		c.warning.report(line, "the diagram has no description, so without scripts it is shown as its source", "add a line `accDescr: what the diagram says`")
	}
}
