package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

func init() {
	handlers[sandbox.ExpireSnapshots] = expireSnapshots
	handlers[sandbox.RemoveOrphans] = removeOrphans
}

// expireSnapshots commits the table without those snapshots, and then deletes the files
// that only they reached. What may be deleted is judged on the table as it is now,
// whatever the op's base.
func expireSnapshots(ctx context.Context, j *job) error {
	now, err := j.latest()
	if err != nil {
		return err
	}
	var ids []int64
	for _, position := range slices.Compact(slices.Sorted(slices.Values(j.op.Snapshots))) {
		if _, err := j.table.SnapshotAt(&position); err != nil {
			return err
		}
		snapshot, err := now.SnapshotAt(&position)
		if err != nil {
			return err
		}
		if ref := j.refNaming(snapshot); ref != "" { // the engine would drop a tag without a word
			return sandbox.Refuse(sandbox.SnapshotInUse, "snapshot", position, "ref", ref)
		}
		ids = append(ids, snapshot.SnapshotID)
	}
	expiring := func(s table.Snapshot) bool { return slices.Contains(ids, s.SnapshotID) }
	kept, err := now.Reach(ctx, func(s table.Snapshot) bool { return !expiring(s) })
	if err != nil {
		return err
	}
	freed, err := now.Reach(ctx, expiring)
	if err != nil {
		return err
	}
	const engineDeletes = false // it would only in Transaction.Commit
	if err := j.commit(ctx, nil, table.NewRemoveSnapshotsUpdate(ids, engineDeletes)); err != nil {
		return err
	}
	return j.deleteFiles(func(file sandbox.File) bool { return freed[file.Path] && !kept[file.Path] })
}

// refNaming returns a ref that names the snapshot now, or "".
func (j *job) refNaming(snapshot *table.Snapshot) string {
	id := inspect.SnapshotID(snapshot.SnapshotID)
	if id == j.before.CurrentSnapshot {
		return sandbox.MainBranch
	}
	if refs := j.before.RefsAt(id); len(refs) > 0 {
		return refs[0].Name
	}
	return ""
}

// removeOrphans deletes the files that no snapshot reaches, however new, and commits
// nothing. Unlike the engine's, it spares the metadata files that have left the log.
func removeOrphans(ctx context.Context, j *job) error {
	now, err := j.latest()
	if err != nil {
		return err
	}
	reached, err := now.Reach(ctx, func(table.Snapshot) bool { return true })
	if err != nil {
		return err
	}
	return j.deleteFiles(func(file sandbox.File) bool { return !reached[file.Path] && !inspect.InHistory(file, j.before) })
}

// deleteFiles deletes nothing for an op that is not committed.
func (j *job) deleteFiles(wanted func(sandbox.File) bool) error {
	if j.op.Uncommitted {
		return nil
	}
	for _, file := range j.before.Files {
		if !wanted(file) {
			continue
		}
		if err := j.disk.remove(file.Path); err != nil {
			return fmt.Errorf("deleting a file: %w", err)
		}
	}
	return nil
}
