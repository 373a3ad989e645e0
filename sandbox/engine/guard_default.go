package engine

import (
	"bytes"
	"regexp"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// checkDefaultsSurvive refuses a default that the engine would not keep whole.
func checkDefaultsSurvive(schema sandbox.Schema) error {
	for path, field := range schema.All() {
		if field.Default == nil {
			continue
		}
		if _, whole := codec.StoreDefault(field.Type, field.Default); !whole {
			return sandbox.Refuse(sandbox.DefaultUnsupported, "name", path, "type", field.Type)
		}
	}
	return nil
}

// wholeFloatDefault matches a float or double field, as the engine writes it, whose
// default has no point. Text cannot match, because JSON escapes its quotes.
var wholeFloatDefault = regexp.MustCompile(`(\{"type":"(?:float|double)","id":\d+,"name":"(?:[^"\\]|\\.)*","required":\w+` +
	`(?:,"doc":"(?:[^"\\]|\\.)*")?,"initial-default":-?\d+)(,"write-default":-?\d+)\}`)

// withFloatPoints makes a float or double default of 0 read 0.0 in a metadata file.
// The engine drops the point at every commit, and Iceberg Java then cannot load the table.
func withFloatPoints(metadata []byte) []byte {
	if !bytes.Contains(metadata, []byte(`"initial-default"`)) {
		return metadata
	}
	return wholeFloatDefault.ReplaceAll(metadata, []byte("${1}.0${2}.0}"))
}

// checkDefaultsFit refuses a table whose defaults, written out in that many rows or
// in those of any snapshot, would be over the quota. They take no space on disk, but
// each row that is written or sent has a copy.
func (j *job) checkDefaultsFit(schema sandbox.Schema, rows int) error {
	most := int64(rows)
	for _, snapshot := range j.before.Snapshots {
		most = max(most, snapshot.Records)
	}
	if defaultBytes(schema, most, int64(j.warehouse.limits.NestedValues)) > j.warehouse.limits.WarehouseBytes {
		return j.warehouse.full()
	}
	return nil
}

// defaultBytes totals the defaults of that many records. A list or a map may hold as
// many as elements.
func defaultBytes(fields sandbox.Schema, records, elements int64) (total int64) {
	for _, field := range fields {
		inside := elements
		if field.Type.Family() == sandbox.StructFamily {
			inside = records
		}
		total += records*int64(sandbox.Weight(field.Default)) + defaultBytes(field.Children(), inside, elements)
	}
	return total
}
