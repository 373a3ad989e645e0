package inspect

import (
	"context"
	"io/fs"
	"maps"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// Survey is Observe for a foreign table, without its rows. It reads what it can, and names
// the rest in the state's Unread. It fails only if the metadata file cannot be read.
//
// The state's Files are those in the table's folder, to which it adds any other that the
// table names. An earlier state is surveyed after the newest, with past set.
func (r Reader) Survey(ctx context.Context, at sandbox.State, past bool) (state sandbox.State, err error) {
	defer r.blame(at.Pointer, &err)
	t, err := r.Open(at)
	if err != nil {
		return state, err
	}
	r.foreign.Gaps, state = nil, t.Describe()
	s := survey{fileWalk: t.newWalk(), files: make(map[string]*sandbox.File, len(at.Files))}
	for _, file := range t.withoutStatistics(at.Files) {
		s.files[file.Path] = &file
	}
	describe := t.fileDescriber(state)
	s.visit = func(entry iceberg.ManifestEntry) error {
		file := s.file(entry.DataFile().FilePath(), entry.DataFile().FileSizeBytes())
		err := describe(file, entry)
		if added := t.metadata.SnapshotByID(entry.SnapshotID()); file.Sequence == 0 && added != nil {
			file.Sequence = added.SequenceNumber // which format v1 does not store
		}
		return err
	}

	s.reached[at.Pointer] = true
	s.follow(ctx, t.CurrentSnapshot())
	s.mark(func(file *sandbox.File) { file.Live = true })
	state.Unread = slices.Clone(r.foreign.Gaps)
	for _, ref := range state.Refs {
		s.follow(ctx, t.Head(ref.Name))
	}
	s.mark(func(file *sandbox.File) { file.KeptBy = sandbox.KeptByRef })
	s.followHistory(ctx, at)
	s.mark(func(file *sandbox.File) { file.KeptBy = sandbox.KeptByHistory })
	// What an earlier state's history lacks has expired since, which is no fault.
	if !past {
		state.Unread = r.foreign.Gaps
	}

	state.Files, state.Untraced = make([]sandbox.File, 0, len(s.files)), s.untraced
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		// A file is stray only if everything that could lead to it was read.
		if file := s.files[name]; !file.Stray() || (!past && s.untraced == nil) {
			state.Files = append(state.Files, *file)
		}
	}
	return state, ctx.Err()
}

// withoutStatistics leaves out the files of statistics, which are neither data nor orphans.
func (t *Table) withoutStatistics(files []sandbox.File) []sandbox.File {
	named := map[string]bool{}
	for file := range t.metadata.Statistics() {
		named[t.locate(file.StatisticsPath)] = true
	}
	for file := range t.metadata.PartitionStatistics() {
		named[t.locate(file.StatisticsPath)] = true
	}
	return slices.DeleteFunc(slices.Clone(files), func(file sandbox.File) bool { return named[file.Path] })
}

type survey struct {
	*fileWalk
	files    map[string]*sandbox.File
	untraced []string
}

// file adds one that is outside the table's folder. One that is nowhere is added too, as its
// manifest describes it, since it is still part of the table.
func (s *survey) file(name string, bytes int64) *sandbox.File {
	if s.files[name] == nil {
		_, err := fs.Stat(s.table.files, name)
		_ = s.table.tolerate(name, err) // it returns nil
		s.files[name] = &sandbox.File{Path: name, Kind: KindOf(name), Bytes: bytes}
	}
	return s.files[name]
}

// has adds a manifest or a list that is outside the table's folder, if it is anywhere.
func (s *survey) has(name string, kind sandbox.FileKind) error {
	if s.files[name] == nil {
		info, err := fs.Stat(s.table.files, name)
		if err != nil {
			return err
		}
		s.files[name] = &sandbox.File{Path: name, Bytes: info.Size()}
	}
	s.files[name].Kind = kind
	return nil
}

// follow is fileWalk.snapshot that goes on after a file that cannot be read.
func (s *survey) follow(ctx context.Context, snapshot *table.Snapshot) {
	if snapshot == nil || ctx.Err() != nil || s.reached[snapshot.ManifestList] {
		return
	}
	s.reached[snapshot.ManifestList] = true
	manifests, err := s.table.Manifests(snapshot)
	s.note(snapshot, snapshot.ManifestList, err)
	for _, manifest := range manifests {
		name := manifest.FilePath()
		if s.reached[name] {
			continue
		}
		s.table.foreign.addedBy[name] = manifest.SnapshotID()
		if err = s.has(name, sandbox.ManifestFile); err == nil {
			err = s.manifest(manifest)
		}
		s.note(snapshot, name, err)
	}
	_ = s.has(snapshot.ManifestList, sandbox.ManifestListFile) // reading it has told of any gap
}

func (s *survey) note(snapshot *table.Snapshot, name string, err error) {
	if id := SnapshotID(snapshot.SnapshotID); err != nil && !slices.Contains(s.untraced, id) {
		s.untraced = append(s.untraced, id)
	}
	_ = s.table.tolerate(name, err) // it returns nil
}

// followHistory reads only as many lists as it takes to reach every manifest on disk, since
// only a manifest leads to another file.
func (s *survey) followHistory(ctx context.Context, at sandbox.State) {
	t, snapshots := s.table, s.table.snapshots()
	for _, snapshot := range snapshots {
		t.foreign.known[snapshot.SnapshotID] = true
		if !s.reached[snapshot.ManifestList] {
			s.note(&snapshot, snapshot.ManifestList, s.has(snapshot.ManifestList, sandbox.ManifestListFile))
		}
	}
	var waiting []string
	pointer, _ := at.File(at.Pointer)
	for name, file := range s.files {
		by, seen := t.foreign.addedBy[name]
		later := seen && t.foreign.known[by] && t.metadata.SnapshotByID(by) == nil
		if file.Kind == sandbox.ManifestFile && !later {
			waiting = append(waiting, name)
		}
		if file.Kind == sandbox.MetadataFile && sandbox.CompareVersions(*file, pointer) <= 0 {
			s.reached[name] = true
		}
	}
	for _, snapshot := range slices.Concat(t.beforeRewrites(snapshots), reversed(snapshots)) {
		if waiting = slices.DeleteFunc(waiting, func(name string) bool { return s.reached[name] }); len(waiting) > 0 {
			s.follow(ctx, &snapshot)
		}
	}
	for _, snapshot := range snapshots {
		s.reached[snapshot.ManifestList] = true
	}
}

// beforeRewrites returns the snapshots that are likeliest to have manifests of their own:
// each that does more than append, and its parent.
func (t *Table) beforeRewrites(snapshots []table.Snapshot) (found []table.Snapshot) {
	for _, snapshot := range snapshots {
		if parent := t.ParentOf(&snapshot); parent != nil && snapshot.Summary != nil && snapshot.Summary.Operation != table.OpAppend {
			found = append(found, *parent, snapshot)
		}
	}
	return found
}

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

// mark calls set for each file that has been reached and has no mark yet.
func (s *survey) mark(set func(*sandbox.File)) {
	for name := range s.reached {
		if file := s.files[name]; file != nil && file.Stray() {
			set(file)
		}
	}
}
