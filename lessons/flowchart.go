package lessons

import (
	"html"
	"regexp"
	"strings"
)

// Flowchart is a "mermaid" fence. The site's copy of Mermaid draws no other kind of diagram.
type Flowchart struct {
	Source string
	// Description is the source's accDescr, which stands in for the drawing. It may be empty.
	Description string
}

var (
	// flowchartStart allows front matter and comments before the diagram's kind.
	flowchartStart       = regexp.MustCompile(`\A\s*(?s:---\n.*?\n---\n)?(?:\s*%%.*\n)*\s*(?:flowchart|graph)\b`)
	flowchartDescription = regexp.MustCompile(`(?m)^\s*accDescr\s*(?::(.*)|\{([^}]*)\})`)
	mermaidFence         = regexp.MustCompile(`<pre><code class="language-mermaid">([^<]*)</code></pre>`)
)

func parseFlowchart(source string) (Flowchart, bool) {
	chart := Flowchart{Source: strings.TrimSpace(source)}
	if match := flowchartDescription.FindStringSubmatch(source); match != nil {
		chart.Description = strings.Join(strings.Fields(match[1]+match[2]), " ")
	}
	return chart, flowchartStart.MatchString(source)
}

// CutFlowchart splits the HTML at its first flowchart. If it has none, all of it comes before.
func (h HTML) CutFlowchart() (before HTML, chart Flowchart, after HTML, found bool) {
	for _, at := range mermaidFence.FindAllStringSubmatchIndex(string(h), -1) {
		if chart, drawn := parseFlowchart(html.UnescapeString(string(h[at[2]:at[3]]))); drawn {
			return h[:at[0]], chart, h[at[1]:], true
		}
	}
	return h, Flowchart{}, "", false
}
