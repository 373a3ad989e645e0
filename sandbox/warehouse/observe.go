package warehouse

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Observe reads the table back from the catalog and the disk, hashing every file.
func (w *Warehouse) Observe(ctx context.Context) (state sandbox.State, err error) {
	defer recoverTo(&err)
	if state.Table, state.Pointer, err = w.pointer(ctx); err != nil {
		return sandbox.State{}, err
	}
	if state.Files, err = w.hashFiles(ctx); err != nil || state.Table == "" {
		return state, err
	}
	ctx, d := w.withDisk(ctx, 0)
	h, err := w.load(d, state)
	if err != nil {
		return sandbox.State{}, err
	}
	metadata := h.Metadata()
	state.FormatVersion, state.LastColumnID = metadata.Version(), metadata.LastColumnID()
	state.Schemas, state.History = len(metadata.Schemas()), len(slices.Collect(metadata.SnapshotLogs()))
	for _, snapshot := range h.snapshots() {
		state.Snapshots = append(state.Snapshots, describeSnapshot(snapshot))
	}
	if err := h.observeData(ctx, &state); err != nil {
		return sandbox.State{}, err
	}
	return state, nil
}

// observeData follows the current snapshot down to its rows.
func (h *handle) observeData(ctx context.Context, state *sandbox.State) error {
	r, err := h.reader()
	if err != nil {
		return err
	}
	current := h.CurrentSnapshot()
	files, manifests, err := h.dataFiles(ctx, current)
	if err != nil {
		return err
	}
	live := []string{state.Pointer}
	if current != nil {
		state.CurrentSnapshot = snapshotID(current.SnapshotID)
		live = append(live, current.ManifestList)
	}
	for _, manifest := range manifests {
		live = append(live, manifest.FilePath())
	}
	for _, file := range files {
		rows, err := h.rows(ctx, r, file)
		if err != nil {
			return err
		}
		state.Rows, live = append(state.Rows, rows...), append(live, file.FilePath())
	}
	state.Schema, state.Columns, state.RowCount = r.schema, r.schema.Names(), len(state.Rows)
	return h.markLive(state.Files, live)
}

// markLive also forgets the rows of the other files, to bound a replay's memory.
func (h *handle) markLive(files []sandbox.File, live []string) error {
	hashes := make(map[string]bool, len(live))
	for _, name := range live {
		i, listed := findFile(files, name)
		if !listed {
			return fmt.Errorf("%s is missing", name)
		}
		files[i].Live, hashes[files[i].SHA256] = true, true
	}
	maps.DeleteFunc(h.decoded.rows, func(hash string, _ decodedRows) bool { return !hashes[hash] })
	return nil
}

// snapshots returns the table's snapshots in commit order.
func (h *handle) snapshots() []table.Snapshot {
	return slices.SortedStableFunc(slices.Values(h.Metadata().Snapshots()), func(a, b table.Snapshot) int {
		return cmp.Compare(a.SequenceNumber, b.SequenceNumber)
	})
}

// snapshotAt finds a snapshot by its position, from 1.
func (h *handle) snapshotAt(position *int) (*table.Snapshot, error) {
	snapshots, wanted := h.snapshots(), 0
	if position != nil {
		wanted = *position
	}
	i := slices.IndexFunc(snapshots, func(s table.Snapshot) bool { return positionOf(s) == wanted })
	if i < 0 {
		return nil, sandbox.Refuse(sandbox.NoSuchSnapshot, "snapshot", wanted, "count", len(snapshots))
	}
	return &snapshots[i], nil
}

// positionOf is the snapshot's sequence number: each new snapshot takes the next,
// and the table remembers the last one when snapshots expire.
func positionOf(s table.Snapshot) int { return int(s.SequenceNumber) }

func describeSnapshot(s table.Snapshot) sandbox.Snapshot {
	described := sandbox.Snapshot{ID: snapshotID(s.SnapshotID), Position: positionOf(s), Time: time.UnixMilli(s.TimestampMs).UTC()}
	if s.ParentSnapshotID != nil {
		described.Parent = snapshotID(*s.ParentSnapshotID)
	}
	if s.SchemaID != nil {
		described.SchemaID = *s.SchemaID
	}
	if s.Summary != nil {
		described.Operation = string(s.Summary.Operation)
		described.Records = int64(s.Summary.Properties.GetInt("total-records", 0))
	}
	return described
}

func snapshotID(id int64) string { return strconv.FormatInt(id, 10) }
