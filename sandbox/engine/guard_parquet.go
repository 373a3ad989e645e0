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

// parquetFile is a file that has been encoded, and not yet written.
type parquetFile struct {
	content []byte
	schema  *iceberg.Schema
	footer  *metadata.FileMetaData
}

// codecs has those of the table's property. Without one, Iceberg uses gzip.
var codecs = map[string]compress.Compression{
	"snappy": compress.Codecs.Snappy, "zstd": compress.Codecs.Zstd, "uncompressed": compress.Codecs.Uncompressed,
	"gzip": compress.Codecs.Gzip, "": compress.Codecs.Gzip,
}

// encode makes a Parquet file with Arrow. The engine's own writer stores every decimal as
// bytes, where the specification has integers for small ones.
func (s *staging) encode(schema sandbox.Schema, rows [][]sandbox.Value) (file parquetFile, err error) {
	if file.schema, err = fileSchema(schema); err != nil {
		return file, err
	}
	batch, err := codec.NewBatch(schema, file.schema, rows)
	if err != nil {
		return file, err
	}
	defer batch.Release()
	file.content, file.footer, err = encodeParquet(batch, codecs[s.from.Properties[sandbox.CodecProperty]])
	return file, err
}

// writeParquet puts a file in its partition's folder, and begins its record with the
// statistics that the engine works out.
func (s *staging) writeParquet(file parquetFile, content iceberg.ManifestEntryContent, in partition) (*iceberg.DataFileBuilder, error) {
	path, size := s.newPath(in, parquetSuffixes[content]), int64(len(file.content))
	if err := s.disk.write(path, file.content); err != nil {
		return nil, err
	}
	args := table.DataFileArgs{Schema: file.schema, Format: iceberg.ParquetFile, Metadata: file.footer, FilePath: path, FileSize: size}
	if content == iceberg.EntryContentPosDeletes { // whole bounds tell a reader which data file it is about
		args.Properties = iceberg.Properties{table.DefaultWriteMetricsModeKey: "full"}
	}
	stats, err := table.DataFileFromMetadata(args)
	if err != nil {
		return nil, err
	}
	record, err := in.newRecord(content, path, iceberg.ParquetFile, stats.Count(), size)
	if err != nil {
		return nil, err
	}
	record.ColumnSizes(stats.ColumnSizes()).SplitOffsets(stats.SplitOffsets())
	record.ValueCounts(stats.ValueCounts()).NullValueCounts(stats.NullValueCounts()).NaNValueCounts(stats.NaNValueCounts())
	return record.LowerBoundValues(stats.LowerBoundValues()).UpperBoundValues(stats.UpperBoundValues()), nil
}

// parquetSuffixes are those by which inspect.KindOf knows a stray file.
var parquetSuffixes = map[iceberg.ManifestEntryContent]string{
	iceberg.EntryContentData: ".parquet", iceberg.EntryContentPosDeletes: "-deletes.parquet", iceberg.EntryContentEqDeletes: "-eq-deletes.parquet",
}

func encodeParquet(batch arrow.RecordBatch, compression compress.Compression) ([]byte, *metadata.FileMetaData, error) {
	options := []parquet.WriterProperty{parquet.WithCompression(compression), parquet.WithStoreDecimalAsInteger(true)}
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
