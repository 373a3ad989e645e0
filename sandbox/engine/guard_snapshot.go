package engine

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
	"github.com/google/uuid"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// staging writes the files of one commit to one branch, and gathers its snapshots.
//
// It lays snapshots out as PyIceberg or Spark does, with the engine's writers of
// manifests. The engine's own transactions delete the rows where a filter is null, record
// other operations, and write manifest lists that hide an empty partition value.
type staging struct {
	*job
	branch string
	reader inspect.RowReader
	layout *inspect.Layout // of the current spec
	// order and targetBytes shape new data files. A compaction may have its own.
	order       sandbox.SortOrder
	targetBytes int64

	writeID uuid.UUID // in the name of each new file
	named   int       // how many those are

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
		order: j.from.SortOrder, targetBytes: j.from.Properties.TargetBytes(), writeID: uuid.New(),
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
func (s *staging) files(ctx context.Context) ([]*inspect.LiveFile, error) {
	files, err := s.table.Files(ctx, s.head)
	return files.Data, err
}

// commit does nothing if no snapshot was staged.
func (s *staging) commit(ctx context.Context) error {
	if len(s.updates) == 0 {
		return nil
	}
	return s.job.commit(ctx, s.sameRef(s.branch), s.updates...)
}

// fileChange is the data files and delete files that one snapshot removes and adds.
type fileChange struct {
	removed []*inspect.LiveFile
	added   []iceberg.DataFile
	// sequence, if set, is the age of the added files' rows. They are otherwise the snapshot's own.
	sequence *int64
}

// swapFiles stages a snapshot that replaces some files. With no old ones it stages nothing.
func (s *staging) swapFiles(ctx context.Context, operation table.Operation, old []*inspect.LiveFile, replacements []iceberg.DataFile) error {
	if len(old) == 0 {
		return nil
	}
	return s.addSnapshot(ctx, operation, fileChange{removed: old, added: replacements})
}

// addSnapshot also removes the delete files that the change leaves dangling.
func (s *staging) addSnapshot(ctx context.Context, operation table.Operation, change fileChange) error {
	return s.addSnapshotWith(ctx, newSnapshotWriter(s.job), operation, change)
}

func (s *staging) addSnapshotWith(ctx context.Context, w *snapshotWriter, operation table.Operation, change fileChange) error {
	if slices.ContainsFunc(change.removed, func(file *inspect.LiveFile) bool { return isData(file) }) {
		dangling, err := s.dangling(ctx, change.removed)
		if err != nil {
			return err
		}
		change.removed = slices.Concat(change.removed, dangling)
	}
	s.sequence++
	snapshot := &table.Snapshot{
		SnapshotID: w.id, SequenceNumber: s.sequence, SchemaID: new(s.table.Schema().ID),
		TimestampMs: time.Now().UnixMilli(), Summary: &table.Summary{Operation: operation},
	}
	if s.head != nil {
		snapshot.ParentSnapshotID = &s.head.SnapshotID
	}
	var err error
	if snapshot.Summary.Properties, err = s.summary(change); err != nil {
		return err
	}
	manifests, err := s.table.Manifests(s.head)
	if err != nil {
		return err
	}
	if manifests, err = w.writeManifests(manifests, change); err != nil {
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

func idsOf(files []*inspect.LiveFile) map[string]bool {
	ids := make(map[string]bool, len(files))
	for _, file := range files {
		ids[inspect.EntryID(file)] = true
	}
	return ids
}

func isData(file iceberg.DataFile) bool { return file.ContentType() == iceberg.EntryContentData }

// dangling returns the delete files that hide nothing once some files are removed, and are
// not among them.
func (s *staging) dangling(ctx context.Context, removed []*inspect.LiveFile) ([]*inspect.LiveFile, error) {
	if s.total(totalDeleteFiles) == 0 {
		return nil, nil
	}
	files, err := s.table.WithoutStats().Files(ctx, s.head)
	gone, needed := idsOf(removed), map[*inspect.LiveFile]bool{}
	for _, data := range files.Data {
		if gone[inspect.EntryID(data)] {
			continue
		}
		for _, deletes := range data.Deletes {
			needed[deletes] = true
		}
	}
	return slices.DeleteFunc(files.Deletes, func(deletes *inspect.LiveFile) bool { return needed[deletes] || gone[inspect.EntryID(deletes)] }), err
}
