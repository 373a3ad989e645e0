package engine

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// snapshotWriter writes the manifests and the manifest list of one new snapshot.
type snapshotWriter struct {
	asSpark bool
	table   *inspect.Table
	disk    *disk
	id      int64
	name    uuid.UUID // shared by its files
	written int
	// early is a manifest of data files of the spec earlySpec that has been begun, if any.
	early     func() (openManifest, error)
	earlySpec int
}

// openManifest is a manifest that is being written to memory.
type openManifest struct {
	*iceberg.ManifestWriter
	content *bytes.Buffer
}

func (w *snapshotWriter) open(l *inspect.Layout, of iceberg.ManifestContent) (m openManifest, err error) {
	defer inspect.Recover(&err)
	spec, err := avroSpec(l)
	if err != nil {
		return m, err
	}
	m.content = &bytes.Buffer{}
	m.ManifestWriter, err = iceberg.NewManifestWriter(w.table.Metadata().Version(), m.content, spec, l.Schema, w.id, iceberg.WithManifestWriterContent(of))
	return m, err
}

// openEarly begins a manifest on another core, while its data files are written. The engine
// builds its Avro schema anew each time, which takes longer than a small Parquet file does.
func (w *snapshotWriter) openEarly(l *inspect.Layout) {
	early := sync.OnceValues(func() (openManifest, error) { return w.open(l, iceberg.ManifestContentData) })
	w.early, w.earlySpec = early, l.Spec.ID
	go early() //nolint:errcheck // write asks for the result
}

func newSnapshotWriter(j *job) *snapshotWriter {
	random := uuid.New()
	id := (binary.BigEndian.Uint64(random[:8]) ^ binary.BigEndian.Uint64(random[8:])) >> 1
	asSpark := j.op.Spark || j.op.Dynamic || j.op.Kind == sandbox.EditRows || j.op.Strategy != ""
	return &snapshotWriter{asSpark: asSpark, table: j.table, disk: j.disk, id: int64(id), name: uuid.New()}
}

// writeManifests returns the snapshot's manifests: those of the added files, those of the
// removed ones, and then the parent's, rewritten where they lose a file. Spark records a
// removed file in that rewritten manifest.
func (w *snapshotWriter) writeManifests(parent []iceberg.ManifestFile, change fileChange) ([]iceberg.ManifestFile, error) {
	var fresh, deleted []iceberg.ManifestEntry
	for _, file := range change.added {
		fresh = append(fresh, iceberg.NewManifestEntry(iceberg.EntryStatusADDED, &w.id, change.sequence, nil, file))
	}
	manifests, err := w.writeEach(nil, fresh, (*iceberg.ManifestWriter).Add)
	if err != nil {
		return nil, err
	}
	var carried []iceberg.ManifestFile
	gone := idsOf(change.removed)
	for _, manifest := range parent {
		kept, lost, err := w.split(manifest, gone)
		switch {
		case err != nil:
		case len(lost) > 0 && w.asSpark:
			carried, err = w.writeEach(carried, append(kept, lost...), func(writer *iceberg.ManifestWriter, entry iceberg.ManifestEntry) error {
				if gone[inspect.EntryID(entry.DataFile())] {
					return writer.Delete(entry)
				}
				return writer.Existing(entry)
			})
		case len(lost) > 0:
			deleted = append(deleted, lost...)
			carried, err = w.writeEach(carried, kept, (*iceberg.ManifestWriter).Existing)
		case manifest.HasAddedFiles() || manifest.HasExistingFiles():
			carried = append(carried, manifest)
		}
		if err != nil {
			return nil, err
		}
	}
	manifests, err = w.writeEach(manifests, deleted, (*iceberg.ManifestWriter).Delete)
	return append(manifests, carried...), err
}

// recordEntry is one of a manifest writer's methods, which gives an entry its status.
type recordEntry func(*iceberg.ManifestWriter, iceberg.ManifestEntry) error

// writeEach appends new manifests to a list. One manifest has files of one spec, and
// either data files or delete files.
func (w *snapshotWriter) writeEach(list []iceberg.ManifestFile, entries []iceberg.ManifestEntry, record recordEntry) (_ []iceberg.ManifestFile, err error) {
	for _, content := range []iceberg.ManifestContent{iceberg.ManifestContentData, iceberg.ManifestContentDeletes} {
		bySpec := map[int32][]iceberg.ManifestEntry{}
		for _, entry := range entries {
			if file := entry.DataFile(); isData(file) == (content == iceberg.ManifestContentData) {
				bySpec[file.SpecID()] = append(bySpec[file.SpecID()], entry)
			}
		}
		for _, spec := range slices.Sorted(maps.Keys(bySpec)) {
			if list, err = w.write(list, content, bySpec[spec], record); err != nil {
				return nil, err
			}
		}
	}
	return list, nil
}

// split divides a manifest's live entries. It reads nothing if no file is to go.
func (w *snapshotWriter) split(manifest iceberg.ManifestFile, gone map[string]bool) (kept, lost []iceberg.ManifestEntry, err error) {
	if len(gone) == 0 {
		return nil, nil, nil
	}
	entries, err := w.table.Entries(manifest)
	for _, entry := range entries {
		switch {
		case entry.Status() == iceberg.EntryStatusDELETED:
		case gone[inspect.EntryID(entry.DataFile())]:
			lost = append(lost, entry)
		default:
			kept = append(kept, entry)
		}
	}
	return kept, lost, err
}

func (w *snapshotWriter) write(list []iceberg.ManifestFile, of iceberg.ManifestContent, entries []iceberg.ManifestEntry, record recordEntry) ([]iceberg.ManifestFile, error) {
	l, err := w.table.Layout(int(entries[0].DataFile().SpecID()))
	if err != nil {
		return nil, err
	}
	open := func() (openManifest, error) { return w.open(l, of) }
	if w.early != nil && w.earlySpec == l.Spec.ID && of == iceberg.ManifestContentData {
		open, w.early = w.early, nil
	}
	writer, err := open()
	for i := 0; i < len(entries) && err == nil; i++ {
		err = record(writer.ManifestWriter, entries[i])
	}
	if err != nil {
		return nil, err
	}
	if err := writer.Close(); err != nil {
		return nil, err
	}
	path := fmt.Sprintf("%s/metadata/%s-m%d.avro", w.table.Metadata().Location(), w.name, w.written)
	w.written++
	file := withDecimalScale(writer.content.Bytes())
	manifest, err := writer.ToManifestFile(path, int64(len(file)))
	if err != nil {
		return nil, err
	}
	return append(list, withEmptyBounds(manifest)), w.disk.write(path, file)
}

// withDecimalScale mends the Avro header of a manifest that is partitioned by a decimal
// of scale 0. The engine leaves that scale out, as Avro allows, and PyIceberg then fails.
// A spec has at most one such field.
func withDecimalScale(manifest []byte) []byte {
	const key, decimal = "\x16avro.schema", `"logicalType":"decimal"` // the key follows its length
	head, rest, _ := bytes.Cut(manifest, []byte(key))
	length, size := binary.Varint(rest)
	schema, tail := rest[size:size+int(length)], rest[size+int(length):]
	if !bytes.Contains(schema, []byte(decimal)) || bytes.Contains(schema, []byte(`"scale":`)) {
		return manifest
	}
	schema = bytes.Replace(schema, []byte(decimal), []byte(decimal+`,"scale":0`), 1)
	return slices.Concat(head, []byte(key), binary.AppendVarint(nil, int64(len(schema))), schema, tail)
}

// withEmptyBounds mends the bound "" of a partition field. The engine holds it as a nil
// slice, which is written as no bound, and readers then skip the whole manifest.
func withEmptyBounds(manifest iceberg.ManifestFile) iceberg.ManifestFile {
	summaries := manifest.Partitions()
	for _, summary := range summaries {
		for _, bound := range []*[]byte{summary.LowerBound, summary.UpperBound} {
			if bound != nil && *bound == nil {
				*bound = []byte{}
			}
		}
	}
	return iceberg.NewManifestFile(manifest.Version(), manifest.FilePath(), manifest.Length(), manifest.PartitionSpecID(), manifest.SnapshotID()).
		Content(manifest.ManifestContent()).SequenceNum(manifest.SequenceNum(), manifest.MinSequenceNum()).Partitions(summaries).
		AddedFiles(manifest.AddedDataFiles()).ExistingFiles(manifest.ExistingDataFiles()).DeletedFiles(manifest.DeletedDataFiles()).
		AddedRows(manifest.AddedRows()).ExistingRows(manifest.ExistingRows()).DeletedRows(manifest.DeletedRows()).Build()
}

// writeList names the list in the snapshot, with its row ids on format v3.
func (w *snapshotWriter) writeList(snapshot *table.Snapshot, manifests []iceberg.ManifestFile, firstRowID int64) error {
	var content bytes.Buffer
	var writer *iceberg.ManifestListWriter
	var err error
	withRowIDs := w.table.Metadata().Version() >= 3
	if withRowIDs {
		writer, err = iceberg.NewManifestListWriterV3(&content, w.id, snapshot.SequenceNumber, firstRowID, snapshot.ParentSnapshotID)
	} else {
		writer, err = iceberg.NewManifestListWriterV2(&content, w.id, snapshot.SequenceNumber, snapshot.ParentSnapshotID)
	}
	if err != nil {
		return err
	}
	if err := errors.Join(writer.AddManifests(manifests), writer.Close()); err != nil {
		return err
	}
	if withRowIDs {
		snapshot.FirstRowID, snapshot.AddedRows = &firstRowID, new(*writer.NextRowID()-firstRowID)
	}
	snapshot.ManifestList = fmt.Sprintf("%s/metadata/snap-%d-0-%s.avro", w.table.Metadata().Location(), w.id, w.name)
	return w.disk.write(snapshot.ManifestList, content.Bytes())
}
