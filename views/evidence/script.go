package evidence

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// Script is what some SQL statements answered.
type Script struct {
	Text string
	// Answers has one for each statement that ran, and Failure is the one that then stopped the script, if any.
	Answers []Answer
	Failure *Failure
}

// Answer is what one statement returned. One that writes has no columns.
type Answer struct {
	Statement string
	Columns   []AnswerColumn
	Rows      [][]sandbox.Value
	Reads     []Read
}

// AnswerColumn has its type as Spark spells it.
type AnswerColumn struct{ Name, Type string }

// Read is one table that a statement scanned.
type Read struct {
	Table                     string
	Opened, Skipped, Unneeded int
	// Files is the table as it was read, with the scan. It is nil if only the counts are known.
	Files *Evidence
}

// Failure is a statement that changed nothing, and the place in the script that it was refused at.
type Failure struct {
	Line, Column int
	Refusal      *sandbox.Refusal
}

// A page shows the last answers that have rows, and the first rows of each.
const (
	AnswersShown = 10
	rowsShown    = 50
)

// cellRunes lets the cells of a short answer be longer, since one may be a whole CREATE TABLE.
func (a Answer) cellRunes() int { return CellRunes * rowsShown / min(max(len(a.Rows), 1), rowsShown) }

// tables returns the answers that have columns.
func (s Script) tables() []Answer {
	return slices.DeleteFunc(slices.Clone(s.Answers), func(a Answer) bool { return len(a.Columns) == 0 })
}

// Verdict sums up a script, and says nothing of what it wrote.
func (s Script) Verdict(t *i18n.Translator) i18n.Message {
	tables := s.tables()
	switch {
	case s.Failure != nil:
		return t.Message("sql.failed", "line", s.Failure.Line)
	case len(tables) > 0:
		return t.Message("sql.returned", "rows", t.Message("count.rows", "n", len(tables[len(tables)-1].Rows)))
	case len(s.Answers) == 0:
		return t.Message("sql.empty")
	}
	return t.Message("sql.ran", "n", len(s.Answers))
}

// lastRead returns the table of the last query, if that read just one.
func (s Script) lastRead() *Evidence {
	if tables := s.tables(); len(tables) > 0 && len(tables[len(tables)-1].Reads) == 1 {
		return tables[len(tables)-1].Reads[0].Files
	}
	return nil
}

// onlyQueried reports whether the result is that of a script which wrote nothing.
func (e Evidence) onlyQueried() bool {
	return e.Script != nil && !slices.ContainsFunc(e.Entries, func(entry sandbox.Entry) bool { return entry.Op.Kind.Writes() })
}

// ownRefusal is LastRefusal, unless a script's failure explains it.
func (e Evidence) ownRefusal() *sandbox.Refusal {
	if e.Script != nil {
		return nil
	}
	return e.LastRefusal()
}

// pictured is the result itself, or the table that its script read.
func (e Evidence) pictured() Evidence {
	if e.onlyQueried() && e.Script.lastRead() != nil {
		return *e.Script.lastRead()
	}
	return e
}

// excerpt cuts the failure's line around its column: before it, the word at it, and the rest.
func (f Failure) excerpt(script string) (before, at, after string) {
	const context = 60
	lines := strings.Split(script, "\n")
	line := []rune(lines[min(max(f.Line, 1), len(lines))-1])
	start := min(max(f.Column-1, 0), len(line))
	if before = string(line[:start]); start > context {
		before = "…" + string(line[start-context:start])
	}
	rest := sandbox.Clip(string(line[start:]), context)
	if at = sandbox.LeadingWord(rest); at == "" {
		at = string([]rune(rest + " ")[:1])
	}
	return before, at, strings.TrimPrefix(rest, at)
}

// holdsSnapshotID reports whether a column is one of those in which Iceberg gives such ids.
func (c AnswerColumn) holdsSnapshotID() bool {
	return c.Type == "bigint" && (strings.HasSuffix(c.Name, "snapshot_id") || c.Name == "parent_id")
}
