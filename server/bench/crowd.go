package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

const hallSize = 1000

// burst has a lecture hall press each button at the same instant, with no retries.
func burst(ctx context.Context, server *target) error {
	class := make([]*student, hallSize)
	for i := range class {
		class[i] = newStudent(server)
		defer class[i].leave()
		if _, err := class[i].get(ctx, lesson); err != nil {
			return err
		}
	}
	replies := make([]string, hallSize)
	for _, step := range steps {
		times, failures := make([]samples, hallSize), make([]error, hallSize)
		var pressed sync.WaitGroup
		now := make(chan struct{})
		for i, s := range class {
			pressed.Go(func() {
				<-now
				failures[i] = times[i].time(func() (err error) {
					replies[i], err = s.runStep(ctx, step)
					return err
				})
			})
		}
		close(now)
		pressed.Wait()
		if err := errors.Join(failures...); err != nil {
			return err
		}
		fmt.Printf("%-7s %v\n", step, slices.Concat(times...))
	}

	seen := map[string]bool{}
	for i, s := range class {
		var state struct {
			Snapshot string `json:"current_snapshot"`
			Rows     int    `json:"row_count"`
		}
		text, err := s.get(ctx, lesson+"/state.json")
		if err := errors.Join(err, json.Unmarshal([]byte(text), &state)); err != nil {
			return err
		}
		if state.Rows != 3 || seen[state.Snapshot] || !strings.Contains(replies[i], state.Snapshot) {
			return fmt.Errorf("student %d was not shown a table of their own", i)
		}
		seen[state.Snapshot] = true
	}
	fmt.Printf("no request failed, and each student saw their own snapshot; peak %.0f MB resident\n", server.peakMB())
	return nil
}

// idleStudents leaves more and more students two steps into the lesson.
func idleStudents(ctx context.Context, server *target) error {
	arrived := 0
	for _, total := range []int{1000, 10_000} {
		var arrivals errgroup.Group
		arrivals.SetLimit(8)
		for ; arrived < total; arrived++ {
			arrivals.Go(func() error {
				s := newStudent(server)
				defer s.leave()
				_, createErr := s.runStep(ctx, "create")
				_, loadErr := s.runStep(ctx, "load")
				return errors.Join(createErr, loadErr)
			})
		}
		if err := arrivals.Wait(); err != nil {
			return err
		}
		m, err := server.metrics(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("%5d students: %.0f MB resident, %.0f descriptors, %.0f goroutines; %.0f MB of warehouses, %.1f MB of database\n", total,
			m["process_resident_memory_bytes"]/(1<<20), m["process_open_fds"], m["go_goroutines"],
			m["tempano_warehouse_bytes"]/(1<<20), m["tempano_database_bytes"]/(1<<20))
	}
	peak := server.peakMB()
	fmt.Printf("peak %.0f MB resident; target 250: %s\n", peak, verdict(peak > 0 && peak < 250))
	return nil
}
