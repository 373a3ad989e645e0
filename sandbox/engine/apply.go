package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

// handlers says how each kind of op runs, once the rules allow it. A student's mistake
// comes back as a *sandbox.Refusal. The file that defines a handler registers it.
var handlers = map[sandbox.Kind]func(context.Context, *job) error{}

// Applied is what came of an op.
type Applied struct {
	Refusal *sandbox.Refusal
	// Table is the one that the op named or made, or "" if there is none.
	Table TableID
	After Listing
}

// Apply runs the op at a position of a log. listingAt returns the warehouse as it was
// after that many of the log's ops. Of a scan it finds out only whether it is refused;
// Read returns the rows.
//
// A student's mistake is a Refusal, and an error is a fault of the server. Either way
// the warehouse is left as it was.
func (w *Warehouse) Apply(ctx context.Context, op sandbox.Op, position int, listingAt func(ops int) Listing) (Applied, error) {
	j := &job{warehouse: w, op: op, listing: listingAt(position)}
	after := j.listing
	err := j.prepare(position, listingAt)
	if err == nil {
		after, err = j.run(ctx)
	}
	refusal, refused := errors.AsType[*sandbox.Refusal](err)
	if err != nil && !refused {
		return Applied{}, fmt.Errorf("%s: %w", op.Kind, err)
	}
	return Applied{Refusal: refusal, Table: j.id, After: after}, nil
}

// job is one op on its way through the engine.
type job struct {
	warehouse *Warehouse
	op        sandbox.Op
	listing   Listing // before the op
	id        TableID

	// before is the op's table as it is now, and from as the writer loaded it. They differ
	// only for an op with a base. Neither has rows.
	before, from sandbox.State
	table        *inspect.Table // opened at from; nil for create_table
	plan         rules.Plan
	disk         *disk
}

// prepare finds the op's table, and puts the op to the rules. It writes nothing.
func (j *job) prepare(position int, listingAt func(ops int) Listing) (err error) {
	defer inspect.Recover(&err)
	if j.op.Kind.NamesTable() {
		j.id, _ = j.listing.Find(j.op.Table) // with no such table, the rules refuse the op
	}
	if j.table, j.before, err = j.describe(j.listing); err != nil {
		return err
	}
	j.from = j.before
	if base := j.op.Base; base != nil {
		if *base < 0 || *base >= position {
			return sandbox.Refuse(sandbox.BadBase, "base", *base)
		}
		if err := j.loadFrom(listingAt(*base + 1)); err != nil {
			return err
		}
	}
	var refusal *sandbox.Refusal
	if j.plan, refusal = rules.CatalogOf(j.from).Plan(j.op, j.warehouse.limits); refusal == nil {
		refusal = rules.CatalogOf(j.before).CheckNewTable(j.op, j.warehouse.limits)
	}
	if refusal != nil {
		return j.withEngineWords(refusal)
	}
	return nil
}

// loadFrom makes the op that of a writer who loaded its table, by today's name, from an
// earlier catalog.
func (j *job) loadFrom(earlier Listing) (err error) {
	if j.id == "" && j.op.Kind != sandbox.CreateTable {
		return nil
	}
	if j.id != "" {
		j.op.Table = j.before.Table
		if loaded, _ := earlier.Find(j.op.Table); loaded != "" && loaded != j.id {
			return sandbox.Refuse(sandbox.CommitConflict) // the name has passed to another table
		}
	}
	j.table, j.from, err = j.describe(earlier)
	return err
}

// describe opens the op's table in a listing, if it is there.
func (j *job) describe(l Listing) (*inspect.Table, sandbox.State, error) {
	at := l.Locate(j.id)
	if at.Table == "" {
		return nil, at, nil
	}
	table, err := j.warehouse.open(at)
	if err != nil {
		return nil, at, err
	}
	return table, table.Describe(), nil
}

// run runs the op, and takes back all that it did if it fails.
func (j *job) run(ctx context.Context) (after Listing, err error) {
	w := j.warehouse
	j.disk = &disk{root: w.root, budget: w.limits.WarehouseBytes - w.occupied - Footprint(j.listing.Files)}
	err = w.timed(ctx, func(ctx context.Context) error { return handlers[j.op.Kind](ctx, j) })
	if err == nil {
		after.Files = j.disk.after(j.listing.Files)
		after.Tables, err = w.readCatalog(ctx)
	}
	if err == nil {
		_, _, err = j.describe(after) // a commit that cannot be loaded again must not stand
	}
	if err == nil {
		return after, nil
	}
	if undoErr := w.Restore(ctx, j.listing); undoErr != nil {
		return after, fmt.Errorf("restoring after %q: %w", err.Error(), undoErr)
	}
	if j.op.Kind == sandbox.CreateTable {
		j.id = ""
	}
	if errors.Is(err, errOverQuota) {
		err = w.full()
	}
	return j.listing, err
}

// timed keeps work within the time limit of one op.
func (w *Warehouse) timed(ctx context.Context, work func(context.Context) error) (err error) {
	defer inspect.Recover(&err)
	limited, cancel := context.WithTimeout(ctx, w.limits.OpTime)
	defer cancel()
	deadline, _ := limited.Deadline()
	err = work(limited)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case !time.Now().Before(deadline):
		return sandbox.Refuse(sandbox.OpTimeout, "limit", w.limits.OpTime)
	}
	return err
}

func (w *Warehouse) full() *sandbox.Refusal {
	return sandbox.Refuse(sandbox.WarehouseFull, "limit", sandbox.ByteSize(w.limits.WarehouseBytes))
}
