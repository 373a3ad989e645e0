package sandbox

import (
	"cmp"
	"slices"
)

// Tree is how a table's files point at each other, read from the files.
type Tree struct {
	Metadata  string   // the file that the catalog names
	Previous  []string // the other metadata files, oldest first
	Snapshots []TreeSnapshot
	Stray     []string // on disk, and reached by nothing
}

// TreeSnapshot is a snapshot and the files under it.
type TreeSnapshot struct {
	Snapshot
	ManifestList string
	Manifests    []*TreeManifest // shared between the snapshots that list them
}

// TreeManifest is a manifest and its entries.
type TreeManifest struct {
	Path    string
	Entries []TreeEntry
}

// TreeEntry is a manifest's record of one data file, delete file or deletion vector.
type TreeEntry struct {
	Path string
	Kind FileKind
	// Target is the data file of a delete file or a vector that is about only one.
	Target    string
	Status    string // "added", "existing" or "deleted"
	Records   int64
	Partition *Partition // nil under a spec with no fields
}

// Contents is the inside of one file. The field for its kind is set.
type Contents struct {
	Metadata *MetadataContents
	Avro     *AvroContents
	Parquet  *ParquetContents // of a data file, and of position or equality deletes
	Puffin   *PuffinContents
	// Deleted has, in order, the positions of a data file's rows that the current snapshot hides.
	Deleted []int64
}

// PuffinContents is a Puffin file.
type PuffinContents struct {
	CreatedBy string
	Blobs     []PuffinBlob
}

// PuffinBlob is one of its blobs. DataFile and Positions are those of a deletion vector.
type PuffinBlob struct {
	Type          string
	Offset, Bytes int64
	DataFile      string
	Positions     []int64
}

// MetadataContents is a metadata file and the one that it replaced.
type MetadataContents struct {
	JSON         string // indented, with keys in the file's order
	PreviousPath string // empty for the first
	PreviousJSON string
	// CurrentList is the path of its current snapshot's manifest list, if JSON has another location for it.
	CurrentList string
}

// AvroContents is a manifest list or a manifest.
type AvroContents struct {
	Schema  Schema // of a manifest: the table's schema in its header
	Entries []AvroEntry
}

// AvroEntry is one decoded record.
type AvroEntry struct {
	Path      string // the file that it points at
	Fields    []AvroField
	Stats     []ColumnStats // of a manifest's entry
	Partition *Partition    // of a manifest's entry, under a spec with fields
}

// AvroField is a record's field, under its name in the Iceberg specification.
type AvroField struct {
	Name, Value string
}

// ColumnStats is what a manifest knows of one column of one data file.
type ColumnStats struct {
	ID            int
	Values, Nulls int64
	Lower, Upper  Value
}

// ParquetContents is a data file read by itself, with no table around it.
type ParquetContents struct {
	CreatedBy string
	RowGroups int
	Columns   []ParquetColumn
	// Leaves are the primitive fields inside nested columns, by their dotted names.
	// Parquet stores each as a column of its own.
	Leaves []ParquetColumn
	Rows   [][]Value
	// Unlisted counts the rows after those of Rows.
	Unlisted int
	// Mapped is true of a file with no field ids. Its columns have those of the table's name
	// mapping, or else one from FirstUnmappedID up.
	Mapped bool
}

// FirstUnmappedID is far above any id of a table's, and below those that Iceberg reserves.
const FirstUnmappedID = 1 << 30

// Unmapped reports whether an id only stands in for one that a file lacks.
func Unmapped(id int) bool { return id >= FirstUnmappedID && id <= highestColumnID }

// Schema returns the file's columns as fields.
func (c ParquetContents) Schema() Schema {
	fields := make(Schema, len(c.Columns))
	for i, column := range c.Columns {
		fields[i] = column.Field
	}
	return fields
}

// ParquetColumn is a column as a Parquet footer records it.
type ParquetColumn struct {
	Field           // with the name, type and field id that the file has
	Physical string // such as BYTE_ARRAY, or "group" for a nested column
	Bytes    int64  // compressed
}

// Reading says why a column reads as it does from one data file.
type Reading string

// The readings.
const (
	ReadByID      Reading = "by_id"      // the file has the id, under the same name
	ReadRenamed   Reading = "renamed"    // the file has the id, under another name
	ReadAsNull    Reading = "as_null"    // the file lacks the id
	ReadAsDefault Reading = "as_default" // the file lacks the id, and the column has a default
	NotRead       Reading = "dropped"    // the file has an id that the schema does not
)

// Link joins a column of the schema to a column of a file by field id. A side
// where the id is absent is zero.
type Link struct {
	Reading Reading
	Table   Field
	File    Field
	// Namesake is the id of a column in the file that has this column's name
	// and is not this column, or 0.
	Namesake int

	// Parent is the id of the nested field that this one is inside, or 0, and Depth
	// counts such fields.
	Parent, Depth int
	// TableName and FileName are the dotted names on each side.
	TableName, FileName string
}

// Promoted reports whether the file's values are widened as they are read.
func (l Link) Promoted() bool {
	return l.Table.ID == l.File.ID && !l.Table.Type.Nested() && l.Table.Type != l.File.Type
}

// Escaped reports whether the file has the column's name, in another spelling.
func (l Link) Escaped() bool { return l.Reading == ReadByID && l.File.Name != l.Table.Name }

// highestColumnID is the highest field id that a table's column may have. Iceberg keeps the
// rest for its own columns, such as the _row_id that a rewritten file has on format v3.
const highestColumnID = 2147483447

// Reserved is true of one of Iceberg's own columns.
func (f Field) Reserved() bool { return f.ID > highestColumnID }

// Join matches a schema to a data file as Iceberg does: by field id alone. A nested
// field comes before its children.
func Join(schema Schema, file ParquetContents) []Link {
	return joinFields(schema, file.Schema(), Link{Depth: -1}, spellingOf(schema))
}

func joinFields(schema, stored Schema, parent Link, spell spelling) []Link {
	var links []Link
	add := func(link Link) {
		link.Parent, link.Depth = cmp.Or(parent.Table.ID, parent.File.ID), parent.Depth+1
		link.TableName, link.FileName = dotted(parent.TableName, link.Table.Name), dotted(parent.FileName, link.File.Name)
		links = append(append(links, link), joinFields(link.Table.Children(), link.File.Children(), link, spell)...)
	}
	for _, field := range schema {
		link, hasName := Link{Reading: ReadAsNull, Table: field}, spell.named(field.Name)
		if i := stored.IndexOfID(field.ID); i >= 0 {
			link.File, link.Reading = stored[i], ReadByID
			if !hasName(link.File) {
				link.Reading = ReadRenamed
			}
		} else if field.Default != nil && parent.Reading != ReadAsNull {
			link.Reading = ReadAsDefault
		}
		if i := slices.IndexFunc(stored, func(f Field) bool { return f.ID != field.ID && hasName(f) }); i >= 0 {
			link.Namesake = stored[i].ID
		}
		add(link)
	}
	for _, field := range stored {
		if schema.IndexOfID(field.ID) < 0 && !field.Reserved() {
			add(Link{Reading: NotRead, File: field})
		}
	}
	return links
}

func dotted(parent, name string) string {
	if parent == "" || name == "" {
		return name
	}
	return parent + "." + name
}
