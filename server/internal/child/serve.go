package child

import (
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// jobVariable names the job of a child, and is set in no other process.
const jobVariable = "TEMPANO_CHILD_JOB"

// The runtime's own exit code is 2.
const (
	exitOutOfMemory = 3
	exitOutOfTime   = 4
)

// Watch lets work say what it is doing, so that its parent can name what ended it.
type Watch struct{}

// Reading says that the work begins to read the file with that name.
func (Watch) Reading(name string) { _, _ = fmt.Fprintf(os.Stderr, "%s%q\n", readingPrefix, name) }

// ServeIfChild does the work and ends the process, if this is a child that was started for the job.
func (j Job[In, Out]) ServeIfChild() {
	if os.Getenv(jobVariable) != j.Name {
		return
	}
	if err := j.serve(); err != nil {
		_, _ = fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (j Job[In, Out]) serve() error {
	var asked request[In]
	if err := gob.NewDecoder(os.Stdin).Decode(&asked); err != nil {
		return err
	}
	confine(asked.Limits)
	out, err := j.Work(context.Background(), asked.In, Watch{})
	answer := reply[Out]{Out: out}
	if err != nil {
		answer = reply[Out]{Err: err.Error()}
	}
	return gob.NewEncoder(os.Stdout).Encode(answer)
}

// confine applies the limits to this process. It keeps the time itself too, in case its
// parent is killed.
func confine(limits Limits) {
	const mostStack, mostHeapWithoutNeed = 16 << 20, 112 << 20
	debug.SetMaxStack(mostStack)
	debug.SetMemoryLimit(min(limits.Memory*2/3, mostHeapWithoutNeed))
	runtime.GOMAXPROCS(min(max(runtime.GOMAXPROCS(0), 2), 4)) // one is for watchMemory
	limitSystemMemory(limits.Memory)
	time.AfterFunc(limits.Time, func() { os.Exit(exitOutOfTime) })
	go watchMemory(limits.Memory)
}

// watchMemory ends the process once the runtime holds more than the limit. A block counts
// from when it is allocated, so a huge one is seen before much of it is touched.
func watchMemory(limit int64) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for range time.Tick(2 * time.Millisecond) {
		metrics.Read(samples)
		if int64(samples[0].Value.Uint64()-samples[1].Value.Uint64()) > limit {
			os.Exit(exitOutOfMemory)
		}
		// The collector's goal follows the live heap up, or it would never rest.
		if goal := min(int64(samples[2].Value.Uint64())*3/2, limit*7/8); goal > debug.SetMemoryLimit(-1) {
			debug.SetMemoryLimit(goal)
		}
	}
}
