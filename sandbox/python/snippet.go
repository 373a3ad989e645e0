// Package python writes ops as PyIceberg code, says what that code prints, and
// says where PyIceberg differs from the playground.
package python

import (
	"fmt"
	"strings"

	"tempano/sandbox"
)

// Translate looks up a comment or a paragraph in the message catalog.
type Translate func(id string) string

// Snippet is some ops of a log, to be written as one standalone script. The
// snippets of a log run in order in one folder, as separate processes.
type Snippet struct {
	// History is what ran before.
	History []sandbox.Entry
	// Entries are the ops to write. Refusal is set on one that is, or will be,
	// refused.
	Entries []sandbox.Entry
	// Prints is what to print afterwards, if there is a table by then.
	Prints []Print
	// Try writes the last op the same whether or not it is refused, so that the
	// code gives no prediction away: inside try, and never commented out.
	Try bool
	// SnapshotNames gives variables for snapshots, by position.
	SnapshotNames map[int]string
}

// Code returns the script.
func (s Snippet) Code(t Translate) string {
	p, w := s.plan(), newWriter(t, s.SnapshotNames)
	blocks := []block{w.opening(p)}
	for _, st := range p.steps {
		blocks = append(blocks, w.step(st, p))
	}
	blocks = append(blocks, w.prints(p))
	return join(append([]block{w.importBlock()}, blocks...)...)
}

// Output returns what Code prints, given each entry's outcome with all its
// rows. Where an entry has a difference, it is what the playground saw.
func (s Snippet) Output(outcomes []sandbox.Outcome) string {
	if len(outcomes) == 0 {
		return ""
	}
	p := s.plan()
	var lines []string
	for i, st := range p.steps[:min(len(p.steps), len(outcomes))] {
		switch scan := outcomes[i].Scan; {
		case st.raises != "":
			lines = append(lines, st.raises)
		case scan != nil:
			lines = append(append(lines, rowLines(scan.Schema, scan.Rows)...), fmt.Sprint("found: ", scan.RowCount))
		}
	}
	for _, printer := range p.printers {
		lines = append(lines, printer.output(outcomes[len(outcomes)-1].State)...)
	}
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// Differences returns, for each entry, where PyIceberg cannot or may not agree
// with the playground. Those of the Prints count as the last entry's.
func (s Snippet) Differences() [][]Difference {
	p := s.plan()
	all := make([][]Difference, len(p.steps))
	for i, st := range p.steps {
		all[i] = st.differences
	}
	if last := len(all) - 1; last >= 0 {
		all[last] = union(all[last], p.printDifferences()...)
	}
	return all
}
