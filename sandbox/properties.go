package sandbox

import (
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
)

// Properties are a table's settings, or a compaction's options. Iceberg holds each as text.
type Properties map[string]string

// The properties that the engine reads.
const (
	TargetBytesProperty = "write.target-file-size-bytes"
	CodecProperty       = "write.parquet.compression-codec"
)

// The values of the property that Statement.ModeProperty names.
const (
	CopyOnWriteMode = "copy-on-write"
	MergeOnReadMode = "merge-on-read"
)

// Statement is a way of changing rows that has a mode of its own.
type Statement string

// The statements. An upsert is a merge.
const (
	AsDelete Statement = "delete"
	AsUpdate Statement = "update"
	AsMerge  Statement = "merge"
)

// Statements lists every statement.
func Statements() []Statement { return []Statement{AsDelete, AsUpdate, AsMerge} }

// ModeProperty names the property that says how the statement is written.
func (s Statement) ModeProperty() string { return "write." + string(s) + ".mode" }

// MergesOnRead reports whether a statement writes delete files, and leaves the data files as they are.
func (p Properties) MergesOnRead(s Statement) bool { return p[s.ModeProperty()] == MergeOnReadMode }

// TargetBytes returns the size at which data files are split.
func (p Properties) TargetBytes() int64 {
	const icebergDefault = 512 << 20
	bytes, _ := strconv.ParseInt(p[TargetBytesProperty], 10, 64)
	return cmp.Or(bytes, icebergDefault)
}

// UnmarshalJSON takes a number or a boolean for its text.
func (p *Properties) UnmarshalJSON(data []byte) error {
	var given map[string]Value
	if err := DecodeJSON(data, &given); err != nil || given == nil {
		return err
	}
	*p = make(Properties, len(given))
	for name, value := range given {
		switch value.(type) {
		case string, bool, json.Number:
			(*p)[name] = Text(value)
		default:
			return errors.New("a property is not text")
		}
	}
	return nil
}

// Strategy is how Spark's rewrite_data_files lays out the files that it picks.
type Strategy string

// The strategies.
const (
	Binpack      Strategy = "binpack"
	SortStrategy Strategy = "sort"
)

// TargetBytesOption is the option of a compaction that stands in for TargetBytesProperty.
const TargetBytesOption = "target-file-size-bytes"

// RewriteAllOption makes a compaction rewrite every file, whatever its size.
const RewriteAllOption = "rewrite-all"
