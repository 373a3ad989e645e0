package cli

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The engine makes megabytes of garbage for each op and keeps almost none, so
// collecting less often saves much time. The limit is soft: it makes the
// collector work harder as memory nears it, and fails nothing.
const (
	gcPercent   = 400
	memoryLimit = 128 << 20
)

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
	debug.SetMemoryLimit(max(memoryLimit, int64(live[0].Value.Uint64())*5/4+memoryLimit/2))
	runtime.AddCleanup(new([32]byte), func(struct{}) { followLiveHeap() }, struct{}{})
}
