package enginefaults

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/iceberg-go"
	icebergio "github.com/apache/iceberg-go/io"
	"github.com/apache/iceberg-go/table"
)

var (
	integer = iceberg.PrimitiveTypes.Int32
	long    = iceberg.PrimitiveTypes.Int64
	text    = iceberg.PrimitiveTypes.String

	v = iceberg.Reference("v")
)

// stillGives fails unless iceberg-go's result is the faulty one.
func stillGives(t *testing.T, got any, faulty string) {
	t.Helper()
	if fmt.Sprint(got) != faulty {
		t.Errorf("the guard may not be needed: iceberg-go gave %v, and the fault gives %s", got, faulty)
	}
}

// stillFails fails unless iceberg-go's error is that of the fault.
func stillFails(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("the guard may not be needed: iceberg-go's error is %v, and the fault's says %q", err, words)
	}
}

// stillAccepts fails if iceberg-go refuses what it should.
func stillAccepts(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Errorf("the guard may not be needed: iceberg-go refused with %v", err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// bareTable is a table on format v3 in a temporary folder, and its own catalog.
type bareTable struct {
	t *testing.T
	// metadata is the latest metadata file. It is decoded at each load, as a catalog does.
	metadata []byte
}

func field(id int, name string, of iceberg.Type) iceberg.NestedField {
	return iceberg.NestedField{ID: id, Name: name, Type: of}
}

func structOf(fields ...iceberg.NestedField) iceberg.Type {
	return &iceberg.StructType{FieldList: fields}
}

func newTable(t *testing.T, fields ...iceberg.NestedField) *bareTable {
	t.Helper()
	location := filepath.ToSlash(t.TempDir())
	metadata, err := table.NewMetadata(iceberg.NewSchema(0, fields...), nil, table.UnsortedSortOrder, location, iceberg.Properties{table.PropertyFormatVersion: "3"})
	check(t, err)
	content, err := json.Marshal(metadata)
	check(t, err)
	return &bareTable{t, content}
}

// withValues returns a table whose one column is v, with a file of those values, in JSON.
func withValues(t *testing.T, of iceberg.Type, values ...string) *bareTable {
	t.Helper()
	b := newTable(t, field(1, "v", of))
	check(t, b.append(rowsOf(values...)))
	return b
}

func rowsOf(values ...string) string { return `[{"v":` + strings.Join(values, `},{"v":`) + `}]` }

// LoadTable implements table.CatalogIO.
func (b *bareTable) LoadTable(_ context.Context, name table.Identifier) (*table.Table, error) {
	metadata, err := table.ParseMetadataBytes(b.metadata)
	if err != nil {
		return nil, err
	}
	files := func(context.Context) (icebergio.IO, error) { return icebergio.LocalFS{}, nil }
	return table.New(name, metadata, "", files, b), nil
}

// CommitTable implements table.CatalogIO.
func (b *bareTable) CommitTable(_ context.Context, _ table.Identifier, requirements []table.Requirement, updates []table.Update) (table.Metadata, string, error) {
	base := b.load().Metadata()
	for _, requirement := range requirements {
		if err := requirement.Validate(base); err != nil {
			return nil, "", err
		}
	}
	next, err := table.UpdateTableMetadata(base, updates, "")
	if err == nil {
		b.metadata, err = json.Marshal(next)
	}
	return next, "", err
}

func (b *bareTable) load() *table.Table {
	b.t.Helper()
	loaded, err := b.LoadTable(b.t.Context(), table.Identifier{"k", "t"})
	check(b.t, err)
	return loaded
}

func (b *bareTable) update(updates ...table.Update) error {
	_, _, err := b.CommitTable(b.t.Context(), nil, nil, updates)
	return err
}

// commit turns a panic into an error.
func (b *bareTable) commit(tx *table.Transaction, stage func(*table.Transaction) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	if err = stage(tx); err == nil {
		_, err = tx.Commit(b.t.Context())
	}
	return err
}

func (b *bareTable) evolve(change func(*table.UpdateSchema)) error {
	return b.evolveFrom(b.load(), change)
}

func (b *bareTable) evolveFrom(loaded *table.Table, change func(*table.UpdateSchema)) error {
	return b.commit(loaded.NewTransaction(), func(tx *table.Transaction) error {
		const caseSensitive, allowIncompatibleChanges = true, false
		update := tx.UpdateSchema(caseSensitive, allowIncompatibleChanges)
		change(update)
		return update.Commit()
	})
}

func addColumn(name string, of iceberg.Type, initial iceberg.Literal) func(*table.UpdateSchema) {
	return func(u *table.UpdateSchema) { u.AddColumn([]string{name}, of, "", false, initial) }
}

func dropColumn(path ...string) func(*table.UpdateSchema) {
	return func(u *table.UpdateSchema) { u.DeleteColumn(path) }
}

func widen(name string, to iceberg.Type) func(*table.UpdateSchema) {
	return func(u *table.UpdateSchema) {
		u.UpdateColumn([]string{name}, table.ColumnUpdate{FieldType: iceberg.Optional[iceberg.Type]{Valid: true, Val: to}})
	}
}

func (b *bareTable) partition(column string, transform iceberg.Transform, name string) *bareTable {
	b.t.Helper()
	check(b.t, b.commit(b.load().NewTransaction(), func(tx *table.Transaction) error {
		return tx.UpdateSpec(true).AddField(column, transform, name).Commit()
	}))
	return b
}

// partitionedByValue returns an empty table whose one column is v, partitioned by it.
func partitionedByValue(t *testing.T, of iceberg.Type) *bareTable {
	t.Helper()
	return newTable(t, field(1, "v", of)).partition("v", iceberg.IdentityTransform{}, "v")
}

// records reads a JSON list of rows with the table's schema.
func (b *bareTable) records(rows string) array.RecordReader {
	b.t.Helper()
	schema, err := table.SchemaToArrowSchema(b.load().Schema(), nil, true, false)
	check(b.t, err)
	batch, _, err := array.RecordFromJSON(memory.DefaultAllocator, schema, strings.NewReader(rows))
	check(b.t, err)
	records, err := array.NewRecordReader(schema, []arrow.RecordBatch{batch})
	check(b.t, err)
	return records
}

func (b *bareTable) append(rows string) error { return b.appendTo(table.MainBranch, rows) }

func (b *bareTable) appendTo(branch, rows string) error {
	records := b.records(rows)
	return b.commit(b.load().NewTransactionOnBranch(branch), func(tx *table.Transaction) error {
		return tx.Append(b.t.Context(), records, nil)
	})
}

// scan returns each row as a JSON object, sorted.
func (b *bareTable) scan(options ...table.ScanOption) (rows []string, err error) {
	_, batches, err := b.load().Scan(options...).ToArrowRecords(b.t.Context())
	if err != nil {
		return nil, err
	}
	var lines strings.Builder
	for batch, err := range batches {
		if err != nil {
			return nil, err
		}
		check(b.t, array.RecordToJSON(batch, &lines))
	}
	return slices.Sorted(strings.FieldsSeq(lines.String())), nil
}

func (b *bareTable) rows(where iceberg.BooleanExpression) []string {
	b.t.Helper()
	rows, err := b.scan(table.WithRowFilter(where))
	check(b.t, err)
	return rows
}

func (b *bareTable) allRows() []string { return b.rows(iceberg.AlwaysTrue{}) }

func (b *bareTable) tasks() []table.FileScanTask {
	b.t.Helper()
	tasks, err := b.load().Scan().PlanFiles(b.t.Context())
	check(b.t, err)
	return tasks
}

func (b *bareTable) manifest() iceberg.ManifestFile {
	b.t.Helper()
	manifests, err := b.load().CurrentSnapshot().Manifests(icebergio.LocalFS{})
	check(b.t, err)
	return manifests[0]
}
