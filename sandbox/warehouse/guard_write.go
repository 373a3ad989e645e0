package warehouse

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// folderName spells half of a table's name in ASCII. The engine percent-encodes
// anything else in the paths that it writes, but not in the table's location.
func folderName(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r > unicode.MaxASCII:
			return '_'
		}
		return r
	}, norm.NFD.String(name))
}

// staging writes the files of one commit, and gathers its snapshots.
type staging struct {
	table       *table.Table
	transaction *table.Transaction
	operations  []table.Operation // what each snapshot is to be recorded as
}

func (h *handle) stage() (*staging, error) {
	target, err := withDistinctFileNames(h.Table)
	if err != nil {
		return nil, err
	}
	return &staging{table: target, transaction: target.NewTransaction()}, nil
}

// withDistinctFileNames returns a table to write files through. The engine spells
// "a b" as "a_x20b" in Parquet, and cannot write a table that has both. Readers go
// by field id, so the file can call each column anything.
func withDistinctFileNames(t *table.Table) (*table.Table, error) {
	if _, err := iceberg.SanitizeColumnNames(t.Schema()); err == nil {
		return t, nil
	}
	fields := t.Schema().Fields()
	for i, field := range fields {
		fields[i].Name = fmt.Sprintf("%s_%d", field.Name, field.ID)
	}
	metadata, err := table.UpdateTableMetadata(t.Metadata(), switchSchema(iceberg.NewSchema(0, fields...)), "")
	if err != nil {
		return nil, err
	}
	return table.New(t.Identifier(), metadata, t.MetadataLocation(), diskFrom, nil), nil
}

// appendRows stages a snapshot even for no rows, as PyIceberg does.
func (s *staging) appendRows(ctx context.Context, rows [][]sandbox.Value) error {
	batch, err := newBatch(s.table.Schema(), rows)
	if err != nil {
		return err
	}
	defer batch.Release()
	var batches []arrow.RecordBatch
	if len(rows) > 0 {
		batches = append(batches, batch)
	}
	records, err := array.NewRecordReader(batch.Schema(), batches)
	if err != nil {
		return err
	}
	defer records.Release()
	s.operations = append(s.operations, table.OpAppend)
	return s.transaction.Append(ctx, records, nil)
}

// writeFiles writes rows as Parquet, for swapFiles to name.
func (s *staging) writeFiles(ctx context.Context, rows [][]sandbox.Value) ([]iceberg.DataFile, error) {
	if len(rows) == 0 {
		return nil, nil
	}
	batch, err := newBatch(s.table.Schema(), rows)
	if err != nil {
		return nil, err
	}
	batches := func(yield func(arrow.RecordBatch, error) bool) { yield(batch, nil) }
	var files []iceberg.DataFile
	for file, err := range table.WriteRecords(ctx, s.table, batch.Schema(), batches) {
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, ctx.Err()
}

// swapFiles stands in for the engine's Delete and Overwrite, which also delete
// the rows where their filter is null. With no old files it stages nothing.
func (s *staging) swapFiles(ctx context.Context, operation table.Operation, old, replacements []iceberg.DataFile) error {
	if len(old) == 0 {
		return nil
	}
	s.operations = append(s.operations, operation)
	swap := table.CompactionGroupResult{OldDataFiles: old, NewDataFiles: replacements}
	return s.transaction.NewRewrite(nil).ApplyResult(swap).Commit(ctx)
}
