package python

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// unfinished lists the refusals that mean that an op has not been filled in yet.
var unfinished = []sandbox.Code{
	sandbox.NoTable, sandbox.WhichTable, sandbox.NoColumns, sandbox.BadTableName, sandbox.UnknownType, sandbox.NothingToUpdate,
	sandbox.EmptyName, sandbox.NoRows, sandbox.FilterMissing, sandbox.FilterSyntax,
	sandbox.NothingToSet, sandbox.NoProperties, sandbox.NeedsSortOrder, sandbox.BadOrderCount,
}

// Draft returns the code of an op that a student is still writing, or false if
// it is too incomplete to have any. An op that Iceberg would refuse gets its code
// with no warning, so that the student finds out by running it.
func Draft(history []sandbox.Entry, op sandbox.Op, limits sandbox.Limits) (Snippet, bool) {
	if op.Base != nil && (*op.Base < 0 || *op.Base >= len(history)) {
		return Snippet{}, false
	}
	_, refusal := rules.CatalogAfter(history).Plan(op, limits)
	if refusal != nil && (refusal.OverLimit() || slices.Contains(unfinished, refusal.Code)) {
		return Snippet{}, false
	}
	return Snippet{History: history, Entries: []sandbox.Entry{{Op: op}}}, true
}
