package learn

import (
	"slices"

	"tempano/sandbox/rules"
	"tempano/server/domain"
	"tempano/views/ui"
)

// timelineEntry is the ops between two points: one op, or all those of a run of code.
type timelineEntry struct{ from, to int }

// timelineEntries lists a log's entries, newest first.
func timelineEntries(log []domain.LoggedOp) (entries []timelineEntry) {
	for to := len(log); to > 0; {
		from := to - 1
		for from > 0 && domain.TagOf(log[from]).IsRun() && log[from-1].Tag == log[from].Tag {
			from--
		}
		entries, to = append(entries, timelineEntry{from, to}), from
	}
	return entries
}

// timelinePage returns the number of the page that has the op before a point.
func timelinePage(log []domain.LoggedOp, point int) int {
	return 1 + max(0, slices.IndexFunc(timelineEntries(log), func(e timelineEntry) bool { return e.from < point }))/ui.PageSize
}

// shown keeps the entry of a long run short.
func (e timelineEntry) shown(log []domain.LoggedOp) []domain.LoggedOp {
	const most = 4
	return log[e.from:min(e.to, e.from+most)]
}

// withTables returns the names of the tables that a log leaves. If there are several, it
// also gives a table to the ops that named none because there was only one.
func withTables(log []domain.LoggedOp) (named []domain.LoggedOp, tables []string) {
	var catalog rules.Catalog
	named = slices.Clone(log)
	for i, logged := range log {
		if logged.Op.Table == "" {
			named[i].Op.Table = catalog.Outline("").Table
		}
		catalog = catalog.After(logged.Entry)
	}
	if len(catalog) < 2 {
		named = log
	}
	return named, catalog.Names()
}
