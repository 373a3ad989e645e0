package python

import (
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// lineWidth is short, for phones. Only a long name or value goes over it.
const lineWidth = 64

const indent = "    "

// block is lines of code that belong together.
type block []string

func concat(blocks ...block) block { return slices.Concat(blocks...) }

func (b block) prefixed(prefix string) block {
	lines := make(block, len(b))
	for i, line := range b {
		lines[i] = prefix + line
	}
	return lines
}

// join puts a blank line between blocks.
func join(blocks ...block) string {
	var out strings.Builder
	writeBlocks(&out, blocks)
	return out.String()
}

// writeBlocks is join into a strings.Builder, which never fails, or a bufio.Writer,
// whose Flush reports an error.
func writeBlocks(out io.StringWriter, blocks []block) {
	started := false
	for _, b := range blocks {
		if len(b) > 0 && started {
			_, _ = out.WriteString("\n")
		}
		for _, line := range b {
			_, _ = out.WriteString(line)
			_, _ = out.WriteString("\n")
			started = true
		}
	}
}

// expr is an expression that can be broken between its items.
type expr struct {
	open  string
	items []expr
	close string
}

func atom(text string) expr { return expr{open: text} }

func atoms(texts ...string) []expr {
	items := make([]expr, len(texts))
	for i, text := range texts {
		items[i] = atom(text)
	}
	return items
}

func call(function string, args ...expr) expr {
	return expr{open: function + "(", items: args, close: ")"}
}

func list(items ...expr) expr { return expr{open: "[", items: items, close: "]"} }

// after returns the expression with some text before it.
func (e expr) after(text string) expr {
	e.open = text + e.open
	return e
}

func (e expr) named(keyword string) expr { return e.after(keyword + "=") }

func (e expr) flat() string {
	items := make([]string, len(e.items))
	for i, item := range e.items {
		items[i] = item.flat()
	}
	return e.open + strings.Join(items, ", ") + e.close
}

func (e expr) lines() block { return e.linesAt("") }

// linesAt writes one line if that fits, then the items on a line of their own,
// and otherwise a line for each.
func (e expr) linesAt(margin string) block {
	if line := margin + e.flat(); len(e.items) == 0 || fits(line) {
		return block{line}
	}
	lines := block{margin + e.open}
	if together := margin + indent + (expr{items: e.items}).flat(); fits(together) {
		return append(lines, together, margin+e.close)
	}
	for _, item := range e.items {
		item.close += ","
		lines = append(lines, item.linesAt(margin+indent)...)
	}
	return append(lines, margin+e.close)
}

// fill writes a list with as many items on each line as fit.
func fill(open, margin string, items []string, end string) block {
	var lines block
	line := open
	for i, item := range items {
		switch {
		case i == 0:
			line += item
		case fits(line + ", " + item + end):
			line += ", " + item
		default:
			lines, line = append(lines, line+","), margin+item
		}
	}
	return append(lines, line+end)
}

// paragraph wraps prose, with a prefix on each line.
func paragraph(prefix, text string) block {
	var lines block
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, prefix+word)
		}
	}
	return lines
}

func fits(line string) bool { return utf8.RuneCountInString(line) <= lineWidth }
