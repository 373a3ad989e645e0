package inspect

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/hex"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

const dataManifests, deleteManifests = iceberg.ManifestContentData, iceberg.ManifestContentDeletes

// snapshotChoice is the snapshots that a metadata table is about.
type snapshotChoice func(Scan) []table.Snapshot

func everySnapshot(s Scan) []table.Snapshot { return s.table.metadata.Snapshots() }

func thisSnapshot(s Scan) []table.Snapshot {
	if s.snapshot == nil {
		return nil
	}
	return []table.Snapshot{*s.snapshot}
}

// eachManifest visits a manifest once for each snapshot that lists it.
func (t *Table) eachManifest(ctx context.Context, snapshots []table.Snapshot, visit func(table.Snapshot, iceberg.ManifestFile) error) error {
	for _, snapshot := range snapshots {
		manifests, err := t.Manifests(&snapshot)
		for i := 0; i < len(manifests) && err == nil; i++ {
			err = cmp.Or(visit(snapshot, manifests[i]), ctx.Err())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// eachEntry reads each manifest once, however many snapshots list it.
func (t *Table) eachEntry(ctx context.Context, snapshots []table.Snapshot, contents []iceberg.ManifestContent, visit func(iceberg.ManifestEntry) error) error {
	seen := map[string]bool{}
	return t.eachManifest(ctx, snapshots, func(_ table.Snapshot, manifest iceberg.ManifestFile) error {
		if seen[manifest.FilePath()] || !slices.Contains(contents, manifest.ManifestContent()) {
			return nil
		}
		seen[manifest.FilePath()] = true
		entries, err := t.Entries(manifest)
		for i := 0; i < len(entries) && err == nil; i++ {
			err = visit(entries[i])
		}
		return err
	})
}

var bothContents = []iceberg.ManifestContent{dataManifests, deleteManifests}

const manifestColumns = `content: int, path: string, length: long, partition_spec_id: int, added_snapshot_id: long,
	added_data_files_count: int, existing_data_files_count: int, deleted_data_files_count: int,
	added_delete_files_count: int, existing_delete_files_count: int, deleted_delete_files_count: int,
	partition_summaries: list<struct<contains_null: boolean, contains_nan: boolean, lower_bound: string, upper_bound: string>>`

func manifestsTable(s subject) Metatable {
	return Metatable{columns(manifestColumns), s.manifestRows(thisSnapshot)}
}

func allManifestsTable(s subject) Metatable {
	return Metatable{columns(manifestColumns + ", reference_snapshot_id: long, key_metadata: binary"), s.manifestRows(everySnapshot)}
}

func (s Scan) manifestRows(choose snapshotChoice) func(context.Context, Visitor) error {
	return func(ctx context.Context, visit Visitor) error {
		return s.table.eachManifest(ctx, choose(s), func(snapshot table.Snapshot, m iceberg.ManifestFile) error {
			layout, err := s.table.Layout(int(m.PartitionSpecID()))
			if err != nil {
				return err
			}
			row := sandbox.Row{
				"content": number(m.ManifestContent()), "path": m.FilePath(), "length": number(m.Length()),
				"partition_spec_id": number(m.PartitionSpecID()), "added_snapshot_id": number(m.SnapshotID()),
				"partition_summaries":   layout.summaries(m.Partitions()),
				"reference_snapshot_id": number(snapshot.SnapshotID), "key_metadata": bytesOrNull(m.KeyMetadata()),
			}
			own, other := "_data_files_count", "_delete_files_count"
			if m.ManifestContent() == deleteManifests {
				own, other = other, own
			}
			for status, count := range map[string]int32{"added": m.AddedDataFiles(), "existing": m.ExistingDataFiles(), "deleted": m.DeletedDataFiles()} {
				row[status+own], row[status+other] = number(count), number(0)
			}
			return visit(row)
		})
	}
}

func (l *Layout) summaries(stored []iceberg.FieldSummary) []any {
	summaries := make([]any, len(stored))
	for i, field := range stored {
		summary := map[string]any{
			"contains_null": field.ContainsNull, "contains_nan": nil,
			"lower_bound": l.Fields[i].boundText(field.LowerBound), "upper_bound": l.Fields[i].boundText(field.UpperBound),
		}
		if field.ContainsNaN != nil {
			summary["contains_nan"] = *field.ContainsNaN
		}
		summaries[i] = summary
	}
	return summaries
}

// boundText writes a bound on a partition field as Iceberg Java does.
func (p Partitioner) boundText(bound *[]byte) string {
	switch {
	case bound == nil:
		return "null"
	case p.ResultType() == sandbox.Binary:
		return base64.StdEncoding.EncodeToString(*bound)
	}
	return sandbox.Text(p.Readable(codec.DecodeBound(p.ResultType(), *bound)))
}

func bytesOrNull(content []byte) sandbox.Value {
	if len(content) == 0 {
		return nil
	}
	return hex.EncodeToString(content)
}
