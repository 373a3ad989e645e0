package engine

import (
	"context"
	"errors"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

// A nested value can be far larger in memory than in any file: a field that is added
// inside a list is read once for each element. So every branch is kept within
// Limits.NestedValues under the current schema, by each op that could take it beyond.
// The checks use the table as it is now, which a stale writer has not seen.

// checkAdditions refuses new fields that the table's rows could not take.
func (j *job) checkAdditions(ctx context.Context, schema sandbox.Schema) error {
	if err := checkDefaultsSurvive(schema); err != nil {
		return err
	}
	if err := j.checkDefaultsFit(schema, 0); err != nil || !hasNested(schema) {
		return err
	}
	now, err := j.latest()
	if err != nil {
		return err
	}
	checked := map[int64]bool{}
	for name, ref := range now.Metadata().Refs() {
		if ref.SnapshotRefType != table.BranchRef || checked[ref.SnapshotID] {
			continue
		}
		checked[ref.SnapshotID] = true
		if err := j.checkSnapshotValues(ctx, now.Metadata().SnapshotByName(name), schema); err != nil {
			return err
		}
	}
	return nil
}

// latest returns the table as it is, whatever the op's base.
func (j *job) latest() (*inspect.Table, error) {
	if j.from.Pointer == j.before.Pointer {
		return j.table, nil
	}
	return j.warehouse.open(j.before)
}

func (j *job) checkSnapshotValues(ctx context.Context, snapshot *table.Snapshot, schema sandbox.Schema) error {
	if !hasNested(schema) {
		return nil
	}
	files, err := j.table.WithoutStats().Files(ctx, snapshot)
	if err != nil {
		return err
	}
	limit, total := j.warehouse.limits.NestedValues, 0
	r := j.table.RowReader(schema)
	r.NestedValues = limit
	for _, file := range files.Data {
		rows, err := r.ReadLive(ctx, file)
		for _, row := range rows {
			total += sandbox.NestedValues(row) - len(row)
		}
		if errors.Is(err, codec.ErrTooManyValues) || total > limit {
			return sandbox.Refuse(sandbox.TooManyNestedValues, "limit", limit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func hasNested(schema sandbox.Schema) bool {
	return slices.ContainsFunc(schema, func(f sandbox.Field) bool { return f.Fields != nil })
}
