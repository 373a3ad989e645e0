package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/inspect"
)

func init() {
	handlers[sandbox.Append] = write(appendRows)
	handlers[sandbox.Overwrite] = write(overwriteRows)
	handlers[sandbox.Delete] = write(deleteRows)
}

// write makes an op out of what it stages with the op's rows, and commits.
func write(stage func(context.Context, *staging, [][]sandbox.Value) error) func(context.Context, *job) error {
	return func(ctx context.Context, j *job) error {
		rows, refusal := j.from.Schema.Cells(j.op.Rows)
		if refusal != nil {
			return refusal
		}
		s, err := j.stage()
		if err != nil {
			return err
		}
		if err := stage(ctx, s, rows); err != nil {
			return err
		}
		if len(rows) > 0 {
			if err := j.checkSnapshotValues(ctx, s.head, j.before.Schema); err != nil {
				return err
			}
		}
		return s.commit(ctx)
	}
}

// appendRows stages a snapshot even for no rows, as PyIceberg does.
func appendRows(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	total := int(s.totals().records) + len(rows)
	if limit := s.warehouse.limits.Rows; total > limit {
		return sandbox.Refuse(sandbox.TooManyRows, "limit", limit)
	}
	if err := cmp.Or(s.checkDefaultsFit(s.from.Schema, total), s.checkDefaultsFit(s.before.Schema, total)); err != nil {
		return err
	}
	files, err := s.writeFiles(ctx, s.from.Schema, rows)
	if err != nil {
		return err
	}
	return s.addSnapshot(table.OpAppend, nil, files)
}

// overwriteRows records what PyIceberg does: the snapshots of a delete, and then an append.
func overwriteRows(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	if err := deleteRows(ctx, s, nil); err != nil {
		return err
	}
	return appendRows(ctx, s, rows)
}

func deleteRows(ctx context.Context, s *staging, _ [][]sandbox.Value) error {
	where, refusal := filter.Parse(s.op.Where, s.warehouse.limits)
	if refusal == nil {
		where, refusal = where.Bind(s.from.Schema)
	}
	if refusal != nil {
		return refusal
	}
	files, err := s.files(ctx)
	if err != nil {
		return err
	}
	if where.Operator == filter.Always {
		return s.swapFiles(table.OpDelete, files, nil)
	}
	var candidates []iceberg.DataFile
	for _, file := range files {
		reason, err := s.table.SkipReason(where, file)
		if err != nil {
			return err
		}
		if reason == "" {
			candidates = append(candidates, file)
		}
	}
	return s.removeRows(ctx, candidates, where.Matches, func(file iceberg.DataFile, _ []sandbox.Value) bool { return inspect.ProvenToMatch(where, file) })
}

// removeRows is copy-on-write, with PyIceberg's snapshots: a delete for the files whose
// statistics prove that every row goes, then an overwrite for the others that lose
// rows. proven is given such a file and its first row. If no row goes, nothing is staged.
func (s *staging) removeRows(ctx context.Context, files []iceberg.DataFile, goes func([]sandbox.Value) bool, proven func(iceberg.DataFile, []sandbox.Value) bool) error {
	var dropped, replaced, replacements []iceberg.DataFile
	var contents [][][]sandbox.Value // of the replaced files
	for _, file := range files {
		rows, err := s.reader.Read(ctx, file)
		if err != nil {
			return err
		}
		switch stays := func(row []sandbox.Value) bool { return !goes(row) }; {
		case !slices.ContainsFunc(rows, goes):
		case !slices.ContainsFunc(rows, stays) && proven(file, rows[0]):
			dropped = append(dropped, file)
		default:
			replaced, contents = append(replaced, file), append(contents, rows)
		}
	}
	// This comes first because, after an upgrade to v3, it gives the other rows their ids.
	if err := s.swapFiles(table.OpDelete, dropped, nil); err != nil {
		return err
	}
	lineage, err := s.lineage()
	if err != nil {
		return err
	}
	for i, file := range replaced {
		rows, err := lineage.attach(ctx, file, contents[i])
		if err != nil {
			return err
		}
		written, err := s.writeFiles(ctx, lineage.schema, slices.DeleteFunc(rows, goes))
		if err != nil {
			return err
		}
		replacements = append(replacements, written...)
	}
	return s.swapFiles(table.OpOverwrite, replaced, replacements)
}
