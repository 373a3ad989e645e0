// Package diagram writes Mermaid source from a student's real states.
package diagram

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"tempano/sandbox"
)

// Diagram is Mermaid source, and what it shows in words.
type Diagram struct {
	Source      string
	Description string
}

// tone is a node's class in the style sheet.
type tone string

const (
	plain   tone = ""
	added   tone = "added"
	removed tone = "removed"
	changed tone = "changed"
	same    tone = "same"
	note    tone = "note"
	heading tone = "heading"
)

// arrow is an edge's style, in Mermaid's syntax.
type arrow string

const (
	solid  arrow = "-->"
	thick  arrow = "==>"
	dotted arrow = "-.->"
	tie    arrow = "==="
	// unseen only keeps two nodes side by side.
	unseen arrow = "~~~"
)

// chart builds a flowchart. Node ids are generated and labels are escaped, so
// nothing that a student wrote can become syntax.
type chart struct {
	body  strings.Builder
	nodes int
	edges map[string]bool
}

// newChart starts a left-to-right chart, which the page turns when it is too wide.
func newChart() *chart { return &chart{edges: map[string]bool{}} }

type nodeID string

func (c *chart) node(t tone, lines ...string) nodeID {
	c.nodes++
	id := nodeID(fmt.Sprintf("n%d", c.nodes))
	fmt.Fprintf(&c.body, "  %s[%s]\n", id, label(lines))
	if t != plain {
		fmt.Fprintf(&c.body, "  class %s %s\n", id, t)
	}
	return id
}

func (c *chart) edge(from nodeID, style arrow, to nodeID, lines ...string) {
	text := ""
	if len(lines) > 0 {
		text = "|" + label(lines) + "|"
	}
	// A node that stands for several files is reached once.
	if line := fmt.Sprintf("  %s %s%s %s\n", from, style, text, to); !c.edges[line] {
		c.edges[line] = true
		c.body.WriteString(line)
	}
}

func (c *chart) finish(title, description string) Diagram {
	return Diagram{
		Source: fmt.Sprintf("flowchart LR\n  accTitle: %s\n  accDescr: %s\n%s",
			oneLine(title), oneLine(description), c.body.String()),
		Description: description,
	}
}

func label(lines []string) string {
	escaped := make([]string, 0, len(lines))
	for _, line := range lines {
		if line != "" {
			escaped = append(escaped, escape(line))
		}
	}
	if len(escaped) == 0 {
		return `" "`
	}
	return `"` + strings.Join(escaped, "<br>") + `"`
}

// escape writes as entities whatever Mermaid might read as syntax, Markdown or
// HTML; its "strict" mode does not. Students copy the source, so what is known
// to be inert stays legible.
func escape(text string) string {
	var out strings.Builder
	runes := []rune(text)
	isWord := func(i int) bool {
		return i >= 0 && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]))
	}
	for i, r := range runes {
		switch {
		case isWord(i), strings.ContainsRune(",·…→–", r):
			out.WriteRune(r)
		case r == ' ' && i > 0 && !strings.HasSuffix(string(runes[:i]), "direction"):
			// "direction TB" would be obeyed even inside a label.
			out.WriteRune(r)
		case (r == '_' || r == '.') && isWord(i-1) && isWord(i+1):
			out.WriteRune(r)
		case unicode.IsControl(r):
			out.WriteString("#65533;")
		default:
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}

var colonInName = regexp.MustCompile(`:(\pL)`)

// oneLine makes text safe for accTitle and accDescr, which decode no entities.
func oneLine(text string) string {
	safe := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(".,:()_-", r) {
			return r
		}
		return ' '
	}, text)
	// With no space after its colon, "fa:fa-user" names an icon.
	safe = colonInName.ReplaceAllString(safe, ": $1")
	return strings.ReplaceAll(strings.Join(strings.Fields(safe), " "), "direction ", "direction, ")
}

// clip keeps a student's text short enough for a node on a phone.
func clip(text string) string { return sandbox.Clip(text, 24) }
