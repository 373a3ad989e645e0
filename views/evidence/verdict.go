package evidence

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// Verdict says in one sentence what the evidence shows. It is worded from the
// diff, never from what the ops were meant to do.
func (e Evidence) Verdict(t *i18n.Translator) i18n.Message {
	var clauses []i18n.Message
	say := func(id string, args ...any) { clauses = append(clauses, t.Message("verdict."+id, args...)) }
	diff := e.Diff

	tampered := diff.CountFiles(sandbox.Changed)
	if !e.cleanedUp() {
		tampered += diff.CountFiles(sandbox.Removed)
	}
	if tampered > 0 {
		say("tampered", "n", tampered)
	}
	if diff.Renamed() {
		say("table_renamed", "from", diff.Before.Table, "table", diff.After.Table)
	}
	switch {
	case diff.Dropped():
		say("table_dropped", "table", diff.Before.Table)
		if n := len(diff.After.Files); n > 0 {
			say("files_stay", "n", n)
		}
	case diff.Before.Pointer != diff.After.Pointer:
		sayCommit(say, diff)
	case diff.Renamed() && diff.CountFiles(sandbox.Unchanged) == len(diff.Files):
		say("no_file_written")
	}
	if n := diff.CountFiles(sandbox.Removed); n > 0 && e.cleanedUp() {
		say("deleted", "n", n, "parquet", diff.CountFiles(sandbox.Removed, sandbox.DataFile), "bytes", t.Bytes(diff.BytesFreed()))
	}
	if n := len(e.Refusals()); n > 0 {
		say("refused", "n", n)
	}
	if e.Scan != nil {
		say("scan", "rows", t.Message("count.rows", "n", e.Scan.RowCount), "columns", t.Message("count.columns", "n", len(e.Scan.Columns)))
		if n := len(e.Scan.Skipped); n > 0 {
			say("skipped", "skipped", n, "n", n+len(e.Scan.Opened))
		}
	}
	if !diff.Committed() {
		stray := diff.CountFiles(sandbox.Added)
		switch {
		case stray > 0:
			say("stray", "n", stray)
		case tampered > 0:
		case diff.CountFiles(sandbox.Removed) > 0:
			say("table_same")
		case slices.ContainsFunc(e.Entries, e.acceptedDelete):
			say("no_match")
		case len(clauses) > 0:
			say("nothing_changed")
		default:
			say("no_commit")
		}
	}
	// A verdict that creates, renames or drops a table has named it already.
	if diff.AmongSeveral() && diff.Before.Table != "" && diff.Before.Table == diff.After.Table {
		clauses[0] = t.Message("verdict.in_table", "table", diff.Table(), "clause", clauses[0])
	}
	return sentence(clauses)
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

func sayCommit(say sayFunc, diff sandbox.Diff) {
	before, after := diff.Before, diff.After
	if before.Table == "" {
		say("created", "table", after.Table, "n", len(after.Schema))
	} else {
		sayFields(say, diff)
		if before.FormatVersion != after.FormatVersion {
			say("format", "version", after.FormatVersion)
		}
	}
	sayLayout(say, diff)
	saySettings(say, diff)
	sayRefs(say, diff)
	if n := diff.ExpiredSnapshots(); n > 0 {
		say("expired", "n", n)
	}
	if before.RowCount != after.RowCount {
		say("rows", "from", before.RowCount, "n", after.RowCount)
	} else if diff.ValuesChanged() {
		say("values")
	}
	sayData(say, diff)
	sayDeletes(say, diff)
	saySnapshots(say, diff)
}

func sayLayout(say sayFunc, diff sandbox.Diff) {
	switch spec := specText(diff.After); {
	case !diff.SpecChanged():
	case spec == "":
		say("unpartitioned")
	default:
		say("partitioned", "spec", spec)
	}
	switch names := diff.After.IdentifierNames(); {
	case !diff.IdentifierChanged():
	case len(names) == 0:
		say("no_identifier")
	default:
		say("identifier", "names", strings.Join(names, ", "))
	}
}

func sayRefs(say sayFunc, diff sandbox.Diff) {
	refs := diff.ChangedRefs()
	if len(refs) > mostNamed {
		say("refs", "n", len(refs))
		return
	}
	for _, ref := range refs {
		say(string(ref.Ref().Kind)+"_"+string(ref.Change), "name", ref.Ref().Name, "position", diff.After.SnapshotPosition(ref.After.Snapshot))
	}
}

func sayData(say sayFunc, diff sandbox.Diff) {
	kept := diff.CountFiles(sandbox.Unchanged, sandbox.DataFile)
	written := diff.CountFiles(sandbox.Added, sandbox.DataFile)
	unread := !slices.ContainsFunc(diff.Files, addedAndRead)
	switch {
	case written > 0 && unread && slices.ContainsFunc(diff.Files, addedForRef):
		say("data_off_main", "n", written)
	case written > 0 && unread:
		say("data_unused", "n", written)
	case written > 0:
		say("data_written", "n", written)
		if n := countRetired(diff); n > 0 {
			say("retired", "n", n)
		}
	case diff.DataUntouched() && kept > 0:
		say("data_untouched", "n", kept)
	case diff.DataUntouched():
		say("no_data")
	}
}

// countRetired counts the data files that main stopped reading and only the history keeps.
func countRetired(diff sandbox.Diff) (n int) {
	for _, file := range diff.Files {
		if file.Kind == sandbox.DataFile && file.WasLive && file.KeptBy == sandbox.KeptByHistory {
			n++
		}
	}
	return n
}

func saySnapshots(say sayFunc, diff sandbox.Diff) {
	was, is := diff.Before.SnapshotPosition(diff.Before.CurrentSnapshot), diff.After.SnapshotPosition(diff.After.CurrentSnapshot)
	switch n := diff.NewSnapshots(); {
	case n > 0 && is == was && len(diff.ChangedRefs()) > 0:
		say("main_same")
	case n > 0:
		say("snapshots", "n", n)
	case is < was:
		say("rolled_back", "position", is)
	case is > was:
		say("advanced", "position", is)
	case diff.ExpiredSnapshots() == 0:
		say("no_snapshot")
	}
}

func addedAndRead(file sandbox.FileDiff) bool {
	return file.Change == sandbox.Added && file.Kind == sandbox.DataFile && file.Live
}

func addedForRef(file sandbox.FileDiff) bool {
	return file.Change == sandbox.Added && file.Kind == sandbox.DataFile && file.KeptBy == sandbox.KeptByRef
}

// mostNamed is how many columns or refs a verdict names before it only counts them.
const mostNamed = 2

func sayFields(say sayFunc, diff sandbox.Diff) {
	fields := ownChanges(diff)
	if len(fields) > mostNamed {
		say("columns", "n", len(fields))
		return
	}
	// A name that was dropped and added again reads in that order.
	slices.SortStableFunc(fields, func(a, b sandbox.FieldDiff) int { return a.After.ID - b.After.ID })
	for _, field := range fields {
		before, after := field.Before, field.After
		args := []any{"name", diff.PathOf(field).String(), "id", field.Field().ID}
		switch {
		case field.Change == sandbox.Added:
			say("added", args...)
		case field.Change == sandbox.Removed:
			say("dropped", args...)
		case before.Name != after.Name:
			say("renamed", append(args, "from", earlierPath(diff, field).String())...)
		case retyped(field):
			say("retyped", append(args, "from", before.Type, "to", after.Type)...)
		case before.Required && !after.Required:
			say("optional", args...)
		case field.Moved:
			say("moved", args...)
		default:
			say("updated", args...)
		}
	}
}

func sentence(clauses []i18n.Message) i18n.Message {
	texts := make([]string, len(clauses))
	for i, clause := range clauses {
		texts[i] = string(clause)
	}
	text := strings.Join(texts, "; ") + "."
	first, size := utf8.DecodeRuneInString(text)
	return i18n.Message(string(unicode.ToUpper(first)) + text[size:])
}
