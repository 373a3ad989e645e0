package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/apache/arrow-go/v18/parquet/schema"
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// mappedKey marks the footer, in memory, of a file that has no field ids.
const mappedKey = "tempano:mapped"

// prepareFooter makes a foreign file read as Iceberg's own do. Its columns get the types
// that Parquet gives them, and not those that Arrow had in memory. If they have no field
// ids, they get those of the table's name mapping.
func prepareFooter(name string, footer *metadata.FileMetaData, mapping iceberg.NameMapping) error {
	const deepestColumn = 3 * 64 // a list or a map takes up to three of Parquet's levels
	for i := range footer.Schema.NumColumns() {
		if len(footer.Schema.Column(i).ColumnPath()) > deepestColumn {
			return sandbox.Gap{Reason: sandbox.GapTooNested, Name: name}
		}
	}
	for _, pair := range footer.KeyValueMetadata() {
		if pair.Key == "ARROW:schema" || pair.Key == mappedKey {
			pair.Key = ""
		}
	}
	elements := footer.FileMetaData.Schema // each node before its children, from the root
	own := map[int32]bool{}
	for _, element := range elements[1:] {
		if id := element.GetFieldID(); id > 0 && own[id] {
			return fmt.Errorf("two of its columns have the field id %d", id)
		} else if id > 0 {
			own[id], mapping = true, nil
		}
	}
	for i, id := range mappedIDs(footer.Schema.Root(), &iceberg.MappedField{Fields: mapping}) {
		elements[i].FieldID = new(cmp.Or(max(elements[i].GetFieldID(), 0), id, int32(sandbox.FirstUnmappedID+i)))
	}
	root, err := schema.FromParquet(elements)
	if err != nil {
		return err
	}
	if footer.Schema = schema.NewSchema(root.(*schema.GroupNode)); len(own) > 0 {
		return nil
	}
	marked := footer.KeyValueMetadata()
	err = marked.Append(mappedKey, "true")
	footer.FileMetaData.KeyValueMetadata = marked
	return err
}

func isMapped(reader *pqarrow.FileReader) bool {
	return reader.ParquetReader().MetaData().KeyValueMetadata().FindValue(mappedKey) != nil
}

// mappedIDs returns the id of a node and then of those under it, or 0 where the mapping has none.
func mappedIDs(node schema.Node, mapped *iceberg.MappedField) []int32 {
	mapped = cmp.Or(mapped, &iceberg.MappedField{})
	ids := []int32{int32(max(mapped.ID(), 0))}
	group, isGroup := node.(*schema.GroupNode)
	for i := 0; isGroup && i < group.NumFields(); i++ {
		ids = append(ids, mappedIDs(group.Field(i), mappingOf(group, group.Field(i), mapped))...)
	}
	return ids
}

// mappingOf finds a child's mapping. Parquet has a level between a list or a map and what
// it holds, which Iceberg lacks, and its writers name an element as they please.
func mappingOf(parent *schema.GroupNode, child schema.Node, mapped *iceberg.MappedField) *iceberg.MappedField {
	level, isGroup := child.(*schema.GroupNode)
	switch parent.ConvertedType() {
	case schema.ConvertedTypes.List:
		element := mapped.GetField("element")
		// In the oldest layout the repeated field is itself the element.
		if !isGroup || level.NumFields() != 1 || level.Name() == "array" || strings.HasSuffix(level.Name(), "_tuple") || element == nil {
			return element
		}
		element.Names = []string{level.Field(0).Name()}
		return &iceberg.MappedField{Fields: []iceberg.MappedField{*element}}
	case schema.ConvertedTypes.Map:
		return &iceberg.MappedField{Fields: mapped.Fields}
	}
	return mapped.GetField(child.Name())
}

// leavesOf returns the stored columns that a schema reads, of which there must be one.
func leavesOf(reader *pqarrow.FileReader, wanted sandbox.Schema) (leaves []int) {
	for _, stored := range reader.Manifest.Fields {
		if at := wanted.IndexOfID(codec.FieldID(*stored.Field)); at >= 0 && codec.UnreadType(wanted[at]) == "" {
			leaves = appendLeaves(leaves, stored)
		}
	}
	if leaves == nil {
		return appendLeaves(nil, reader.Manifest.Fields[0]) // it tells how many rows there are
	}
	return leaves
}

func appendLeaves(leaves []int, field pqarrow.SchemaField) []int {
	if len(field.Children) == 0 {
		return append(leaves, field.ColIndex)
	}
	for _, child := range field.Children {
		leaves = appendLeaves(leaves, child)
	}
	return leaves
}

// foreignSchema checks that a foreign data file can be read, and returns the schema to read
// it with. A file that came from Hive lacks the columns that it is partitioned by, and its
// manifest has their values.
func (r RowReader) foreignSchema(file iceberg.DataFile) (sandbox.Schema, error) {
	t := r.table
	if format := strings.ToUpper(string(file.FileFormat())); format != string(iceberg.ParquetFile) {
		return nil, sandbox.Gap{Reason: sandbox.GapFormat, Name: file.FilePath(), Detail: sandbox.Clip(format, 20)}
	}
	if min(int64(r.Limit), file.Count()) > t.foreign.rowBytes/rowWeight(r.schema) {
		return nil, sandbox.Gap{Reason: sandbox.GapTooManyRows, Name: t.at.Table}
	}
	l, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return nil, err
	}
	columns := slices.Clone(r.schema)
	for i, value := range l.ValuesOf(file) {
		if at := columns.IndexOfID(l.Fields[i].SourceID); at >= 0 && l.Fields[i].Transform == sandbox.Identity {
			columns[at].Default = value
		}
	}
	return columns, nil
}

// rowWeight is the least that a row of that schema weighs.
func rowWeight(columns sandbox.Schema) int64 { return int64(1+len(columns)) * valueWeight }
