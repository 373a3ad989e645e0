// Package sqlcode writes ops as Spark SQL, and says where SQL cannot express one.
package sqlcode

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/rules"
)

// snippetBytes is the most code that a page shows.
const snippetBytes = 1 << 20

// Snippet is some ops of a log, to be shown as statements.
type Snippet struct {
	// History is what ran before. Refusal is set on an entry that is, or will be, refused.
	History, Entries []sandbox.Entry
	// Try writes the last op as if it were accepted, so that the code gives no prediction away.
	Try bool
	// ShowsRows ends with a query for the rows of the last op's table.
	ShowsRows bool
	// States have the ids of the student's snapshots. Any other gets a placeholder.
	States []sandbox.State
}

// Code is a snippet as text.
type Code struct {
	Text string
	// Lacking is true if some op has only a comment.
	Lacking bool
}

// Code writes the snippet. An op that was typed in SQL is shown as it was typed.
func (s Snippet) Code(t python.Translate) (code Code) {
	entries := slices.Concat(s.History, s.Entries)
	lineage, left := rules.Follow(entries), snippetBytes
	var blocks []string
	for at := len(s.History); at < len(entries); at++ {
		st := newStep(entries[at], lineage, at, left)
		if st.snapshot = st.idsIn(s.States); s.Try && at == len(entries)-1 {
			st.Refusal = nil
		}
		if st.Op.SQL != "" {
			st.add(st.Op.SQL)
		} else {
			st.write()
		}
		if st.standIn {
			st.statements = nil
		}
		block := st.text(t, st.Refusal == nil || st.Op.SQL != "" || st.sparkRefuses())
		if left -= len(block); left < 0 {
			return Code{Text: comment(t(tooLong.messageID())), Lacking: true}
		}
		blocks = append(blocks, block)
		code.Lacking = code.Lacking || st.statements == nil || slices.Contains(st.notes, ownRefusal)
	}
	if table := rules.LastTable(entries).Table; s.ShowsRows && table != "" {
		blocks = append(blocks, selectAll(table))
	}
	code.Text = strings.Join(blocks, "\n")
	return code
}

func selectAll(table string) string { return "SELECT * FROM " + TableName(table) + ";\n" }
