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
	// Prints adds the queries that show the same as these prints of Python.
	Prints []python.Print
	// States have the ids of the student's snapshots. Any other gets a placeholder.
	States []sandbox.State
}

// Code is a snippet as text.
type Code struct {
	Text string
	// Lacking is true if some op has only a comment, and Placeholders if some id must be filled in.
	Lacking, Placeholders bool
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
		code.Placeholders = code.Placeholders || slices.Contains(st.notes, placeholder)
	}
	if queries := printQueries(rules.LastTable(entries), s.Prints); queries != "" {
		blocks = append(blocks, queries)
	}
	code.Text = strings.Join(blocks, "\n")
	return code
}

// queries has the statement for each print that has one. TABLE_NAME stands for the table's name.
var queries = map[python.Print]string{
	"schema":     "DESCRIBE TABLE_NAME",
	"rows":       "SELECT * FROM TABLE_NAME",
	"row_count":  "SELECT count(*) FROM TABLE_NAME",
	"data_files": "SELECT file_path, record_count FROM TABLE_NAME.files",
	"history":    "SELECT * FROM TABLE_NAME.history",
	"snapshots":  "SELECT snapshot_id, operation FROM TABLE_NAME.snapshots",
	"partitions": "SELECT * FROM TABLE_NAME.partitions",
	"refs":       "SELECT name, type, snapshot_id FROM TABLE_NAME.refs",
}

func printQueries(table rules.Outline, prints []python.Print) (text string) {
	for _, name := range prints {
		if query := queries[name]; query != "" && table.Table != "" {
			text += strings.Replace(query, "TABLE_NAME", TableName(table.Table), 1) + ";\n"
		}
	}
	return text
}
