package warehouse

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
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
}

// load opens the table at a state's pointer. It needs no catalog.
func (w *Warehouse) load(d *disk, at sandbox.State) (*handle, error) {
	h := &handle{disk: d, files: at.Files, decoded: w.decoded}
	metadata, err := w.decoded.metadata.read(h, at.Pointer, table.ParseMetadataBytes)
	if err != nil {
		return nil, err
	}
	h.Table = table.New(strings.Split(at.Table, "."), metadata, at.Pointer, diskFrom, nil)
	return h, nil
}

// read decodes a file, unless it has the same bytes as the last one.
func (l *latest[T]) read(h *handle, name string, decode func([]byte) (T, error)) (value T, err error) {
	hash, listed := h.hash(name)
	if listed && hash == l.hash {
		return l.value, nil
	}
	content, err := h.disk.ReadFile(name)
	if err != nil {
		return value, err
	}
	if value, err = decode(content); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	*l = latest[T]{hash, len(content), value}
	return value, nil
}

func (h *handle) hash(name string) (hash string, listed bool) {
	i, listed := findFile(h.files, name)
	if !listed {
		return "", false
	}
	return h.files[i].SHA256, true
}

// manifests reads a snapshot's manifest list. The snapshot may be nil.
func (h *handle) manifests(snapshot *table.Snapshot) ([]iceberg.ManifestFile, error) {
	if snapshot == nil {
		return nil, nil
	}
	return h.decoded.list.read(h, snapshot.ManifestList, func(content []byte) ([]iceberg.ManifestFile, error) {
		return iceberg.ReadManifestList(bytes.NewReader(content))
	})
}

// entries reads a manifest, with the entries that record a deletion.
func (h *handle) entries(manifest iceberg.ManifestFile) ([]iceberg.ManifestEntry, error) {
	hash, listed := h.hash(manifest.FilePath())
	if entries, known := h.decoded.manifests[hash]; known && listed {
		return entries, nil
	}
	content, err := h.disk.ReadFile(manifest.FilePath())
	if err != nil {
		return nil, err
	}
	entries, err := iceberg.ReadManifest(manifest, bytes.NewReader(content), false)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", manifest.FilePath(), err)
	}
	h.decoded.manifests[hash] = entries
	h.decoded.manifestBytes += len(content)
	return entries, nil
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
	hash, listed := h.hash(file.FilePath())
	if known, ok := h.decoded.rows[hash]; ok && listed && known.schema.Equal(r.schema) {
		return known.rows, nil
	}
	rows, err := r.read(ctx, file)
	if err == nil {
		h.decoded.rows[hash] = decodedRows{r.schema, rows}
	}
	return rows, err
}
