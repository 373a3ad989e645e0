package inspect

import (
	"context"
	"maps"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// ChangesOfDeletes refuses a changelog of snapshots that have delete files, as Iceberg Java does.
const ChangesOfDeletes sandbox.Code = "sql_changes_of_deletes"

// The columns that a changelog has after the table's own, and the values of the first.
const (
	ChangeType     = "_change_type"
	ChangeOrdinal  = "_change_ordinal"
	ChangeSnapshot = "_commit_snapshot_id"

	Inserted = "INSERT"
	Deleted  = "DELETE"
)

// Changelog returns every row of the data files that each snapshot removed and added, up to
// the scan's and after its ancestor with that id, if any. A row that was only copied to a
// new file is there twice. A compaction is left out.
func (s Scan) Changelog(after string) Metatable {
	schema := codec.DescribeSchema(s.table.Schema())
	own := sandbox.Schema{{Name: ChangeType, Type: sandbox.String}, {Name: ChangeOrdinal, Type: sandbox.Int}, {Name: ChangeSnapshot, Type: sandbox.Long}}
	return Metatable{slices.Concat(schema, own), func(ctx context.Context, visit Visitor) error {
		line := s.table.ancestry(s.snapshot)
		if i := slices.IndexFunc(line, func(s *table.Snapshot) bool { return SnapshotID(s.SnapshotID) == after }); i >= 0 {
			line = line[:i]
		}
		line = slices.DeleteFunc(line, func(s *table.Snapshot) bool { return s.Summary != nil && s.Summary.Operation == table.OpReplace })
		slices.Reverse(line)
		for ordinal, snapshot := range line {
			err := s.table.WithoutStats().changedRows(ctx, *snapshot, schema, func(row sandbox.Row) error {
				row[ChangeOrdinal], row[ChangeSnapshot] = number(ordinal), number(snapshot.SnapshotID)
				return visit(row)
			})
			if err != nil {
				return err
			}
		}
		return nil
	}}
}

func (t *Table) changedRows(ctx context.Context, snapshot table.Snapshot, schema sandbox.Schema, visit Visitor) error {
	changes := map[iceberg.ManifestEntryStatus]string{iceberg.EntryStatusADDED: Inserted, iceberg.EntryStatusDELETED: Deleted}
	return t.eachEntry(ctx, []table.Snapshot{snapshot}, bothContents, func(entry iceberg.ManifestEntry) error {
		switch {
		case entry.DataFile().ContentType() != iceberg.EntryContentData:
			return sandbox.Refuse(ChangesOfDeletes)
		case entry.SnapshotID() != snapshot.SnapshotID || changes[entry.Status()] == "":
			return nil
		}
		rows, err := t.RowReader(schema).Read(ctx, entry.DataFile())
		for i := 0; i < len(rows) && err == nil; i++ {
			row := schema.Row(rows[i])
			row[ChangeType] = changes[entry.Status()]
			err = visit(row)
		}
		return err
	})
}

func positionDeletesTable(s subject) Metatable {
	t, partition := s.table, s.partition
	// Writers may store each deleted row, and hardly any does. It is not read.
	schema := slices.Concat(columns("file_path: string, pos: long"), sandbox.Schema{structField("row", codec.DescribeSchema(t.Schema()))},
		partitionColumn(partition), columns("spec_id: int, delete_file_path: string"))
	if t.metadata.Version() >= 3 {
		schema = append(schema, columns("content_offset: long, content_size_in_bytes: long")...)
	}
	return Metatable{schema, func(ctx context.Context, visit Visitor) error {
		files, err := t.WithoutStats().Files(ctx, s.snapshot)
		for i := 0; i < len(files.Deletes) && err == nil; i++ {
			if deletes := files.Deletes[i]; deletes.ContentType() == iceberg.EntryContentPosDeletes {
				err = t.deletedPositions(ctx, deletes, partition, visit)
			}
		}
		return err
	}}
}

func (t *Table) deletedPositions(ctx context.Context, deletes *LiveFile, fields sandbox.Schema, visit Visitor) error {
	partition, err := t.partitionStruct(fields, deletes)
	if err != nil {
		return err
	}
	byFile, err := t.Positions(ctx, deletes)
	for _, target := range slices.Sorted(maps.Keys(byFile)) {
		for i := 0; i < len(byFile[target]) && err == nil; i++ {
			err = visit(sandbox.Row{
				"file_path": target, "pos": number(byFile[target][i]), "partition": partition, "spec_id": number(deletes.SpecID()), "delete_file_path": deletes.FilePath(),
				"content_offset": numberOrNull(deletes.ContentOffset()), "content_size_in_bytes": numberOrNull(deletes.ContentSizeInBytes()),
			})
		}
	}
	return err
}
