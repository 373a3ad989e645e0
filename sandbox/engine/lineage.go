package engine

import (
	"context"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// On format v3, a row has an id and the sequence number of its last change. A null in
// either is inherited from the row's file, so a row that moves to another must store them.

// schemaWithLineage is the schema of a file that takes rows from others.
func (s *staging) schemaWithLineage() sandbox.Schema {
	if s.from.FormatVersion < 3 {
		return s.from.Schema
	}
	return slices.Concat(s.from.Schema, sandbox.LineageColumns())
}

// moved returns a row that has not changed, in schemaWithLineage.
func moved(row inspect.LiveRow) []sandbox.Value {
	if row.Lineage == nil {
		return row.Values
	}
	return slices.Concat(row.Values, row.Lineage)
}

// changed returns a row that this commit updates or, with no id, inserts, in schemaWithLineage.
func (s *staging) changed(values []sandbox.Value, id sandbox.Value) []sandbox.Value {
	if s.from.FormatVersion < 3 {
		return values
	}
	return slices.Concat(values, []sandbox.Value{id, nil})
}

// rowsToMove returns the rows of some data files that are not deleted, in schemaWithLineage.
func (s *staging) rowsToMove(ctx context.Context, files ...*inspect.LiveFile) (all [][]sandbox.Value, err error) {
	for _, file := range files {
		rows, err := s.reader.LiveRows(ctx, file)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			all = append(all, moved(row))
		}
	}
	return all, nil
}
