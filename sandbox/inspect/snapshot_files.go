package inspect

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// LiveFile is a data file, a delete file or a deletion vector of one snapshot.
type LiveFile struct {
	iceberg.DataFile
	// Sequence is the age of its contents. A compaction may write old contents in a new file.
	Sequence int64
	// Manifest is the path of the manifest that lists it.
	Manifest string
	// Deletes are those that a reader of this data file has to apply.
	Deletes []*LiveFile

	// What a delete file says, once it has been read.
	positions map[string][]int64
	keys      keyIndex
}

// SnapshotFiles are the files of one snapshot, oldest first.
type SnapshotFiles struct{ Data, Deletes []*LiveFile }

// Files reads the manifests of a snapshot, which may be nil, and gives each data file its deletes.
func (t *Table) Files(ctx context.Context, snapshot *table.Snapshot) (files SnapshotFiles, err error) {
	manifests, err := t.Manifests(snapshot)
	if err != nil {
		return files, err
	}
	for _, manifest := range manifests {
		entries, err := t.Entries(manifest)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return files, err
		}
		for _, entry := range entries {
			files.add(manifest, entry)
		}
	}
	return files, t.arrange(files)
}

// arrange puts the oldest files first, and gives each data file its deletes.
func (t *Table) arrange(files SnapshotFiles) error {
	bySequence := func(a, b *LiveFile) int { return cmp.Compare(a.Sequence, b.Sequence) }
	slices.SortStableFunc(files.Data, bySequence)
	slices.SortStableFunc(files.Deletes, bySequence)
	return t.assignDeletes(files)
}

func (s *SnapshotFiles) add(manifest iceberg.ManifestFile, entry iceberg.ManifestEntry) {
	if entry.Status() == iceberg.EntryStatusDELETED {
		return
	}
	file := &LiveFile{DataFile: entry.DataFile(), Sequence: entry.SequenceNum(), Manifest: manifest.FilePath()}
	if file.ContentType() == iceberg.EntryContentData {
		s.Data = append(s.Data, file)
	} else {
		s.Deletes = append(s.Deletes, file)
	}
}

// deleteScope is the data files that a delete file can be about: one, those of a partition
// or, if it is zero, all of them.
type deleteScope struct{ path, partition string }

// assignDeletes follows "Scan Planning" in the specification.
func (t *Table) assignDeletes(files SnapshotFiles) error {
	if len(files.Deletes) == 0 {
		return nil
	}
	byScope := map[deleteScope][]*LiveFile{}
	for _, deletes := range files.Deletes {
		scope, err := t.scopeOf(deletes)
		if err != nil {
			return err
		}
		byScope[scope] = append(byScope[scope], deletes)
	}
	for _, data := range files.Data {
		partition, err := t.PartitionKey(data)
		if err != nil {
			return err
		}
		inScope := slices.Concat(byScope[deleteScope{path: data.FilePath()}], byScope[deleteScope{partition: partition}], byScope[deleteScope{}])
		// A position may be deleted by the commit that writes it. A key hides only older rows.
		data.Deletes = slices.DeleteFunc(inScope, func(deletes *LiveFile) bool {
			return deletes.Sequence < data.Sequence || (deletes.Sequence == data.Sequence && deletes.ContentType() == iceberg.EntryContentEqDeletes)
		})
		// A vector has all the positions of the files that came before it.
		if slices.ContainsFunc(data.Deletes, isOfKind(sandbox.DeletionVectors)) {
			data.Deletes = slices.DeleteFunc(data.Deletes, isOfKind(sandbox.PositionDeletes))
		}
	}
	return nil
}

func isOfKind(kind sandbox.FileKind) func(*LiveFile) bool {
	return func(file *LiveFile) bool { return KindOfEntry(file) == kind }
}

func (t *Table) scopeOf(deletes iceberg.DataFile) (deleteScope, error) {
	if target := TargetOf(deletes); target != "" {
		return deleteScope{path: target}, nil
	}
	partition, err := t.PartitionKey(deletes)
	if err == nil && deletes.ContentType() == iceberg.EntryContentEqDeletes && t.metadata.PartitionSpecByID(int(deletes.SpecID())).IsUnpartitioned() {
		return deleteScope{}, nil
	}
	return deleteScope{partition: partition}, err
}

// PartitionKey returns a text that two files share only if they have the same spec and partition.
func (t *Table) PartitionKey(file iceberg.DataFile) (string, error) {
	l, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return "", err
	}
	return fmt.Sprint(l.Spec.ID, " ", sandbox.Text(l.ValuesOf(file))), nil
}

var filePathID = codec.PositionDeleteSchema()[0].ID

// TargetOf returns the data file that all of a file's position deletes are about, or "".
func TargetOf(deletes iceberg.DataFile) string {
	if deletes.ContentType() != iceberg.EntryContentPosDeletes {
		return ""
	}
	if target := deletes.ReferencedDataFile(); target != nil {
		return *target
	}
	if lower := deletes.LowerBoundValues()[filePathID]; bytes.Equal(lower, deletes.UpperBoundValues()[filePathID]) {
		return string(lower)
	}
	return ""
}

// EntryID tells apart the files of a snapshot, and the vectors of one Puffin file.
func EntryID(file iceberg.DataFile) string {
	if offset := file.ContentOffset(); offset != nil {
		return fmt.Sprint(file.FilePath(), "@", *offset)
	}
	return file.FilePath()
}

// sameDeletes reports whether two snapshots hide the same rows of a data file.
func sameDeletes(a, b *LiveFile) bool {
	return slices.EqualFunc(a.Deletes, b.Deletes, func(a, b *LiveFile) bool { return EntryID(a) == EntryID(b) })
}
