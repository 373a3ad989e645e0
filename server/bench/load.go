package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"tempano/server/testkit/lopsided"
)

const appendOneRow = `{"op":"append","rows":[{"store_id":"S01","store_name":"Kiosko Centro","city":"Bogota"}]}`

// logOfAppends is what reference.py's appends does.
func logOfAppends(count int) string {
	const create = `{"op":"create_table","table":"kiosko.dim_store","columns":[{"name":"store_id","type":"string","required":true},
		{"name":"store_name","type":"string","required":true},{"name":"city","type":"string","required":true}]}`
	return logOf(create + strings.Repeat(","+appendOneRow, count))
}

// load sends a log as a script does, and gets the state with all its rows.
func (s *student) load(ctx context.Context, log string) (string, error) {
	return s.send(ctx, http.MethodPost, "/lab/load", log, "Content-Type", "application/json")
}

func timeLoad(ctx context.Context, server *target, c *cost, appends int) error {
	s := newStudent(server)
	defer s.leave()
	return c.once(ctx, server, withRows(appends, func() (string, error) { return s.load(ctx, logOfAppends(appends)) }))
}

// loadAgainstPyIceberg alternates between the two, as stepsAgainstPyIceberg does.
func loadAgainstPyIceberg(ctx context.Context, server *target) (err error) {
	const appends, rounds = 150, 3
	python, err := startReference(ctx, referenceInPython, server.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, python.stop()) }()
	var warmUp, pyiceberg, loads cost
	err = errors.Join(python.time(&warmUp, "appends 10"), timeLoad(ctx, server, &warmUp, 10))
	for round := 0; round < rounds && err == nil; round++ {
		err = errors.Join(python.time(&pyiceberg, fmt.Sprint("appends ", appends)), timeLoad(ctx, server, &loads, appends))
	}
	if err != nil {
		return err
	}
	ratio := pyiceberg.wall.median() / loads.wall.median()
	fmt.Printf("warm PyIceberg: %s\nTémpano:        %v: %.1f times faster; target 8: %s\n", pyiceberg.times(), loads, ratio, verdict(ratio >= 8))
	return nil
}

// loadCost is the server's CPU time for logs of several lengths.
func loadCost(ctx context.Context, server *target) error {
	for _, ops := range []int{10, 100, 300} {
		var c cost
		if err := timeLoad(ctx, server, &c, ops-1); err != nil {
			return err
		}
		fmt.Printf("%3d ops: %v\n", ops, c)
	}
	return nil
}

// besideSlowLoads times newcomers while eight others load a slow log over and over.
func besideSlowLoads(ctx context.Context, server *target) error {
	const loaders, newcomers = 8, 10
	loading, stop := context.WithCancel(ctx)
	defer stop()
	failures := make([]error, loaders)
	var crowd sync.WaitGroup
	for i := range loaders {
		crowd.Go(func() {
			for loading.Err() == nil && failures[i] == nil {
				s := newStudent(server)
				if _, err := s.load(loading, lopsided.SlowLog()); loading.Err() == nil {
					failures[i] = err
				}
				s.leave()
			}
		})
	}
	var times samples
	var err error
	for i := 0; i < newcomers && err == nil; i++ {
		time.Sleep(200 * time.Millisecond)
		err = timeNewcomer(ctx, server, &times)
	}
	stop()
	crowd.Wait()
	if err := errors.Join(append(failures, err)...); err != nil {
		return err
	}
	slowest := slices.Max(times)
	fmt.Printf("three steps and an import: p50 %.0f ms, slowest of %d %.0f ms; target 3 s: %s\n", times.median(), newcomers, slowest, verdict(slowest < 3000))
	return nil
}

// timeNewcomer times the three steps and an import of 1,000 rows.
func timeNewcomer(ctx context.Context, server *target, times *samples) error {
	s := newStudent(server)
	defer s.leave()
	return times.time(func() error {
		for _, step := range steps {
			if _, err := s.runStep(ctx, step); err != nil {
				return err
			}
		}
		_, err := s.press(ctx, "/lab/import", url.Values{"text": {lopsided.OrdinarySheet()}}.Encode())
		return err
	})
}
