package inspect

import (
	"context"
	"maps"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/internal/codec"
)

// Query asks for the rows of a snapshot, a tag or a branch, or else of main.
type Query struct {
	Where    filter.Filter // not bound
	Snapshot *int          // a position in commit order
	Ref      string
}

// Scan is a query that has been checked against a table.
type Scan struct {
	table    *Table
	snapshot *table.Snapshot
	schema   sandbox.Schema
	where    filter.Filter
}

// Scan checks a query, and opens no file. A branch is read with today's schema, and a
// snapshot or a tag with the one that it was written under. The error for a query that
// does not fit the table is a *sandbox.Refusal.
func (t *Table) Scan(query Query) (scan Scan, err error) {
	scan = Scan{table: t, snapshot: t.Head(query.Ref)}
	if query.Snapshot != nil {
		if scan.snapshot, err = t.SnapshotAt(query.Snapshot); err != nil {
			return scan, err
		}
	}
	schema := t.Schema()
	if query.Snapshot != nil || maps.Collect(t.metadata.Refs())[query.Ref].SnapshotRefType == table.TagRef {
		schema = t.schemaOf(scan.snapshot)
	}
	scan.schema = codec.DescribeSchema(schema)
	var refusal *sandbox.Refusal
	if scan.where, refusal = query.Where.Bind(scan.schema); refusal != nil {
		return scan, refusal
	}
	if scan.where.Operator == filter.Always {
		scan.table = t.WithoutStats()
	}
	return scan, nil
}

// schemaOf returns the schema that a snapshot names, or else the current one.
func (t *Table) schemaOf(snapshot *table.Snapshot) *iceberg.Schema {
	for _, schema := range t.metadata.Schemas() {
		if snapshot.SchemaID != nil && schema.ID == *snapshot.SchemaID {
			return schema
		}
	}
	return t.Schema()
}

// Run opens the files that may have a matching row, and skips the others.
func (s Scan) Run(ctx context.Context) (result sandbox.ScanResult, err error) {
	defer Recover(&err)
	result = sandbox.ScanResult{Columns: s.schema.Names(), Schema: s.schema}
	if s.snapshot != nil {
		result.Snapshot = SnapshotID(s.snapshot.SnapshotID)
	}
	files, err := s.table.DataFiles(ctx, s.snapshot)
	for i := 0; i < len(files) && err == nil; i++ {
		err = s.add(ctx, files[i], &result)
	}
	result.RowCount = len(result.Rows)
	return result, err
}

func (s Scan) add(ctx context.Context, file iceberg.DataFile, result *sandbox.ScanResult) error {
	name := file.FilePath()
	reason, err := s.table.SkipReason(s.where, file)
	if err != nil {
		return err
	}
	if reason != "" {
		if result.Reasons == nil {
			result.Reasons = map[string]sandbox.SkipReason{}
		}
		result.Skipped, result.Reasons[name] = append(result.Skipped, name), reason
		return nil
	}
	// A file is said to be opened only if it was, so no earlier reading will do.
	rows, err := s.table.RowReader(s.schema).ReadAnew(ctx, file)
	rows = slices.DeleteFunc(rows, func(row []sandbox.Value) bool { return !s.where.Matches(row) })
	result.Rows, result.Opened, result.Matched = append(result.Rows, rows...), append(result.Opened, name), append(result.Matched, len(rows))
	return err
}
