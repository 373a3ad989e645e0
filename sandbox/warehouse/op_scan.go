package warehouse

import (
	"context"
	"fmt"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Read runs a scan op on the table as it was in an earlier state. A refusal is
// returned as the error, a *sandbox.Refusal.
func (w *Warehouse) Read(ctx context.Context, at sandbox.State, scan sandbox.Op) (sandbox.ScanResult, error) {
	if scan.Kind != sandbox.Scan {
		return sandbox.ScanResult{}, fmt.Errorf("%q is not a scan", scan.Kind)
	}
	if _, refusal := at.Outline().Apply(scan, w.limits); refusal != nil {
		return sandbox.ScanResult{}, refusal
	}
	j := &job{warehouse: w, op: scan, before: at, from: at}
	if err := j.run(ctx, 0); err != nil {
		return sandbox.ScanResult{}, err
	}
	return *j.scan, nil
}

func scanRows(ctx context.Context, j *job) error {
	snapshot, r, err := j.scanTarget()
	if err != nil {
		return err
	}
	filter, err := j.filter(r.schema)
	if err != nil || j.checkOnly {
		return err
	}
	files, _, err := j.table.dataFiles(ctx, snapshot)
	if err != nil {
		return err
	}
	result := &sandbox.ScanResult{Columns: r.schema.Names(), Schema: r.schema}
	for _, file := range files {
		if err := j.table.scanFile(ctx, r, filter, file, result); err != nil {
			return err
		}
	}
	if snapshot != nil {
		result.Snapshot = snapshotID(snapshot.SnapshotID)
	}
	result.RowCount, j.scan = len(result.Rows), result
	return nil
}

// scanFile adds one file to a scan's result. Whether it was opened is the disk's word.
func (h *handle) scanFile(ctx context.Context, r reader, filter sandbox.Filter, file iceberg.DataFile, result *sandbox.ScanResult) error {
	reason, err := h.skipReason(filter, file)
	if err != nil {
		return err
	}
	earlier := len(result.Rows)
	if reason == "" {
		rows, err := r.read(ctx, file)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if filter.Matches(row) {
				result.Rows = append(result.Rows, row)
			}
		}
	}
	name := file.FilePath()
	if h.disk.wasOpened(name) {
		result.Opened, result.Matched = append(result.Opened, name), append(result.Matched, len(result.Rows)-earlier)
		return nil
	}
	if result.Reasons == nil {
		result.Reasons = map[string]sandbox.SkipReason{}
	}
	result.Skipped, result.Reasons[name] = append(result.Skipped, name), reason
	return nil
}

// scanTarget returns the head of a branch with today's schema, or the snapshot that
// the op or its tag names with the schema that it was written under.
func (j *job) scanTarget() (*table.Snapshot, reader, error) {
	snapshot := j.table.head(j.op.Ref)
	if ref, _ := j.from.Ref(j.op.Ref); j.op.Snapshot == nil && ref.Kind != sandbox.Tag {
		r, err := j.table.reader()
		return snapshot, r, err
	}
	if j.op.Snapshot != nil {
		var err error
		if snapshot, err = j.table.snapshotAt(j.op.Snapshot); err != nil {
			return nil, reader{}, err
		}
	}
	r, err := j.table.reader(table.WithSnapshotID(snapshot.SnapshotID))
	return snapshot, r, err
}

func (j *job) filter(schema sandbox.Schema) (sandbox.Filter, error) {
	filter, refusal := sandbox.ParseFilter(j.op.Where, j.warehouse.limits)
	if refusal == nil {
		filter, refusal = filter.Bind(schema)
	}
	if refusal != nil {
		return sandbox.Filter{}, refusal
	}
	return filter, nil
}
