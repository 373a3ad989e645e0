package main

import (
	"fmt"
	"slices"
	"time"
)

// samples are measurements in one unit; times are in milliseconds.
type samples []float64

// time adds how long work takes.
func (s *samples) time(work func() error) error {
	start := time.Now()
	err := work()
	*s = append(*s, float64(time.Since(start).Microseconds())/1000)
	return err
}

func (s samples) percentile(p int) float64 {
	return slices.Sorted(slices.Values(s))[(len(s)*p+99)/100-1]
}

func (s samples) median() float64 { return s.percentile(50) }

func (s samples) String() string {
	return fmt.Sprintf("p50 %.1f ms, p99 %.1f ms (n=%d)", s.median(), s.percentile(99), len(s))
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}
