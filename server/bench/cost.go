package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// cost is what the server spent on some work each time: milliseconds of waiting and of
// CPU, and megabytes allocated.
type cost struct{ wall, cpu, memory samples }

// measure adds the cost of work that is done that many times in a row. The system counts
// CPU time in steps of 10 ms, so the CPU time and the memory are averages.
func (c *cost) measure(ctx context.Context, server *target, times int, work func(int) error) error {
	const cpu, allocated = "process_cpu_seconds_total", "go_memstats_alloc_bytes_total"
	before, err := server.metrics(ctx)
	for i := 0; i < times && err == nil; i++ {
		err = c.wall.time(func() error { return work(i) })
	}
	after, afterErr := server.metrics(ctx)
	c.cpu = append(c.cpu, (after[cpu]-before[cpu])*1000/float64(times))
	c.memory = append(c.memory, (after[allocated]-before[allocated])/(1<<20)/float64(times))
	return errors.Join(err, afterErr)
}

// once is measure for a single request.
func (c *cost) once(ctx context.Context, server *target, request func() (string, error)) error {
	return c.measure(ctx, server, 1, func(int) error { _, err := request(); return err })
}

func (c cost) times() string {
	return fmt.Sprintf("%7.3f s, %7.3f CPU s", c.wall.median()/1000, c.cpu.median()/1000)
}

func (c cost) String() string {
	return fmt.Sprintf("%s, %5.0f MB allocated", c.times(), c.memory.median())
}

// within judges a median in milliseconds.
func within(times samples, limit time.Duration) string {
	return verdict(times.median() <= float64(limit.Milliseconds()))
}
