package inspect

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Changes returns the rows that each snapshot deleted and inserted, after the one at
// position from and up to the one at position to, as the current schema reads them. From 0
// is from the table's start. A row that only moved to another file is left out.
//
// The error is a *sandbox.Refusal if from is not an ancestor of to, or a snapshot between
// them has expired.
func (r Reader) Changes(ctx context.Context, at sandbox.State, from, to int) (changes []sandbox.RowChange, err error) {
	defer Recover(&err)
	t, err := r.Open(at)
	if err != nil {
		return nil, err
	}
	t = t.WithoutStats()
	start, line, err := t.between(from, to)
	if err != nil {
		return nil, err
	}
	before, err := t.Files(ctx, start)
	if err != nil {
		return nil, err
	}
	for _, snapshot := range line {
		after, err := t.Files(ctx, snapshot)
		if err != nil {
			return nil, err
		}
		removed, err := t.rowsOnlyIn(ctx, before, after, sandbox.RowChange{Change: sandbox.Removed, Snapshot: describeSnapshot(*snapshot)})
		if err != nil {
			return nil, err
		}
		added, err := t.rowsOnlyIn(ctx, after, before, sandbox.RowChange{Change: sandbox.Added, Snapshot: describeSnapshot(*snapshot)})
		if err != nil {
			return nil, err
		}
		changes, before = append(changes, withoutMoved(removed, added)...), after
	}
	return changes, nil
}

// between returns the snapshot at from, or nil, and then its descendants up to the one at to.
func (t *Table) between(from, to int) (start *table.Snapshot, line []*table.Snapshot, err error) {
	if start, err = t.SnapshotAt(&to); err != nil {
		return nil, nil, err
	}
	for start != nil && positionOf(*start) != from {
		line = append(line, start)
		hasParent := start.ParentSnapshotID != nil
		if start = t.ParentOf(start); start == nil && (hasParent || from != 0) {
			return nil, nil, sandbox.Refuse(sandbox.NotAncestor, "snapshot", from)
		}
	}
	slices.Reverse(line)
	return start, line, nil
}

// rowsOnlyIn returns a change like the given one for each position of a data file that is
// live in one snapshot and not in another.
func (t *Table) rowsOnlyIn(ctx context.Context, files, others SnapshotFiles, like sandbox.RowChange) (changes []sandbox.RowChange, err error) {
	byPath := map[string]*LiveFile{}
	for _, other := range others.Data {
		byPath[other.FilePath()] = other
	}
	for _, file := range files.Data {
		other := byPath[file.FilePath()]
		if other != nil && sameDeletes(file, other) {
			continue
		}
		var hiddenInOther Hidden
		if other != nil {
			if hiddenInOther, err = t.Hidden(ctx, other); err != nil {
				return nil, err
			}
		}
		rows, err := t.RowReader(codec.DescribeSchema(t.Schema())).LiveRows(ctx, file)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			if other == nil || hiddenInOther.Has(row.Position) {
				like.Row, like.RowID = row.Values, row.ID()
				changes = append(changes, like)
			}
		}
	}
	return changes, nil
}

// withoutMoved cancels each removed row against an equal one that was added. It prefers
// one with the same id, so that what is left names the rows that really changed.
func withoutMoved(removed, added []sandbox.RowChange) []sandbox.RowChange {
	for _, keyOf := range []func(sandbox.RowChange) string{
		func(c sandbox.RowChange) string { return sandbox.JSONText([]any{c.RowID, c.Row}) },
		func(c sandbox.RowChange) string { return sandbox.JSONText(c.Row) },
	} {
		removed, added = without(removed, added, keyOf), without(added, removed, keyOf)
	}
	return append(removed, added...)
}

func without(changes, others []sandbox.RowChange, keyOf func(sandbox.RowChange) string) (left []sandbox.RowChange) {
	counts := map[string]int{}
	for _, other := range others {
		counts[keyOf(other)]++
	}
	for _, change := range changes {
		key := keyOf(change)
		if counts[key]--; counts[key] < 0 {
			left = append(left, change)
		}
	}
	return left
}
