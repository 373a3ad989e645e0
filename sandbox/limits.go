package sandbox

import (
	"fmt"
	"strings"
	"time"
)

// Limits bound what one student can make the server do.
type Limits struct {
	Columns        int
	NameLength     int // in characters
	FilterLength   int // in characters
	FilterDepth    int
	Rows           int
	Ops            int
	LogBytes       int64
	WarehouseBytes int64
	OpTime         time.Duration
}

// LogRows is the most rows in all the ops of a log. Its size alone would allow
// millions of tiny ones, each far larger in memory than in the file.
func (l Limits) LogRows() int64 { return 10 * int64(l.Rows) }

// DefaultLimits returns the limits that hold unless an instructor sets others.
func DefaultLimits() Limits {
	return Limits{
		Columns:        100,
		NameLength:     128,
		FilterLength:   2000,
		FilterDepth:    32,
		Rows:           20_000,
		Ops:            300,
		LogBytes:       16 << 20,
		WarehouseBytes: 32 << 20,
		OpTime:         10 * time.Second,
	}
}

// NoLimits is for running again what was once accepted, whatever limits held then.
func NoLimits() Limits {
	const plenty = 1 << 30
	return Limits{
		Columns: plenty, NameLength: plenty, FilterLength: plenty, FilterDepth: plenty, Rows: plenty,
		Ops: plenty, LogBytes: plenty, WarehouseBytes: plenty * 1024, OpTime: time.Hour,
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
