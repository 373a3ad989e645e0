package engine

import (
	"cmp"
	"context"
	"fmt"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

func init() { handlers[sandbox.Scan] = checkScan }

func checkScan(_ context.Context, j *job) error {
	_, err := j.warehouse.scanOf(j.table, j.op)
	return err
}

// Read runs a scan op on a table as it is, or once was. The error for a scan that is
// refused is a *sandbox.Refusal.
func (w *Warehouse) Read(ctx context.Context, at sandbox.State, op sandbox.Op) (result sandbox.ScanResult, err error) {
	op.Table = cmp.Or(op.Table, at.Table)
	if _, refusal := rules.CatalogOf(at).Plan(op, w.limits); refusal != nil {
		return result, refusal
	}
	if op.Kind != sandbox.Scan || op.Table != at.Table {
		return result, fmt.Errorf("%s of %q is not a scan of %q", op.Kind, op.Table, at.Table)
	}
	err = w.timed(ctx, func(ctx context.Context) error {
		table, err := w.Open(at)
		if err != nil {
			return err
		}
		scan, err := w.scanOf(table, op)
		if err == nil {
			result, err = scan.Run(ctx)
		}
		return err
	})
	return result, err
}

func (w *Warehouse) scanOf(table *inspect.Table, op sandbox.Op) (inspect.Scan, error) {
	where, refusal := filter.Parse(op.Where, w.limits)
	if refusal != nil {
		return inspect.Scan{}, refusal
	}
	return table.Scan(inspect.Query{Where: where, Snapshot: op.Snapshot, Ref: op.Ref, With: op.With})
}
