package warehouse

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// handle is the table as one metadata file describes it.
type handle struct {
	*table.Table
	disk    *disk
	files   []sandbox.File
	decoded *decoded
	layouts map[int]*layout // by spec id, as they are needed
}

// load opens the table at a state's pointer. It needs no catalog.
func (w *Warehouse) load(d *disk, at sandbox.State) (*handle, error) {
	h := &handle{disk: d, files: at.Files, decoded: w.decoded}
	metadata := w.written.metadata
	if metadata == nil || at.Pointer != w.written.location {
		var err error
		metadata, err = decodeOnce(h, at.Pointer, 0, h.file(at.Pointer).Bytes*metadataWeight, table.ParseMetadataBytes)
		if err != nil {
			return nil, err
		}
	}
	h.Table = table.New(strings.Split(at.Table, "."), metadata, at.Pointer, diskFrom, nil)
	return h, nil
}

// file returns the zero File for a path that the state does not list.
func (h *handle) file(name string) sandbox.File {
	i, listed := findFile(h.files, name)
	if !listed {
		return sandbox.File{}
	}
	return h.files[i]
}

// manifests reads a snapshot's manifest list. The snapshot may be nil.
func (h *handle) manifests(snapshot *table.Snapshot) ([]iceberg.ManifestFile, error) {
	if snapshot == nil {
		return nil, nil
	}
	return decodeOnce(h, snapshot.ManifestList, 0, h.file(snapshot.ManifestList).Bytes*listWeight, func(content []byte) ([]iceberg.ManifestFile, error) {
		return iceberg.ReadManifestList(bytes.NewReader(content))
	})
}

// entries reads a manifest, with the entries that record a deletion.
func (h *handle) entries(manifest iceberg.ManifestFile) ([]iceberg.ManifestEntry, error) {
	weight := manifestWeight(manifest, h.Metadata().LastColumnID())
	// Entries inherit their row ids from the list. A manifest from before v3 has none in
	// an old list, and other ones on each branch.
	firstRowID := int64(-1)
	if assigned := manifest.FirstRowID(); assigned != nil {
		firstRowID = *assigned
	}
	return decodeOnce(h, manifest.FilePath(), firstRowID, weight, func(content []byte) ([]iceberg.ManifestEntry, error) {
		return iceberg.ReadManifest(manifest, bytes.NewReader(content), false)
	})
}

// dataFiles returns a snapshot's data files, oldest first, and the manifests
// that it lists.
func (h *handle) dataFiles(ctx context.Context, snapshot *table.Snapshot) ([]iceberg.DataFile, []iceberg.ManifestFile, error) {
	manifests, err := h.manifests(snapshot)
	if err != nil {
		return nil, nil, err
	}
	var live []iceberg.ManifestEntry
	for _, manifest := range manifests {
		entries, err := h.entries(manifest)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, nil, err
		}
		for _, entry := range entries {
			if entry.Status() != iceberg.EntryStatusDELETED {
				live = append(live, entry)
			}
		}
	}
	slices.SortStableFunc(live, func(a, b iceberg.ManifestEntry) int { return cmp.Compare(a.SequenceNum(), b.SequenceNum()) })
	files := make([]iceberg.DataFile, len(live))
	for i, entry := range live {
		files[i] = entry.DataFile()
	}
	return files, manifests, nil
}

// rows is r.read, unless the same bytes were read before with the same schema.
func (h *handle) rows(ctx context.Context, r reader, file iceberg.DataFile) ([][]sandbox.Value, error) {
	key := decodedKey{h.file(file.FilePath()).SHA256, int64(h.Schema().ID)}
	wanted := min(r.limit, int(file.Count()))
	if known, ok := h.decoded.get(key).(decodedRows); ok && len(known.rows) >= wanted && known.schema.Equal(r.schema) {
		return known.rows[:wanted], nil
	}
	rows, err := r.read(ctx, file)
	if weight := rowsWeight(rows); err == nil && weight <= openWeight {
		h.decoded.put(key, decodedRows{r.schema, rows}, weight)
	}
	return rows, err
}
