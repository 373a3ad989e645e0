package syntax

import (
	"fmt"
	"strings"

	"tempano/sandbox"
)

// The reasons to refuse a text before any name in it is looked up.
const (
	// Unsupported is for valid Spark SQL that the playground lacks.
	Unsupported   sandbox.Code = "not_offered"
	Unexpected    sandbox.Code = "sql_syntax"
	Unfinished    sandbox.Code = "sql_unfinished"
	Unclosed      sandbox.Code = "sql_unclosed"
	EarlyQuote    sandbox.Code = "sql_early_quote"
	TrailingComma sandbox.Code = "sql_trailing_comma"
	NoSemicolon   sandbox.Code = "sql_no_semicolon"
	NeedsQuotes   sandbox.Code = "sql_needs_quotes"
	Repeated      sandbox.Code = "sql_repeated"
	OtherDialect  sandbox.Code = "sql_other_dialect"
	TooLong       sandbox.Code = "sql_too_long"
	TooDeep       sandbox.Code = "sql_too_deep"
)

// Position is a place in the text. Lines and columns count from 1, and columns count characters.
type Position struct{ Line, Column int }

// Pos returns the position, so that every node that embeds one is a Node.
func (p Position) Pos() Position { return p }

// Refuse returns an error here, with alternating argument names and values.
func (p Position) Refuse(code sandbox.Code, args ...any) *Error {
	return p.Locate(sandbox.Refuse(code, args...))
}

// NotOffered returns the error for a construct of Spark's that the playground lacks.
// The construct is named in SQL, which needs no translation.
func (p Position) NotOffered(construct string) *Error {
	return p.Refuse(Unsupported, "construct", construct)
}

// Locate returns a refusal as an error here.
func (p Position) Locate(refusal *sandbox.Refusal) *Error { return &Error{p, refusal} }

// Error is a student's mistake, and where it is.
type Error struct {
	Position
	Refusal *sandbox.Refusal
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %v", e.Line, e.Column, e.Refusal) }

func (e *Error) Unwrap() error { return e.Refusal }

// Nearest returns the candidate that a name is most likely a misspelling of, or "".
// It ignores letter case.
func Nearest(name string, candidates []string) string {
	typed := []rune(strings.ToLower(name))
	nearest, least := "", min(len(typed)/3, 3)+1
	for _, candidate := range candidates {
		known := []rune(strings.ToLower(candidate))
		if max(len(known)-len(typed), len(typed)-len(known)) >= least || len(known) > longestSuggestion {
			continue
		}
		if distance := edits(typed, known); distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

const longestSuggestion = 128

// edits counts the insertions, deletions, replacements and swaps that turn a into b.
func edits(a, b []rune) int {
	var twoBack, previous []int
	for i := 0; i <= len(a); i++ {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = previous[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(twoBack[j-2], previous[j], row[j-1])
			default:
				row[j] = 1 + min(previous[j-1], previous[j], row[j-1])
			}
		}
		twoBack, previous = previous, row
	}
	return previous[len(b)]
}
