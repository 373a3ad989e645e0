package inspect

import (
	"context"
	"fmt"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// markFiles says of each file what leads to it and, of a data file, what it holds. It
// follows the current snapshot, then the refs, and then the other snapshots, of which it
// reads only as many as it must.
func (t *Table) markFiles(ctx context.Context, state *sandbox.State) error {
	walk, describe := t.newWalk(), t.fileDescriber(*state)
	walk.visit = func(entry iceberg.ManifestEntry) error {
		if i, listed := FindFile(state.Files, entry.DataFile().FilePath()); listed {
			return describe(&state.Files[i], entry)
		}
		return nil
	}

	walk.reached[state.Pointer] = true
	if current := t.CurrentSnapshot(); current != nil {
		if err := walk.snapshot(ctx, *current); err != nil {
			return err
		}
	}
	for name := range walk.reached {
		i, listed := FindFile(state.Files, name)
		if !listed {
			return fmt.Errorf("%s is missing", name)
		}
		state.Files[i].Live = true
	}

	for _, ref := range state.Refs {
		if err := walk.snapshot(ctx, *t.Head(ref.Name)); err != nil {
			return err
		}
	}
	markKept(state.Files, walk.reached, sandbox.KeptByRef)

	if err := walkHistory(ctx, walk, *state, t.snapshots()); err != nil {
		return err
	}
	markKept(state.Files, walk.reached, sandbox.KeptByHistory)

	describeStrays(ctx, walk, state.Files, t.firstRanges(state.Schema))
	return ctx.Err()
}

// describeStrays says what each uncommitted data file holds, from the manifest list that its
// writer left. The walk has reached the table's own files already.
func describeStrays(ctx context.Context, walk *fileWalk, files []sandbox.File, rangeOf func(iceberg.ManifestEntry) sandbox.Range) {
	if !slices.ContainsFunc(files, func(f sandbox.File) bool { return f.Kind == sandbox.DataFile && f.Stray() }) {
		return
	}
	walk.visit = func(entry iceberg.ManifestEntry) error {
		if i, listed := FindFile(files, entry.DataFile().FilePath()); listed && files[i].Stray() && KindOfEntry(entry.DataFile()) == sandbox.DataFile {
			files[i].Holds = rangeOf(entry)
		}
		return nil
	}
	follow := func(list string) (err error) {
		defer Recover(&err)
		return walk.snapshot(ctx, table.Snapshot{ManifestList: list})
	}
	for _, file := range files {
		if file.Kind == sandbox.ManifestListFile && file.Stray() && ctx.Err() == nil {
			_ = follow(file.Path) // a stray file may be broken, and the table is none the worse
		}
	}
}

// fileDescriber returns a function that gives a file what its manifest's entry says of it.
func (t *Table) fileDescriber(state sandbox.State) func(*sandbox.File, iceberg.ManifestEntry) error {
	rangeOf := t.firstRanges(state.Schema)
	return func(file *sandbox.File, entry iceberg.ManifestEntry) (err error) {
		if file.Kind, file.Sequence = KindOfEntry(entry.DataFile()), entry.SequenceNum(); file.Kind == sandbox.DataFile {
			file.Holds = rangeOf(entry)
		}
		// The vectors of one Puffin file may be of several partitions.
		if state.Specs != nil && file.Kind != sandbox.DeletionVectors {
			file.Partition, err = t.PartitionOf(entry.DataFile())
		}
		return err
	}
}

// walkHistory goes back through the snapshots until every file has been reached.
func walkHistory(ctx context.Context, walk *fileWalk, state sandbox.State, snapshots []table.Snapshot) error {
	for _, snapshot := range snapshots {
		walk.reached[snapshot.ManifestList] = true
	}
	var waiting []string
	for _, file := range state.Files {
		if InHistory(file, state) {
			walk.reached[file.Path] = true
		}
		waiting = append(waiting, file.Path)
	}
	for _, snapshot := range slices.Backward(snapshots) {
		if waiting = slices.DeleteFunc(waiting, func(name string) bool { return walk.reached[name] }); len(waiting) == 0 {
			break
		}
		if err := walk.snapshot(ctx, snapshot); err != nil {
			return err
		}
	}
	return nil
}

// markKept gives a keeper to the reached files that have none.
func markKept(files []sandbox.File, reached map[string]bool, keeper sandbox.Keeper) {
	for i, file := range files {
		if file.Stray() && reached[file.Path] {
			files[i].KeptBy = keeper
		}
	}
}
