package warehouse

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go/table"
)

// commitToLatest takes the steps of the catalog's CommitTable: the engine checks the
// requirements against the table as it is now and builds the next metadata, and the
// catalog's pointer moves. CommitTable itself would decode that metadata again, which is
// a third of the time of a long log, and write defaults that Iceberg Java cannot load.
func (j *job) commitToLatest(ctx context.Context, requirements []table.Requirement, updates []table.Update) error {
	now, err := j.latest()
	if err != nil {
		return err
	}
	base, pointer := now.Metadata(), j.before.Pointer
	j.table.disk.meter.Reserve(now.file(pointer).Bytes * metadataWeight)
	for _, requirement := range requirements {
		if err := requirement.Validate(base); err != nil {
			return j.asConflict(err)
		}
	}
	if len(updates) == 0 {
		return nil
	}
	next, err := table.UpdateTableMetadata(base, updates, pointer)
	if err != nil {
		return j.asConflict(err)
	}
	if next.Equals(base) {
		return nil
	}
	location, err := nextLocation(next, pointer)
	if err != nil {
		return err
	}
	content, err := encodeMetadata(next)
	if err != nil {
		return err
	}
	if err := j.table.disk.WriteFile(location, content); err != nil {
		return err
	}
	if err := j.warehouse.swapPointer(ctx, pointer, location); err != nil {
		return err
	}
	if j.checkOnly && !slices.ContainsFunc(updates, changesWhenDecoded) {
		j.warehouse.written = written{location, next, int64(len(content)) * metadataWeight}
	}
	return nil
}

// written is the metadata of the last commit, from which the next op of a run
// starts. It is never evidence: whatever observes the table forgets it first.
type written struct {
	location string
	metadata table.Metadata
	weight   int64
}

// changesWhenDecoded is true unless the update is known to leave in memory just
// what its file decodes to. A column's default, for one, does not.
func changesWhenDecoded(update table.Update) bool {
	return update.Action() != table.UpdateAddSnapshot && update.Action() != table.UpdateSetSnapshotRef
}

func nextLocation(next table.Metadata, pointer string) (string, error) {
	digits, _, _ := strings.Cut(path.Base(pointer), "-")
	version, err := strconv.Atoi(digits)
	if err != nil {
		return "", fmt.Errorf("the version of %s: %w", pointer, err)
	}
	provider, err := table.LoadLocationProvider(next.Location(), next.Properties())
	if err != nil {
		return "", err
	}
	return provider.NewTableMetadataFileLocation(version + 1)
}

// encodeMetadata writes the catalog's bytes. Through json.Marshal they would be
// scanned once more.
func encodeMetadata(metadata table.Metadata) (content []byte, err error) {
	if own, ok := metadata.(json.Marshaler); ok {
		content, err = own.MarshalJSON()
	} else {
		content, err = json.Marshal(metadata)
	}
	return append(withFloatPoints(content), '\n'), err
}

func (w *Warehouse) swapPointer(ctx context.Context, from, to string) error {
	db, err := w.connect()
	if err != nil {
		return err
	}
	const swap = `UPDATE iceberg_tables SET metadata_location = ?2, previous_metadata_location = ?1 WHERE metadata_location = ?1`
	result, err := db.ExecContext(ctx, swap, from, to)
	if err != nil {
		return err
	}
	if swapped, err := result.RowsAffected(); err != nil || swapped != 1 {
		return errors.Join(fmt.Errorf("the catalog no longer names %s", from), err)
	}
	return nil
}
