package warehouse

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Observe reads the table back from the catalog and the disk, hashing every file.
func (w *Warehouse) Observe(ctx context.Context) (sandbox.State, error) {
	located, err := w.locate(ctx, nil)
	if err != nil {
		return sandbox.State{}, err
	}
	return w.ObserveAt(ctx, located, math.MaxInt)
}

// locate reads the table's name, its pointer and its files. It hashes those that
// are not among the known ones.
func (w *Warehouse) locate(ctx context.Context, known []sandbox.File) (at sandbox.State, err error) {
	if at.Table, at.Pointer, err = w.pointer(ctx); err != nil {
		return sandbox.State{}, err
	}
	at.Files, err = w.hashFiles(ctx, Folder, known)
	return at, err
}

// Describe reads what the metadata file says of the table as it is, or once was.
// Of at, it needs only Table, Pointer and Files. The state has no rows, and says
// nothing of its files that takes a manifest to know, such as which are live.
func (w *Warehouse) Describe(ctx context.Context, at sandbox.State) (state sandbox.State, err error) {
	defer recoverTo(&err)
	_, d := w.withDisk(ctx, 0)
	_, state, err = w.describe(d, at)
	return state, err
}

// ObserveAt is Describe, and then follows the current snapshot down to its files
// and up to that many of its rows.
func (w *Warehouse) ObserveAt(ctx context.Context, at sandbox.State, rows int) (_ sandbox.State, err error) {
	defer recoverTo(&err)
	ctx, d := w.withDisk(ctx, 0)
	at.Files, w.written = slices.Clone(at.Files), written{}
	h, state, err := w.describe(d, at)
	if err == nil && state.Table != "" {
		err = h.observeData(ctx, &state, rows)
	}
	if err != nil {
		return sandbox.State{}, err
	}
	return state, nil
}

// describe returns no handle if there is no table.
func (w *Warehouse) describe(d *disk, at sandbox.State) (*handle, sandbox.State, error) {
	state := sandbox.State{Table: at.Table, Pointer: at.Pointer, Files: at.Files}
	if state.Table == "" {
		return nil, state, nil
	}
	h, err := w.load(d, state)
	if err != nil {
		return nil, sandbox.State{}, err
	}
	metadata := h.Metadata()
	state.FormatVersion, state.LastColumnID = metadata.Version(), metadata.LastColumnID()
	state.Schemas, state.History = len(metadata.Schemas()), len(slices.Collect(metadata.SnapshotLogs()))
	state.Schema = describeSchema(h.Schema())
	state.Columns = state.Schema.Names()
	h.describeLayout(&state)
	for _, snapshot := range h.snapshots() {
		state.Snapshots = append(state.Snapshots, describeSnapshot(snapshot))
	}
	if current := h.CurrentSnapshot(); current != nil {
		state.CurrentSnapshot, state.RowCount = snapshotID(current.SnapshotID), int(describeSnapshot(*current).Records)
	}
	return h, state, nil
}

// observeData counts the rows anew, from the manifests. Each file that it reads
// must have as many as its manifest says.
func (h *handle) observeData(ctx context.Context, state *sandbox.State, rows int) error {
	r, err := h.reader()
	if err != nil {
		return err
	}
	files, _, err := h.dataFiles(ctx, h.CurrentSnapshot())
	if err != nil {
		return err
	}
	state.RowCount = 0
	for _, file := range files {
		state.RowCount += int(file.Count())
		if r.limit = rows - len(state.Rows); r.limit > 0 {
			read, err := h.rows(ctx, r, file)
			if err != nil {
				return err
			}
			state.Rows = append(state.Rows, read...)
		}
	}
	return h.markFiles(ctx, state)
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
	if i >= 0 {
		return &snapshots[i], nil
	}
	refusal := sandbox.Refuse(sandbox.NoSuchSnapshot, "snapshot", wanted, "count", len(snapshots))
	if wanted >= 1 && int64(wanted) <= h.Metadata().LastSequenceNumber() {
		refusal = refusal.With("expired", true)
	}
	return nil, refusal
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
