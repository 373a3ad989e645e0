package sandbox

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// Limits bound what one student can make the server do.
type Limits struct {
	Tables         int
	Columns        int
	NameLength     int // in characters
	FilterLength   int // in characters
	FilterDepth    int
	Rows           int
	Ops            int
	LogBytes       int64
	WarehouseBytes int64
	OpTime         time.Duration

	NestingDepth     int // how many structs, lists and maps a field may be inside
	NestedFields     int // in the whole schema
	NestedValues     int // the values inside structs, lists and maps, in one snapshot
	Partitions       int // that one op writes to
	PartitionFields  int // in one spec
	PartitionedFiles int // the data files on disk, beyond which no partition is written
	Refs             int // tags and branches, without main
}

// LogRows is the most rows in all the ops of a log. Its size alone would allow
// millions of tiny ones, each far larger in memory than in the file.
func (l Limits) LogRows() int64 { return 10 * int64(l.Rows) }

// StoredRows is the most rows in the data files of one snapshot, with those that delete
// files hide. A read has to decode them all.
func (l Limits) StoredRows() int64 { return 5 * int64(l.Rows) }

// Commits is the most commits of one op.
func (l Limits) Commits() int { return max(1, l.Ops/3) }

// Parts is the most writes in one transaction.
func (l Limits) Parts() int { return max(2, l.Ops/15) }

// Changes is the most changes in one update_schema: enough to touch every field.
func (l Limits) Changes() int { return l.Columns + l.NestedFields }

// PartitionValueBytes is the longest partition value. Each state repeats it, whole, for
// each file.
func (l Limits) PartitionValueBytes() int { return min(l.NameLength, 1<<20) * 4 }

// deepestType bounds the recursion over a type, whatever the limits.
const deepestType = 64

// DefaultLimits returns the limits that hold unless an instructor sets others.
func DefaultLimits() Limits {
	return Limits{
		Tables:         10,
		Columns:        100,
		NameLength:     128,
		FilterLength:   2000,
		FilterDepth:    32,
		Rows:           20_000,
		Ops:            300,
		LogBytes:       16 << 20,
		WarehouseBytes: 32 << 20,
		OpTime:         10 * time.Second,

		NestingDepth:     8,
		NestedFields:     200,
		NestedValues:     200_000,
		Partitions:       100,
		PartitionFields:  8,
		PartitionedFiles: 1000,
		Refs:             20,
	}
}

// NoLimits is for running again what was once accepted, whatever limits held then.
func NoLimits() Limits {
	const plenty = 1 << 30
	return Limits{
		Tables: plenty, Columns: plenty, NameLength: plenty, FilterLength: plenty, FilterDepth: plenty, Rows: plenty,
		Ops: plenty, LogBytes: plenty, WarehouseBytes: plenty * 1024, OpTime: time.Hour,
		NestingDepth: deepestType, NestedFields: plenty, NestedValues: plenty,
		Partitions: plenty, PartitionFields: plenty, PartitionedFiles: plenty, Refs: plenty,
	}
}

// ByteSize writes a limit in the largest unit that keeps it exact.
func ByteSize(n int64) string {
	unit := "B"
	for larger := range strings.FieldsSeq("KB MB GB") {
		if n == 0 || n%1024 != 0 {
			break
		}
		n, unit = n/1024, larger
	}
	return fmt.Sprintf("%d %s", n, unit)
}

// CheckName refuses a name of a field that is blank or too long.
func (l Limits) CheckName(name string) *Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		// iceberg-go would commit an empty name and never load the table again.
		return Refuse(EmptyName)
	case utf8.RuneCountInString(name) > l.NameLength:
		return Refuse(NameTooLong, "limit", l.NameLength)
	}
	return nil
}
