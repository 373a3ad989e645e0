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
	for kind, stage := range stagers {
		handlers[kind] = write(stage)
	}
	handlers[sandbox.Transaction] = write(stageParts)
}

// stagers has the writes that can be parts of a transaction.
var stagers = map[sandbox.Kind]func(context.Context, *staging, [][]sandbox.Value) error{
	sandbox.Append: appendRows, sandbox.Overwrite: overwriteRows, sandbox.Delete: deleteRows,
}

// stageParts stages each write of a transaction on the snapshots of those before it.
func stageParts(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	for _, part := range s.op.Parts {
		s.op.Where = part.Where
		if err := stagers[part.Kind](ctx, s, rows[:part.Rows]); err != nil {
			return err
		}
		rows = rows[part.Rows:]
	}
	return nil
}

// write makes an op out of what it stages with the op's rows, and commits.
func write(stage func(context.Context, *staging, [][]sandbox.Value) error) func(context.Context, *job) error {
	return func(ctx context.Context, j *job) error {
		rows, refusal := j.from.Schema.Cells(j.op.Rows)
		if refusal != nil {
			return refusal
		}
		return j.write(ctx, len(rows) > 0, func(s *staging) error { return stage(ctx, s, rows) })
	}
}

// write commits what is staged. If that may have new values, it checks their limit first.
func (j *job) write(ctx context.Context, newValues bool, stage func(*staging) error) error {
	s, err := j.stage()
	if err != nil {
		return err
	}
	if err := stage(s); err != nil {
		return err
	}
	if newValues {
		if err := j.checkSnapshotValues(ctx, s.head, j.before.Schema); err != nil {
			return err
		}
	}
	return s.commit(ctx)
}

// checkRowCount refuses a branch that would have too many rows with that many more.
func (s *staging) checkRowCount(ctx context.Context, more int) (err error) {
	limits, stored := s.warehouse.limits, s.total(totalRecords)+int64(more)
	live := stored
	if stored > int64(limits.Rows) && s.total(totalDeleteFiles) > 0 {
		if live, err = s.table.RowCount(ctx, s.head); err != nil {
			return err
		}
		live += int64(more)
	}
	switch {
	case live > int64(limits.Rows):
		return sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
	case stored > limits.StoredRows():
		return sandbox.Refuse(sandbox.TooManyStoredRows, "limit", limits.StoredRows())
	}
	return cmp.Or(s.checkDefaultsFit(s.from.Schema, int(stored)), s.checkDefaultsFit(s.before.Schema, int(stored)))
}

// appendRows stages a snapshot even for no rows, as PyIceberg and Spark do.
func appendRows(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	if err := s.checkRowCount(ctx, len(rows)); err != nil {
		return err
	}
	w := newSnapshotWriter(s.job)
	w.openEarly(s.layout)
	files, err := s.writeFiles(ctx, s.from.Schema, rows)
	if err != nil {
		return err
	}
	return s.addSnapshotWith(ctx, w, table.OpAppend, fileChange{added: files})
}

// overwriteRows records what PyIceberg does: the snapshots of a delete, and then an append.
// In either engine, an overwrite never writes delete files.
func overwriteRows(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	if s.op.Spark || s.op.Dynamic {
		return overwriteAsSpark(ctx, s, rows)
	}
	if err := deleteAsPyIceberg(ctx, s); err != nil {
		return err
	}
	return appendRows(ctx, s, rows)
}

func deleteRows(ctx context.Context, s *staging, _ [][]sandbox.Value) error {
	if s.op.Spark || s.from.Properties.MergesOnRead(sandbox.AsDelete) {
		return deleteAsSpark(ctx, s)
	}
	return deleteAsPyIceberg(ctx, s)
}

// candidates binds the op's filter, and returns the data files that may have a row for it.
func (s *staging) candidates(ctx context.Context) (where filter.Filter, candidates []*inspect.LiveFile, err error) {
	where, refusal := filter.Parse(s.op.Where, s.warehouse.limits)
	if refusal == nil {
		where, refusal = where.Bind(s.from.Schema)
	}
	if refusal != nil {
		return where, nil, refusal
	}
	files, err := s.files(ctx)
	for i := 0; i < len(files) && err == nil; i++ {
		var reason sandbox.SkipReason
		if reason, err = s.table.SkipReason(where, files[i]); reason == "" {
			candidates = append(candidates, files[i])
		}
	}
	return where, candidates, err
}

func deleteAsPyIceberg(ctx context.Context, s *staging) error {
	where, files, err := s.candidates(ctx)
	if err != nil {
		return err
	}
	if where.Operator == filter.Always {
		return s.swapFiles(ctx, table.OpDelete, files, nil)
	}
	return s.removeRows(ctx, files, where.Matches, func(file iceberg.DataFile, _ []sandbox.Value) bool { return inspect.ProvenToMatch(where, file) })
}

// removeRows is copy-on-write, with PyIceberg's snapshots: a delete for the files whose
// statistics prove that every row goes, then an overwrite for the others that lose
// rows. proven is given such a file and its first row. If no row goes, nothing is staged.
func (s *staging) removeRows(ctx context.Context, files []*inspect.LiveFile, goes func([]sandbox.Value) bool, proven func(iceberg.DataFile, []sandbox.Value) bool) error {
	var dropped, replaced []*inspect.LiveFile
	for _, file := range files {
		rows, err := s.reader.ReadLive(ctx, file)
		if err != nil {
			return err
		}
		switch stays := func(row []sandbox.Value) bool { return !goes(row) }; {
		case !slices.ContainsFunc(rows, goes):
		case !slices.ContainsFunc(rows, stays) && proven(file, rows[0]):
			dropped = append(dropped, file)
		default:
			replaced = append(replaced, file)
		}
	}
	// This comes first because, after an upgrade to v3, it gives the other rows their ids.
	if err := s.swapFiles(ctx, table.OpDelete, dropped, nil); err != nil || replaced == nil {
		return err
	}
	left, err := s.files(ctx)
	if err != nil {
		return err
	}
	var replacements []iceberg.DataFile
	wanted := idsOf(replaced)
	for _, file := range slices.DeleteFunc(left, func(file *inspect.LiveFile) bool { return !wanted[inspect.EntryID(file)] }) {
		rows, err := s.rowsToMove(ctx, file)
		if err != nil {
			return err
		}
		written, err := s.writeFiles(ctx, s.schemaWithLineage(), slices.DeleteFunc(rows, goes))
		if err != nil {
			return err
		}
		replacements = append(replacements, written...)
	}
	return s.swapFiles(ctx, table.OpOverwrite, replaced, replacements)
}
