package inspect

import (
	"context"
	"maps"
	"math"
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
	With     []string // the sandbox.MetadataColumns to add after the table's own
}

// Scan is a query that has been checked against a table.
type Scan struct {
	table    *Table
	snapshot *table.Snapshot
	schema   sandbox.Schema
	with     sandbox.Schema
	where    filter.Filter
	enough   int // rows
}

// Scan checks a query, and opens no file. A branch is read with today's schema, and a
// snapshot or a tag with the one that it was written under. The error for a query that
// does not fit the table is a *sandbox.Refusal.
func (t *Table) Scan(query Query) (scan Scan, err error) {
	scan = Scan{table: t, snapshot: t.Head(query.Ref), enough: math.MaxInt}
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
	if scan.with, refusal = sandbox.ChooseMetadataColumns(query.With, t.metadata.Version()); refusal != nil {
		return scan, refusal
	}
	for _, name := range query.With {
		if scan.schema.Index(name) >= 0 {
			return scan, sandbox.Refuse(sandbox.ColumnExists, "name", name)
		}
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

// First returns the scan that opens no more files once it has that many rows.
func (s Scan) First(rows int) Scan {
	s.enough = rows
	return s
}

// Run opens the files that may have a matching row, and skips the others.
func (s Scan) Run(ctx context.Context) (result sandbox.ScanResult, err error) {
	defer Recover(&err)
	schema := slices.Concat(s.schema, s.with)
	result = sandbox.ScanResult{Columns: schema.Names(), Schema: schema, Filtered: firstField(s.where)}
	result.Sought = literalsOn(result.Filtered, s.where)
	if s.snapshot != nil {
		result.Snapshot = SnapshotID(s.snapshot.SnapshotID)
	}
	files, err := s.table.Files(ctx, s.snapshot)
	result.Ranges, result.Manifests = rangesOf(result.Filtered, files.Data), manifestsOf(files.Data)
	deletesOpened := map[string]bool{}
	for i := 0; i < len(files.Data) && err == nil; i++ {
		err = s.add(ctx, files.Data[i], &result, deletesOpened)
	}
	result.RowCount = len(result.Rows)
	return result, err
}

func (s Scan) add(ctx context.Context, file *LiveFile, result *sandbox.ScanResult, deletesOpened map[string]bool) error {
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
	if len(result.Rows) >= s.enough {
		result.Unneeded++
		return nil
	}
	hidden, masked, err := s.table.mask(ctx, file)
	if err != nil {
		return err
	}
	result.Masked = withMasked(result.Masked, file, masked)
	rows, err := s.read(ctx, file, hidden)
	result.Rows, result.Opened, result.Matched = append(result.Rows, rows...), append(result.Opened, name), append(result.Matched, len(rows))
	result.Bytes += file.FileSizeBytes()
	for _, deletes := range file.Deletes {
		if !deletesOpened[deletes.FilePath()] {
			deletesOpened[deletes.FilePath()] = true
			result.Deletes, result.Bytes = append(result.Deletes, deletes.FilePath()), result.Bytes+deletes.FileSizeBytes()
		}
	}
	return err
}

// read returns the rows of a data file that match and are not deleted. A file may not fit
// in memory, so it reads ever more of its first rows, until it has found enough.
func (s Scan) read(ctx context.Context, file *LiveFile, hidden Hidden) (found [][]sandbox.Value, err error) {
	const fewestRows = 1024
	reader := s.table.RowReader(s.schema)
	if int64(s.enough) < file.Count() {
		reader.Limit = s.enough + hidden.Count()
	}
	for {
		found, err = s.matching(ctx, reader, file, hidden)
		if err != nil || len(found) >= s.enough || int64(reader.Limit) >= file.Count() {
			break
		}
		reader.Limit = max(2*reader.Limit, fewestRows)
	}
	if foreign := s.table.foreign; foreign != nil {
		foreign.rowBytes -= rowsWeight(found)
	}
	return found, err
}

// matching is read, for the rows within a reader's limit.
func (s Scan) matching(ctx context.Context, reader RowReader, file *LiveFile, hidden Hidden) (found [][]sandbox.Value, err error) {
	if foreign := s.table.foreign; foreign != nil { // only the rows that read keeps go on taking memory
		defer foreign.Allow(foreign.rowBytes)
	}
	// A file is said to be opened only if it was, so no earlier reading will do.
	rows, err := reader.ReadAnew(ctx, file)
	if err != nil {
		return nil, err
	}
	var lineage [][]sandbox.Value
	if s.with.Index(sandbox.RowIDColumn) >= 0 || s.with.Index(sandbox.LastUpdatedColumn) >= 0 {
		if lineage, err = s.table.Lineage(ctx, file); err != nil {
			return nil, err
		}
	}
	for position, row := range rows {
		if hidden.Has(position) || !s.where.Matches(row) {
			continue
		}
		for _, column := range s.with {
			switch column.Name {
			case sandbox.FileColumn:
				row = append(row, file.FilePath())
			case sandbox.PositionColumn:
				row = append(row, codec.IntegerToNumber(int64(position)))
			case sandbox.RowIDColumn:
				row = append(row, lineage[position][0])
			default:
				row = append(row, lineage[position][1])
			}
		}
		found = append(found, row)
	}
	return found, nil
}

// firstField returns the first field that a bound filter names, or the zero one.
func firstField(where filter.Filter) sandbox.Field {
	for _, operand := range where.Operands {
		if field := firstField(operand); field.ID != 0 {
			return field
		}
	}
	return where.Field
}

// literalsOn returns the values that a bound filter compares a field with.
func literalsOn(field sandbox.Field, where filter.Filter) (literals []sandbox.Value) {
	if where.Field.ID == field.ID {
		literals = slices.Clone(where.Literals)
	}
	for _, operand := range where.Operands {
		literals = append(literals, literalsOn(field, operand)...)
	}
	return literals
}

func rangesOf(field sandbox.Field, files []*LiveFile) map[string]sandbox.Range {
	if field.ID == 0 || field.Fields != nil {
		return nil
	}
	ranges := make(map[string]sandbox.Range, len(files))
	for _, file := range files {
		ranges[file.FilePath()] = sandbox.Range{
			Lower: codec.DecodeBound(field.Type, file.LowerBoundValues()[field.ID]), Upper: codec.DecodeBound(field.Type, file.UpperBoundValues()[field.ID]),
		}
	}
	return ranges
}

func manifestsOf(files []*LiveFile) map[string]string {
	manifests := make(map[string]string, len(files))
	for _, file := range files {
		manifests[file.FilePath()] = file.Manifest
	}
	return manifests
}

// Schema returns the columns that the scan reads, without those of its With.
func (s Scan) Schema() sandbox.Schema { return s.schema }
