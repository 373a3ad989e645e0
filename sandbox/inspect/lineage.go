package inspect

import (
	"cmp"
	"context"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Lineage returns the sandbox.LineageColumns of each row of a data file, deleted or not. A
// new row inherits both from its file's manifest entry, and a row that has moved stores
// them. They are null until the branch's first snapshot on format v3.
func (t *Table) Lineage(ctx context.Context, file *LiveFile) ([][]sandbox.Value, error) {
	stored, err := t.RowReader(sandbox.LineageColumns()).ReadAnew(ctx, file)
	first := file.FirstRowID()
	for i := 0; i < len(stored) && first != nil; i++ {
		own := stored[i]
		own[0], own[1] = cmp.Or(own[0], codec.IntegerToNumber(*first+int64(i))), cmp.Or(own[1], codec.IntegerToNumber(file.Sequence))
	}
	return stored, err
}

// LiveRow is a row of a data file that is not deleted.
type LiveRow struct {
	Position int
	Values   []sandbox.Value // which the caller must not change
	Lineage  []sandbox.Value // nil before format v3
}

// ID returns the row's id, or nil.
func (r LiveRow) ID() sandbox.Value {
	if r.Lineage == nil {
		return nil
	}
	return r.Lineage[0]
}

// LiveRows is ReadLive with each row's position and lineage, for a reader with no Limit.
func (r RowReader) LiveRows(ctx context.Context, file *LiveFile) ([]LiveRow, error) {
	stored, err := r.Read(ctx, file)
	if err != nil {
		return nil, err
	}
	hidden, err := r.table.Hidden(ctx, file)
	lineage := make([][]sandbox.Value, len(stored))
	if err == nil && r.table.metadata.Version() >= 3 {
		lineage, err = r.table.Lineage(ctx, file)
	}
	if err != nil {
		return nil, err
	}
	var rows []LiveRow
	for position, values := range stored {
		if !hidden.Has(position) {
			rows = append(rows, LiveRow{position, values, lineage[position]})
		}
	}
	return rows, nil
}
