package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

const perRound = 10

// stepsAgainstPyIceberg alternates between the two in short rounds, so that a
// machine that slows down slows both.
func stepsAgainstPyIceberg(ctx context.Context, server *target) (err error) {
	const rounds = 11
	python, err := startReference(ctx, referenceInPython, server.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, python.stop()) }()

	var pyiceberg, fragments, pages cost
	for round := range rounds {
		if round == 1 {
			pyiceberg, fragments, pages = cost{}, cost{}, cost{} // the first round warms both up
		}
		for range perRound {
			if err := python.time(&pyiceberg, "steps"); err != nil {
				return err
			}
		}
		if err := errors.Join(timeSteps(ctx, server, &fragments, (*student).runStep), timeSteps(ctx, server, &pages, (*student).runStepWithoutScripts)); err != nil {
			return err
		}
	}
	ratio := pyiceberg.wall.median() / fragments.wall.median()
	fmt.Printf("warm PyIceberg: %s\n", pyiceberg.times())
	fmt.Printf("Témpano:        %v: %.1f times faster; target 3.5: %s\n", fragments, ratio, verdict(ratio >= 3.5))
	fmt.Printf("JavaScript off: %v: %.1f times faster\n", pages, pyiceberg.wall.median()/pages.wall.median())
	return nil
}

// runStepWithoutScripts follows the redirect, and gets the whole page.
func (s *student) runStepWithoutScripts(ctx context.Context, step string) (string, error) {
	return s.send(ctx, http.MethodPost, lesson+"/steps/"+step, "")
}

// timeSteps times a round of new students, who have the page open, through the three steps.
func timeSteps(ctx context.Context, server *target, c *cost, run func(*student, context.Context, string) (string, error)) error {
	students := make([]*student, perRound)
	for i := range students {
		students[i] = newStudent(server)
		defer students[i].leave()
		if _, err := students[i].get(ctx, lesson); err != nil {
			return err
		}
	}
	return c.measure(ctx, server, perRound, func(i int) error {
		for _, step := range steps {
			if _, err := run(students[i], ctx, step); err != nil {
				return err
			}
		}
		return nil
	})
}
