// Package child runs work in a child process of the same binary, under limits of memory
// and time. It is for decoding files that Témpano did not write: one changed byte of
// Parquet can end a Go process in ways that recover does not catch.
package child

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// Limits bound one run of a job.
type Limits struct {
	Memory     int64
	Time       time.Duration
	ReplyBytes int64
	// TempDir is where the child gets a temporary folder, or "" for the system's.
	TempDir string
}

// Reserved is the memory that a run can take, with its reply as it arrives and once decoded.
func (l Limits) Reserved() int64 { return l.Memory + 2*l.ReplyBytes }

// Job is work whose input and output travel as gob. The package that declares one calls
// ServeIfChild in its init, so that any binary that can start the job, a test's too, can
// also run it.
type Job[In, Out any] struct {
	Name string
	Work func(context.Context, In, Watch) (Out, error)
}

// Cause is why a child gave no reply.
type Cause string

// The causes.
const (
	OutOfMemory   Cause = "ran out of memory"
	OutOfTime     Cause = "ran out of time"
	TooMuchOutput Cause = "had too long a reply"
	Crashed       Cause = "crashed"
)

// Died is the error of a child that gave no reply.
type Died struct {
	Cause Cause
	// Reading is the last name that the work gave to Watch.Reading, if any.
	Reading string
	// LastWords is the start of what the process printed as it ended.
	LastWords string
}

func (d *Died) Error() string {
	return fmt.Sprintf("a child process %s while reading %q: %s", d.Cause, d.Reading, d.LastWords)
}

type request[In any] struct {
	Limits Limits
	In     In
}

type reply[Out any] struct {
	Out Out
	Err string
}

// Run starts a process for the job, and waits for it. An error of the work comes back as text.
func (j Job[In, Out]) Run(ctx context.Context, limits Limits, in In) (out Out, err error) {
	var input bytes.Buffer
	if err := gob.NewEncoder(&input).Encode(request[In]{limits, in}); err != nil {
		return out, err
	}
	output, err := runProcess(ctx, j.Name, limits, &input)
	if err != nil {
		return out, err
	}
	var answer reply[Out]
	if err := gob.NewDecoder(output).Decode(&answer); err != nil {
		return out, fmt.Errorf("reading the reply of the job %s: %w", j.Name, err)
	}
	if answer.Err != "" {
		return out, errors.New(answer.Err)
	}
	return answer.Out, nil
}

func runProcess(ctx context.Context, job string, limits Limits, input *bytes.Buffer) (*bytes.Buffer, error) {
	binary, err := ownBinary()
	if err != nil {
		return nil, err
	}
	temp, err := makeTemp(limits.TempDir)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	timed, cancel := context.WithTimeout(ctx, limits.Time)
	defer cancel()

	command := exec.CommandContext(timed, binary)
	// The child gets none of the server's variables, among which is the instructor's key. It
	// is short-lived, so most of its garbage need never be collected. Under the race
	// detector it would otherwise sleep for a second as it ends.
	command.Env = []string{jobVariable + "=" + job, "TMPDIR=" + temp, "TMP=" + temp, "GOGC=400", "GORACE=atexit_sleep_ms=0"}
	output, report := &boundedOutput{left: limits.ReplyBytes}, &report{}
	command.Stdin, command.Stdout, command.Stderr = input, output, report
	if err := command.Start(); err != nil {
		return nil, fmt.Errorf("starting a child process: %w", err)
	}
	err = command.Wait()
	died := &Died{Cause: Crashed, Reading: report.reading, LastWords: string(report.lastWords)}
	switch code := command.ProcessState.ExitCode(); {
	case err == nil:
		return &output.content, nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case output.left < 0:
		died.Cause, died.Reading = TooMuchOutput, ""
	case timed.Err() != nil || code == exitOutOfTime:
		died.Cause = OutOfTime
	case code == exitOutOfMemory || report.saysOutOfMemory():
		died.Cause = OutOfMemory
	}
	return nil, died
}

// ownBinary finds the running program on Linux even after an upgrade has replaced its file.
func ownBinary() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil
	}
	return os.Executable()
}

func makeTemp(parent string) (string, error) {
	if parent != "" {
		if err := os.MkdirAll(parent, 0o700); err != nil {
			return "", err
		}
	}
	return os.MkdirTemp(parent, "tempano-child-")
}
