package cli

import "runtime/debug"

// The engine makes megabytes of garbage for each op and keeps almost none, so
// collecting less often saves much time. The limit is soft: it makes the
// collector work harder as memory nears it, and fails nothing.
const (
	gcPercent   = 800
	memoryLimit = 192 << 20
)

// tuneCollector leaves alone what the host has set.
func tuneCollector(getenv func(string) string) {
	if getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
}
