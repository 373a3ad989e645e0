package warehouse

import (
	"cmp"
	"context"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// head returns the snapshot that a ref names, where "" is main, or nil.
func (h *handle) head(ref string) *table.Snapshot {
	return h.SnapshotByName(cmp.Or(ref, table.MainBranch))
}

func createRef(kind table.RefType) func(context.Context, *job) error {
	return func(ctx context.Context, j *job) (err error) {
		target := j.table.CurrentSnapshot()
		if j.op.Snapshot != nil || target == nil {
			if target, err = j.table.snapshotAt(j.op.Snapshot); err != nil {
				return err
			}
		}
		if limit := j.warehouse.limits.Refs; len(j.before.Refs) >= limit { // for a stale writer
			return sandbox.Refuse(sandbox.TooManyRefs, "limit", limit)
		}
		if kind == table.BranchRef {
			if err := j.checkSnapshotValues(ctx, target, j.before.Schema); err != nil {
				return err
			}
		}
		return j.commit(ctx, j.table.sameRef(j.op.Name), table.NewSetSnapshotRefUpdate(j.op.Name, target.SnapshotID, kind, 0, 0, 0))
	}
}

func dropRef(ctx context.Context, j *job) error {
	return j.commit(ctx, j.table.sameRef(j.op.Name), table.NewRemoveSnapshotRefUpdate(j.op.Name))
}

// fastForward moves main to a branch that has all of main's history. The engine has no
// such call.
func fastForward(ctx context.Context, j *job) error {
	current, target := j.table.CurrentSnapshot(), j.table.head(j.op.Name)
	if target == nil { // main, before its first write
		return nil
	}
	for ancestor := target; ancestor != nil; ancestor = j.table.parentOf(ancestor) {
		if ancestor.SnapshotID == current.SnapshotID {
			return j.moveMain(ctx, target)
		}
	}
	return sandbox.Refuse(sandbox.NotFastForward, "name", j.op.Name)
}

// parentOf returns nil for the first snapshot, and for one whose parent has expired.
func (h *handle) parentOf(snapshot *table.Snapshot) *table.Snapshot {
	if snapshot.ParentSnapshotID == nil {
		return nil
	}
	return h.SnapshotByID(*snapshot.ParentSnapshotID)
}

// moveMain makes an existing snapshot the current one. If it already is, nothing is committed.
func (j *job) moveMain(ctx context.Context, target *table.Snapshot) error {
	unmoved := j.table.sameRef(table.MainBranch)
	if target.SnapshotID == j.table.CurrentSnapshot().SnapshotID {
		return j.commit(ctx, unmoved)
	}
	if err := j.checkSnapshotValues(ctx, target, j.before.Schema); err != nil {
		return err
	}
	return j.commit(ctx, unmoved, moveBranch(table.MainBranch, target.SnapshotID))
}
