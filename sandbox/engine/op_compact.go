package engine

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/rules"
)

func init() { handlers[sandbox.Compact] = compact }

// compact writes the rows of some data files again, without those that are deleted, sorted
// and split. It drops the delete files that are left dangling. With nothing to do, it
// commits nothing.
func compact(ctx context.Context, j *job) error {
	plan, refusal := j.plan.Before.Compaction(j.op)
	if refusal != nil {
		return refusal
	}
	return j.write(ctx, false, func(s *staging) error {
		_, files, err := s.candidates(ctx)
		if err != nil {
			return err
		}
		// Compaction is the remedy for too many files, so it may always write as many as it reads.
		s.spareFiles, s.order, s.targetBytes = len(files), plan.Order, plan.TargetBytes
		change, err := s.planCompaction(ctx, files, plan)
		if err != nil || len(change.removed) == 0 {
			return err
		}
		return s.addSnapshot(ctx, table.OpReplace, change)
	})
}

func (s *staging) planCompaction(ctx context.Context, files []*inspect.LiveFile, plan rules.Compaction) (change fileChange, err error) {
	switch {
	case plan.RewriteAll:
		change.removed = files
	case s.op.Strategy != "":
		change.removed = s.filesSparkRewrites(files, plan)
	default:
		if change.removed, err = s.filesToCompact(ctx, files); err != nil {
			return change, err
		}
	}
	if len(change.removed) == 0 {
		if s.op.Strategy == "" {
			change.removed, err = s.dangling(ctx, nil)
		}
		return change, err
	}
	// The rows keep their age, as in Spark, so that a delete written meanwhile would still apply.
	change.sequence = &s.head.SequenceNumber
	rows, err := s.rowsToMove(ctx, change.removed...)
	if err == nil {
		change.added, err = s.writeFiles(ctx, s.schemaWithLineage(), rows)
	}
	return change, err
}

func (s *staging) inCurrentSpec(file *inspect.LiveFile) bool {
	return int(file.SpecID()) == s.layout.Spec.ID
}

// filesToCompact picks the files that follow an earlier spec, that share their partition
// with other rows, or that would come out differently by themselves.
func (s *staging) filesToCompact(ctx context.Context, files []*inspect.LiveFile) ([]*inspect.LiveFile, error) {
	strays, err := s.readAll(ctx, slices.DeleteFunc(slices.Clone(files), s.inCurrentSpec))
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
		if s.inCurrentSpec(file) {
			sources[keyOf(s.layout.ValuesOf(file))]++
		}
	}
	var picked []*inspect.LiveFile
	for _, file := range files {
		wanted := !s.inCurrentSpec(file) || sources[keyOf(s.layout.ValuesOf(file))] > 1 ||
			len(file.Deletes) > 0 || s.needsSorting(file) || (file.FileSizeBytes() > s.targetBytes && file.Count() > 1)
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

func (s *staging) needsSorting(file *inspect.LiveFile) bool {
	id := file.SortOrderID()
	return s.order != nil && (!slices.Equal(s.order, s.from.SortOrder) || id == nil || *id != s.table.Metadata().DefaultSortOrder())
}

func (s *staging) holdsDroppedField(file *inspect.LiveFile) (bool, error) {
	footer, err := s.table.Footer(s.from, file.FilePath())
	dropped := func(link sandbox.Link) bool {
		return link.Reading == sandbox.NotRead
	}
	return slices.ContainsFunc(sandbox.Join(s.from.Schema, footer), dropped), err
}

// filesSparkRewrites picks as rewrite_data_files does. In each partition it takes the files
// of the wrong size or with too many deletes, if together they are worth a rewrite. The
// files of earlier specs count as one partition.
func (s *staging) filesSparkRewrites(files []*inspect.LiveFile, plan rules.Compaction) []*inspect.LiveFile {
	type group struct {
		files, bytes int64
		deletes      bool
	}
	groups, groupOf := map[string]*group{}, map[*inspect.LiveFile]*group{}
	for _, file := range files {
		size, deletes := file.FileSizeBytes(), hasTooManyDeletes(file, plan)
		if size >= plan.MinBytes && size <= plan.MaxBytes && !deletes {
			continue
		}
		var values []sandbox.Value
		if s.inCurrentSpec(file) {
			values = s.layout.ValuesOf(file)
		}
		if groups[keyOf(values)] == nil {
			groups[keyOf(values)] = &group{}
		}
		g := groups[keyOf(values)]
		g.files, g.bytes, g.deletes, groupOf[file] = g.files+1, g.bytes+size, g.deletes || deletes, g
	}
	return slices.DeleteFunc(files, func(file *inspect.LiveFile) bool {
		g := groupOf[file]
		worthIt := g != nil && (g.deletes || g.bytes > plan.MaxBytes || (g.files > 1 && (g.files >= plan.MinFiles || g.bytes > plan.TargetBytes)))
		return !worthIt
	})
}

func hasTooManyDeletes(file *inspect.LiveFile, plan rules.Compaction) bool {
	var known int64
	for _, deletes := range file.Deletes {
		if inspect.TargetOf(deletes) != "" {
			known += deletes.Count()
		}
	}
	return int64(len(file.Deletes)) >= plan.DeleteThreshold || float64(known)/float64(file.Count()) >= plan.DeleteRatio
}

// readAll returns the rows of some data files that are not deleted.
func (s *staging) readAll(ctx context.Context, files []*inspect.LiveFile) ([][]sandbox.Value, error) {
	var all [][]sandbox.Value
	for _, file := range files {
		rows, err := s.reader.ReadLive(ctx, file)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}
