package observed

import (
	"context"
	"errors"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

const (
	// shownRows is how many rows each state of a comparison has, and listedRows is how many
	// of each change a row diff lists.
	shownRows  = 20
	listedRows = 8
)

// Compare reads what changed between two commits, without the row diff. If the earlier one
// cannot be read, it shows the later one alone.
func (t *Table) Compare(ctx context.Context, from, to int) (c sandbox.Comparison, err error) {
	after, err := t.State(ctx, to, shownRows)
	if err != nil {
		return c, err
	}
	before := sandbox.State{Tables: slices.DeleteFunc(t.warehouse.Names(), func(name string) bool { return name == t.Name })}
	if from == to {
		before = after
	} else if from != BeforeCreation {
		before, err = t.State(ctx, from, shownRows)
	}
	if gap, ok := errors.AsType[sandbox.Gap](err); ok {
		after.Unread.Add(gap)
		before, from = after, to
	} else if err != nil {
		return c, err
	}
	before.Files, after.Files = t.sameDisk(before.Files, after.Files)
	keepPositions(before, &after)
	c = sandbox.Comparison{From: from, To: to, Diff: sandbox.Compare(before, after), ByName: true}
	c.FilesUnknown = slices.ContainsFunc(c.Diff.Snapshots, func(s sandbox.SnapshotDiff) bool {
		matters := s.Change != sandbox.Unchanged || s.ID == before.CurrentSnapshot || s.ID == after.CurrentSnapshot
		return matters && (slices.Contains(before.Untraced, s.ID) || slices.Contains(after.Untraced, s.ID))
	})
	return c, nil
}

// sameDisk makes two lists differ only by the files that the commits between them wrote.
// A file that the table let go of is still on disk, and nothing tells when a stray one came.
func (t *Table) sameDisk(before, after []sandbox.File) (was, is []sandbox.File) {
	was, is = slices.Clone(before), slices.Clone(after)
	for _, file := range before {
		_, onDisk := t.listed[file.Path]
		if _, kept := inspect.FindFile(after, file.Path); !kept && (onDisk || t.exists(file.Path)) {
			file.Live, file.KeptBy = false, ""
			is = append(is, file)
		}
	}
	for _, file := range after {
		if _, had := inspect.FindFile(before, file.Path); !had && file.Stray() {
			was = append(was, file)
		}
	}
	slices.SortFunc(was, byPath)
	slices.SortFunc(is, byPath)
	return t.withHashes(was), t.withHashes(is)
}

// keepPositions undoes the renumbering that an expiry causes in format v1, whose snapshots
// have no numbers of their own.
func keepPositions(before sandbox.State, after *sandbox.State) {
	shift, positions := 0, before.SnapshotPositions()
	for _, snapshot := range after.Snapshots {
		if was := positions[snapshot.ID]; was > 0 {
			shift = was - snapshot.Position
		}
	}
	after.Snapshots, after.LastPosition = slices.Clone(after.Snapshots), after.LastPosition+shift
	for i, snapshot := range after.Snapshots {
		if after.Snapshots[i].Position = positions[snapshot.ID]; after.Snapshots[i].Position == 0 {
			after.Snapshots[i].Position = snapshot.Position + shift
		}
	}
}

// Result is Compare with the row diff, and with the columns of one data file.
func (t *Table) Result(ctx context.Context, from, to int) (sandbox.Comparison, error) {
	c, err := t.Compare(ctx, from, to)
	if err != nil {
		return c, err
	}
	t.foreign.Allow(t.warehouse.rowBytes())
	if c.Rows, err = t.reader.CompareRows(ctx, c.Diff, listedRows); err != nil {
		c.Rows, c.RowsUnknown = sandbox.RowDiff{}, true
		c.Diff.After.Unread.Add(inspect.GapOf(c.Diff.After.Pointer, err))
	}
	// Rows that look alike may differ in a column that cannot be read.
	if hasUnreadColumn(c.Diff.After, "") && !onlyAppends(c.Diff) {
		c.Rows, c.RowsUnknown = sandbox.RowDiff{}, true
	}
	if name := fileToWire(c.Diff); name != "" {
		if footer, err := t.reader.Footer(c.Diff.After, name); err == nil { // the sample has named one that cannot be read
			c.Wiring = sandbox.Wiring{Path: name, Links: sandbox.Join(c.Diff.After.Schema, footer)}
		}
	}
	return c, ctx.Err()
}

func onlyAppends(diff sandbox.Diff) bool {
	moved := diff.Before.CurrentSnapshot != diff.After.CurrentSnapshot && diff.NewSnapshots() == 0
	return !moved && !slices.ContainsFunc(diff.Snapshots, func(s sandbox.SnapshotDiff) bool { return s.Change == sandbox.Added && s.Operation != "append" })
}

// fileToWire picks a data file that has just been written or else the oldest, which has
// been through the most changes of schema.
func fileToWire(diff sandbox.Diff) string {
	var oldest sandbox.File
	for _, file := range diff.Files {
		switch {
		case file.Kind != sandbox.DataFile || !file.Live:
		case file.Change == sandbox.Added:
			return file.Path
		case oldest.Path == "" || file.Sequence < oldest.Sequence:
			oldest = file.File
		}
	}
	return oldest.Path
}

// Tree follows every snapshot of a state down to its data files, and names what it cannot.
func (t *Table) Tree(ctx context.Context, at sandbox.State) (sandbox.Tree, sandbox.Gaps, error) {
	t.foreign.Gaps = nil
	tree, err := t.reader.Tree(ctx, at)
	for i, snapshot := range tree.Snapshots {
		tree.Snapshots[i].Position = at.SnapshotPosition(snapshot.ID)
	}
	return tree, t.foreign.Gaps, err
}

// File decodes one of a state's files.
func (t *Table) File(ctx context.Context, at sandbox.State, name string) (sandbox.DecodedFile, error) {
	file, listed := at.File(name)
	if !listed {
		return sandbox.DecodedFile{}, sandbox.Gap{Reason: sandbox.GapMissing, Name: name}
	}
	t.foreign.Allow(t.warehouse.rowBytes())
	contents, err := t.reader.Contents(ctx, at, name)
	return sandbox.DecodedFile{File: file, Contents: contents}, err
}
