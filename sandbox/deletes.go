package sandbox

import (
	"slices"
	"strings"
)

// The columns that Iceberg works out for each row, which a scan adds if it is asked to.
const (
	FileColumn        = "_file"
	PositionColumn    = "_pos"
	RowIDColumn       = "_row_id"
	LastUpdatedColumn = "_last_updated_sequence_number"
)

// MetadataColumns returns those columns, with the ids that the specification keeps for them.
func MetadataColumns() Schema {
	return append(Schema{
		{ID: 2147483646, Name: FileColumn, Type: String, Required: true},
		{ID: 2147483645, Name: PositionColumn, Type: Long, Required: true},
	}, LineageColumns()...)
}

// The metadata columns that only SQL has.
const (
	SpecIDColumn    = "_spec_id"
	PartitionColumn = "_partition"
	DeletedColumn   = "_deleted"
)

// ReservedInSpark returns the first column that has the name of one of Spark's metadata columns, or "".
func (s Schema) ReservedInSpark() string {
	reserved := append(MetadataColumns().Names(), SpecIDColumn, PartitionColumn, DeletedColumn)
	for _, column := range s {
		if slices.Contains(reserved, strings.ToLower(column.Name)) {
			return column.Name
		}
	}
	return ""
}

// LineageColumns returns the metadata columns that only format v3 has.
func LineageColumns() Schema {
	return Schema{{ID: 2147483540, Name: RowIDColumn, Type: Long}, {ID: 2147483539, Name: LastUpdatedColumn, Type: Long}}
}

// ChooseMetadataColumns returns the metadata columns with those names, in a table of that format.
func ChooseMetadataColumns(names []string, formatVersion int) (Schema, *Refusal) {
	var chosen Schema
	for _, name := range names {
		i, refusal := MetadataColumns().Find(name)
		switch {
		case refusal != nil:
			return nil, refusal
		case chosen.Index(name) >= 0:
			return nil, Refuse(ColumnExists, "name", name)
		case formatVersion < 3 && LineageColumns().Index(name) >= 0:
			return nil, Refuse(LineageNeedsV3, "name", name)
		}
		chosen = append(chosen, MetadataColumns()[i])
	}
	return chosen, nil
}

// IsDeletes is true of the kinds of file that hide rows of data files.
func (k FileKind) IsDeletes() bool { return slices.Contains(DeleteKinds(), k) }

// DeleteKinds lists the kinds of file that hide rows of data files.
func DeleteKinds() []FileKind { return []FileKind{PositionDeletes, EqualityDeletes, DeletionVectors} }

// LiveDeletes returns the delete files that the current snapshot reads.
func (s State) LiveDeletes() []File {
	return slices.DeleteFunc(slices.Clone(s.Files), func(f File) bool { return !f.Kind.IsDeletes() || !f.Live })
}

// Rows returns the snapshot's rows as far as its summary tells. An equality delete may
// hide any number of them, and is not taken away.
func (s Snapshot) Rows() int64 { return s.Records - s.PositionDeletes }

// Mask is what one delete file hides of one data file, in some snapshot.
type Mask struct {
	DeleteFile, DataFile string
	Kind                 FileKind
	// Positions count from 0, in order. There are none if a reader has to open the delete
	// file, and then finds that it hides nothing here.
	Positions []int64
}

// Masked is what a snapshot's delete files hide of one data file.
type Masked struct {
	Stored, Hidden int
	// By counts the rows that each delete file hides, by its path. Two may hide the same row.
	By map[string]int
}

// Range is the least and the greatest value of a column in a data file, as its manifest
// records them. Both are nil where it has no bounds.
type Range struct{ Lower, Upper Value }

// RowChange is a row that a snapshot inserted or deleted. An update is one of each.
type RowChange struct {
	Change   Change // Added or Removed
	Snapshot Snapshot
	Row      []Value
	RowID    Value // nil before format v3
}
