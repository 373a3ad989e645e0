package inspect

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Head returns the snapshot that a ref names, where "" is main, or nil.
func (t *Table) Head(ref string) *table.Snapshot {
	return t.metadata.SnapshotByName(cmp.Or(ref, table.MainBranch))
}

// ParentOf returns nil for the first snapshot, and for one whose parent has expired.
func (t *Table) ParentOf(snapshot *table.Snapshot) *table.Snapshot {
	if snapshot.ParentSnapshotID == nil {
		return nil
	}
	return t.metadata.SnapshotByID(*snapshot.ParentSnapshotID)
}

// snapshots returns the table's snapshots in commit order.
func (t *Table) snapshots() []table.Snapshot {
	return slices.SortedStableFunc(slices.Values(t.Metadata().Snapshots()), func(a, b table.Snapshot) int {
		return cmp.Compare(a.SequenceNumber, b.SequenceNumber)
	})
}

// SnapshotAt finds a snapshot by its position, from 1.
func (t *Table) SnapshotAt(position *int) (*table.Snapshot, error) {
	snapshots, wanted := t.snapshots(), 0
	if position != nil {
		wanted = *position
	}
	i := slices.IndexFunc(snapshots, func(s table.Snapshot) bool { return positionOf(s) == wanted })
	if i >= 0 {
		return &snapshots[i], nil
	}
	refusal := sandbox.Refuse(sandbox.NoSuchSnapshot, "snapshot", wanted, "count", len(snapshots))
	if wanted >= 1 && int64(wanted) <= t.Metadata().LastSequenceNumber() {
		refusal = refusal.With("expired", true)
	}
	return nil, refusal
}

// positionOf is the snapshot's sequence number: each new snapshot takes the next,
// and the table remembers the last one when snapshots expire.
func positionOf(s table.Snapshot) int { return int(s.SequenceNumber) }

func describeSnapshot(s table.Snapshot) sandbox.Snapshot {
	described := sandbox.Snapshot{ID: SnapshotID(s.SnapshotID), Position: positionOf(s), Time: time.UnixMilli(s.TimestampMs).UTC()}
	if s.ParentSnapshotID != nil {
		described.Parent = SnapshotID(*s.ParentSnapshotID)
	}
	if s.SchemaID != nil {
		described.SchemaID = *s.SchemaID
	}
	if s.Summary != nil {
		described.Operation = string(s.Summary.Operation)
		described.Records = int64(s.Summary.Properties.GetInt("total-records", 0))
		described.PositionDeletes = int64(s.Summary.Properties.GetInt("total-position-deletes", 0))
		described.EqualityDeletes = int64(s.Summary.Properties.GetInt("total-equality-deletes", 0))
	}
	return described
}

// SnapshotID spells an id as a state has it.
func SnapshotID(id int64) string { return strconv.FormatInt(id, 10) }
