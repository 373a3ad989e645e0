package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

//go:embed reference.py
var referenceInPython string

// reference is PyIceberg or Spark, in a process that stays warm.
type reference struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     io.Reader
}

func startReference(ctx context.Context, script, dir string) (*reference, error) {
	python := exec.CommandContext(ctx, cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3"), "-c", script, dir)
	python.Stderr = os.Stderr
	in, inErr := python.StdinPipe()
	out, outErr := python.StdoutPipe()
	return &reference{python, in, out}, errors.Join(inErr, outErr, python.Start())
}

// time adds how long the reference takes over the work that one line describes to its script.
func (r *reference) time(c *cost, work string) error {
	var wall, cpu float64
	_, _ = fmt.Fprintln(r.in, work) // a failure shows as no answer
	if _, err := fmt.Fscan(r.out, &wall, &cpu); err != nil {
		return errors.New("set TEMPANO_TEST_PYTHON to a Python that has PyIceberg and Spark, and TEMPANO_TEST_SPARK_JAR to Iceberg's runtime")
	}
	c.wall, c.cpu = append(c.wall, wall), append(c.cpu, cpu)
	return nil
}

func (r *reference) stop() error { return errors.Join(r.in.Close(), r.process.Wait()) }
