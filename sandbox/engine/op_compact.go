package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

func init() { handlers[sandbox.Compact] = compact }

// compact leaves one file in each partition of the current spec, with no dropped field
// in it. It rewrites only the files that it must, and with none it commits nothing.
func compact(ctx context.Context, j *job) error {
	s, err := j.stage()
	if err != nil {
		return err
	}
	files, err := s.files(ctx)
	if err != nil {
		return err
	}
	// Compaction is the remedy for too many files, so it may always write as many as it reads.
	s.spareFiles = len(files)
	old, err := s.filesToCompact(ctx, files)
	if err != nil {
		return err
	}
	written, err := s.merge(ctx, old)
	if err != nil {
		return err
	}
	if err := s.swapFiles(table.OpReplace, old, written); err != nil {
		return err
	}
	return s.commit(ctx)
}

// merge writes the rows of some files again, in one file for each partition.
func (s *staging) merge(ctx context.Context, files []iceberg.DataFile) ([]iceberg.DataFile, error) {
	lineage, err := s.lineage()
	if err != nil {
		return nil, err
	}
	var all [][]sandbox.Value
	for _, file := range files {
		rows, err := s.reader.Read(ctx, file)
		if err == nil {
			rows, err = lineage.attach(ctx, file, rows)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return s.writeFiles(ctx, lineage.schema, all)
}

// filesToCompact picks the files that follow an earlier spec, that share their
// partition with other rows, or that hold a field which the schema no longer has.
func (s *staging) filesToCompact(ctx context.Context, files []iceberg.DataFile) ([]iceberg.DataFile, error) {
	current := func(file iceberg.DataFile) bool { return int(file.SpecID()) == s.layout.Spec.ID }
	strays, err := s.readAll(ctx, slices.DeleteFunc(slices.Clone(files), current))
	if err != nil {
		return nil, err
	}
	partitions, err := s.divide(strays)
	if err != nil {
		return nil, err
	}
	sources := map[string]int{}
	for _, partition := range partitions {
		sources[keyOf(partition.values)]++
	}
	for _, file := range files {
		if current(file) {
			sources[keyOf(s.layout.ValuesOf(file))]++
		}
	}
	var picked []iceberg.DataFile
	for _, file := range files {
		wanted := !current(file) || sources[keyOf(s.layout.ValuesOf(file))] > 1
		if !wanted {
			if wanted, err = s.holdsDroppedField(file); err != nil {
				return nil, err
			}
		}
		if wanted {
			picked = append(picked, file)
		}
	}
	return picked, nil
}

func (s *staging) holdsDroppedField(file iceberg.DataFile) (bool, error) {
	footer, err := s.table.Footer(s.from, file.FilePath())
	dropped := func(link sandbox.Link) bool {
		return link.Reading == sandbox.NotRead
	}
	return slices.ContainsFunc(sandbox.Join(s.from.Schema, footer), dropped), err
}

func (s *staging) readAll(ctx context.Context, files []iceberg.DataFile) ([][]sandbox.Value, error) {
	var all [][]sandbox.Value
	for _, file := range files {
		rows, err := s.reader.Read(ctx, file)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}
