package inspect

import (
	"context"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// fileDescriber spells a manifest's record of a file as the metadata tables do.
type fileDescriber struct {
	subject
	measured sandbox.Schema // the primitive fields, by their dotted names and in their order
}

func newFileDescriber(s subject) fileDescriber {
	d := fileDescriber{subject: s}
	for path, field := range codec.DescribeSchema(s.table.Schema()).All() {
		if field.Fields == nil {
			d.measured = append(d.measured, sandbox.Field{ID: field.ID, Name: path.String(), Type: field.Type})
		}
	}
	slices.SortFunc(d.measured, func(a, b sandbox.Field) int { return strings.Compare(a.Name, b.Name) })
	return d
}

func (d fileDescriber) columns() sandbox.Schema {
	return slices.Concat(columns("content: int, file_path: string, file_format: string, spec_id: int"), partitionColumn(d.partition), columns(`
		record_count: long, file_size_in_bytes: long, column_sizes: map<int, long>, value_counts: map<int, long>,
		null_value_counts: map<int, long>, nan_value_counts: map<int, long>, lower_bounds: map<int, binary>, upper_bounds: map<int, binary>,
		key_metadata: binary, split_offsets: list<long>, equality_ids: list<int>, sort_order_id: int, first_row_id: long,
		referenced_data_file: string, content_offset: long, content_size_in_bytes: long`))
}

func (d fileDescriber) describe(file iceberg.DataFile) (sandbox.Row, error) {
	hexadecimal := func(bound []byte) sandbox.Value { return hex.EncodeToString(bound) }
	row := sandbox.Row{
		"content": number(file.ContentType()), "file_path": file.FilePath(), "file_format": string(file.FileFormat()), "spec_id": number(file.SpecID()),
		"record_count": number(file.Count()), "file_size_in_bytes": number(file.FileSizeBytes()),
		"column_sizes": byID(file.ColumnSizes(), number), "value_counts": byID(file.ValueCounts(), number),
		"null_value_counts": byID(file.NullValueCounts(), number), "nan_value_counts": byID(file.NaNValueCounts(), number),
		"lower_bounds": byID(file.LowerBoundValues(), hexadecimal), "upper_bounds": byID(file.UpperBoundValues(), hexadecimal),
		"key_metadata": bytesOrNull(file.KeyMetadata()), "split_offsets": numbers(file.SplitOffsets()), "equality_ids": numbers(file.EqualityFieldIDs()),
		"sort_order_id": numberOrNull(file.SortOrderID()), "first_row_id": numberOrNull(file.FirstRowID()), "referenced_data_file": nil,
		"content_offset": numberOrNull(file.ContentOffset()), "content_size_in_bytes": numberOrNull(file.ContentSizeInBytes()),
	}
	if target := file.ReferencedDataFile(); target != nil {
		row["referenced_data_file"] = *target
	}
	var err error
	if d.partition != nil {
		row["partition"], err = d.table.partitionStruct(d.partition, file)
	}
	return row, err
}

func byID[V any](stored map[int]V, spell func(V) sandbox.Value) sandbox.Value {
	if stored == nil {
		return nil
	}
	spelled := make(map[string]any, len(stored))
	for id, value := range stored {
		spelled[strconv.Itoa(id)] = spell(value)
	}
	return spelled
}

func numbers[N int | int64](stored []N) sandbox.Value {
	if len(stored) == 0 {
		return nil
	}
	spelled := make([]any, len(stored))
	for i, n := range stored {
		spelled[i] = number(n)
	}
	return spelled
}

const metricsName = "readable_metrics"

func (d fileDescriber) metricsColumn() sandbox.Field {
	counts := columns("column_size: long, value_count: long, null_value_count: long, nan_value_count: long")
	fields := make(sandbox.Schema, len(d.measured))
	for i, field := range d.measured {
		fields[i] = structField(field.Name, slices.Concat(counts, sandbox.Schema{{Name: "lower_bound", Type: field.Type}, {Name: "upper_bound", Type: field.Type}}))
	}
	return structField(metricsName, fields)
}

func (d fileDescriber) metrics(file iceberg.DataFile) map[string]any {
	all := make(map[string]any, len(d.measured))
	for _, field := range d.measured {
		count := func(counts map[int]int64) sandbox.Value {
			if n, known := counts[field.ID]; known {
				return number(n)
			}
			return nil
		}
		all[field.Name] = map[string]any{
			"column_size": count(file.ColumnSizes()), "value_count": count(file.ValueCounts()),
			"null_value_count": count(file.NullValueCounts()), "nan_value_count": count(file.NaNValueCounts()),
			"lower_bound": codec.DecodeBound(field.Type, file.LowerBoundValues()[field.ID]),
			"upper_bound": codec.DecodeBound(field.Type, file.UpperBoundValues()[field.ID]),
		}
	}
	return all
}

func filesTable(choose snapshotChoice, contents ...iceberg.ManifestContent) func(subject) Metatable {
	return func(s subject) Metatable {
		d := newFileDescriber(s)
		return Metatable{append(d.columns(), d.metricsColumn()), func(ctx context.Context, visit Visitor) error {
			return s.table.eachEntry(ctx, choose(s.Scan), contents, func(entry iceberg.ManifestEntry) error {
				if entry.Status() == iceberg.EntryStatusDELETED {
					return nil
				}
				row, err := d.describe(entry.DataFile())
				if err != nil {
					return err
				}
				row[metricsName] = d.metrics(entry.DataFile())
				return visit(row)
			})
		}}
	}
}

func entriesTable(choose snapshotChoice) func(subject) Metatable {
	return func(s subject) Metatable {
		d := newFileDescriber(s)
		schema := columns("status: int, snapshot_id: long, sequence_number: long, file_sequence_number: long")
		return Metatable{append(schema, structField("data_file", d.columns()), d.metricsColumn()), func(ctx context.Context, visit Visitor) error {
			return s.table.eachEntry(ctx, choose(s.Scan), bothContents, func(entry iceberg.ManifestEntry) error {
				file, err := d.describe(entry.DataFile())
				if err != nil {
					return err
				}
				return visit(sandbox.Row{
					"status": number(entry.Status()), "snapshot_id": number(entry.SnapshotID()), "sequence_number": number(entry.SequenceNum()),
					"file_sequence_number": numberOrNull(entry.FileSequenceNum()), "data_file": map[string]any(file), metricsName: d.metrics(entry.DataFile()),
				})
			})
		}}
	}
}
