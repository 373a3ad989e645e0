package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// objection is an error that the engine raised from the op and the metadata
// alone. It touched no file, so its words are safe to show.
type objection struct{ error }

// commit asks the catalog to apply the updates if the requirements still hold.
// An uncommitted op only checks that they could be applied.
func (j *job) commit(ctx context.Context, requirements []table.Requirement, updates ...table.Update) error {
	if j.op.Uncommitted {
		return j.dryRun(updates...)
	}
	return j.commitToLatest(ctx, requirements, updates)
}

// dryRun returns the engine's objection to some updates, if it has one.
func (j *job) dryRun(updates ...table.Update) error {
	if _, err := table.UpdateTableMetadata(j.table.Metadata(), updates, ""); err != nil {
		return objection{err}
	}
	return nil
}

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
	if err := j.publish(ctx, j.before.Table, location, next); err != nil {
		return err
	}
	if !slices.ContainsFunc(updates, changesWhenDecoded) {
		j.warehouse.written = written{location, next}
	}
	return nil
}

// publish writes a metadata file, and points the catalog at it.
func (j *job) publish(ctx context.Context, name, location string, metadata table.Metadata) error {
	content, err := encodeMetadata(metadata)
	if err != nil {
		return err
	}
	if err := j.disk.write(location, content); err != nil {
		return err
	}
	return j.setPointer(ctx, Pointer{name, location})
}

// setPointer changes the catalog's row for the op's table, and no other.
func (j *job) setPointer(ctx context.Context, pointer Pointer) error {
	return j.warehouse.writeCatalog(ctx, j.listing.with(j.id, pointer))
}

// written is the metadata of the last commit, from which the next op of a run starts.
// It is never evidence: package inspect reads the file.
type written struct {
	location string
	metadata table.Metadata
}

// open opens a table for an op.
func (w *Warehouse) open(at sandbox.State) (*inspect.Table, error) {
	if w.written.location == at.Pointer {
		return w.OpenWith(at, w.written.metadata), nil
	}
	return w.Open(at)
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
