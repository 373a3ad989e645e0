//go:build !linux || race

package child

// limitSystemMemory leaves it all to watchMemory. The race detector maps far more memory than it uses.
func limitSystemMemory(int64) {}
