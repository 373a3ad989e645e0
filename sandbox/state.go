package sandbox

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"time"
)

// State is a table as it was read back from its catalog and its files.
type State struct {
	Table string `json:"table"` // empty, and null in JSON, before the table exists and once it is dropped
	// Tables names all the tables of the warehouse, sorted.
	Tables []string `json:"tables"`

	FormatVersion int `json:"format_version"`
	LastColumnID  int `json:"last_column_id"`
	Schemas       int `json:"schemas"`
	History       int `json:"history"`

	// Pointer is the metadata file that the catalog names.
	Pointer         string `json:"pointer"`
	CurrentSnapshot string `json:"current_snapshot"`

	Schema    Schema     `json:"schema"`
	Snapshots []Snapshot `json:"snapshots"` // in commit order
	Files     []File     `json:"files"`     // sorted by path

	// LastPosition counts every snapshot ever committed, expired or not.
	LastPosition int    `json:"last_position,omitempty"`
	Identifier   []int  `json:"identifier_field_ids,omitempty"`
	Specs        []Spec `json:"partition_specs,omitempty"` // nil if the table was never partitioned
	SpecID       int    `json:"spec_id,omitempty"`         // of the spec that new files follow
	Refs         []Ref  `json:"refs,omitempty"`            // by name, without main

	Properties Properties `json:"properties,omitempty"`
	SortOrder  SortOrder  `json:"sort_order,omitempty"`
	// Masked has, by their paths, the current snapshot's data files that have deleted rows.
	Masked map[string]Masked `json:"-"`

	Columns  []string  `json:"columns"`
	Rows     [][]Value `json:"rows"`      // oldest file first; fewer than RowCount after Abridged
	RowCount int       `json:"row_count"` // or Uncounted

	Observation
}

// Snapshot is one version of a table's data.
type Snapshot struct {
	ID string `json:"id"`
	// Position counts every snapshot ever committed, from 1, so expiry renumbers none.
	Position  int       `json:"position"`
	Operation string    `json:"operation"`
	Parent    string    `json:"parent,omitempty"`
	SchemaID  int       `json:"schema_id"`
	Time      time.Time `json:"time"`
	Records   int64     `json:"records"` // the summary's total, with the rows that delete files hide
	// The summary's totals of the entries in delete files.
	PositionDeletes int64 `json:"position_deletes,omitempty"`
	EqualityDeletes int64 `json:"equality_deletes,omitempty"`
}

// FileKind is a file's layer in the table.
type FileKind string

// The kinds of file, from the catalog down.
const (
	MetadataFile     FileKind = "metadata"
	ManifestListFile FileKind = "manifest_list"
	ManifestFile     FileKind = "manifest"
	PositionDeletes  FileKind = "position_deletes"
	EqualityDeletes  FileKind = "equality_deletes"
	DeletionVectors  FileKind = "deletion_vectors"
	DataFile         FileKind = "data"
)

// FileKinds lists the kinds of file, from the catalog down.
func FileKinds() []FileKind {
	return []FileKind{MetadataFile, ManifestListFile, ManifestFile, PositionDeletes, EqualityDeletes, DeletionVectors, DataFile}
}

// File is one file of the table on disk.
type File struct {
	Path   string   `json:"path"` // relative to the warehouse's folder, with slashes
	Kind   FileKind `json:"kind"`
	Bytes  int64    `json:"bytes"`
	SHA256 string   `json:"sha256"`
	// Live is true of the metadata file that the catalog names, and of what the
	// current snapshot reaches.
	Live bool `json:"live"`
	// KeptBy says what still leads to a file that is not live. It is empty if nothing does.
	KeptBy Keeper `json:"-"`
	// Partition is set for a data or delete file that a snapshot holds under a spec with fields.
	Partition *Partition `json:"partition,omitempty"`
	// Sequence and Holds are what a manifest records of a data file: its place in commit
	// order, and the range of its first column. Sequence also orders the metadata files of
	// a table that another program wrote, whose names may not.
	Sequence int64 `json:"-"`
	Holds    Range `json:"-"`
}

// Keeper is what leads to a file that the current snapshot does not reach.
type Keeper string

// The keepers. A file that has both is KeptByRef.
const (
	KeptByRef     Keeper = "ref"     // the snapshot that a tag or another branch names
	KeptByHistory Keeper = "history" // any other snapshot or, for a metadata file, the catalog's past
)

// Stray reports whether nothing in the table leads to the file.
func (f File) Stray() bool { return !f.Live && f.KeptBy == "" }

// CompareVersions orders two metadata files, the older first. The engine's names begin with
// their version, padded with zeros.
func CompareVersions(a, b File) int {
	return cmp.Or(cmp.Compare(a.Sequence, b.Sequence), cmp.Compare(a.Path, b.Path))
}

// InOtherFormat is true of a data file in ORC or Avro, which only another program writes.
func (f File) InOtherFormat() bool {
	return f.Kind == DataFile && (path.Ext(f.Path) == ".orc" || path.Ext(f.Path) == ".avro")
}

// Name returns the file's name without its folder.
func (f File) Name() string { return path.Base(f.Path) }

// ScanResult is what a scan read.
type ScanResult struct {
	Columns  []string  `json:"columns"`
	Rows     [][]Value `json:"rows"`
	RowCount int       `json:"row_count"`
	Schema   Schema    `json:"schema"`
	Snapshot string    `json:"snapshot"` // empty if the table has none
	// The snapshot's data files, split by whether the scan really opened them.
	Opened  []string `json:"opened"`
	Skipped []string `json:"skipped"`
	// Unneeded counts the others, which a LIMIT spared it from opening.
	Unneeded int `json:"-"`
	// Reasons has an entry for each path in Skipped.
	Reasons map[string]SkipReason `json:"skip_reasons,omitempty"`
	// Matched counts the rows that came from each file of Opened, in the same order.
	Matched []int `json:"-"`
	// Deletes are the delete files that the scan opened.
	Deletes []string `json:"delete_files,omitempty"`
	// Masked has, by their paths, the files of Opened that have deleted rows.
	Masked map[string]Masked `json:"-"`
	// Bytes totals the files of Opened and of Deletes.
	Bytes int64 `json:"bytes"`
	// Filtered is the first column that the filter names, if any, and Ranges has its range
	// in each of the snapshot's data files.
	Filtered Field            `json:"-"`
	Ranges   map[string]Range `json:"-"`
	// Sought has the values that the filter compares Filtered with.
	Sought []Value `json:"-"`
	// Manifests has the path of the manifest that lists each of those files.
	Manifests map[string]string `json:"-"`
}

// TableSchema is Schema without the metadata columns that the scan added.
func (r ScanResult) TableSchema() Schema {
	return slices.DeleteFunc(slices.Clone(r.Schema), Field.Reserved)
}

// SkipReason is what told a scan that a file has no row for it.
type SkipReason string

// The reasons, in the order that a scan tries them.
const (
	SkippedByPartition SkipReason = "partition" // the file's partition values
	SkippedByBounds    SkipReason = "bounds"    // its columns' bounds and null counts
)

// IdentifierNames returns the dotted names of the identifier fields.
func (s State) IdentifierNames() []string { return s.Schema.NamesOf(s.Identifier) }

// Expired returns the positions of the snapshots that the table no longer has.
func (s State) Expired() []int {
	var positions []int
	for position := 1; position <= s.LastPosition; position++ {
		if !slices.ContainsFunc(s.Snapshots, func(kept Snapshot) bool { return kept.Position == position }) {
			positions = append(positions, position)
		}
	}
	return positions
}

// File finds a file by its path.
func (s State) File(path string) (File, bool) {
	i := slices.IndexFunc(s.Files, func(f File) bool { return f.Path == path })
	if i < 0 {
		return File{}, false
	}
	return s.Files[i], true
}

// LiveData returns the data files that the current snapshot reads.
func (s State) LiveData() []File {
	return slices.DeleteFunc(slices.Clone(s.Files), func(f File) bool { return f.Kind != DataFile || !f.Live })
}

// SnapshotPosition returns a snapshot's place in commit order, from 1, or 0.
func (s State) SnapshotPosition(id string) int {
	i := slices.IndexFunc(s.Snapshots, func(snapshot Snapshot) bool { return snapshot.ID == id })
	if i < 0 {
		return 0
	}
	return cmp.Or(s.Snapshots[i].Position, i+1) // a state from before positions were kept has none
}

// SnapshotPositions has the SnapshotPosition of each id, for a caller that asks for many.
func (s State) SnapshotPositions() map[string]int {
	positions := make(map[string]int, len(s.Snapshots))
	for i, snapshot := range slices.Backward(s.Snapshots) {
		positions[snapshot.ID] = cmp.Or(snapshot.Position, i+1)
	}
	return positions
}

// Abridged returns the outcome with at most that many rows in each list.
func (o Outcome) Abridged(rows int) Outcome {
	o.State.Rows = slices.Clone(o.State.Rows[:min(rows, len(o.State.Rows))])
	if o.Scan != nil {
		scan := *o.Scan
		scan.Rows = slices.Clone(scan.Rows[:min(rows, len(scan.Rows))])
		o.Scan = &scan
	}
	return o
}

// MarshalJSON writes a missing table or count as null, and missing lists as empty ones.
func (s State) MarshalJSON() ([]byte, error) {
	type plain State
	s.Schema, s.Snapshots, s.Files = orEmpty(s.Schema), orEmpty(s.Snapshots), orEmpty(s.Files)
	s.Tables, s.Columns, s.Rows = orEmpty(s.Tables), orEmpty(s.Columns), orEmpty(s.Rows)
	out := struct {
		Table *string `json:"table"`
		plain
		RowCount *int `json:"row_count"`
	}{plain: plain(s)}
	if s.RowCount != Uncounted {
		out.RowCount = &s.RowCount
	}
	if s.Table != "" {
		out.Table = &s.Table
	}
	return json.Marshal(out)
}

// MarshalJSON writes missing lists as empty ones.
func (r ScanResult) MarshalJSON() ([]byte, error) {
	type plain ScanResult
	r.Rows, r.Opened, r.Skipped = orEmpty(r.Rows), orEmpty(r.Opened), orEmpty(r.Skipped)
	return json.Marshal(plain(r))
}

func orEmpty[S ~[]E, E any](list S) S {
	if list == nil {
		return S{}
	}
	return list
}
