package inspect

import (
	"context"
	"slices"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Sample bounds the rows that are read of a foreign table.
type Sample struct {
	Rows, Files int
	// Bytes is the memory that the rows may take, and as much again is for counting them.
	Bytes int64
}

// SampleRows counts a surveyed state's rows, and reads the first of them. It leaves out
// those of a file that it cannot read, or whose deletes it cannot.
func (r Reader) SampleRows(ctx context.Context, state sandbox.State, sample Sample) (_ sandbox.State, err error) {
	defer r.blame(state.Pointer, &err)
	t, err := r.Open(state)
	if err != nil {
		return state, err
	}
	r.foreign.Gaps = slices.Clone(state.Unread)
	for _, column := range state.Schema {
		if unread := codec.UnreadType(column); unread != "" {
			r.foreign.Gaps.Add(sandbox.Gap{Reason: sandbox.GapType, Name: column.Name, Detail: string(unread)})
		}
	}
	files, whole := t.WithoutStats().sureFiles()
	for _, file := range files {
		if file.FileFormat() != iceberg.ParquetFile {
			r.foreign.Gaps.Add(sandbox.Gap{Reason: sandbox.GapFormat, Name: file.FilePath(), Detail: sandbox.Clip(string(file.FileFormat()), 20)})
		}
	}
	r.foreign.Allow(sample.Bytes)
	if state.RowCount = sandbox.Uncounted; whole {
		state.RowCount, state.Masked = t.countOf(ctx, files)
	}
	r.foreign.Allow(sample.Bytes)
	state.Rows = t.firstRows(ctx, state.Schema, files, sample)
	state.Sampled, state.Unread = len(state.Rows) != state.RowCount, r.foreign.Gaps
	return state, ctx.Err()
}

// sureFiles returns the current snapshot's data files whose deletes are all known, and
// whether those are all its files. Without one manifest of deletes, none is sure.
func (t *Table) sureFiles() (_ []*LiveFile, whole bool) {
	manifests, err := t.Manifests(t.CurrentSnapshot())
	whole = err == nil
	var files SnapshotFiles
	for _, manifest := range manifests {
		entries, err := t.Entries(manifest)
		if err != nil && manifest.ManifestContent() != iceberg.ManifestContentData {
			return nil, false
		}
		whole = whole && err == nil
		for i := 0; i < len(entries) && err == nil; i++ {
			files.add(manifest, entries[i])
		}
	}
	if err := t.arrange(files); err != nil {
		_ = t.tolerate(t.at.Pointer, err) // it returns nil
		return nil, false
	}
	return files.Data, whole
}

func (t *Table) countOf(ctx context.Context, files []*LiveFile) (count int, all map[string]sandbox.Masked) {
	for _, file := range files {
		_, masked, err := t.mask(ctx, file)
		if err != nil {
			_ = t.tolerate(file.FilePath(), err) // it returns nil
			return sandbox.Uncounted, nil
		}
		count, all = count+int(file.Count())-masked.Hidden, withMasked(all, file, masked)
	}
	return max(count, sandbox.Uncounted), all
}

func (t *Table) firstRows(ctx context.Context, schema sandbox.Schema, files []*LiveFile, sample Sample) (rows [][]sandbox.Value) {
	reader := t.RowReader(schema)
	for _, file := range files[:min(len(files), sample.Files)] {
		// Half is left for the values' own bytes, and for rows that turn out to be deleted.
		if reader.Limit = min(sample.Rows-len(rows), int(t.foreign.rowBytes/rowWeight(schema)/2)); reader.Limit <= 0 {
			break
		}
		read, err := reader.ReadLive(ctx, file)
		if err == nil {
			rows = append(rows, read...)
		}
		_ = t.tolerate(file.FilePath(), err) // it returns nil
	}
	return rows
}

// CanRead is false of a column that has a type such as variant, whose cells are sandbox.Unread.
func CanRead(column sandbox.Field) bool { return codec.UnreadType(column) == "" }
