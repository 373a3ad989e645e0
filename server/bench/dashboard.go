package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const classSize = 300

// dashboard times students of a class of 300 while nobody watches, and while an
// instructor polls its live view every second, faster than the page does.
func dashboard(ctx context.Context, server *target) error {
	const form = "application/x-www-form-urlencoded"
	instructor, key := newStudent(server), "Bearer "+server.key
	defer instructor.leave()
	var class struct{ Code string }
	made, err := instructor.send(ctx, http.MethodPost, "/instructor/classes", "name=Bench", "Content-Type", form, "Accept", "application/json", "Authorization", key)
	if err := errors.Join(err, json.Unmarshal([]byte(made), &class)); err != nil {
		return err
	}
	students := make([]*student, classSize)
	for i := range students {
		s := newStudent(server)
		defer s.leave()
		_, joinErr := s.send(ctx, http.MethodPost, "/join/"+class.Code, fmt.Sprint("name=Estudiante+", i), "Content-Type", form)
		_, predictErr := s.press(ctx, lesson+"/predictions/evolve", "option=snapshot")
		_, stepErr := s.press(ctx, lesson+"/steps/evolve?catch_up=true", "")
		students[i] = s
		if errors.Join(joinErr, predictErr, stepErr) != nil {
			return errors.Join(joinErr, predictErr, stepErr)
		}
	}

	var unwatched, watched, polls samples
	for third := range slices.Chunk(students, classSize/3) {
		if err := workThrough(ctx, third, &unwatched); err != nil {
			return err
		}
		finished := make(chan struct{})
		var watcher errgroup.Group
		watcher.Go(func() error {
			for {
				select {
				case <-finished:
					return nil
				case <-time.After(time.Second):
				}
				err := polls.time(func() error {
					_, err := instructor.get(ctx, "/instructor/classes/"+class.Code+"/live?lesson=add-column", "Authorization", key, "HX-Request", "true")
					return err
				})
				if err != nil {
					return err
				}
			}
		})
		err := workThrough(ctx, third, &watched)
		close(finished)
		if err := errors.Join(err, watcher.Wait()); err != nil {
			return err
		}
	}
	fmt.Printf("a step, unwatched: %v\na step, watched:   %v\nthe live view:     %v\n", unwatched, watched, polls)
	return nil
}

// workThrough has each student in turn start again, change an answer so that the
// live view has news, and run the steps.
func workThrough(ctx context.Context, students []*student, times *samples) error {
	for _, s := range students {
		_, resetErr := s.press(ctx, lesson+"/reset", "")
		if _, err := s.press(ctx, lesson+"/predictions/evolve", "option=untouched"); errors.Join(resetErr, err) != nil {
			return errors.Join(resetErr, err)
		}
		for _, step := range steps {
			if err := times.time(func() error { _, err := s.runStep(ctx, step); return err }); err != nil {
				return err
			}
		}
	}
	return nil
}
