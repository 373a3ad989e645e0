// Package cpython runs scripts on Témpano's pyiceberg in an installed Python, as a
// browser's worker would. It is for checking lessons and for tests: the server never
// runs a student's code.
package cpython

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"tempano/static"
)

//go:embed driver.py
var driver string

// ErrTimeout means that a script ran for too long. Its process has been ended.
var ErrTimeout = errors.New("the script did not end in time")

// Process is one Python, which runs one script at a time.
type Process struct {
	command   *exec.Cmd
	libraries string
	input     io.WriteCloser
	output    *json.Decoder
	stderr    strings.Builder
}

// Start starts the program python, of version 3.11 or later. It needs no package.
func Start(ctx context.Context, python string) (*Process, error) {
	libraries, err := static.PythonLibraries()
	if err != nil {
		return nil, err
	}
	p := &Process{}
	if p.libraries, err = os.MkdirTemp("", "tempano-python-"); err != nil {
		return nil, err
	}
	// -I and -S keep it from seeing the real libraries.
	p.command = exec.CommandContext(ctx, python, "-I", "-S", "-c", driver, p.libraries)
	p.command.Stderr = &p.stderr
	input, inputErr := p.command.StdinPipe()
	output, outputErr := p.command.StdoutPipe()
	zonesErr := os.WriteFile(filepath.Join(p.libraries, "tzdata.zip"), static.PythonTimeZones(), 0o600)
	if err := errors.Join(inputErr, outputErr, zonesErr, os.CopyFS(p.libraries, libraries), p.command.Start()); err != nil {
		return nil, errors.Join(fmt.Errorf("starting %s: %w", python, err), os.RemoveAll(p.libraries))
	}
	p.input, p.output = input, json.NewDecoder(output)
	return p, nil
}

// Close ends the process.
func (p *Process) Close() error {
	// Each fails if the process has ended already, which is what is wanted.
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
	return os.RemoveAll(p.libraries)
}

// Script is what an editor's page sends to its worker, and a folder to run it in.
type Script struct {
	Code       string   `json:"code"`
	Run        string   `json:"run"`
	Namespaces []string `json:"namespaces"`
	Folder     string   `json:"folder"`
}

// Ending is how a script ended, as static/python/tempano/runner.py tells it.
type Ending struct {
	Printed    string
	Traceback  string
	Line       int
	Report     json.RawMessage
	Namespaces []string
}

// Run runs a script. call must post a body to an editor's route for calls.
func (p *Process) Run(script Script, limit time.Duration, call func(body string) (status int, reply string)) (Ending, error) {
	timer := time.AfterFunc(limit, func() { _ = p.command.Process.Kill() })
	defer timer.Stop()
	var printed strings.Builder
	input := json.NewEncoder(p.input)
	err := input.Encode(script)
	for err == nil {
		var message struct {
			Call, Printed string
			Ended         *Ending
		}
		err = p.output.Decode(&message)
		printed.WriteString(message.Printed)
		switch {
		case message.Call != "":
			status, reply := call(message.Call)
			err = input.Encode(fmt.Sprint(status, " ", reply))
		case message.Ended != nil:
			message.Ended.Printed = printed.String()
			return *message.Ended, nil
		}
	}
	if !timer.Stop() {
		return Ending{}, ErrTimeout
	}
	return Ending{}, errors.Join(fmt.Errorf("talking to Python 3.11 or later: %w", err), p.Close(), errors.New(p.stderr.String()))
}
