package filter

import (
	"tempano/sandbox"
)

// RefuseInVersion1 refuses a filter that has a word or a dot where those of a version 1
// log had an operator. LIKE, BETWEEN and NAN were not reserved, and go on working as
// the names of columns.
func RefuseInVersion1(where string) *sandbox.Refusal {
	afterName := false // with nothing but IS and NOT since
	for next := nextToken(where, 0); next.kind != endToken; next = nextToken(where, next.end) {
		switch {
		case afterName && (next.kind == nameToken || where[next.start] == '.'):
			return refuseToken(where, next)
		case next.kind == nameToken:
			afterName = true
		case next.kind != symbolToken || (next.text != "IS" && next.text != "NOT"):
			afterName = false
		}
	}
	return nil
}
