// Package python writes ops as PyIceberg code, says what that code prints, and
// says where PyIceberg differs from the playground.
package python

import (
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
	// Prints is what to print afterwards, of the last op's table that is left. With any,
	// entries that write to a table with data also print a before and after.
	Prints []Print
	// Try writes the last op the same whether or not it is refused, so that the
	// code gives no prediction away: inside try, and never commented out.
	Try bool
	// ShowProof makes the before and after a part of the Point.
	ShowProof bool
	// SnapshotNames gives variables for snapshots, by position.
	SnapshotNames map[int]string
}

// Code returns the script.
func (s Snippet) Code(t Translate) string {
	var code strings.Builder
	for _, part := range s.Parts(t) {
		code.WriteString(part.Text)
	}
	return code.String()
}

// Parts returns the script in consecutive pieces, or only a comment if its rows are
// too long for a page.
func (s Snippet) Parts(t Translate) []Part {
	p, w := s.plan(), newWriter(t, s.SnapshotNames)
	w.readsFiles, w.budget = true, &budget{left: snippetBytes}
	catalog, body := w.catalog(), &parts{showsTables: len(p.points[p.start].existing()) > 1}
	comparison := Bookkeeping
	if s.ShowProof {
		comparison = Point
	}
	body.addPoint(w.loading(p))
	body.add(comparison, p.comparison.before(p.points[p.start].of(p.subject)))
	for _, st := range p.steps {
		body.add(Point, block{""})
		body.add(Bookkeeping, w.explain(st.shownDifferences()))
		body.addPoint(w.step(st, p))
	}
	if w.budget.full() {
		return []Part{{Point, join(w.comment("python.note.too_long"))}}
	}
	if notes, compared, printed := w.printsApart(p); len(compared)+len(printed) > 0 {
		body.add(Point, block{""})
		body.add(Bookkeeping, concat(w.switchTo(p.subject, p.last), notes))
		body.add(comparison, compared)
		body.add(Bookkeeping, printed)
	}
	return body.after(join(w.preamble(), catalog))
}

// Printed returns what Code prints, given each entry's outcome with all its rows, and
// the last outcome's table as it was before the first entry, whose rows are not needed.
// Where an entry has a difference, it is what the playground saw.
func (s Snippet) Printed(t Translate, before sandbox.State, outcomes []sandbox.Outcome) string {
	return s.plan().printed(t, before, outcomes)
}

func (p *plan) printed(t Translate, before sandbox.State, outcomes []sandbox.Outcome) string {
	if len(outcomes) == 0 {
		return ""
	}
	out, after := &console{translate: t, createdAs: p.last.createdAs}, outcomes[len(outcomes)-1].State
	for i, st := range p.steps[:min(len(p.steps), len(outcomes))] {
		switch scan := outcomes[i].Scan; {
		case st.raises != "":
			out.value("refused", st.raises)
		case scan != nil:
			schema, rows := withoutMetadataColumns(*scan)
			out.rows("found", schema, rows)
			if st.countsFiles() {
				out.value("files_read", len(scan.Opened))
			}
		}
	}
	p.comparison.output(out, before, after)
	for _, printer := range p.printers {
		printer.output(out, after)
	}
	return out.String()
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
