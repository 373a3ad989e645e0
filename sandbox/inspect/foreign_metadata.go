package inspect

import (
	"cmp"
	"slices"

	"github.com/apache/iceberg-go/table"
)

// locatedMetadata is a foreign table's metadata whose snapshots have paths in the reader's
// folder, and a sequence number that is their position. Format v1 gives them all 0, so
// those are numbered by time, and any that came after an upgrade follow them.
type locatedMetadata struct {
	table.Metadata
	snapshots []table.Snapshot
	byID      map[int64]*table.Snapshot
	// unnumbered counts the snapshots from format v1.
	unnumbered int64
}

func (r Reader) locateMetadata(metadata table.Metadata) locatedMetadata {
	m := locatedMetadata{Metadata: metadata, byID: map[int64]*table.Snapshot{}}
	m.snapshots = slices.SortedStableFunc(slices.Values(metadata.Snapshots()), func(a, b table.Snapshot) int {
		return cmp.Or(cmp.Compare(a.SequenceNumber, b.SequenceNumber), cmp.Compare(a.TimestampMs, b.TimestampMs))
	})
	for i := range m.snapshots {
		snapshot := &m.snapshots[i]
		if snapshot.SequenceNumber <= 0 {
			m.unnumbered++
		}
		snapshot.SequenceNumber = max(snapshot.SequenceNumber, 0) + m.unnumbered
		snapshot.ManifestList, m.byID[snapshot.SnapshotID] = r.locate(snapshot.ManifestList), snapshot
	}
	return m
}

func (m locatedMetadata) Snapshots() []table.Snapshot { return m.snapshots }

func (m locatedMetadata) SnapshotByID(id int64) *table.Snapshot { return m.byID[id] }

func (m locatedMetadata) SnapshotByName(name string) *table.Snapshot {
	return m.same(m.Metadata.SnapshotByName(name))
}

func (m locatedMetadata) CurrentSnapshot() *table.Snapshot {
	return m.same(m.Metadata.CurrentSnapshot())
}

func (m locatedMetadata) LastSequenceNumber() int64 {
	return m.Metadata.LastSequenceNumber() + m.unnumbered
}

func (m locatedMetadata) same(stored *table.Snapshot) *table.Snapshot {
	if stored == nil {
		return nil
	}
	return m.byID[stored.SnapshotID]
}
