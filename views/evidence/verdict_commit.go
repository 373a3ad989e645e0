package evidence

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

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
	switch was, is := before.SnapshotPosition(before.CurrentSnapshot), after.SnapshotPosition(after.CurrentSnapshot); {
	case diff.NewSnapshots() > 0:
	case is < was:
		say("rolled_back", "position", is)
	case is > was:
		say("advanced", "position", is)
	}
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

func (e Evidence) sayData(say sayFunc) {
	diff := e.Diff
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
	case diff.DataUntouched() && kept > 0 && e.ByName:
		say("no_new_data")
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
