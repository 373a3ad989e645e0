package engine

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/parquet"
	"github.com/apache/arrow-go/v18/parquet/compress"
	"github.com/apache/arrow-go/v18/parquet/metadata"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// writeParquet writes one data file with Arrow, and has the engine work out its
// statistics. The engine's own writer stores every decimal as bytes, where the
// specification has integers for small ones.
func (d *disk) writeParquet(path string, schema sandbox.Schema, rows [][]sandbox.Value) (iceberg.DataFile, error) {
	stored, err := fileSchema(schema)
	if err != nil {
		return nil, err
	}
	batch, err := codec.NewBatch(schema, stored, rows)
	if err != nil {
		return nil, err
	}
	defer batch.Release()
	content, footer, err := encodeParquet(batch)
	if err != nil {
		return nil, err
	}
	if err := d.write(path, content); err != nil {
		return nil, err
	}
	return table.DataFileFromMetadata(table.DataFileArgs{
		Schema: stored, Format: iceberg.ParquetFile, Metadata: footer,
		FilePath: path, FileSize: int64(len(content)), Content: iceberg.EntryContentData,
	})
}

func encodeParquet(batch arrow.RecordBatch) ([]byte, *metadata.FileMetaData, error) {
	options := []parquet.WriterProperty{parquet.WithCompression(compress.Codecs.Snappy), parquet.WithStoreDecimalAsInteger(true)}
	columns, err := pqarrow.ToParquet(batch.Schema(), nil, pqarrow.DefaultWriterProps())
	if err != nil {
		return nil, nil, err
	}
	var longest []int
	for _, column := range batch.Columns() {
		longest = append(longest, longestValues(column)...)
	}
	for i, column := range columns.Columns() { // a dictionary of distinct values would double their size
		options = append(options, parquet.WithDictionaryCostFallbackFor(column.Path(), true))
		if longest[i] > hugeValueBytes {
			options = append(options, parquet.WithStatsFor(column.Path(), false), parquet.WithDictionaryFor(column.Path(), false))
		}
	}
	var content bytes.Buffer
	writer, err := pqarrow.NewFileWriter(batch.Schema(), &content, parquet.NewWriterProperties(options...), pqarrow.NewArrowWriterProperties(pqarrow.WithStoreSchema()))
	if err != nil {
		return nil, nil, err
	}
	if err := errors.Join(writer.Write(batch), writer.Close()); err != nil {
		return nil, nil, err
	}
	footer, err := writer.FileMetadata()
	return content.Bytes(), footer, err
}

// hugeValueBytes is the length of a value above which its column is written with no
// statistics and no dictionary. Arrow would hold ten copies of the value to work those
// out, and then leave the bounds and the dictionary out for being too long.
const hugeValueBytes = 1 << 20

// longestValues returns the length of the longest text or binary in each of the Parquet
// columns that an array becomes.
func longestValues(values arrow.Array) (longest []int) {
	switch values := values.(type) {
	case *array.Struct:
		for i := range values.NumField() {
			longest = append(longest, longestValues(values.Field(i))...)
		}
		return longest
	case array.ListLike: // a map too
		return longestValues(values.ListValues())
	case array.BinaryLike:
		most := 0
		for i := range values.Len() {
			most = max(most, values.ValueLen(i))
		}
		return []int{most}
	}
	return []int{0}
}

// fileSchema returns a schema with the names that its files have. Iceberg spells "a b" as
// "a_x20b" in Parquet, and the engine fails on a table that has both. Readers go by field
// id, so such a file calls each field NAME_ID.
func fileSchema(schema sandbox.Schema) (*iceberg.Schema, error) {
	if stored, err := iceberg.SanitizeColumnNames(codec.EngineSchema(schema, nil)); err == nil {
		return stored, nil
	}
	schema = schema.Clone()
	appendIDs(schema)
	return iceberg.SanitizeColumnNames(codec.EngineSchema(schema, nil))
}

func appendIDs(fields sandbox.Schema) {
	for i, field := range fields {
		fields[i].Name = fmt.Sprintf("%s_%d", field.Name, field.ID)
		appendIDs(field.Children())
	}
}
