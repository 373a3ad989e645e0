package inspect

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Metatable is one of Iceberg's metadata tables, with the columns that Spark shows.
type Metatable struct {
	Schema sandbox.Schema
	// Each calls visit with every row, up to the first error. A missing key is a null,
	// and a key that is no column is to be ignored.
	Each func(ctx context.Context, visit Visitor) error
}

// Visitor takes the rows of a Metatable.
type Visitor func(sandbox.Row) error

// subject is what a metadata table is about.
type subject struct {
	Scan
	partition sandbox.Schema // see PartitionFields
}

var metatables = map[string]func(subject) Metatable{
	"snapshots":            snapshotsTable,
	"history":              historyTable,
	"refs":                 refsTable,
	"metadata_log_entries": metadataLogTable,
	"manifests":            manifestsTable,
	"all_manifests":        allManifestsTable,
	"entries":              entriesTable(thisSnapshot),
	"all_entries":          entriesTable(everySnapshot),
	"files":                filesTable(thisSnapshot, dataManifests, deleteManifests),
	"data_files":           filesTable(thisSnapshot, dataManifests),
	"delete_files":         filesTable(thisSnapshot, deleteManifests),
	"all_files":            filesTable(everySnapshot, dataManifests, deleteManifests),
	"all_data_files":       filesTable(everySnapshot, dataManifests),
	"all_delete_files":     filesTable(everySnapshot, deleteManifests),
	"partitions":           partitionsTable,
	"position_deletes":     positionDeletesTable,
	"changes":              func(s subject) Metatable { return s.Changelog("") },
}

// Metatables returns the names of the metadata tables, sorted.
func Metatables() []string { return slices.Sorted(maps.Keys(metatables)) }

// Metatable returns one of Metatables, as of the scan's snapshot. It opens no file yet.
func (s Scan) Metatable(name string) (Metatable, error) {
	whole := *s.table
	whole.withoutStats = false
	s.table = &whole
	partition, err := s.table.PartitionFields()
	return metatables[name](subject{s, partition}), err
}

// columns reads a list of names and types, as the inside of a struct's type is written.
func columns(list string) sandbox.Schema { return sandbox.Type("struct<" + list + ">").Fields() }

func structField(name string, fields sandbox.Schema) sandbox.Field {
	return sandbox.Field{Name: name}.Nest(sandbox.StructFamily, fields)
}

func number[N ~int | ~int8 | ~int32 | ~int64](n N) sandbox.Value {
	return codec.IntegerToNumber(int64(n))
}

func numberOrNull[N ~int | ~int64](n *N) sandbox.Value {
	if n == nil {
		return nil
	}
	return number(*n)
}

func instant(milliseconds int64) sandbox.Value {
	return sandbox.InstantValue(time.UnixMilli(milliseconds))
}

// fromMetadata is a table whose rows the metadata file alone gives.
func fromMetadata(schema string, rows []sandbox.Row) Metatable {
	return Metatable{columns(schema), func(_ context.Context, visit Visitor) (err error) {
		for i := 0; i < len(rows) && err == nil; i++ {
			err = visit(rows[i])
		}
		return err
	}}
}

func snapshotsTable(s subject) Metatable {
	var rows []sandbox.Row
	for _, snapshot := range s.table.metadata.Snapshots() {
		row := sandbox.Row{
			"committed_at": instant(snapshot.TimestampMs), "snapshot_id": number(snapshot.SnapshotID),
			"parent_id": numberOrNull(snapshot.ParentSnapshotID), "manifest_list": snapshot.ManifestList,
		}
		if snapshot.Summary != nil {
			summary := map[string]any{}
			for key, value := range snapshot.Summary.Properties {
				summary[key] = value
			}
			row["operation"], row["summary"] = string(snapshot.Summary.Operation), summary
		}
		rows = append(rows, row)
	}
	return fromMetadata("committed_at: timestamptz, snapshot_id: long, parent_id: long, operation: string, manifest_list: string, summary: map<string, string>", rows)
}

func historyTable(s subject) Metatable {
	ancestors := map[int64]bool{}
	for _, snapshot := range s.table.ancestry(s.table.CurrentSnapshot()) {
		ancestors[snapshot.SnapshotID] = true
	}
	var rows []sandbox.Row
	for entry := range s.table.metadata.SnapshotLogs() {
		row := sandbox.Row{"made_current_at": instant(entry.TimestampMs), "snapshot_id": number(entry.SnapshotID), "is_current_ancestor": ancestors[entry.SnapshotID]}
		if snapshot := s.table.metadata.SnapshotByID(entry.SnapshotID); snapshot != nil {
			row["parent_id"] = numberOrNull(snapshot.ParentSnapshotID)
		}
		rows = append(rows, row)
	}
	return fromMetadata("made_current_at: timestamptz, snapshot_id: long, parent_id: long, is_current_ancestor: boolean", rows)
}

// ancestry returns a snapshot, which may be nil, and then its ancestors. It ends even if
// damaged metadata makes them a circle.
func (t *Table) ancestry(snapshot *table.Snapshot) (line []*table.Snapshot) {
	for most := len(t.metadata.Snapshots()); snapshot != nil && len(line) < most; snapshot = t.ParentOf(snapshot) {
		line = append(line, snapshot)
	}
	return line
}

// Ancestry returns the snapshot with that id and then its ancestors, or nothing if there is none.
func (t *Table) Ancestry(id string) (line []sandbox.Snapshot) {
	state := t.Describe()
	first, _ := t.SnapshotAt(new(state.SnapshotPosition(id))) // it is nil with an error
	for _, snapshot := range t.ancestry(first) {
		line = append(line, state.Snapshots[slices.IndexFunc(state.Snapshots, func(s sandbox.Snapshot) bool { return s.ID == SnapshotID(snapshot.SnapshotID) })])
	}
	return line
}

func refsTable(s subject) Metatable {
	refs := maps.Collect(s.table.metadata.Refs())
	var rows []sandbox.Row
	for _, name := range slices.Sorted(maps.Keys(refs)) {
		ref := refs[name]
		rows = append(rows, sandbox.Row{
			"name": name, "type": strings.ToUpper(string(ref.SnapshotRefType)), "snapshot_id": number(ref.SnapshotID),
			"max_reference_age_in_ms": numberOrNull(ref.MaxRefAgeMs), "min_snapshots_to_keep": numberOrNull(ref.MinSnapshotsToKeep),
			"max_snapshot_age_in_ms": numberOrNull(ref.MaxSnapshotAgeMs),
		})
	}
	return fromMetadata("name: string, type: string, snapshot_id: long, max_reference_age_in_ms: long, min_snapshots_to_keep: int, max_snapshot_age_in_ms: long", rows)
}

func metadataLogTable(s subject) Metatable {
	t := s.table
	current := table.MetadataLogEntry{MetadataFile: t.at.Pointer, TimestampMs: t.metadata.LastUpdatedMillis()}
	var rows []sandbox.Row
	for _, entry := range append(slices.Collect(t.metadata.PreviousFiles()), current) {
		row := sandbox.Row{"timestamp": instant(entry.TimestampMs), "file": entry.MetadataFile}
		if latest := t.currentAt(entry.TimestampMs); latest != nil {
			row["latest_snapshot_id"], row["latest_schema_id"] = number(latest.SnapshotID), numberOrNull(latest.SchemaID)
			row["latest_sequence_number"] = number(latest.SequenceNumber)
		}
		rows = append(rows, row)
	}
	return fromMetadata("timestamp: timestamptz, file: string, latest_snapshot_id: long, latest_schema_id: int, latest_sequence_number: long", rows)
}

func (t *Table) currentAt(milliseconds int64) (snapshot *table.Snapshot) {
	for entry := range t.metadata.SnapshotLogs() {
		if entry.TimestampMs <= milliseconds {
			snapshot = t.metadata.SnapshotByID(entry.SnapshotID)
		}
	}
	return snapshot
}

// CurrentAt returns the id of the snapshot that was the current one at a time, or "".
func (t *Table) CurrentAt(moment time.Time) string {
	if snapshot := t.currentAt(moment.UnixMilli()); snapshot != nil {
		return SnapshotID(snapshot.SnapshotID)
	}
	return ""
}
