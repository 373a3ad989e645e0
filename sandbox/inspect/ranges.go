package inspect

import (
	"slices"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// bounds are those of one column in a data file, as its manifest stores them.
type bounds struct {
	id           int // 0 if the file has none
	lower, upper []byte
}

// briefEntry is a manifest's entry with the statistics of only its first column.
type briefEntry struct {
	iceberg.ManifestEntry
	first bounds
}

func withoutStats(entry iceberg.ManifestEntry) iceberg.ManifestEntry {
	return briefEntry{iceberg.ManifestEntryWithoutColumnStats(entry), firstBounds(entry)}
}

// firstBounds takes the lowest field id, which no later change of schema alters.
func firstBounds(entry iceberg.ManifestEntry) (first bounds) {
	if brief, isBrief := entry.(briefEntry); isBrief {
		return brief.first
	}
	for id, lower := range entry.DataFile().LowerBoundValues() {
		if first.id == 0 || id < first.id {
			first.id, first.lower = id, lower
		}
	}
	first.upper = entry.DataFile().UpperBoundValues()[first.id]
	return first
}

func (b bounds) decode(t sandbox.Type) sandbox.Range {
	if t == "" || t.Nested() {
		return sandbox.Range{}
	}
	return sandbox.Range{Lower: codec.DecodeBound(t, b.lower), Upper: codec.DecodeBound(t, b.upper)}
}

// firstRanges returns a function that reads the range of a data file's first column, which
// the table may have dropped since.
func (t *Table) firstRanges(current sandbox.Schema) func(iceberg.ManifestEntry) sandbox.Range {
	types := map[int]sandbox.Type{0: ""}
	return func(entry iceberg.ManifestEntry) sandbox.Range {
		first := firstBounds(entry)
		if _, known := types[first.id]; !known {
			types[first.id] = t.lastTypeOf(first.id, current)
		}
		return first.decode(types[first.id])
	}
}

func (t *Table) lastTypeOf(id int, current sandbox.Schema) sandbox.Type {
	_, field, found := current.ByID(id)
	for _, schema := range slices.Backward(t.metadata.Schemas()) {
		if found {
			break
		}
		_, field, found = codec.DescribeSchema(schema).ByID(id)
	}
	return field.Type
}
