package sandbox

import (
	"cmp"
	"slices"
)

// Change says what became of a column, a file or a snapshot.
type Change string

// The changes. A file that is Changed has the same path and other bytes, which
// Iceberg never does.
const (
	Added     Change = "added"
	Removed   Change = "removed"
	Changed   Change = "changed"
	Unchanged Change = "unchanged"
)

// Diff is the difference between two states.
type Diff struct {
	Before, After State

	Fields    []FieldDiff    // in the new order, then the removed ones; each before its children
	Files     []FileDiff     // data first, then up the layers
	Snapshots []SnapshotDiff // in commit order; none if the table was dropped
	Refs      []RefDiff      // by name, then the removed ones; without main
}

// FieldDiff follows one field id. A side where the id is absent is zero.
type FieldDiff struct {
	Change        Change
	Before, After Field
	Moved         bool
	// Parent is the id of the nested field that this one is inside, or 0.
	Parent int
}

// Field returns the column as it last was.
func (d FieldDiff) Field() Field {
	if d.Change == Removed {
		return d.Before
	}
	return d.After
}

// FileDiff follows one path. File is the file as it last was.
type FileDiff struct {
	Change Change
	File
	WasLive bool
}

// SnapshotDiff follows one snapshot id.
type SnapshotDiff struct {
	Change Change
	Snapshot
}

// Compare matches columns by field id, files by path and hash, and snapshots by
// id.
func Compare(before, after State) Diff {
	return Diff{
		Before:    before,
		After:     after,
		Fields:    compareFields(before.Schema, after.Schema, 0),
		Files:     compareFiles(before.Files, after.Files),
		Snapshots: compareSnapshots(before, after),
		Refs:      compareRefs(before, after),
	}
}

// Committed reports whether the catalog's row for the table changed.
func (d Diff) Committed() bool { return d.Before.Pointer != d.After.Pointer || d.Renamed() }

// Renamed reports whether the table has another name.
func (d Diff) Renamed() bool {
	return d.Before.Table != "" && d.After.Table != "" && d.Before.Table != d.After.Table
}

// Dropped reports whether the table has left the catalog.
func (d Diff) Dropped() bool { return d.Before.Table != "" && d.After.Table == "" }

// ChangedFields returns the columns that are not as they were.
func (d Diff) ChangedFields() []FieldDiff {
	return slices.DeleteFunc(slices.Clone(d.Fields), func(f FieldDiff) bool { return f.Change == Unchanged })
}

// CountFiles counts the files with that change, of the given kinds or of all.
func (d Diff) CountFiles(change Change, kinds ...FileKind) int {
	count := 0
	for _, file := range d.Files {
		if file.Change == change && (len(kinds) == 0 || slices.Contains(kinds, file.Kind)) {
			count++
		}
	}
	return count
}

// File finds a file as it last was. One that neither state has is only its path.
func (d Diff) File(path string) File {
	if i := slices.IndexFunc(d.Files, func(f FileDiff) bool { return f.Path == path }); i >= 0 {
		return d.Files[i].File
	}
	return File{Path: path, Kind: DataFile}
}

// NewSnapshots counts the snapshots that only the later state has.
func (d Diff) NewSnapshots() int {
	count := 0
	for _, snapshot := range d.Snapshots {
		if snapshot.Change == Added {
			count++
		}
	}
	return count
}

// DataUntouched reports whether both states have the same data files on disk,
// byte for byte.
func (d Diff) DataUntouched() bool {
	return !slices.ContainsFunc(d.Files, func(f FileDiff) bool { return f.Kind == DataFile && f.Change != Unchanged })
}

// BytesWritten totals the added and changed files. Delete files count as data.
func (d Diff) BytesWritten() (data, metadata int64) {
	for _, file := range d.Files {
		switch {
		case file.Change != Added && file.Change != Changed:
		case file.Kind == DataFile, file.Kind.IsDeletes():
			data += file.Bytes
		default:
			metadata += file.Bytes
		}
	}
	return data, metadata
}

func compareFields(before, after Schema, parent int) []FieldDiff {
	moved := movedFields(before, after)
	var diffs []FieldDiff
	for _, field := range after {
		diff := FieldDiff{Change: Added, After: field, Moved: moved[field.ID], Parent: parent}
		if i := before.IndexOfID(field.ID); i >= 0 {
			diff.Before, diff.Change = before[i], Changed
			if diff.Before.Equal(field) && !diff.Moved {
				diff.Change = Unchanged
			}
		}
		diffs = append(diffs, diff)
		diffs = append(diffs, compareFields(diff.Before.Children(), field.Children(), field.ID)...)
	}
	for _, field := range before {
		if after.IndexOfID(field.ID) < 0 {
			diffs = append(diffs, FieldDiff{Change: Removed, Before: field, Parent: parent})
			diffs = append(diffs, compareFields(field.Children(), nil, field.ID)...)
		}
	}
	return diffs
}

// movedFields finds the fewest columns whose moves explain the new order: those
// outside the longest run that kept its relative order. When two neighbours
// swap, either could be the one that moved, so both count.
func movedFields(before, after Schema) map[int]bool {
	var was []int // the old positions of the surviving columns, in the new order
	for _, field := range after {
		if i := before.IndexOfID(field.ID); i >= 0 {
			was = append(was, i)
		}
	}
	longest, moved := longestRise(was), map[int]bool{}
	if longest == len(was) {
		return moved
	}
	for i, position := range was {
		moved[before[position].ID] = longestRise(slices.Delete(slices.Clone(was), i, i+1)) == longest
	}
	return moved
}

// longestRise returns the length of the longest increasing subsequence.
func longestRise(numbers []int) int {
	var ends []int // the least last number of a subsequence of each length
	for _, n := range numbers {
		if i, _ := slices.BinarySearch(ends, n); i < len(ends) {
			ends[i] = n
		} else {
			ends = append(ends, n)
		}
	}
	return len(ends)
}

func compareFiles(before, after []File) []FileDiff {
	old := make(map[string]File, len(before))
	for _, file := range before {
		old[file.Path] = file
	}
	diffs := make([]FileDiff, 0, len(after))
	for _, file := range after {
		was, existed := old[file.Path]
		delete(old, file.Path)
		diff := FileDiff{Change: Unchanged, File: file, WasLive: was.Live}
		diff.Partition = cmp.Or(file.Partition, was.Partition)
		if file.Stray() && was.Holds.Lower != nil { // no manifest may describe it any more
			diff.Sequence, diff.Holds = was.Sequence, was.Holds
		}
		if !existed {
			diff.Change = Added
		} else if was.SHA256 != file.SHA256 || was.Bytes != file.Bytes {
			diff.Change = Changed
		}
		diffs = append(diffs, diff)
	}
	for _, file := range old {
		diffs = append(diffs, FileDiff{Change: Removed, File: file, WasLive: file.Live})
	}
	layers := FileKinds()
	slices.SortFunc(diffs, func(a, b FileDiff) int {
		return cmp.Or(slices.Index(layers, b.Kind)-slices.Index(layers, a.Kind), cmp.Compare(a.Path, b.Path))
	})
	return diffs
}

func compareSnapshots(before, after State) []SnapshotDiff {
	if (Diff{Before: before, After: after}).Dropped() {
		return nil // a drop leaves the metadata as it is, so no snapshot expires
	}
	var diffs []SnapshotDiff
	was, is := before.SnapshotPositions(), after.SnapshotPositions()
	for _, snapshot := range after.Snapshots {
		change := Unchanged
		if was[snapshot.ID] == 0 {
			change = Added
		}
		diffs = append(diffs, SnapshotDiff{change, snapshot})
	}
	for _, snapshot := range before.Snapshots {
		if is[snapshot.ID] == 0 {
			diffs = append(diffs, SnapshotDiff{Removed, snapshot})
		}
	}
	return diffs
}
