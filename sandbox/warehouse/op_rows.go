package warehouse

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func appendRows(ctx context.Context, j *job) error {
	staged, err := j.table.stage()
	if err != nil {
		return err
	}
	return j.writeRows(ctx, staged, j.from.RowCount)
}

// overwriteRows records what PyIceberg does: a delete, if there is anything to
// delete, and then an append.
func overwriteRows(ctx context.Context, j *job) error {
	files, _, err := j.table.dataFiles(ctx, j.table.CurrentSnapshot())
	if err != nil {
		return err
	}
	staged, err := j.table.stage()
	if err != nil {
		return err
	}
	if err := staged.swapFiles(ctx, table.OpDelete, files, nil); err != nil {
		return err
	}
	return j.writeRows(ctx, staged, 0)
}

// writeRows appends the op's rows to a table that keeps that many, and commits.
func (j *job) writeRows(ctx context.Context, staged *staging, kept int) error {
	total := kept + len(j.op.Rows)
	if limit := j.warehouse.limits.Rows; total > limit {
		return sandbox.Refuse(sandbox.TooManyRows, "limit", limit)
	}
	if err := j.checkDefaultsFit(nil, total); err != nil {
		return err
	}
	rows, refusal := j.from.Schema.Cells(j.op.Rows)
	if refusal != nil {
		return refusal
	}
	if err := staged.appendRows(ctx, rows); err != nil {
		return err
	}
	return j.commitSnapshots(ctx, staged)
}

// deleteRows is copy-on-write, with PyIceberg's snapshots: a delete for the files
// whose statistics show that every row goes, then an overwrite for the others
// that lose rows. A filter that matches nothing commits nothing.
func deleteRows(ctx context.Context, j *job) error {
	r, err := j.table.reader()
	if err != nil {
		return err
	}
	filter, err := j.filter(r.schema)
	if err != nil {
		return err
	}
	files, _, err := j.table.dataFiles(ctx, j.table.CurrentSnapshot())
	if err != nil {
		return err
	}
	staged, err := j.table.stage()
	if err != nil {
		return err
	}
	var dropped, replaced, replacements []iceberg.DataFile
	for _, file := range files {
		possible := judge(filter, file)
		if !possible.match {
			continue
		}
		rows, err := j.table.rows(ctx, r, file)
		if err != nil {
			return err
		}
		switch survivors := slices.DeleteFunc(slices.Clone(rows), filter.Matches); {
		case len(survivors) == 0 && possible.onlyMatch():
			dropped = append(dropped, file)
		case len(survivors) < len(rows):
			written, err := staged.writeFiles(ctx, survivors)
			if err != nil {
				return err
			}
			replaced, replacements = append(replaced, file), append(replacements, written...)
		}
	}
	if err := staged.swapFiles(ctx, table.OpDelete, dropped, nil); err != nil {
		return err
	}
	if err := staged.swapFiles(ctx, table.OpOverwrite, replaced, replacements); err != nil {
		return err
	}
	return j.commitSnapshots(ctx, staged)
}
