package engine

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/google/uuid"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

// partitionRows are the rows of one partition.
type partitionRows struct {
	values []sandbox.Value
	rows   [][]sandbox.Value
}

// keyOf tells apart what a folder's name does not, such as null and the text "null".
func keyOf(values []sandbox.Value) string { return sandbox.Text(values) }

// divide groups rows by their partition under the current spec, in order of appearance.
// The engine would group them by folder, and lose rows to filters.
func (s *staging) divide(rows [][]sandbox.Value) ([]*partitionRows, error) {
	if len(s.layout.Fields) == 0 && len(rows) > 0 {
		return []*partitionRows{{rows: rows}}, nil
	}
	var partitions []*partitionRows
	byKey := map[string]*partitionRows{}
	for _, row := range rows {
		values, err := s.partitionOf(row)
		if err != nil {
			return nil, err
		}
		key := keyOf(values)
		if byKey[key] == nil {
			s.partitions[key] = true
			if limit := s.warehouse.limits.Partitions; len(s.partitions) > max(limit, s.spareFiles) {
				return nil, sandbox.Refuse(sandbox.TooManyPartitions, "limit", limit)
			}
			byKey[key] = &partitionRows{values: values}
			partitions = append(partitions, byKey[key])
		}
		byKey[key].rows = append(byKey[key].rows, row)
	}
	return partitions, nil
}

func (s *staging) partitionOf(row []sandbox.Value) ([]sandbox.Value, error) {
	values := make([]sandbox.Value, len(s.layout.Fields))
	for i, field := range s.layout.Fields {
		source := s.from.Schema.Cell(row, field.Path)
		var fits bool
		if values[i], fits = field.Apply(source); !fits {
			return nil, sandbox.Refuse(sandbox.PartitionOverflow, "name", field.Path, "value", sandbox.Text(source), "transform", field.Transform)
		}
		if limit := s.warehouse.limits.PartitionValueBytes(); sandbox.Weight(values[i]) > limit {
			return nil, sandbox.Refuse(sandbox.PartitionValueTooLong, "name", field.Path, "limit", limit)
		}
	}
	return values, nil
}

// writeFiles writes rows of a schema as Parquet, one file for each partition, for a
// snapshot to name.
func (s *staging) writeFiles(ctx context.Context, schema sandbox.Schema, rows [][]sandbox.Value) ([]iceberg.DataFile, error) {
	partitions, err := s.divide(rows)
	if err != nil {
		return nil, err
	}
	s.dataFiles += len(partitions)
	if limit := s.warehouse.limits.PartitionedFiles; len(s.layout.Fields) > 0 && len(partitions) > 0 && s.dataFiles > limit+s.spareFiles {
		return nil, sandbox.Refuse(sandbox.TooManyFiles, "limit", limit)
	}
	files := make([]iceberg.DataFile, len(partitions))
	for i, partition := range partitions {
		folder := s.disk.asSpelled(s.table.Metadata().Location()+"/data", partitionFolders(s.layout, partition.values))
		file, err := s.disk.writeParquet(fmt.Sprintf("%s/00000-0-%s-00001.parquet", folder, uuid.New()), schema, partition.rows)
		if err == nil {
			files[i], err = inPartition(s.layout, file, partition.values)
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, fmt.Errorf("writing a data file: %w", err)
		}
	}
	return files, nil
}

// inPartition returns the record of a data file, in a partition of this spec.
func inPartition(l *inspect.Layout, file iceberg.DataFile, values []sandbox.Value) (iceberg.DataFile, error) {
	spec, err := avroSpec(l)
	if err != nil {
		return nil, err
	}
	partition := map[int]any{}
	for i, field := range l.Fields {
		partition[field.ID] = nil
		if t := field.ResultType(); values[i] != nil {
			partition[field.ID] = codec.Literal(t, values[i]).Any()
		}
	}
	builder, err := iceberg.NewDataFileBuilder(spec, file.ContentType(), file.FilePath(), file.FileFormat(), partition, nil, nil, file.Count(), file.FileSizeBytes())
	if err != nil {
		return nil, err
	}
	builder.ColumnSizes(file.ColumnSizes()).SplitOffsets(file.SplitOffsets())
	builder.ValueCounts(file.ValueCounts()).NullValueCounts(file.NullValueCounts()).NaNValueCounts(file.NaNValueCounts())
	return builder.LowerBoundValues(file.LowerBoundValues()).UpperBoundValues(file.UpperBoundValues()).Build(), nil
}

var notInAvroName = regexp.MustCompile(`^\d|\W`)

// avroSpec returns the spec to write manifests with. The engine fails on a field whose
// name Avro does not allow, such as "año". Readers go by field id.
func avroSpec(l *inspect.Layout) (iceberg.PartitionSpec, error) {
	spec := sandbox.Spec{ID: l.Spec.ID, Fields: slices.Clone(l.Spec.Fields)}
	if slices.ContainsFunc(spec.Fields, func(f sandbox.PartitionField) bool { return notInAvroName.MatchString(f.Name) }) {
		for i, field := range spec.Fields {
			spec.Fields[i].Name = fmt.Sprintf("%s_%d", notInAvroName.ReplaceAllString(folderName(field.Name), "_"), field.ID)
		}
	}
	return codec.EngineSpec(spec)
}
