package engine

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/apache/iceberg-go"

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

// writeFiles writes rows of a schema as Parquet, for a snapshot to name. Each partition
// gets one file, unless that would be over the target size.
func (s *staging) writeFiles(ctx context.Context, schema sandbox.Schema, rows [][]sandbox.Value) (files []iceberg.DataFile, err error) {
	partitions, err := s.divide(rows)
	if err != nil {
		return nil, err
	}
	if err := s.countFiles(len(partitions), len(s.layout.Fields) > 0); err != nil {
		return nil, err
	}
	for _, p := range partitions {
		encoded, err := s.encodeSplit(ctx, schema, p.rows)
		if err != nil {
			return nil, err
		}
		for _, file := range encoded {
			record, err := s.writeParquet(file, iceberg.EntryContentData, partition{s.layout, p.values})
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return nil, fmt.Errorf("writing a data file: %w", err)
			}
			if s.order != nil && slices.Equal(s.order, s.from.SortOrder) {
				record.SortOrderID(s.table.Metadata().DefaultSortOrder())
			}
			files = append(files, record.Build())
		}
	}
	return files, nil
}

// countFiles takes note of new data files. Only those that are limited can be refused.
func (s *staging) countFiles(more int, limited bool) error {
	s.dataFiles += more
	if limit := s.warehouse.limits.PartitionedFiles; limited && more > 0 && s.dataFiles > limit+s.spareFiles {
		return sandbox.Refuse(sandbox.TooManyFiles, "limit", limit)
	}
	return nil
}

// encodeSplit sorts the rows of one partition, and shares them equally among files of
// about the target size.
func (s *staging) encodeSplit(ctx context.Context, schema sandbox.Schema, rows [][]sandbox.Value) ([]parquetFile, error) {
	sorted := slices.Clone(rows)
	s.order.Sort(schema, sorted)
	whole, err := s.encode(schema, sorted)
	if err != nil || int64(len(whole.content)) <= s.targetBytes {
		return []parquetFile{whole}, err
	}
	// Every file repeats a footer, which is most of a small one.
	least, err := s.encode(schema, sorted[:1])
	if err != nil {
		return nil, err
	}
	room := max(s.targetBytes-int64(len(least.content)), s.targetBytes/4, 1)
	count := min(max(0, int((int64(len(whole.content)-len(least.content))-1)/room))+1, len(rows))
	if err := s.countFiles(count-1, true); err != nil {
		return nil, err
	}
	if s.op.Strategy == sandbox.Binpack { // which sorts each file, and moves no row among them
		sorted = slices.Clone(rows)
	}
	files := make([]parquetFile, count)
	for i := 0; i < count && err == nil; i++ {
		share := sorted[len(rows)*i/count : len(rows)*(i+1)/count]
		s.order.Sort(schema, share)
		files[i], err = s.encode(schema, share)
		err = cmp.Or(err, ctx.Err())
	}
	return files, err
}

// partition is one partition of one spec.
type partition struct {
	layout *inspect.Layout
	values []sandbox.Value
}

func (s *staging) partitionOfFile(file iceberg.DataFile) (partition, error) {
	l, err := s.table.Layout(int(file.SpecID()))
	if err != nil {
		return partition{}, err
	}
	return partition{l, l.ValuesOf(file)}, nil
}

// newPath numbers the files of one write, as Spark does, so their names sort in the order of their rows.
func (s *staging) newPath(in partition, suffix string) string {
	folder := s.disk.asSpelled(s.table.Metadata().Location()+"/data", partitionFolders(in.layout, in.values))
	s.named++
	return fmt.Sprintf("%s/00000-0-%s-%05d%s", folder, s.writeID, s.named, suffix)
}

// newRecord begins a manifest's record of a file in the partition.
func (p partition) newRecord(content iceberg.ManifestEntryContent, path string, format iceberg.FileFormat, records, bytes int64) (*iceberg.DataFileBuilder, error) {
	spec, err := avroSpec(p.layout)
	if err != nil {
		return nil, err
	}
	stored := map[int]any{}
	for i, field := range p.layout.Fields {
		stored[field.ID] = nil
		if t := field.ResultType(); p.values[i] != nil {
			stored[field.ID] = codec.Literal(t, p.values[i]).Any()
		}
	}
	return iceberg.NewDataFileBuilder(spec, content, path, format, stored, nil, nil, records, bytes)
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
