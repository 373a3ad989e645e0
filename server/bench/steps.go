package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
)

//go:embed steps.py
var stepsInPython string

// stepsAgainstPyIceberg alternates between the two in short rounds, so that a
// machine that slows down slows both.
func stepsAgainstPyIceberg(ctx context.Context, server *target) (err error) {
	const rounds, perRound = 11, 20
	python := exec.CommandContext(ctx, cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3"), "-c", stepsInPython, server.dir)
	python.Stderr = os.Stderr
	in, inErr := python.StdinPipe()
	out, outErr := python.StdoutPipe()
	if err := errors.Join(inErr, outErr, python.Start()); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, in.Close(), python.Wait()) }()

	var pyiceberg, fragments, pages samples
	for round := range rounds {
		if round == 1 {
			pyiceberg, fragments, pages = nil, nil, nil // the first round warms both up
		}
		for range perRound {
			var milliseconds float64
			_, _ = fmt.Fprintln(in) // a failure shows as no answer
			if _, err := fmt.Fscan(out, &milliseconds); err != nil {
				return errors.New("set TEMPANO_TEST_PYTHON to a Python that has PyIceberg")
			}
			pyiceberg = append(pyiceberg, milliseconds)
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
	fmt.Printf("Témpano:                 %v: %.1f times faster; target 3: %s\n", fragments, ratio, verdict(ratio >= 3))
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
