package evidence

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// mostChanges is how many clauses a verdict's first sentence has.
const mostChanges = 3

// Verdict says in one or two sentences what the evidence shows: what changed in the table,
// and then what was refused, what was read or what became of the files. It is worded from
// the states, never from what the ops were meant to do. A sentence about namespaces may come first.
func (e Evidence) Verdict(t *i18n.Translator) i18n.Message {
	if e.onlyQueried() {
		return e.Script.Verdict(t)
	}
	if namespaces := collect(t, e.sayNamespaces); namespaces != nil {
		return sentence(t.And(namespaces)) + " " + e.tableVerdict(t)
	}
	return e.tableVerdict(t)
}

func (e Evidence) tableVerdict(t *i18n.Translator) i18n.Message {
	first := collect(t, e.sayChanges)
	// What comes first is about this table, unless it tells of ops that were not.
	inTable := first != nil || e.Diff.Committed() || e.opensWithThisTable()
	if len(first) > mostChanges {
		first = append(first[:mostChanges-1], t.Message("verdict.more_changes"))
	}
	second := collect(t, func(say sayFunc) { e.sayAnswers(t, say) })
	// A refusal or a read stands in for the files, unless nothing else was said.
	if files := collect(t, e.sayFiles); second == nil {
		second = files
	} else if first == nil && e.Diff.Committed() {
		first = files
	} else if first == nil {
		first, second = second, files
	}
	if first == nil {
		first, second = second, nil
	}
	// A verdict that creates, renames or drops a table has named it already.
	if diff := e.Diff; inTable && diff.AmongSeveral() && diff.Before.Table != "" && diff.Before.Table == diff.After.Table && first != nil {
		first[0] = t.Message("verdict.in_table", "table", diff.Table(), "clause", first[0])
	}
	if second == nil {
		return sentence(t.And(first))
	}
	return sentence(t.And(first)) + " " + sentence(t.And(second))
}

// opensWithThisTable reports whether a verdict with no change to tell of needs the table's
// name. A refused attempt may be on another table or on none, or may name its own.
func (e Evidence) opensWithThisTable() bool {
	for _, entry := range slices.Backward(e.Entries) {
		if op := entry.Op; entry.Refusal != nil {
			return e.triedThisTable(entry) && (op.Table == "" || (op.Kind != sandbox.RenameTable && op.Kind != sandbox.DropTable))
		}
	}
	return !e.aboutNoTable()
}

func (e Evidence) triedThisTable(entry sandbox.Entry) bool {
	if entry.Refusal != nil && entry.Refusal.Code == sandbox.WhichTable {
		return false
	}
	return entry.Op.Kind.NamesTable() && (entry.Op.Table == "" || entry.Op.Table == e.Diff.Table())
}

// aboutNoTable reports whether the ops changed no table, and nothing in them says which
// one "the table" would be.
func (e Evidence) aboutNoTable() bool {
	if len(e.Entries) == 0 || len(e.Others) > 0 || slices.ContainsFunc(e.Entries, e.triedThisTable) {
		return false
	}
	return e.Diff.AmongSeveral() || slices.ContainsFunc(e.Entries, func(entry sandbox.Entry) bool { return entry.Op.Kind.OnNamespace() })
}

// sayNamespaces tells of those that were created or dropped, which only the log records.
// It leaves out the table's own, which its name shows.
func (e Evidence) sayNamespaces(say sayFunc) {
	entries := slices.DeleteFunc(slices.Clone(e.Entries), func(entry sandbox.Entry) bool {
		return !entry.Op.Kind.OnNamespace() || entry.Refusal != nil || strings.HasPrefix(e.Diff.After.Table, entry.Op.Name+".")
	})
	if len(entries) > mostNamed {
		say("namespaces", "n", len(entries))
		return
	}
	for _, entry := range entries {
		say(string(entry.Op.Kind), "name", entry.Op.Name)
	}
}

// cameAndWent reports whether the table was both created and dropped between the two points,
// so that neither state has it. Its name is known if the drop gave one.
func (e Evidence) cameAndWent() (name string, found bool) {
	for _, entry := range slices.Backward(e.Entries) {
		if op := entry.Op; entry.Refusal == nil && !op.Kind.OnNamespace() {
			return op.Table, e.Diff.Table() == "" && op.Kind == sandbox.DropTable && len(e.Diff.After.Files) > 0
		}
	}
	return "", false
}

func collect(t *i18n.Translator, speak func(sayFunc)) (clauses []i18n.Message) {
	speak(func(id string, args ...any) { clauses = append(clauses, t.Message("verdict."+id, args...)) })
	return clauses
}

// sayChanges tells of the table's name, schema, refs and rows.
func (e Evidence) sayChanges(say sayFunc) {
	diff := e.Diff
	if n := e.tampered(); n > 0 {
		say("tampered", "n", n)
	}
	if diff.Renamed() {
		say("table_renamed", "from", diff.Before.Table, "table", diff.After.Table)
	}
	if name, found := e.cameAndWent(); found {
		say("table_came_and_went", "table", name)
	} else if diff.Dropped() {
		say("table_dropped", "table", diff.Before.Table)
	} else if diff.Before.Pointer != diff.After.Pointer {
		sayCommit(say, diff)
		e.sayRows(say)
	}
}

// tampered counts the files that changed or vanished, where no op should have touched them.
// Without ops, any program may have cleaned up.
func (e Evidence) tampered() int {
	if e.cleanedUp() || e.Entries == nil {
		return e.Diff.CountFiles(sandbox.Changed)
	}
	return e.Diff.CountFiles(sandbox.Changed) + e.Diff.CountFiles(sandbox.Removed)
}

func (e Evidence) sayRows(say sayFunc) {
	before, after, rows := e.Diff.Before, e.Diff.After, e.Rows
	if before.RowCount == sandbox.Uncounted || after.RowCount == sandbox.Uncounted {
		return
	}
	if before.RowCount != after.RowCount {
		say("rows", "from", before.RowCount, "n", after.RowCount)
	}
	if before.CurrentSnapshot == after.CurrentSnapshot || e.RowsUnknown {
		return
	}
	if rows.Changed > 0 {
		say("rows_changed", "n", rows.Changed)
	}
	switch {
	case before.RowCount != after.RowCount:
	case rows.Added > 0:
		say("rows_replaced", "n", rows.Added)
	case rows.Empty() && after.RowCount > 0 && len(e.Diff.ChangedFields()) == 0:
		say("rows_same")
	}
}

// sayAnswers tells of what was refused and of what was read.
func (e Evidence) sayAnswers(t *i18n.Translator, say sayFunc) {
	refused := slices.DeleteFunc(slices.Clone(e.Entries), func(entry sandbox.Entry) bool { return entry.Refusal == nil })
	if n := len(refused); n > 0 {
		op := refused[n-1].Op
		say("refused", "n", n, "attempt", t.Attempt(op.Kind, op.Path().String(), op.Table))
	}
	if e.Scan == nil {
		return
	}
	sayDeletesWritten(say, e.Diff) // which the rows that were read do not show
	if rows := t.Message("count.rows", "n", e.Scan.RowCount); e.readAnotherSchema() {
		say("scan_then", "rows", rows, "position", e.snapshotPosition(e.Scan.Snapshot))
	} else {
		say("scan", "rows", rows)
	}
	if n := len(e.Scan.Skipped); n > 0 {
		say("skipped", "skipped", n, "n", n+len(e.Scan.Opened))
	} else if e.aboutSkipping() {
		say("opened_all", "n", len(e.Scan.Opened))
	}
}

// sayFiles tells of the disk and the snapshots.
func (e Evidence) sayFiles(say sayFunc) {
	diff := e.Diff
	switch _, cameAndWent := e.cameAndWent(); {
	case diff.Dropped(), cameAndWent:
		if n := len(diff.After.Files); n > 0 {
			say("files_stay", "n", n)
		}
	case e.FilesUnknown:
		say("files_unknown")
	case e.tampered() > 0:
	case diff.CountFiles(sandbox.Removed) > 0:
		sayDeleted(say, diff)
	case diff.Before.Pointer != diff.After.Pointer:
		e.sayWritten(say)
	case diff.CountFiles(sandbox.Added) > 0:
		say("stray", "n", diff.CountFiles(sandbox.Added))
	case diff.Renamed():
		say("no_file_written")
	case slices.ContainsFunc(e.Entries, e.acceptedDelete):
		say("no_match")
	case e.aboutNoTable():
		say("no_table_changed")
	case e.Refusals() != nil:
		say("nothing_changed")
	case e.Scan == nil:
		say("no_commit")
	}
}

func sayDeleted(say sayFunc, diff sandbox.Diff) {
	if n := diff.CountFiles(sandbox.Removed, sandbox.DataFile); n > 0 {
		say("deleted_data", "n", n)
	} else {
		say("deleted_metadata", "n", diff.CountFiles(sandbox.Removed))
	}
	if !diff.Committed() {
		say("table_same")
	}
}

func (e Evidence) sayWritten(say sayFunc) {
	diff := e.Diff
	// The clauses about data files call them Parquet.
	if !slices.ContainsFunc(diff.Files, sandbox.FileDiff.InOtherFormat) {
		e.sayData(say)
	}
	aboutDeletes := false
	sayDeletes(func(id string, args ...any) { aboutDeletes = true; say(id, args...) }, diff)
	switch n, retired := diff.NewSnapshots(), countRetired(diff); {
	case aboutDeletes:
	case retired > 0 && slices.ContainsFunc(diff.Files, addedAndRead):
		say("retired", "n", retired)
	case n > 0 && diff.Before.CurrentSnapshot == diff.After.CurrentSnapshot && len(diff.ChangedRefs()) > 0:
		say("main_same")
	case n > 0:
		say("snapshots", "n", n)
	case diff.ExpiredSnapshots() == 0:
		say("no_snapshot")
	}
}

// acceptedDelete is true of a delete or an update that ran on this table. One that wrote no file matched no row.
func (e Evidence) acceptedDelete(entry sandbox.Entry) bool {
	ours := entry.Op.Table == e.Diff.Table() || (entry.Op.Table == "" && len(e.Others) == 0)
	return ours && (entry.Op.Kind == sandbox.Delete || entry.Op.Kind == sandbox.Update) && entry.Refusal == nil
}

type sayFunc func(id string, args ...any)

// cleanedUp reports whether an op ran that is meant to delete files.
func (e Evidence) cleanedUp() bool {
	return slices.ContainsFunc(e.Entries, func(entry sandbox.Entry) bool {
		return entry.Refusal == nil && (entry.Op.Kind == sandbox.ExpireSnapshots || entry.Op.Kind == sandbox.RemoveOrphans)
	})
}

func sentence(text i18n.Message) i18n.Message {
	first, size := utf8.DecodeRuneInString(string(text))
	return i18n.Message(unicode.ToUpper(first)) + text[size:] + "."
}
