package inspect

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// PartitionFields returns the partition fields of all the table's specs, by id and under
// their latest names. As in Iceberg Java, it leaves out those whose source was dropped.
func (t *Table) PartitionFields() (fields sandbox.Schema, err error) {
	current, byID := codec.DescribeSchema(t.Schema()), map[int]sandbox.Field{}
	for _, spec := range t.metadata.PartitionSpecs() {
		layout, err := t.Layout(spec.ID())
		if err != nil {
			return nil, err
		}
		for _, field := range layout.Fields {
			_, _, kept := current.ByID(field.SourceID)
			// Format v1 keeps a dropped field, with the transform void.
			if _, known := byID[field.ID]; kept && (!known || field.Transform != "void") {
				byID[field.ID] = sandbox.Field{ID: field.ID, Name: field.Name, Type: field.ResultType()}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byID), func(a, b sandbox.Field) int { return cmp.Compare(a.ID, b.ID) }), nil
}

func partitionColumn(fields sandbox.Schema) sandbox.Schema {
	if fields == nil {
		return nil
	}
	return sandbox.Schema{structField("partition", fields)}
}

// partitionStruct returns a file's value for each of PartitionFields.
func (t *Table) partitionStruct(fields sandbox.Schema, file iceberg.DataFile) (map[string]any, error) {
	layout, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return nil, err
	}
	values, partition := layout.ValuesOf(file), make(map[string]any, len(fields))
	for _, field := range fields {
		partition[field.Name] = nil
		if i := slices.IndexFunc(layout.Fields, func(p Partitioner) bool { return p.ID == field.ID }); i >= 0 {
			partition[field.Name] = values[i]
		}
	}
	return partition, nil
}

// partitionTotals is a row of the table "partitions". Its arrays are by the files' content.
type partitionTotals struct {
	partition      map[string]any
	specID         int32
	records, files [3]int64
	bytes          int64
	updated        *table.Snapshot
}

func (p *partitionTotals) add(file iceberg.DataFile, addedBy *table.Snapshot) {
	if addedBy != nil && (p.updated == nil || addedBy.TimestampMs > p.updated.TimestampMs) {
		p.updated, p.specID = addedBy, file.SpecID()
	}
	p.records[file.ContentType()] += file.Count()
	p.files[file.ContentType()]++
	if file.ContentType() == iceberg.EntryContentData {
		p.bytes += file.FileSizeBytes()
	}
}

func (p *partitionTotals) row() sandbox.Row {
	row := sandbox.Row{"partition": p.partition, "spec_id": number(p.specID), "total_data_file_size_in_bytes": number(p.bytes)}
	for content, prefix := range []string{"", "position_delete_", "equality_delete_"} {
		row[prefix+"record_count"], row[prefix+"file_count"] = number(p.records[content]), number(p.files[content])
	}
	if p.updated != nil {
		row["last_updated_at"], row["last_updated_snapshot_id"] = instant(p.updated.TimestampMs), number(p.updated.SnapshotID)
	}
	return row
}

func partitionsTable(s subject) Metatable {
	fields := s.partition
	schema := columns(`record_count: long, file_count: int, total_data_file_size_in_bytes: long,
		position_delete_record_count: long, position_delete_file_count: int, equality_delete_record_count: long, equality_delete_file_count: int,
		last_updated_at: timestamptz, last_updated_snapshot_id: long`)
	if fields != nil {
		schema = slices.Concat(partitionColumn(fields), columns("spec_id: int"), schema)
	}
	return Metatable{schema, func(ctx context.Context, visit Visitor) error {
		totals := map[string]*partitionTotals{}
		err := s.table.WithoutStats().eachEntry(ctx, thisSnapshot(s.Scan), bothContents, func(entry iceberg.ManifestEntry) error {
			partition, err := s.table.partitionStruct(fields, entry.DataFile())
			if err != nil || entry.Status() == iceberg.EntryStatusDELETED {
				return err
			}
			key := sandbox.JSONText(partition)
			if totals[key] == nil {
				totals[key] = &partitionTotals{partition: partition, specID: entry.DataFile().SpecID()}
			}
			totals[key].add(entry.DataFile(), s.table.metadata.SnapshotByID(entry.SnapshotID()))
			return nil
		})
		for _, key := range slices.Sorted(maps.Keys(totals)) {
			if err == nil {
				err = visit(totals[key].row())
			}
		}
		return err
	}}
}

// Placement is the spec that a data file follows, and its value for each of PartitionFields.
type Placement struct {
	SpecID    sandbox.Value
	Partition map[string]any
}

// Placements returns the placement of each data file of the scan's snapshot, by its path.
func (s Scan) Placements(ctx context.Context) (map[string]Placement, error) {
	fields, err := s.table.PartitionFields()
	if err != nil {
		return nil, err
	}
	placements := map[string]Placement{}
	return placements, s.table.eachEntry(ctx, thisSnapshot(s), []iceberg.ManifestContent{dataManifests}, func(entry iceberg.ManifestEntry) error {
		partition, err := s.table.partitionStruct(fields, entry.DataFile())
		placements[entry.DataFile().FilePath()] = Placement{number(entry.DataFile().SpecID()), partition}
		return err
	})
}
