package inspect

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/twmb/avro/ocf"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// record is an Avro record as it is stored. The engine's own types would fill in
// the nulls that a manifest inherits from its list.
type record = map[string]any

// The fields worth showing, in the specification's order.
const (
	manifestListFields = `manifest_path manifest_length partition_spec_id content sequence_number min_sequence_number
		added_snapshot_id added_files_count existing_files_count deleted_files_count
		added_data_files_count existing_data_files_count deleted_data_files_count
		added_rows_count existing_rows_count deleted_rows_count first_row_id`
	manifestFields = `status snapshot_id sequence_number file_sequence_number`
	dataFileFields = `content file_path file_format record_count file_size_in_bytes first_row_id`
	// These are null in most entries, and are shown only where they are not.
	optionalFields = `equality_ids sort_order_id referenced_data_file content_offset content_size_in_bytes`
)

func avroContents(content []byte, describe func(record, sandbox.Schema) sandbox.AvroEntry) (*sandbox.AvroContents, error) {
	file, err := ocf.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	contents := &sandbox.AvroContents{}
	if header, present := file.Metadata()["schema"]; present {
		var schema iceberg.Schema
		if err := json.Unmarshal(header, &schema); err != nil {
			return nil, err
		}
		contents.Schema = codec.DescribeSchema(&schema)
	}
	for {
		var stored record
		if err := file.Decode(&stored); errors.Is(err, io.EOF) {
			return contents, nil
		} else if err != nil {
			return nil, err
		}
		contents.Entries = append(contents.Entries, describe(stored, contents.Schema))
	}
}

// manifestContents adds each entry's partition, under the names that the table's spec
// has. Avro's own are limited to ASCII.
func (r Reader) manifestContents(at sandbox.State, content []byte) (*sandbox.AvroContents, error) {
	contents, err := avroContents(content, manifestEntry)
	if err != nil || at.Specs == nil {
		return contents, err
	}
	t, err := r.Open(at)
	if err != nil {
		return nil, err
	}
	header, err := ocf.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	defer func() { _ = header.Close() }()
	specID, err := strconv.ParseInt(cmp.Or(string(header.Metadata()["partition-spec-id"]), "0"), 10, 32)
	if err != nil {
		return nil, fmt.Errorf("a manifest's spec id: %w", err)
	}
	version, err := strconv.Atoi(cmp.Or(string(header.Metadata()["format-version"]), "1"))
	if err != nil {
		return nil, fmt.Errorf("a manifest's format version: %w", err)
	}
	manifest := iceberg.NewManifestFile(version, "", int64(len(content)), int32(specID), 0)
	if string(header.Metadata()["content"]) == iceberg.ManifestContentDeletes.String() {
		manifest.Content(iceberg.ManifestContentDeletes)
	}
	entries, err := iceberg.ReadManifest(manifest.Build(), bytes.NewReader(content), false)
	for i := 0; i < len(entries) && err == nil; i++ {
		contents.Entries[i].Partition, err = t.PartitionOf(entries[i].DataFile())
	}
	return contents, err
}

func manifestListEntry(stored record, _ sandbox.Schema) sandbox.AvroEntry {
	return sandbox.AvroEntry{Path: fmt.Sprint(stored["manifest_path"]), Fields: avroFields(stored, manifestListFields)}
}

func manifestEntry(stored record, schema sandbox.Schema) sandbox.AvroEntry {
	if status, ok := stored["status"].(int32); ok {
		stored["status"] = fmt.Sprintf("%d (%s)", status, statusNames[iceberg.ManifestEntryStatus(status)])
	}
	file, _ := stored["data_file"].(record)
	entry := sandbox.AvroEntry{
		Path:   fmt.Sprint(file["file_path"]),
		Fields: append(avroFields(stored, manifestFields), avroFields(file, dataFileFields)...),
	}
	entry.Fields = append(entry.Fields, slices.DeleteFunc(avroFields(file, optionalFields), func(f sandbox.AvroField) bool { return file[f.Name] == nil })...)
	schema = slices.Concat(schema, sandbox.LineageColumns(), codec.PositionDeleteSchema())
	values, nulls := byFieldID[int64](file["value_counts"]), byFieldID[int64](file["null_value_counts"])
	lower, upper := byFieldID[[]byte](file["lower_bounds"]), byFieldID[[]byte](file["upper_bounds"])
	for _, id := range slices.Sorted(maps.Keys(values)) {
		stats := sandbox.ColumnStats{ID: id, Values: values[id], Nulls: nulls[id]}
		// A rewritten manifest has a newer schema, which may have dropped the column.
		if _, field, found := schema.ByID(id); found {
			stats.Lower, stats.Upper = codec.DecodeBound(field.Type, lower[id]), codec.DecodeBound(field.Type, upper[id])
		}
		entry.Stats = append(entry.Stats, stats)
	}
	return entry
}

func avroFields(stored record, names string) []sandbox.AvroField {
	var fields []sandbox.AvroField
	for name := range strings.FieldsSeq(names) {
		if value, present := stored[name]; present {
			fields = append(fields, sandbox.AvroField{Name: name, Value: sandbox.Text(value)})
		}
	}
	return fields
}

// byFieldID reads a map that Avro stores as a list of keys and values.
func byFieldID[V any](stored any) map[int]V {
	pairs, _ := stored.([]any)
	values := make(map[int]V, len(pairs))
	for _, pair := range pairs {
		pair, _ := pair.(record)
		id, _ := pair["key"].(int32)
		values[int(id)], _ = pair["value"].(V)
	}
	return values
}
