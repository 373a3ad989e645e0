package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// fate is what a statement does to one stored row.
type fate int

const (
	untouched fate = iota
	matched        // it stays, and copy-on-write rewrites its file
	deleted
	updated
)

// decision gives a row's fate and, if it is updated, its new values.
type decision func(row []sandbox.Value) (fate, []sandbox.Value)

// rowChange is what a statement does to a branch's rows, before it is written in either
// mode. Its rows are in schemaWithLineage.
type rowChange struct {
	files []touchedFile
	// rewritten has all that is left of those files, and fresh only the rows that were
	// updated. Both end in the inserted rows.
	rewritten, fresh [][]sandbox.Value
}

type touchedFile struct {
	*inspect.LiveFile
	positions []int64 // of the rows that are deleted or updated
}

// decide puts each live row of some data files to a decision, once and in a scan's order.
func (s *staging) decide(ctx context.Context, files []*inspect.LiveFile, decide decision) (change rowChange, err error) {
	for _, file := range files {
		rows, err := s.reader.LiveRows(ctx, file)
		if err != nil {
			return change, err
		}
		var left [][]sandbox.Value
		var positions []int64
		touched := false
		for _, row := range rows {
			outcome, values := decide(row.Values)
			touched = touched || outcome != untouched
			if outcome == untouched || outcome == matched {
				left = append(left, moved(row))
				continue
			}
			if positions = append(positions, int64(row.Position)); outcome == updated {
				values = s.changed(values, row.ID())
				left, change.fresh = append(left, values), append(change.fresh, values)
			}
		}
		if touched {
			change.files, change.rewritten = append(change.files, touchedFile{file, positions}), append(change.rewritten, left...)
		}
	}
	return change, nil
}

func (s *staging) insert(change *rowChange, rows [][]sandbox.Value) {
	for _, row := range rows {
		row = s.changed(row, nil)
		change.rewritten, change.fresh = append(change.rewritten, row), append(change.fresh, row)
	}
}

func (c rowChange) isEmpty() bool { return len(c.files) == 0 && len(c.fresh) == 0 }

// applyChange stages the one snapshot that Spark makes of a statement, in the table's mode for it.
func (s *staging) applyChange(ctx context.Context, statement sandbox.Statement, change rowChange) error {
	write := s.copyOnWrite
	if s.from.Properties.MergesOnRead(statement) {
		write = s.mergeOnRead
	}
	files, err := write(ctx, change)
	if err != nil {
		return err
	}
	if err := s.addSnapshot(ctx, operationOf(files), files); err != nil || len(change.fresh) == 0 {
		return err
	}
	return s.checkRowCount(ctx, 0)
}

func (s *staging) copyOnWrite(ctx context.Context, change rowChange) (files fileChange, err error) {
	for _, file := range change.files {
		files.removed = append(files.removed, file.LiveFile)
	}
	s.spareFiles = len(files.removed) // so that a statement can change every partition
	files.added, err = s.writeFiles(ctx, s.schemaWithLineage(), change.rewritten)
	return files, err
}

func (s *staging) mergeOnRead(ctx context.Context, change rowChange) (fileChange, error) {
	s.spareFiles = len(change.files)
	files, err := s.writePositions(ctx, slices.DeleteFunc(change.files, func(file touchedFile) bool { return file.positions == nil }))
	if err != nil {
		return files, err
	}
	data, err := s.writeFiles(ctx, s.schemaWithLineage(), change.fresh)
	files.added = append(data, files.added...)
	return files, err
}

// operationOf names a statement's snapshot as Spark does. One that changes nothing is an overwrite.
func operationOf(files fileChange) table.Operation {
	adds := slices.ContainsFunc(files.added, isData)
	deletes := len(files.removed) > 0 || len(files.added) > int(sum(files.added, filesOf(sandbox.DataFile)))
	switch {
	case adds && !deletes:
		return table.OpAppend
	case deletes && !adds:
		return table.OpDelete
	}
	return table.OpOverwrite
}
