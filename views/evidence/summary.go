package evidence

import (
	"slices"

	"tempano/sandbox"
)

// Part names one of the proofs that are read from a comparison.
type Part string

const (
	schemaPart    Part = "schema"
	filesPart     Part = "files"
	snapshotsPart Part = "snapshots"
	scanPart      Part = "scan"
	rangesPart    Part = "ranges"
)

// ParsePart reports false for a name that no part has.
func ParsePart(name string) (Part, bool) {
	return Part(name), slices.Contains([]Part{schemaPart, filesPart, snapshotsPart, scanPart, rangesPart}, Part(name))
}

// Title names the message that heads the part.
func (p Part) Title() string { return "diff." + string(p) }

// summary is a diff on one line: its sign, and the message that words it.
type summary struct {
	change  sandbox.Change
	message string
}

func (e Evidence) schemaSummary() summary {
	switch diff := e.Diff; {
	case len(diff.ChangedFields()) > 0:
		return summary{sandbox.Changed, "diff.schema_changed"}
	case diff.SpecChanged():
		return summary{sandbox.Changed, "diff.spec_changed"}
	case diff.IdentifierChanged():
		return summary{sandbox.Changed, "diff.identifier_changed"}
	case diff.Before.FormatVersion != diff.After.FormatVersion:
		return summary{sandbox.Changed, "diff.format_changed"}
	}
	return summary{sandbox.Unchanged, "diff.schema_unchanged"}
}

func (e Evidence) filesSummary() summary {
	switch diff := e.Diff; {
	case diff.CountFiles(sandbox.Changed, sandbox.DataFile) > 0:
		return summary{sandbox.Changed, "diff.data_changed"}
	case diff.CountFiles(sandbox.Removed, sandbox.DataFile) > 0:
		return summary{sandbox.Removed, "diff.data_removed"}
	case diff.CountFiles(sandbox.Added, sandbox.DataFile) > 0:
		return summary{sandbox.Added, "diff.data_added"}
	case diff.CountFiles(sandbox.Added, sandbox.DeleteKinds()...) > 0:
		return summary{sandbox.Added, "diff.deletes_added"}
	}
	return summary{sandbox.Unchanged, "diff.data_unchanged"}
}

func (e Evidence) snapshotsSummary() summary {
	switch diff := e.Diff; {
	case diff.ExpiredSnapshots() > 0:
		return summary{sandbox.Removed, "diff.snapshots_removed"}
	case diff.NewSnapshots() > 0:
		return summary{sandbox.Added, "diff.snapshots_added"}
	case diff.Before.CurrentSnapshot != diff.After.CurrentSnapshot:
		return summary{sandbox.Changed, "diff.snapshots_changed"}
	case len(diff.ChangedRefs()) > 0:
		return summary{sandbox.Changed, "diff.refs_changed"}
	}
	return summary{sandbox.Unchanged, "diff.snapshots_unchanged"}
}
