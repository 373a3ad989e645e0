package lessons

import (
	"fmt"
	"strings"

	"tempano/sandbox"
)

// Problem is something wrong in a lesson's files, for its author to read.
type Problem struct {
	File string // relative to the lessons' folder
	Line int    // 0 when it concerns the whole file
	What string
	Fix  string
	// Refusal is set when the message catalog has better words for What and Fix.
	Refusal *sandbox.Refusal
}

func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where = fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s: %s. Fix: %s.", where, p.What, p.Fix)
}

// Problems is all that is wrong with some lessons.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// reporter collects the problems of one file.
type reporter struct {
	file     string
	problems *Problems
}

func (r reporter) report(line int, what, fix string) {
	*r.problems = append(*r.problems, Problem{File: r.file, Line: line, What: what, Fix: fix})
}

// choose words the fix for a name that is not among the known ones.
func choose[S ~string](given string, known []S) string {
	if len(known) == 0 {
		return "remove it"
	}
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
		if isTypoOf(strings.ToLower(given), names[i]) {
			return fmt.Sprintf("write %q", name)
		}
	}
	return "use one of " + strings.Join(names, ", ")
}

// isTypoOf reports whether two words differ only by a slip in one place.
func isTypoOf(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) <= 1
}
