package engine

import (
	"context"
	"errors"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func init() {
	handlers[sandbox.CreateTag] = createRef(table.TagRef)
	handlers[sandbox.CreateBranch] = createRef(table.BranchRef)
	handlers[sandbox.DropRef] = dropRef
	handlers[sandbox.FastForward] = fastForward
	handlers[sandbox.Rollback] = rollback
}

func createRef(kind table.RefType) func(context.Context, *job) error {
	return func(ctx context.Context, j *job) (err error) {
		target := j.table.CurrentSnapshot()
		if j.op.Snapshot != nil || target == nil {
			if target, err = j.table.SnapshotAt(j.op.Snapshot); err != nil {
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
		return j.commit(ctx, j.sameRef(j.op.Name), table.NewSetSnapshotRefUpdate(j.op.Name, target.SnapshotID, kind, 0, 0, 0))
	}
}

func dropRef(ctx context.Context, j *job) error {
	return j.commit(ctx, j.sameRef(j.op.Name), table.NewRemoveSnapshotRefUpdate(j.op.Name))
}

// fastForward moves main to a branch that has all of main's history. The engine has no
// such call.
func fastForward(ctx context.Context, j *job) error {
	current, target := j.table.CurrentSnapshot(), j.table.Head(j.op.Name)
	if target == nil { // main, before its first write
		return nil
	}
	for ancestor := target; ancestor != nil; ancestor = j.table.ParentOf(ancestor) {
		if ancestor.SnapshotID == current.SnapshotID {
			return j.moveMain(ctx, target)
		}
	}
	return sandbox.Refuse(sandbox.NotFastForward, "name", j.op.Name)
}

// moveMain makes an existing snapshot the current one. If it already is, nothing is committed.
func (j *job) moveMain(ctx context.Context, target *table.Snapshot) error {
	unmoved := j.sameRef(table.MainBranch)
	if target.SnapshotID == j.table.CurrentSnapshot().SnapshotID {
		return j.commit(ctx, unmoved)
	}
	if err := j.checkSnapshotValues(ctx, target, j.before.Schema); err != nil {
		return err
	}
	return j.commit(ctx, unmoved, moveBranch(table.MainBranch, target.SnapshotID))
}

func rollback(ctx context.Context, j *job) error {
	target, err := j.table.SnapshotAt(j.op.Snapshot)
	if err != nil {
		return err
	}
	err = j.transaction().RollbackToSnapshot(target.SnapshotID)
	if errors.Is(err, iceberg.ErrInvalidArgument) {
		refusal := sandbox.Refuse(sandbox.NotAncestor, "snapshot", *j.op.Snapshot)
		refusal.Engine = err.Error()
		return refusal
	}
	if err != nil {
		return err
	}
	return j.moveMain(ctx, target)
}
