package inspect

import (
	"strings"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// Manifest is a manifest as its list records it, with its entries.
type Manifest struct {
	Path     string `json:"path"`
	Length   int64  `json:"length"`
	SpecID   int32  `json:"spec_id"`
	AddedBy  int64  `json:"added_by"`
	Added    int32  `json:"added"`
	Existing int32  `json:"existing"`
	Deleted  int32  `json:"deleted"`
	// Content is 0 for a manifest of data files, and 1 for one of delete files.
	Content int32 `json:"content"`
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
	Path         string                `json:"path"`
	Content      int32                 `json:"content"` // 0 for data, 1 for position deletes, 2 for equality deletes
	Format       iceberg.FileFormat    `json:"format"`
	EqualityIDs  []int                 `json:"equality_ids"`
	SortOrderID  *int                  `json:"sort_order_id"`
	Records      int64                 `json:"records"`
	Bytes        int64                 `json:"bytes"`
	AddedBy      int64                 `json:"added_by"`
	Offsets      []int64               `json:"offsets"`
	Partition    map[int]sandbox.Value `json:"partition"`
	Sizes        map[int]int64         `json:"sizes"`
	Values       map[int]int64         `json:"values"`
	Nulls        map[int]int64         `json:"nulls"`
	Lower        map[int][]byte        `json:"lower"`
	Upper        map[int][]byte        `json:"upper"`
	Status       int32                 `json:"status"` // 0 for existing, 1 for added, 2 for deleted
	Sequence     int64                 `json:"sequence"`
	FileSequence *int64                `json:"file_sequence"`
}

// ListManifests reads the manifests of the snapshot at a position, in their list's
// order. The error for a position that the state lacks is a *sandbox.Refusal.
func (r Reader) ListManifests(at sandbox.State, position int) (listed []Manifest, err error) {
	defer Recover(&err)
	t, err := r.Open(at)
	if err != nil {
		return nil, err
	}
	snapshot, err := t.SnapshotAt(&position)
	if err != nil {
		return nil, err
	}
	manifests, err := t.Manifests(snapshot)
	if err != nil {
		return nil, err
	}
	for _, m := range manifests {
		files, err := t.listFiles(m)
		if err != nil {
			return nil, err
		}
		manifest := Manifest{
			Path: m.FilePath(), Length: m.Length(), SpecID: m.PartitionSpecID(), AddedBy: m.SnapshotID(),
			Added: m.AddedDataFiles(), Existing: m.ExistingDataFiles(), Deleted: m.DeletedDataFiles(), Files: files,
			Content: int32(m.ManifestContent()),
		}
		for _, field := range m.Partitions() {
			manifest.Partitions = append(manifest.Partitions, ListedRange{field.ContainsNull, field.LowerBound, field.UpperBound})
		}
		listed = append(listed, manifest)
	}
	return listed, nil
}

func (t *Table) listFiles(manifest iceberg.ManifestFile) ([]ListedFile, error) {
	entries, err := t.Entries(manifest)
	if err != nil {
		return nil, err
	}
	l, err := t.Layout(int(manifest.PartitionSpecID()))
	if err != nil {
		return nil, err
	}
	files := []ListedFile{}
	for _, entry := range entries {
		f, partition := entry.DataFile(), map[int]sandbox.Value{}
		for i, value := range l.ValuesOf(f) {
			partition[l.Fields[i].ID] = asStored(l.Fields[i].ResultType(), value)
		}
		files = append(files, ListedFile{
			Path: f.FilePath(), Content: int32(f.ContentType()), Records: f.Count(), Bytes: f.FileSizeBytes(), AddedBy: entry.SnapshotID(),
			Status: int32(entry.Status()), Sequence: entry.SequenceNum(), FileSequence: entry.FileSequenceNum(),
			Offsets: f.SplitOffsets(), Partition: partition, Sizes: f.ColumnSizes(), Values: f.ValueCounts(),
			Nulls: f.NullValueCounts(), Lower: f.LowerBoundValues(), Upper: f.UpperBoundValues(),
			Format: f.FileFormat(), EqualityIDs: f.EqualityFieldIDs(), SortOrderID: f.SortOrderID(),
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
