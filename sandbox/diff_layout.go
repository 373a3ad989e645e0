package sandbox

import (
	"maps"
	"slices"
)

// RefDiff follows one ref's name. A side where the name is absent is zero.
type RefDiff struct {
	Change        Change
	Before, After Ref
}

// Ref returns the ref as it last was.
func (d RefDiff) Ref() Ref {
	if d.Change == Removed {
		return d.Before
	}
	return d.After
}

// ChangedRefs returns the refs that were made, moved or dropped.
func (d Diff) ChangedRefs() []RefDiff {
	return slices.DeleteFunc(slices.Clone(d.Refs), func(r RefDiff) bool { return r.Change == Unchanged })
}

// SpecChanged reports whether new files are partitioned in another way.
func (d Diff) SpecChanged() bool { return !slices.Equal(d.Before.Spec().Fields, d.After.Spec().Fields) }

// IdentifierChanged reports whether other fields identify a row.
func (d Diff) IdentifierChanged() bool { return !slices.Equal(d.Before.Identifier, d.After.Identifier) }

// SortOrderChanged reports whether new files are sorted in another way.
func (d Diff) SortOrderChanged() bool { return !slices.Equal(d.Before.SortOrder, d.After.SortOrder) }

// ChangedProperties names, in order, the properties that were set or removed in a table
// that both states have.
func (d Diff) ChangedProperties() []string {
	if d.Before.Table == "" || d.After.Table == "" {
		return nil
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(d.Before.Properties)), maps.Keys(d.After.Properties))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return d.Before.Properties[name] == d.After.Properties[name] })
}

// ExpiredSnapshots counts the snapshots that only the earlier state has.
func (d Diff) ExpiredSnapshots() int {
	return len(slices.DeleteFunc(slices.Clone(d.Snapshots), func(s SnapshotDiff) bool { return s.Change != Removed }))
}

// BytesFreed totals the files that left the disk.
func (d Diff) BytesFreed() (bytes int64) {
	for _, file := range d.Files {
		if file.Change == Removed {
			bytes += file.Bytes
		}
	}
	return bytes
}

// PathOf returns where one of the diff's fields last was.
func (d Diff) PathOf(field FieldDiff) Path {
	schema := d.After.Schema
	if field.Change == Removed {
		schema = d.Before.Schema
	}
	path, _, _ := schema.ByID(field.Field().ID)
	return path
}

func compareRefs(before, after State) []RefDiff {
	var diffs []RefDiff
	for _, ref := range after.Refs {
		was, existed := before.Ref(ref.Name)
		diff := RefDiff{Change: Unchanged, Before: was, After: ref}
		if !existed {
			diff.Change = Added
		} else if was != ref {
			diff.Change = Changed
		}
		diffs = append(diffs, diff)
	}
	for _, ref := range before.Refs {
		if _, kept := after.Ref(ref.Name); !kept {
			diffs = append(diffs, RefDiff{Change: Removed, Before: ref})
		}
	}
	return diffs
}
