package warehouse

import (
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// Estimates of the memory that decoding takes, in bytes. They are reserved with
// the request's sandbox.Meter before anything is decoded.
const (
	arrowWeight    = 16  // of a value in a batch
	valueWeight    = 48  // of a value in a row
	nestedWeight   = 350 // of a struct, a list or a map
	metadataWeight = 10  // for each byte of a metadata file
	listWeight     = 20  // for each byte of a manifest list
	entryWeight    = 1500
	statsWeight    = 300 // of one column of a manifest's entry
	viewerWeight   = 24  // for each byte of a file that is shown
)

// shape is what decides the weight of a schema's rows.
type shape struct {
	leaves, nested int64
	// defaultBytes take no room on disk, but the engine copies them into each row.
	defaultBytes int64
}

func shapeOf(schema sandbox.Schema) (s shape) {
	s.add(schema)
	return s
}

func (s *shape) add(schema sandbox.Schema) {
	for _, field := range schema {
		text, _ := field.Default.(string)
		s.defaultBytes += int64(len(text))
		if children := field.Children(); len(children) > 0 {
			s.nested++
			s.add(children)
		} else {
			s.leaves++
		}
	}
}

// weight is that of decoding rows, of which some are kept as values.
func (s shape) weight(decoded, kept int64) int64 {
	return decoded*(s.leaves*arrowWeight+2*s.defaultBytes) + kept*(s.leaves*valueWeight+s.nested*nestedWeight+s.defaultBytes)
}

// fileWeight is that of reading a data file and keeping its first rows. The
// elements of its longest list count as rows.
func fileWeight(file iceberg.DataFile, schema sandbox.Schema, rows int) int64 {
	s, count := shapeOf(schema), file.Count()
	kept := min(count, int64(rows))
	if s.nested > 0 {
		for _, values := range file.ValueCounts() {
			count = max(count, values)
		}
		kept += count - file.Count()
	}
	return s.weight(count, kept) + 2*file.FileSizeBytes()
}

// nestedWriteWeight is that of the values inside the rows' lists and maps, where each
// one that is given may stand for a struct of nulls.
func nestedWriteWeight(rows []sandbox.Row, schema sandbox.Schema, limits sandbox.Limits) int64 {
	s, given := shapeOf(schema), int64(0)
	if s.nested == 0 {
		return 0
	}
	for _, row := range rows {
		given += int64(sandbox.NestedValues(map[string]any(row)) - len(row))
	}
	return min(given*(1+s.leaves+s.nested), int64(limits.NestedValues)) * (arrowWeight + valueWeight + nestedWeight/2)
}

// manifestWeight is that of a manifest's entries, in a table of that many columns.
func manifestWeight(manifest iceberg.ManifestFile, columns int) int64 {
	entries := int64(manifest.AddedDataFiles() + manifest.ExistingDataFiles() + manifest.DeletedDataFiles())
	return entries * (entryWeight + int64(columns)*statsWeight)
}

func rowsWeight(rows [][]sandbox.Value) (weight int64) {
	for _, row := range rows {
		weight += weightOf(row)
	}
	return weight
}

func weightOf(value sandbox.Value) int64 {
	weight := int64(valueWeight)
	switch value := value.(type) {
	case string:
		weight += int64(len(value))
	case []sandbox.Value:
		for _, element := range value {
			weight += weightOf(element)
		}
	case map[string]sandbox.Value:
		weight += nestedWeight
		for key, element := range value {
			weight += int64(len(key)) + weightOf(element)
		}
	}
	return weight
}
