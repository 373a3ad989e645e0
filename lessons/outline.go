package lessons

import (
	"regexp"
	"strings"
)

// block is a heading of a language's file, with the Markdown under it and the
// headings one level down.
type block struct {
	heading string
	line    int
	body    string
	inner   []*block
}

var (
	headingLine = regexp.MustCompile(`^(#{1,3})[ \t]+(.*?)\s*$`)
	fenceLine   = regexp.MustCompile("^ {0,3}(```+|~~~+)")
)

// splitHeadings cuts Markdown at its first three levels of heading. The root
// holds whatever comes before the first.
func splitHeadings(source string, r reporter) *block {
	root := &block{line: 1}
	open := []*block{root}
	fence := ""
	for i, line := range strings.Split(source, "\n") {
		if match := fenceLine.FindStringSubmatch(line); match != nil {
			if fence == "" {
				fence = match[1]
			} else if strings.HasPrefix(match[1], fence) {
				fence = ""
			}
		}
		// On some keyboards, the keys for "# " give a no-break space.
		match := headingLine.FindStringSubmatch(strings.ReplaceAll(line, "\u00A0", " "))
		if match == nil || fence != "" {
			open[len(open)-1].body += line + "\n"
			continue
		}
		level := len(match[1])
		if level > len(open) {
			r.report(i+1, "this heading skips a level", "begin with one `# Title`, and put each `###` under a `##`")
			continue
		}
		next := &block{heading: match[2], line: i + 1}
		open[level-1].inner = append(open[level-1].inner, next)
		open = append(open[:level], next)
	}
	return root
}
