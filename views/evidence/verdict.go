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

	if n := diff.CountFiles(sandbox.Changed) + diff.CountFiles(sandbox.Removed); n > 0 {
		say("tampered", "n", n)
	}
	if diff.Committed() {
		sayCommit(say, diff)
	}
	if n := len(e.Refusals()); n > 0 {
		say("refused", "n", n)
	}
	if e.Scan != nil {
		say("scan", "rows", t.Message("count.rows", "n", e.Scan.RowCount), "columns", t.Message("count.columns", "n", len(e.Scan.Columns)))
	}
	if !diff.Committed() {
		stray := diff.CountFiles(sandbox.Added)
		switch {
		case stray > 0:
			say("stray", "n", stray)
		case diff.CountFiles(sandbox.Unchanged) < len(diff.Files):
		case slices.ContainsFunc(e.Entries, acceptedDelete):
			say("no_match")
		case len(clauses) > 0:
			say("nothing_changed")
		default:
			say("no_commit")
		}
	}
	return sentence(clauses)
}

// acceptedDelete is true of a delete that ran. One that wrote no file matched no row.
func acceptedDelete(entry sandbox.Entry) bool {
	return entry.Op.Kind == sandbox.Delete && entry.Refusal == nil
}

type sayFunc func(id string, args ...any)

func sayCommit(say sayFunc, diff sandbox.Diff) {
	before, after := diff.Before, diff.After
	if before.Table == "" {
		say("created", "table", after.Table, "n", len(after.Schema))
	} else {
		sayFields(say, diff.ChangedFields())
		if before.FormatVersion != after.FormatVersion {
			say("format", "version", after.FormatVersion)
		}
	}
	if before.RowCount != after.RowCount {
		say("rows", "from", before.RowCount, "n", after.RowCount)
	} else if diff.ValuesChanged() {
		say("values")
	}

	kept := diff.CountFiles(sandbox.Unchanged, sandbox.DataFile)
	switch written := diff.CountFiles(sandbox.Added, sandbox.DataFile); {
	case written > 0 && !slices.ContainsFunc(diff.Files, addedAndRead):
		say("data_unused", "n", written)
	case written > 0:
		say("data_written", "n", written)
	case diff.DataUntouched() && kept > 0:
		say("data_untouched", "n", kept)
	case diff.DataUntouched():
		say("no_data")
	}

	switch n := diff.NewSnapshots(); {
	case n > 0:
		say("snapshots", "n", n)
	case before.CurrentSnapshot != after.CurrentSnapshot:
		say("rolled_back", "position", after.SnapshotPosition(after.CurrentSnapshot))
	default:
		say("no_snapshot")
	}
}

func addedAndRead(file sandbox.FileDiff) bool {
	return file.Change == sandbox.Added && file.Kind == sandbox.DataFile && file.Live
}

func sayFields(say sayFunc, fields []sandbox.FieldDiff) {
	if len(fields) > 2 {
		say("columns", "n", len(fields))
		return
	}
	// A name that was dropped and added again reads in that order.
	slices.SortStableFunc(fields, func(a, b sandbox.FieldDiff) int { return a.After.ID - b.After.ID })
	for _, field := range fields {
		before, after := field.Before, field.After
		args := []any{"name", field.Field().Name, "id", field.Field().ID}
		switch {
		case field.Change == sandbox.Added:
			say("added", args...)
		case field.Change == sandbox.Removed:
			say("dropped", args...)
		case before.Name != after.Name:
			say("renamed", append(args, "from", before.Name)...)
		case before.Type != after.Type:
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
