package warehouse

import (
	"context"
	"io/fs"
	"strings"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// Manifest is a manifest as its list records it, with its live data files.
type Manifest struct {
	Path     string `json:"path"`
	Length   int64  `json:"length"`
	SpecID   int32  `json:"spec_id"`
	AddedBy  int64  `json:"added_by"`
	Added    int32  `json:"added"`
	Existing int32  `json:"existing"`
	Deleted  int32  `json:"deleted"`
	// Partitions has the range of each partition field.
	Partitions []ListedRange `json:"partitions"`
	Files      []ListedFile  `json:"files"`
}

// ListedRange is the least and the greatest of some values, as a manifest list stores them.
type ListedRange struct {
	Nulls bool    `json:"nulls"`
	Lower *[]byte `json:"lower"`
	Upper *[]byte `json:"upper"`
}

// ListedFile is a data file as its manifest records it. Its maps are by field id,
// and its bounds are as the manifest stores them.
type ListedFile struct {
	Path      string                `json:"path"`
	Records   int64                 `json:"records"`
	Bytes     int64                 `json:"bytes"`
	AddedBy   int64                 `json:"added_by"`
	Offsets   []int64               `json:"offsets"`
	Partition map[int]sandbox.Value `json:"partition"`
	Sizes     map[int]int64         `json:"sizes"`
	Values    map[int]int64         `json:"values"`
	Nulls     map[int]int64         `json:"nulls"`
	Lower     map[int][]byte        `json:"lower"`
	Upper     map[int][]byte        `json:"upper"`
}

// Bytes returns one of a state's files as it is on disk. The error for any other
// path is fs.ErrNotExist.
func (w *Warehouse) Bytes(ctx context.Context, at sandbox.State, path string) ([]byte, error) {
	if _, listed := at.File(path); !listed {
		return nil, fs.ErrNotExist
	}
	_, d := w.withDisk(ctx, 0)
	return d.ReadFile(path)
}

// Manifests reads the manifests of the snapshot at a position, in their list's
// order. The error for a position that the state lacks is a *sandbox.Refusal.
func (w *Warehouse) Manifests(ctx context.Context, at sandbox.State, position int) (listed []Manifest, err error) {
	defer recoverTo(&err)
	_, d := w.withDisk(ctx, 0)
	h, err := w.load(d, at)
	if err != nil {
		return nil, err
	}
	snapshot, err := h.snapshotAt(&position)
	if err != nil {
		return nil, err
	}
	manifests, err := h.manifests(snapshot)
	if err != nil {
		return nil, err
	}
	for _, m := range manifests {
		files, err := h.listFiles(m)
		if err != nil {
			return nil, err
		}
		manifest := Manifest{
			Path: m.FilePath(), Length: m.Length(), SpecID: m.PartitionSpecID(), AddedBy: m.SnapshotID(),
			Added: m.AddedDataFiles(), Existing: m.ExistingDataFiles(), Deleted: m.DeletedDataFiles(), Files: files,
		}
		for _, field := range m.Partitions() {
			manifest.Partitions = append(manifest.Partitions, ListedRange{field.ContainsNull, field.LowerBound, field.UpperBound})
		}
		listed = append(listed, manifest)
	}
	return listed, nil
}

func (h *handle) listFiles(manifest iceberg.ManifestFile) ([]ListedFile, error) {
	entries, err := h.entries(manifest)
	if err != nil {
		return nil, err
	}
	l, err := h.layout(int(manifest.PartitionSpecID()))
	if err != nil {
		return nil, err
	}
	files := []ListedFile{}
	for _, entry := range entries {
		if entry.Status() == iceberg.EntryStatusDELETED {
			continue
		}
		f, partition := entry.DataFile(), map[int]sandbox.Value{}
		for i, value := range l.valuesOf(f) {
			partition[l.fields[i].ID] = asStored(l.fields[i].resultType(), value)
		}
		files = append(files, ListedFile{
			Path: f.FilePath(), Records: f.Count(), Bytes: f.FileSizeBytes(), AddedBy: entry.SnapshotID(),
			Offsets: f.SplitOffsets(), Partition: partition, Sizes: f.ColumnSizes(), Values: f.ValueCounts(),
			Nulls: f.NullValueCounts(), Lower: f.LowerBoundValues(), Upper: f.UpperBoundValues(),
		})
	}
	return files, nil
}

// asStored writes a date as its count of days, and a timestamp as its count of microseconds.
func asStored(t sandbox.Type, value sandbox.Value) sandbox.Value {
	const secondsInADay = 24 * 60 * 60
	moment, isTime := sandbox.ParseTime(strings.TrimSuffix(sandbox.Text(value), "+00:00"))
	switch {
	case isTime && t == sandbox.Date:
		return moment.Unix() / secondsInADay
	case isTime && (t == sandbox.Timestamp || t == sandbox.TimestampTZ):
		return moment.UnixMicro()
	}
	return value
}
