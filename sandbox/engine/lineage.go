package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

var lineageFields = sandbox.Schema{
	{ID: iceberg.RowIDFieldID, Name: iceberg.RowIDColumnName, Type: sandbox.Long},
	{ID: iceberg.LastUpdatedSequenceNumberFieldID, Name: iceberg.LastUpdatedSequenceNumberColumnName, Type: sandbox.Long},
}

// lineage keeps a row's identity when the row moves to another file. On format v3, a row
// has an id and the sequence number of its last change. A new row inherits both from its
// file's manifest entry, so a file that is written again must store them as columns.
type lineage struct {
	// schema is that of the rows that attach returns.
	schema sandbox.Schema
	stored inspect.RowReader
	// entries are the branch's, by path. There are none before v3.
	entries map[string]iceberg.ManifestEntry
}

// lineage is that of the branch as the staged snapshots leave it.
func (s *staging) lineage() (lineage, error) {
	if s.from.FormatVersion < 3 {
		return lineage{schema: s.from.Schema}, nil
	}
	l := lineage{slices.Concat(s.from.Schema, lineageFields), s.table.RowReader(lineageFields), map[string]iceberg.ManifestEntry{}}
	manifests, err := s.table.Manifests(s.head)
	if err != nil {
		return lineage{}, err
	}
	for _, manifest := range manifests {
		entries, err := s.table.Entries(manifest)
		if err != nil {
			return lineage{}, err
		}
		for _, entry := range entries {
			if entry.Status() != iceberg.EntryStatusDELETED {
				l.entries[entry.DataFile().FilePath()] = entry
			}
		}
	}
	return l, nil
}

// attach returns a copy of all of a file's rows, with their lineage after their columns.
func (l lineage) attach(ctx context.Context, file iceberg.DataFile, rows [][]sandbox.Value) ([][]sandbox.Value, error) {
	if l.entries == nil {
		return slices.Clone(rows), nil
	}
	stored, err := l.stored.ReadAnew(ctx, file)
	if err != nil {
		return nil, err
	}
	entry := l.entries[file.FilePath()]
	first := entry.DataFile().FirstRowID() // nil until the branch's first snapshot on v3
	for i, own := range stored {
		if first != nil {
			own[0], own[1] = cmp.Or(own[0], codec.IntegerToNumber(*first+int64(i))), cmp.Or(own[1], codec.IntegerToNumber(entry.SequenceNum()))
		}
		stored[i] = slices.Concat(rows[i], own)
	}
	return stored, nil
}
