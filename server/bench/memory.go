package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"tempano/server/testkit/lopsided"
)

// lopsidedMix sends all the known lopsided cases at once, while newcomers work.
func lopsidedMix(ctx context.Context, server *target) error {
	cases := lopsided.Known()
	failures := make([]error, len(cases))
	var crowd sync.WaitGroup
	for i, c := range cases {
		crowd.Go(func() { failures[i] = sendCase(ctx, server, c) })
	}
	done := make(chan struct{})
	go func() {
		crowd.Wait()
		close(done)
	}()
	var times samples
	for finished := false; !finished; {
		if err := timeNewcomer(ctx, server, &times); err != nil {
			return err
		}
		select {
		case <-done:
			finished = true
		case <-time.After(time.Second):
		}
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	peak := server.peakMB()
	fmt.Printf("%d cases at once: peak %.0f MB resident; target 512: %s\n", len(cases), peak, verdict(peak > 0 && peak < 512))
	fmt.Printf("three steps and an import, meanwhile: %v\n", times)
	return nil
}

func sendCase(ctx context.Context, server *target, c lopsided.Case) error {
	s := newStudent(server)
	defer s.leave()
	for _, request := range c.Requests {
		method := http.MethodPost
		if request.Body == "" {
			method = http.MethodGet
		}
		_, err := s.send(ctx, method, request.Path, request.Body, "Content-Type", request.ContentType)
		if failed, ok := errors.AsType[statusError](err); err != nil && (!ok || failed.status != http.StatusUnprocessableEntity) {
			return fmt.Errorf("%s: %w", c.Name, err)
		}
	}
	return nil
}
