package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// upsertByEquality does what a streaming writer does. It reads no row: it writes every key
// as a delete, and every row as new. The deletes hide only the rows of earlier snapshots.
func upsertByEquality(ctx context.Context, s *staging, key rules.Key, rows [][]sandbox.Value) error {
	if len(rows) == 0 {
		return nil
	}
	added, err := s.writeFiles(ctx, s.from.Schema, rows)
	if err != nil {
		return err
	}
	partitions, err := s.partitionsToDeleteIn(ctx)
	if err != nil {
		return err
	}
	for _, in := range partitions {
		deletes, err := s.writeKeys(key, rows, in)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		added = append(added, deletes...)
	}
	change := fileChange{added: added}
	if err := s.addSnapshot(ctx, operationOf(change), change); err != nil {
		return err
	}
	return s.checkRowCount(ctx, 0)
}

// partitionsToDeleteIn returns where a key's older row may be. An equality delete applies
// only to its own partition, unless its spec has no fields: then it applies to them all.
func (s *staging) partitionsToDeleteIn(ctx context.Context) (all []partition, err error) {
	for _, spec := range s.table.Metadata().PartitionSpecs() {
		if spec.NumFields() == 0 {
			l, err := s.table.Layout(spec.ID())
			return []partition{{layout: l}}, err
		}
	}
	files, err := s.table.WithoutStats().Files(ctx, s.head)
	seen := map[string]bool{}
	for _, file := range files.Data {
		in, err := s.partitionOfFile(file)
		if err != nil {
			return nil, err
		}
		if name, _ := s.table.PartitionKey(file); !seen[name] {
			seen[name], all = true, append(all, in)
		}
	}
	return all, err
}

// writeKeys writes one file with the keys of the rows that may be in a partition, if any may.
func (s *staging) writeKeys(key rules.Key, rows [][]sandbox.Value, in partition) ([]iceberg.DataFile, error) {
	var ids []int
	for _, field := range key.Fields() {
		ids = append(ids, field.ID)
	}
	slices.Sort(ids)
	schema := onlyFields(s.from.Schema, ids)
	var keys [][]sandbox.Value
	for _, row := range rows {
		if s.excludes(in, ids, row) {
			continue
		}
		cells := make([]sandbox.Value, len(schema))
		for i, column := range schema {
			cells[i] = row[s.from.Schema.IndexOfID(column.ID)]
		}
		keys = append(keys, cells)
	}
	if keys == nil {
		return nil, nil
	}
	encoded, err := s.encode(schema, keys)
	if err != nil {
		return nil, err
	}
	record, err := s.writeParquet(encoded, iceberg.EntryContentEqDeletes, in)
	if err != nil {
		return nil, err
	}
	return []iceberg.DataFile{record.EqualityFieldIDs(ids).Build()}, nil
}

// excludes reports whether a row's key, of the fields with those ids, puts it in another partition.
func (s *staging) excludes(in partition, ids []int, row []sandbox.Value) bool {
	for i, field := range in.layout.Fields {
		if !slices.Contains(ids, field.SourceID) {
			continue
		}
		path, _, _ := s.from.Schema.ByID(field.SourceID)
		if value, fits := field.Apply(s.from.Schema.Cell(row, path)); fits && value != in.values[i] {
			return true
		}
	}
	return false
}

// onlyFields returns the fields with those ids, inside the structs that hold them.
func onlyFields(fields sandbox.Schema, ids []int) (chosen sandbox.Schema) {
	for _, field := range fields {
		if slices.Contains(ids, field.ID) {
			chosen = append(chosen, field)
		} else if children := onlyFields(field.Children(), ids); children != nil {
			chosen = append(chosen, field.Nest(sandbox.StructFamily, children))
		}
	}
	return chosen
}
