package engine

import (
	"strconv"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

const (
	totalRecords     = "total-records"
	totalDeleteFiles = "total-delete-files"
)

// counters has the specification's names for what a snapshot adds and removes of one
// thing, and for the total that it leaves, if it keeps one.
var counters = []struct {
	added, removed, total string
	of                    func(iceberg.DataFile) int64
}{
	{"added-data-files", "deleted-data-files", "total-data-files", filesOf(sandbox.DataFile)},
	{"added-records", "deleted-records", totalRecords, recordsOf(iceberg.EntryContentData)},
	{"added-files-size", "removed-files-size", "total-files-size", bytesOf},
	{"added-delete-files", "removed-delete-files", totalDeleteFiles, func(file iceberg.DataFile) int64 { return 1 - filesOf(sandbox.DataFile)(file) }},
	{"added-position-delete-files", "removed-position-delete-files", "", filesOf(sandbox.PositionDeletes)},
	{"added-equality-delete-files", "removed-equality-delete-files", "", filesOf(sandbox.EqualityDeletes)},
	{"added-dvs", "removed-dvs", "", filesOf(sandbox.DeletionVectors)},
	{"added-position-deletes", "removed-position-deletes", "total-position-deletes", recordsOf(iceberg.EntryContentPosDeletes)},
	{"added-equality-deletes", "removed-equality-deletes", "total-equality-deletes", recordsOf(iceberg.EntryContentEqDeletes)},
}

func filesOf(kind sandbox.FileKind) func(iceberg.DataFile) int64 {
	return func(file iceberg.DataFile) int64 {
		if inspect.KindOfEntry(file) == kind {
			return 1
		}
		return 0
	}
}

func recordsOf(content iceberg.ManifestEntryContent) func(iceberg.DataFile) int64 {
	return func(file iceberg.DataFile) int64 {
		if file.ContentType() == content {
			return file.Count()
		}
		return 0
	}
}

// bytesOf counts a vector for its own part of a Puffin file.
func bytesOf(file iceberg.DataFile) int64 {
	if size := file.ContentSizeInBytes(); size != nil {
		return *size
	}
	return file.FileSizeBytes()
}

// summary returns a snapshot's counts. It leaves out a zero, unless that is a total.
func (s *staging) summary(change fileChange) (iceberg.Properties, error) {
	properties := iceberg.Properties{}
	note := func(key string, count int64) {
		if count != 0 {
			properties[key] = strconv.FormatInt(count, 10)
		}
	}
	for _, counter := range counters {
		gained, lost := sum(change.added, counter.of), sum(change.removed, counter.of)
		note(counter.added, gained)
		note(counter.removed, lost)
		if counter.total != "" {
			properties[counter.total] = strconv.FormatInt(s.total(counter.total)+gained-lost, 10)
		}
	}
	partitions := map[string]bool{}
	if err := addPartitions(s.table, partitions, change.added); err != nil {
		return nil, err
	}
	err := addPartitions(s.table, partitions, change.removed)
	note("changed-partition-count", int64(len(partitions)))
	return properties, err
}

func sum[F iceberg.DataFile](files []F, of func(iceberg.DataFile) int64) (total int64) {
	for _, file := range files {
		total += of(file)
	}
	return total
}

func addPartitions[F iceberg.DataFile](t *inspect.Table, partitions map[string]bool, files []F) error {
	for _, file := range files {
		partition, err := t.PartitionOf(file)
		if err != nil {
			return err
		}
		if partition != nil {
			partitions[partition.String()] = true
		}
	}
	return nil
}

// total returns one of the branch's, from the summary of its last snapshot.
func (s *staging) total(key string) int64 {
	if s.head == nil {
		return 0
	}
	return int64(s.head.Summary.Properties.GetInt(key, 0))
}
