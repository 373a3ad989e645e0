//go:build !linux

package main

import "os"

func largestMB(*os.ProcessState) float64 { return 0 }
