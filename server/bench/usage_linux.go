package main

import (
	"os"
	"syscall"
)

// largestMB is the peak resident memory of a process that has ended or, if it is more, of one of its children.
func largestMB(ended *os.ProcessState) float64 {
	return float64(ended.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}
