package warehouse

import (
	"context"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// kinds says how the engine runs each kind of op, once the outline allows it. A
// student's mistake comes back as a *sandbox.Refusal.
var kinds = map[sandbox.Kind]func(context.Context, *job) error{
	sandbox.CreateTable:     createTable,
	sandbox.Append:          write(appendRows),
	sandbox.Overwrite:       write(overwriteRows),
	sandbox.Delete:          write(deleteRows),
	sandbox.Scan:            scanRows,
	sandbox.Upsert:          write(upsertRows),
	sandbox.AddColumn:       changeSchema,
	sandbox.RenameColumn:    changeSchema,
	sandbox.DropColumn:      changeSchema,
	sandbox.MoveColumn:      changeSchema,
	sandbox.UpdateColumn:    changeSchema,
	sandbox.UpdateSchema:    changeSchema,
	sandbox.UnionByName:     changeSchema,
	sandbox.SetIdentifier:   changeSchema,
	sandbox.AddPartition:    changeSpec,
	sandbox.DropPartition:   changeSpec,
	sandbox.CreateTag:       createRef(table.TagRef),
	sandbox.CreateBranch:    createRef(table.BranchRef),
	sandbox.DropRef:         dropRef,
	sandbox.FastForward:     fastForward,
	sandbox.Compact:         compact,
	sandbox.ExpireSnapshots: expireSnapshots,
	sandbox.RemoveOrphans:   removeOrphans,
	sandbox.UpgradeFormat:   upgradeFormat,
	sandbox.Rollback:        rollback,
}

// job is one op on its way through the engine.
type job struct {
	warehouse *Warehouse
	op        sandbox.Op
	before    sandbox.State
	from      sandbox.State
	disk      *disk
	table     *handle // loaded from from; nil before the table exists
	scan      *sandbox.ScanResult
	// checkOnly is true if all that is wanted of a scan is whether it is refused.
	checkOnly bool
}

func (j *job) execute(ctx context.Context, d *disk) (err error) {
	defer recoverTo(&err)
	j.disk = d
	if j.from.Table != "" {
		if j.table, err = j.warehouse.load(d, j.from); err != nil {
			return err
		}
	}
	return kinds[j.op.Kind](ctx, j)
}

// planned returns the outline that the op leaves if it commits.
func (j *job) planned() (sandbox.Outline, error) {
	op := j.op
	op.Uncommitted = false
	outline, refusal := j.from.Outline().Apply(op, j.warehouse.limits)
	if refusal != nil {
		return outline, refusal
	}
	return outline, nil
}

// objection is an error that the engine raised from the op and the metadata
// alone. It touched no file, so its words are safe to show.
type objection struct{ error }

// commit asks the catalog to apply the updates if the requirements still hold.
// An uncommitted op only checks that they could be applied.
func (j *job) commit(ctx context.Context, requirements []table.Requirement, updates ...table.Update) error {
	if j.op.Uncommitted {
		if _, err := table.UpdateTableMetadata(j.table.Metadata(), updates, ""); err != nil {
			return objection{err}
		}
		return nil
	}
	return j.commitToLatest(uninterrupted(ctx), requirements, updates)
}

func (w *Warehouse) full() *sandbox.Refusal {
	return sandbox.Refuse(sandbox.WarehouseFull, "limit", sandbox.ByteSize(w.limits.WarehouseBytes))
}
