package engine

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/memory"
	"github.com/apache/arrow-go/v18/parquet/pqarrow"
	"github.com/twmb/avro/ocf"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

// CopyUnder gives put each of the tables' files, as it must be if its location is the prefix
// and then its path. Iceberg's files name each other in full, so all but the data are
// rewritten. The prefix needs no escaping in JSON. It returns the catalog's rows, as they are here.
func (w *Warehouse) CopyUnder(ctx context.Context, prefix string, put func(path string, content []byte) error) ([]Pointer, error) {
	paths, err := w.listFiles()
	if err != nil {
		return nil, err
	}
	// A file comes after those whose sizes it states.
	rank := map[sandbox.FileKind]int{sandbox.ManifestFile: 1, sandbox.ManifestListFile: 2}
	slices.SortStableFunc(paths, func(a, b string) int { return rank[inspect.KindOf(a)] - rank[inspect.KindOf(b)] })
	r := relocation{prefix, map[string]int64{}}
	for _, path := range paths {
		content, err := w.root.ReadFile(path)
		if err == nil {
			content, err = r.rewrite(ctx, inspect.KindOf(path), content)
		}
		if err != nil {
			return nil, fmt.Errorf("copying %s: %w", path, err)
		}
		r.sizes[path] = int64(len(content))
		if err := cmp.Or(put(path, content), ctx.Err()); err != nil {
			return nil, err
		}
	}
	return w.readCatalog(ctx)
}

type relocation struct {
	prefix string
	sizes  map[string]int64 // of the copies, by path
}

var pathInJSON = regexp.MustCompile(`("(?:location|manifest-list|metadata-file|referenced-data-file)":")(` + Folder + `/)`)

func (r relocation) inJSON(text []byte) []byte {
	return pathInJSON.ReplaceAll(text, []byte("${1}"+r.prefix+"${2}"))
}

func (r relocation) rewrite(ctx context.Context, kind sandbox.FileKind, content []byte) ([]byte, error) {
	switch kind {
	case sandbox.MetadataFile:
		return r.inJSON(content), nil
	case sandbox.ManifestListFile:
		return rewriteAvro(content, func(manifest map[string]any) { r.move(manifest, "manifest_path", "manifest_length") })
	case sandbox.ManifestFile:
		return rewriteAvro(content, r.moveEntry)
	case sandbox.PositionDeletes:
		return r.inPositionDeletes(ctx, content)
	case sandbox.DeletionVectors:
		return r.inPuffin(content), nil
	}
	return content, nil
}

// move changes a record's path, and the size beside it. A file that has expired has no copy.
func (r relocation) move(record map[string]any, pathKey, sizeKey string) {
	path, _ := record[pathKey].(string)
	record[pathKey] = r.prefix + path
	if size, copied := r.sizes[path]; copied {
		record[sizeKey] = size
	}
}

func (r relocation) moveEntry(entry map[string]any) {
	file, _ := entry["data_file"].(map[string]any)
	r.move(file, "file_path", "file_size_in_bytes")
	if path, set := file["referenced_data_file"].(string); set {
		file["referenced_data_file"] = r.prefix + path
	}
	pathID := int32(codec.PositionDeleteSchema()[0].ID) //nolint:gosec // the specification's ids have 32 bits
	for _, key := range []string{"lower_bounds", "upper_bounds"} {
		bounds, _ := file[key].([]any)
		for _, each := range bounds {
			if bound, _ := each.(map[string]any); bound["key"] == pathID {
				path, _ := bound["value"].([]byte)
				bound["value"] = append([]byte(r.prefix), path...)
			}
		}
	}
}

// rewriteAvro keeps the file's schema and its other metadata as they are.
func rewriteAvro(content []byte, change func(record map[string]any)) ([]byte, error) {
	reader, err := ocf.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	own := maps.Clone(reader.Metadata())
	maps.DeleteFunc(own, func(key string, _ []byte) bool { return strings.HasPrefix(key, "avro.") })
	const defaultLevel = -1
	var out bytes.Buffer
	writer, err := ocf.NewWriter(&out, reader.Schema(),
		ocf.WithSchema(string(reader.Metadata()["avro.schema"])), ocf.WithMetadata(own), ocf.WithCodec(ocf.DeflateCodec(defaultLevel)))
	if err != nil {
		return nil, err
	}
	for err == nil {
		var record map[string]any
		if err = reader.Decode(&record); err == nil {
			change(record)
			err = writer.Encode(record)
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	err = writer.Close()
	return out.Bytes(), err
}

func (r relocation) inPositionDeletes(ctx context.Context, content []byte) ([]byte, error) {
	stored, err := pqarrow.ReadTable(ctx, bytes.NewReader(content), nil, pqarrow.ArrowReadProperties{}, memory.DefaultAllocator)
	if err != nil {
		return nil, err
	}
	defer stored.Release()
	var rows [][]sandbox.Value
	batches := array.NewTableReader(stored, 0)
	defer batches.Release()
	for batches.Next() {
		paths, positions := batches.RecordBatch().Column(0), batches.RecordBatch().Column(1).(*array.Int64)
		for i, position := range positions.Int64Values() {
			rows = append(rows, []sandbox.Value{r.prefix + paths.ValueStr(i), codec.IntegerToNumber(position)})
		}
	}
	schema, err := fileSchema(codec.PositionDeleteSchema())
	if err != nil {
		return nil, err
	}
	batch, err := codec.NewBatch(codec.PositionDeleteSchema(), schema, rows)
	if err != nil {
		return nil, err
	}
	defer batch.Release()
	content, _, err = encodeParquet(batch, codecs["zstd"])
	return content, err
}

// inPuffin changes only the footer, so the vectors stay at their offsets.
func (r relocation) inPuffin(content []byte) []byte {
	const sizeBytes, endBytes = 4, 12 // a file ends with its footer's size, flags and a mark
	end := len(content) - endBytes
	start := end - int(binary.LittleEndian.Uint32(content[end:]))
	footer := r.inJSON(content[start:end])
	size := binary.LittleEndian.AppendUint32(nil, uint32(len(footer))) //nolint:gosec // it is far under 4 GB
	return slices.Concat(content[:start], footer, size, content[end+sizeBytes:])
}
