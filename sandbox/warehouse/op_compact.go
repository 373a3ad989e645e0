package warehouse

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// compact leaves one file in each partition of the current spec, with no dropped field
// in it. It rewrites only the files that it must, and with none it commits nothing.
func compact(ctx context.Context, j *job) error {
	s, err := j.stage(ctx)
	if err != nil {
		return err
	}
	old, err := s.filesToCompact(ctx)
	if err != nil {
		return err
	}
	rows, err := s.readAll(ctx, old)
	if err != nil {
		return err
	}
	written, err := s.writeFiles(ctx, rows)
	if err != nil {
		return err
	}
	if err := s.swapFiles(table.OpReplace, old, written); err != nil {
		return err
	}
	return s.commit(ctx)
}

// filesToCompact picks the files that follow an earlier spec, that share their
// partition with other rows, or that hold a field which the schema no longer has.
func (s *staging) filesToCompact(ctx context.Context) ([]iceberg.DataFile, error) {
	current := func(file iceberg.DataFile) bool { return int(file.SpecID()) == s.layout.spec.ID }
	strays, err := s.readAll(ctx, slices.DeleteFunc(slices.Clone(s.files), current))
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
	for _, file := range s.files {
		if current(file) {
			sources[keyOf(s.layout.valuesOf(file))]++
		}
	}
	var picked []iceberg.DataFile
	for _, file := range s.files {
		wanted := !current(file) || sources[keyOf(s.layout.valuesOf(file))] > 1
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
	footer, err := s.table.disk.footer(file.FilePath())
	dropped := func(link sandbox.Link) bool { return link.Reading == sandbox.NotRead }
	return slices.ContainsFunc(sandbox.Join(s.from.Schema, footer), dropped), err
}

func (s *staging) readAll(ctx context.Context, files []iceberg.DataFile) ([][]sandbox.Value, error) {
	var all [][]sandbox.Value
	for _, file := range files {
		rows, err := s.table.rows(ctx, s.reader, file)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}
