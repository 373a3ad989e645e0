package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// The engine makes megabytes of garbage for each op and keeps almost none, so
// collecting less often saves much time. The limit is soft: it makes the
// collector work harder as memory nears it, and fails nothing.
const (
	gcPercent   = 400
	memoryLimit = 128 << 20
)

// heapCeiling is where the collector starts to save memory at the cost of time.
// Zero is nowhere.
var heapCeiling atomic.Int64

// liveIn leaves the rest of the memory for what is not the heap: the runtime's own
// tables, SQLite, and the gaps between large blocks.
func liveIn(memoryBytes int64) { heapCeiling.Store(memoryBytes / 2) }

// tuneCollector leaves alone what the host has set.
func tuneCollector(getenv func(string) string) {
	if getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if getenv("GOMEMLIMIT") == "" {
		followLiveHeap()
	}
}

// followLiveHeap sets the limit, and again after each collection. A large table
// can need more than the usual limit, and the collector would then never rest.
func followLiveHeap() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	bytes := int64(live[0].Value.Uint64())
	limit := max(memoryLimit, bytes*5/4+memoryLimit/2)
	if ceiling := heapCeiling.Load(); ceiling > 0 {
		limit = min(limit, max(ceiling, bytes*9/8+memoryLimit/4))
	}
	debug.SetMemoryLimit(limit)
	runtime.AddCleanup(new([32]byte), func(struct{}) { followLiveHeap() }, struct{}{})
}
