package inspect

import (
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

// Estimates of the bytes of memory that decoded files take, by which a Cache is bounded.
const (
	valueWeight    = 48  // of a value in a row
	nestedWeight   = 350 // of a struct, a list or a map
	metadataWeight = 10  // for each byte of a metadata file
	listWeight     = 20  // for each byte of a manifest list
	entryWeight    = 1500
	statsWeight    = 300 // of one column of a manifest's entry
)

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
