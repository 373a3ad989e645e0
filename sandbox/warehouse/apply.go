package warehouse

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// kinds says how the engine runs each kind of op, once the outline allows it. A
// student's mistake comes back as a *sandbox.Refusal.
var kinds = map[sandbox.Kind]func(context.Context, *job) error{
	sandbox.CreateTable:   createTable,
	sandbox.Append:        appendRows,
	sandbox.Overwrite:     overwriteRows,
	sandbox.Delete:        deleteRows,
	sandbox.Scan:          scanRows,
	sandbox.AddColumn:     evolve(addColumn),
	sandbox.RenameColumn:  evolve(renameColumn),
	sandbox.DropColumn:    evolve(dropColumn),
	sandbox.MoveColumn:    evolve(moveColumn),
	sandbox.UpdateColumn:  evolve(updateColumn),
	sandbox.UpgradeFormat: upgradeFormat,
	sandbox.Rollback:      rollback,
}

// engineRefuses lists the outline's refusals on which the engine is asked for its
// own words. None of them comes from an op that writes a file when it is staged.
var engineRefuses = []sandbox.Code{
	sandbox.RequiredNeedsDefault, sandbox.DefaultNeedsV3, sandbox.IllegalTypeChange, sandbox.OptionalToRequired,
	sandbox.ColumnExists, sandbox.FormatDowngrade, sandbox.MoveAfterItself,
}

// job is one op on its way through the engine.
type job struct {
	warehouse *Warehouse
	op        sandbox.Op
	before    sandbox.State
	from      sandbox.State
	table     *handle // loaded from from; nil before the table exists
	scan      *sandbox.ScanResult
}

// Apply runs an op and observes the result. before is the warehouse's current
// state. from is the state that the writer loaded the table at: before, unless
// op.Base names an earlier one.
//
// A student's mistake is the outcome's Refusal, and an error is a fault of the
// server. Either way the warehouse is left as it was.
func (w *Warehouse) Apply(ctx context.Context, op sandbox.Op, before, from sandbox.State) (sandbox.Outcome, error) {
	j := &job{warehouse: w, op: op, before: before, from: from}
	if _, refusal := from.Outline().Apply(op, w.limits); refusal != nil {
		if !refusal.Recorded() {
			refusal.Engine = j.askEngine(ctx, refusal.Code)
		}
		return sandbox.Outcome{Refusal: refusal, State: before}, nil
	}
	err := j.run(ctx, w.limits.WarehouseBytes-totalBytes(before.Files))
	if err == nil {
		var after sandbox.State
		if after, err = w.Observe(ctx); err == nil {
			return sandbox.Outcome{State: after, Scan: j.scan}, nil
		}
	}
	if undoErr := w.Restore(ctx, before); undoErr != nil {
		return sandbox.Outcome{State: before}, fmt.Errorf("%s: %w; then restoring: %w", op.Kind, err, undoErr)
	}
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
		return sandbox.Outcome{Refusal: refusal, State: before}, nil
	}
	return sandbox.Outcome{State: before}, fmt.Errorf("%s: %w", op.Kind, err)
}

// ApplyAt is Apply for the op at a position of a log. stateAt returns the state
// after that many of the log's ops, which is how op.Base is found.
func (w *Warehouse) ApplyAt(ctx context.Context, op sandbox.Op, position int, stateAt func(ops int) (sandbox.State, error)) (sandbox.Outcome, error) {
	before, err := stateAt(position)
	switch {
	case err != nil:
		return sandbox.Outcome{}, err
	case op.Base == nil:
		return w.Apply(ctx, op, before, before)
	case *op.Base < 0 || *op.Base >= position:
		return sandbox.Outcome{Refusal: sandbox.Refuse(sandbox.BadBase, "base", *op.Base), State: before}, nil
	}
	from, err := stateAt(*op.Base + 1)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	return w.Apply(ctx, op, before, from)
}

// run keeps the op within the time limit and within budget bytes of new files.
func (j *job) run(ctx context.Context, budget int64) error {
	limits := j.warehouse.limits
	timed, cancel := context.WithTimeout(ctx, limits.OpTime)
	defer cancel()
	timed, d := j.warehouse.withDisk(timed, budget)
	err := j.execute(timed, d)
	switch fault := d.seal(); {
	case errors.Is(fault, errOverQuota):
		return j.warehouse.full()
	case fault != nil:
		return fault
	case ctx.Err() != nil:
		return ctx.Err()
	case timed.Err() != nil:
		return sandbox.Refuse(sandbox.OpTimeout, "limit", limits.OpTime)
	}
	return withDiskFull(err)
}

func (j *job) execute(ctx context.Context, d *disk) (err error) {
	defer recoverTo(&err)
	if j.from.Table != "" {
		if j.table, err = j.warehouse.load(d, j.from); err != nil {
			return err
		}
	}
	return kinds[j.op.Kind](ctx, j)
}

// askEngine stages a refused op, and returns what the engine says against it.
func (j job) askEngine(ctx context.Context, code sandbox.Code) string {
	if !slices.Contains(engineRefuses, code) {
		return ""
	}
	j.op.Uncommitted = true
	ctx, d := j.warehouse.withDisk(ctx, 0)
	if objection, ok := errors.AsType[objection](j.execute(ctx, d)); ok {
		return objection.Error()
	}
	return ""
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
	ctx = uninterrupted(ctx)
	catalog, err := j.warehouse.engineCatalog()
	if err != nil {
		return err
	}
	if j.from.Pointer != j.before.Pointer {
		if err := checkStaleCommit(ctx, catalog, j.table.Identifier(), requirements, updates); err != nil {
			return err
		}
	}
	if len(updates) > 0 {
		_, _, err = catalog.CommitTable(ctx, j.table.Identifier(), requirements, updates)
	}
	return err
}

func (w *Warehouse) full() *sandbox.Refusal {
	return sandbox.Refuse(sandbox.WarehouseFull, "limit", sandbox.ByteSize(w.limits.WarehouseBytes))
}

func totalBytes(files []sandbox.File) (total int64) {
	for _, file := range files {
		total += file.Bytes
	}
	return total
}
