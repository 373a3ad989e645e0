//go:build !race

package child

import (
	"os"
	"syscall"
)

// limitSystemMemory also bounds what watchMemory cannot see, such as SQLite's own heap, and
// makes the child the first process that the kernel ends when memory runs out. The limit
// counts pages that the runtime has given back, so it is the looser of the two.
func limitSystemMemory(bytes int64) {
	const programBytes = 128 << 20
	limit := uint64(2*bytes + programBytes)
	// Where either is not allowed, watchMemory still holds.
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: limit, Max: limit})
	_ = os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0)
}
