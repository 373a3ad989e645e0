package inspect

import (
	"context"
	"math"
	"slices"

	"tempano/sandbox"
)

// CompareRows is sandbox.CompareRows for the branch that was written between two states,
// which may hold only their first rows. It then reads just the data files that one side
// lacks or reads with other deletes, so its cost follows the size of the change and not that of the table.
func (r Reader) CompareRows(ctx context.Context, diff sandbox.Diff, most int) (rows sandbox.RowDiff, err error) {
	defer Recover(&err)
	branch, from, to := diff.WrittenBranch()
	switch {
	case from == to || diff.After.Table == "":
		return rows, nil
	case branch == "" && len(diff.Before.Rows) == diff.Before.RowCount && len(diff.After.Rows) == diff.After.RowCount:
		return sandbox.CompareRows(diff.Before, diff.After, most), nil
	}
	before, err := r.snapshotFiles(ctx, diff.Before, from)
	if err != nil {
		return rows, err
	}
	after, err := r.snapshotFiles(ctx, diff.After, to)
	if err != nil {
		return rows, err
	}
	before.files, after.files = before.without(after), after.without(before)
	rows, err = compareFileRows(ctx, before, after, most)
	rows.Branch = branch
	return rows, err
}

func compareFileRows(ctx context.Context, before, after fileSet, most int) (sandbox.RowDiff, error) {
	// With nothing to match them with, rows need only be counted.
	oneSided, limit := len(before.files) == 0 || len(after.files) == 0, math.MaxInt
	if oneSided {
		limit = most
	}
	old, err := before.read(ctx, limit)
	if err != nil {
		return sandbox.RowDiff{}, err
	}
	current, err := after.read(ctx, limit)
	if err != nil {
		return sandbox.RowDiff{}, err
	}
	rows := sandbox.CompareRows(old, current, most)
	if oneSided {
		rows.Removed, rows.Added = old.RowCount, current.RowCount
	}
	return rows, nil
}

// fileSet is some data files of the table that a state locates.
type fileSet struct {
	state sandbox.State
	table *Table
	files []*LiveFile
}

// snapshotFiles returns no files if the id is empty.
func (r Reader) snapshotFiles(ctx context.Context, state sandbox.State, id string) (set fileSet, err error) {
	set.state = state
	if id == "" {
		return set, nil
	}
	if set.table, err = r.Open(state); err != nil {
		return set, err
	}
	for _, snapshot := range set.table.snapshots() {
		if SnapshotID(snapshot.SnapshotID) == id {
			files, err := set.table.WithoutStats().Files(ctx, &snapshot)
			set.files = files.Data
			return set, err
		}
	}
	return set, nil
}

func (s fileSet) without(other fileSet) []*LiveFile {
	others := make(map[string]*LiveFile, len(other.files))
	for _, file := range other.files {
		others[file.FilePath()] = file
	}
	return slices.DeleteFunc(slices.Clone(s.files), func(file *LiveFile) bool {
		same, shared := others[file.FilePath()]
		return shared && sameDeletes(file, same)
	})
}

// read returns the state with up to that many rows of these files in place of its own.
func (s fileSet) read(ctx context.Context, limit int) (sandbox.State, error) {
	state := s.state
	state.Rows, state.RowCount = nil, 0
	for _, file := range s.files {
		hidden, err := s.table.Hidden(ctx, file)
		if err != nil {
			return state, err
		}
		state.RowCount += int(file.Count()) - hidden.Count()
		reader := s.table.RowReader(state.Schema)
		if reader.Limit = limit - len(state.Rows); reader.Limit > 0 {
			rows, err := reader.ReadLive(ctx, file)
			if err != nil {
				return state, err
			}
			state.Rows = append(state.Rows, rows...)
		}
	}
	return state, nil
}
