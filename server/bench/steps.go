package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// stepsAgainstPyIceberg alternates between the two in short rounds, so that a
// machine that slows down slows both.
func stepsAgainstPyIceberg(ctx context.Context, server *target) (err error) {
	const rounds, perRound = 11, 10
	python, err := startReference(ctx, server.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, python.stop()) }()

	var pyiceberg, fragments, pages samples
	for round := range rounds {
		if round == 1 {
			pyiceberg, fragments, pages = nil, nil, nil // the first round warms both up
		}
		for range perRound {
			if err := python.time(&pyiceberg, "steps"); err != nil {
				return err
			}
		}
		for range perRound {
			if err := timeSteps(ctx, server, &fragments, (*student).runStep); err != nil {
				return err
			}
		}
		for range perRound {
			if err := timeSteps(ctx, server, &pages, (*student).runStepWithoutScripts); err != nil {
				return err
			}
		}
	}
	ratio := pyiceberg.median() / fragments.median()
	fmt.Printf("warm PyIceberg:          %v\n", pyiceberg)
	fmt.Printf("Témpano:                 %v: %.1f times faster; target 4.5: %s\n", fragments, ratio, verdict(ratio >= 4.5))
	fmt.Printf("Témpano, JavaScript off: %v: %.1f times faster\n", pages, pyiceberg.median()/pages.median())
	return nil
}

// runStepWithoutScripts follows the redirect, and gets the whole page.
func (s *student) runStepWithoutScripts(ctx context.Context, step string) (string, error) {
	return s.send(ctx, http.MethodPost, lesson+"/steps/"+step, "")
}

// timeSteps times a new student, who has the page open, through the three steps.
func timeSteps(ctx context.Context, server *target, times *samples, run func(*student, context.Context, string) (string, error)) error {
	s := newStudent(server)
	defer s.leave()
	if _, err := s.get(ctx, lesson); err != nil {
		return err
	}
	return times.time(func() error {
		for _, step := range steps {
			if _, err := run(s, ctx, step); err != nil {
				return err
			}
		}
		return nil
	})
}
