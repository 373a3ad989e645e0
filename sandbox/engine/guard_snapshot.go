package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// staging writes the files of one commit to one branch, and gathers its snapshots.
//
// It lays snapshots out as PyIceberg does, with the engine's writers of
// manifests. The engine's own transactions delete the rows where a filter is null, record
// other operations, and write manifest lists that hide an empty partition value.
type staging struct {
	*job
	branch string
	reader inspect.RowReader
	layout *inspect.Layout // of the current spec

	head *table.Snapshot // of the branch, as the staged snapshots leave it

	sequence, nextRowID int64 // the last one taken, and the next one free
	updates             []table.Update
	partitions          map[string]bool // those written to
	dataFiles           int             // on disk
	spareFiles          int             // that may be written past the limits on files and partitions
}

func (j *job) stage() (s *staging, err error) {
	metadata := j.table.Metadata()
	s = &staging{
		job: j, branch: cmp.Or(j.op.Branch, table.MainBranch), head: j.table.Head(j.op.Branch),
		sequence: metadata.LastSequenceNumber(), nextRowID: metadata.NextRowID(), partitions: map[string]bool{},
	}
	for _, file := range j.before.Files {
		if file.Kind == sandbox.DataFile {
			s.dataFiles++
		}
	}
	s.reader = j.table.RowReader(j.from.Schema)
	s.layout, err = j.table.Layout(j.from.SpecID)
	return s, err
}

// files reads the branch's data files, as the staged snapshots leave them. An append
// does not need them.
func (s *staging) files(ctx context.Context) ([]iceberg.DataFile, error) {
	return s.table.DataFiles(ctx, s.head)
}

// commit does nothing if no snapshot was staged.
func (s *staging) commit(ctx context.Context) error {
	if len(s.updates) == 0 {
		return nil
	}
	return s.job.commit(ctx, s.sameRef(s.branch), s.updates...)
}

// swapFiles stages a snapshot that replaces some files. With no old ones it stages nothing.
func (s *staging) swapFiles(operation table.Operation, old, replacements []iceberg.DataFile) error {
	if len(old) == 0 {
		return nil
	}
	return s.addSnapshot(operation, old, replacements)
}

func (s *staging) addSnapshot(operation table.Operation, removed, added []iceberg.DataFile) error {
	s.sequence++
	w := newSnapshotWriter(s.job)
	snapshot := &table.Snapshot{
		SnapshotID: w.id, SequenceNumber: s.sequence, SchemaID: new(s.table.Schema().ID),
		TimestampMs: time.Now().UnixMilli(), Summary: &table.Summary{Operation: operation},
	}
	if s.head != nil {
		snapshot.ParentSnapshotID = &s.head.SnapshotID
	}
	var err error
	if snapshot.Summary.Properties, err = s.summary(removed, added); err != nil {
		return err
	}
	manifests, err := s.table.Manifests(s.head)
	if err != nil {
		return err
	}
	if manifests, err = w.writeManifests(manifests, removed, added); err != nil {
		return fmt.Errorf("writing a manifest: %w", err)
	}
	if err := w.writeList(snapshot, manifests, s.nextRowID); err != nil {
		return fmt.Errorf("writing a manifest list: %w", err)
	}
	if snapshot.AddedRows != nil {
		s.nextRowID += *snapshot.AddedRows
	}
	s.head, s.updates = snapshot, append(s.updates, table.NewAddSnapshotUpdate(snapshot), moveBranch(s.branch, w.id))
	return nil
}

func pathsOf(files []iceberg.DataFile) map[string]bool {
	paths := make(map[string]bool, len(files))
	for _, file := range files {
		paths[file.FilePath()] = true
	}
	return paths
}

// summary returns a snapshot's counts, under the specification's names.
func (s *staging) summary(removed, added []iceberg.DataFile) (iceberg.Properties, error) {
	partitions := map[string]bool{}
	for _, file := range slices.Concat(removed, added) {
		partition, err := s.table.PartitionOf(file)
		if err != nil {
			return nil, err
		}
		if partition != nil {
			partitions[partition.String()] = true
		}
	}
	had, lost, gained := s.totals(), totalOf(removed), totalOf(added)
	counts := map[string]int64{
		"added-data-files": gained.files, "added-records": gained.records, "added-files-size": gained.bytes,
		"deleted-data-files": lost.files, "deleted-records": lost.records, "removed-files-size": lost.bytes,
		"changed-partition-count": int64(len(partitions)),
	}
	maps.DeleteFunc(counts, func(_ string, count int64) bool { return count == 0 })
	maps.Copy(counts, map[string]int64{
		"total-data-files":   had.files - lost.files + gained.files,
		"total-records":      had.records - lost.records + gained.records,
		"total-files-size":   had.bytes - lost.bytes + gained.bytes,
		"total-delete-files": 0, "total-position-deletes": 0, "total-equality-deletes": 0,
	})
	properties := iceberg.Properties{}
	for key, count := range counts {
		properties[key] = strconv.FormatInt(count, 10)
	}
	return properties, nil
}

type fileTotals struct{ files, records, bytes int64 }

// totals returns the branch's, from the summary of its last snapshot.
func (s *staging) totals() fileTotals {
	if s.head == nil {
		return fileTotals{}
	}
	count := func(key string) int64 { return int64(s.head.Summary.Properties.GetInt(key, 0)) }
	return fileTotals{count("total-data-files"), count("total-records"), count("total-files-size")}
}

func totalOf(files []iceberg.DataFile) (total fileTotals) {
	for _, file := range files {
		total = fileTotals{total.files + 1, total.records + file.Count(), total.bytes + file.FileSizeBytes()}
	}
	return total
}
