package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

// The ops in this file make the snapshots that Spark makes. TestSparkMakesTheSameSnapshots
// runs each beside its SQL.

func init() {
	handlers[sandbox.Update] = updateRows
	handlers[sandbox.EditRows] = editRows
}

func deleting(where filter.Filter) decision {
	return func(row []sandbox.Value) (fate, []sandbox.Value) {
		if where.Matches(row) {
			return deleted, nil
		}
		return untouched, nil
	}
}

// deleteAsSpark changes only the metadata, in either mode, if each file that may have a
// matching row is known to have no other.
func deleteAsSpark(ctx context.Context, s *staging) error {
	where, files, err := s.candidates(ctx)
	if err != nil {
		return err
	}
	if where.Operator == filter.Not && where.Operands[0].Operator == filter.Always {
		return nil // Spark does not even plan it
	}
	wholeFiles := true
	change, err := s.decide(ctx, files, func(row []sandbox.Value) (fate, []sandbox.Value) {
		wholeFiles = wholeFiles && where.Matches(row)
		return deleting(where)(row)
	})
	if err != nil {
		return err
	}
	for i := 0; i < len(files) && wholeFiles; i++ {
		if wholeFiles, err = s.table.CoversFile(where, files[i]); err != nil {
			return err
		}
	}
	switch {
	case wholeFiles && (len(files) > 0 || s.op.Spark):
		return s.addSnapshot(ctx, table.OpDelete, fileChange{removed: files})
	case change.isEmpty() && !s.op.Spark:
		return nil
	}
	return s.applyChange(ctx, sandbox.AsDelete, change)
}

// overwriteAsSpark makes one snapshot. Where Spark refuses a filter that matches only part
// of a file, this rewrites the file.
func overwriteAsSpark(ctx context.Context, s *staging, rows [][]sandbox.Value) error {
	if s.op.Dynamic && len(rows) == 0 {
		return nil
	}
	files, survivors, err := s.overwritten(ctx, rows)
	if err != nil {
		return err
	}
	rewritten, err := s.writeFiles(ctx, s.schemaWithLineage(), survivors)
	if err != nil {
		return err
	}
	added, err := s.writeFiles(ctx, s.from.Schema, rows)
	if err != nil {
		return err
	}
	operation := table.OpOverwrite
	if added = append(rewritten, added...); len(added) == 0 {
		operation = table.OpDelete
	}
	if err := s.addSnapshot(ctx, operation, fileChange{removed: files, added: added}); err != nil {
		return err
	}
	if s.op.Dynamic {
		s.head.Summary.Properties["replace-partitions"] = "true"
	}
	return s.checkRowCount(ctx, 0)
}

// overwritten returns the data files that an overwrite removes, and their rows that stay.
func (s *staging) overwritten(ctx context.Context, rows [][]sandbox.Value) (_ []*inspect.LiveFile, survivors [][]sandbox.Value, err error) {
	where, files, err := s.candidates(ctx)
	switch {
	case err != nil:
		return nil, nil, err
	case s.op.Dynamic && len(s.layout.Fields) > 0:
		_, err := s.divide(rows) // which notes their partitions
		return slices.DeleteFunc(files, func(file *inspect.LiveFile) bool {
			return int(file.SpecID()) != s.layout.Spec.ID || !s.partitions[keyOf(s.layout.ValuesOf(file))]
		}), nil, err
	case where.Operator == filter.Always:
		return files, nil, nil
	}
	change, err := s.decide(ctx, files, deleting(where))
	var removed []*inspect.LiveFile
	for i := 0; i < len(files) && err == nil; i++ {
		// A file that the filter covers goes even if all its rows are deleted already.
		goes := slices.ContainsFunc(change.files, func(touched touchedFile) bool { return touched.LiveFile == files[i] })
		if !goes {
			goes, err = s.table.CoversFile(where, files[i])
		}
		if goes {
			removed = append(removed, files[i])
		}
	}
	return removed, change.rewritten, err
}

func updateRows(ctx context.Context, j *job) error {
	assignments, refusal := j.plan.Before.Assignments(j.op, j.warehouse.limits)
	if refusal != nil {
		return refusal
	}
	return j.write(ctx, true, func(s *staging) error {
		where, files, err := s.candidates(ctx)
		if err != nil {
			return err
		}
		if err := s.checkUpdateFits(ctx, where, assignments); err != nil {
			return err
		}
		change, err := s.decide(ctx, files, func(row []sandbox.Value) (fate, []sandbox.Value) {
			if !where.Matches(row) {
				return untouched, nil
			}
			row, _ = j.plan.Before.Assign(row, assignments) // checkUpdateFits has met any refusal
			return updated, row
		})
		if err != nil || (change.isEmpty() && !s.op.Spark) {
			return err
		}
		return s.applyChange(ctx, sandbox.AsUpdate, change)
	})
}

// checkUpdateFits tries the update on every row. One short op can give a long value to
// thousands of rows, which take little of the disk and all their length in memory.
func (s *staging) checkUpdateFits(ctx context.Context, where filter.Filter, assignments []rules.Assignment) error {
	files, err := s.files(ctx)
	if err != nil {
		return err
	}
	rows, err := s.readAll(ctx, files)
	limits, bytes, nested := s.warehouse.limits, int64(0), 0
	for _, row := range rows {
		if where.Matches(row) {
			var refusal *sandbox.Refusal
			if row, refusal = s.plan.Before.Assign(row, assignments); refusal != nil {
				return refusal
			}
		}
		bytes, nested = bytes+int64(sandbox.Weight(row)), nested+sandbox.NestedValues(row)-len(row)
		if nested > limits.NestedValues {
			return sandbox.Refuse(sandbox.TooManyNestedValues, "limit", limits.NestedValues)
		}
		if bytes > limits.WarehouseBytes {
			return s.warehouse.full()
		}
	}
	return err
}

func editRows(ctx context.Context, j *job) error {
	var inserts [][]sandbox.Value
	waiting := map[string][]rules.Edit{} // by the row that they name
	var named []string
	refusal := j.plan.Before.EachEdit(j.op, j.warehouse.limits, func(edit rules.Edit) {
		if edit.Old == nil {
			inserts = append(inserts, edit.New)
			return
		}
		key := sandbox.JSONText(edit.Old)
		edit.Old = nil
		waiting[key], named = append(waiting[key], edit), append(named, key)
	})
	if refusal != nil {
		return refusal
	}
	return j.write(ctx, true, func(s *staging) error {
		files, err := s.files(ctx)
		if err != nil {
			return err
		}
		change, err := s.decide(ctx, files, func(row []sandbox.Value) (fate, []sandbox.Value) { return takeEdit(waiting, row) })
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(named, func(key string) bool { return len(waiting[key]) > 0 }); i >= 0 {
			return sandbox.Refuse(sandbox.NoSuchRow, "value", named[i])
		}
		s.insert(&change, inserts)
		return s.applyChange(ctx, j.op.As, change)
	})
}

// takeEdit uses up the first edit that names a row.
func takeEdit(waiting map[string][]rules.Edit, row []sandbox.Value) (fate, []sandbox.Value) {
	key := sandbox.JSONText(row)
	edits := waiting[key]
	if len(edits) == 0 {
		return untouched, nil
	}
	waiting[key] = edits[1:]
	switch {
	case edits[0].Skipped:
		return untouched, nil
	case edits[0].Kept:
		return matched, nil
	case edits[0].New == nil:
		return deleted, nil
	}
	return updated, edits[0].New
}
