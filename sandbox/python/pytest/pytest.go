// Package pytest runs Python scripts in real PyIceberg, for tests. Importing
// PyIceberg takes over a second, so a test binary shares one process.
package pytest

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// version is the PyIceberg that the generated code is written for.
const version = "0.11.1"

//go:embed runner.py
var runner string

//go:embed core_stand_in.py
var standIn string

// Result is what one script did.
type Result struct {
	Stdout string `json:"stdout"`
	// Error is the traceback or the exit message, and empty after a clean run.
	Error string `json:"error"`
}

// greeting is the process's first reply.
type greeting struct {
	Version string `json:"version"`
	StandIn bool   `json:"stand_in"`
}

type process struct {
	sync.Mutex
	greeting
	requests *json.Encoder
	replies  *json.Decoder
}

// The process ends when its input closes, which is when the test binary exits.
var shared = sync.OnceValues(func() (*process, error) {
	python := cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")
	command := exec.CommandContext(context.Background(), python, "-c", runner, standIn)
	var stderr strings.Builder
	command.Stderr = &stderr
	in, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{requests: json.NewEncoder(in), replies: json.NewDecoder(out)}
	if p.replies.Decode(&p.greeting) != nil {
		err := command.Wait()
		return nil, fmt.Errorf("%s: %w: %s", python, err, stderr.String())
	}
	if p.Version != version {
		return nil, fmt.Errorf("%s has PyIceberg %s", python, p.Version)
	}
	return p, nil
})

// Require skips the test if PyIceberg is absent, or fails it when CI=true.
func Require(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out PyIceberg")
	}
	if _, err := shared(); err != nil {
		stop := t.Skipf
		if os.Getenv("CI") == "true" {
			stop = t.Fatalf
		}
		stop("set TEMPANO_TEST_PYTHON to a Python with PyIceberg %s: %v", version, err)
	}
}

// StandsInForCore reports whether pyiceberg-core is absent, so that partition values
// come from core_stand_in.py.
func StandsInForCore(t testing.TB) bool {
	t.Helper()
	Require(t)
	p, _ := shared()
	return p.StandIn
}

// Run runs a script in a folder, with fresh variables. Scripts given the same
// folder see each other's files.
func Run(t testing.TB, folder, code string) Result {
	t.Helper()
	Require(t)
	p, _ := shared()
	p.Lock()
	defer p.Unlock()
	var result Result
	if err := p.requests.Encode(map[string]string{"folder": folder, "code": code}); err != nil {
		t.Fatalf("sending a script to Python: %v", err)
	}
	if err := p.replies.Decode(&result); err != nil {
		t.Fatalf("Python stopped: %v\n%s", err, code)
	}
	return result
}

var (
	fileName   = regexp.MustCompile(`[0-9a-f-]{36,}(\.parquet|\.metadata\.json)`)
	snapshotID = regexp.MustCompile(`(?mi)^(snapshot id:) \d+$`)
)

// Mask hides what differs on every run: file names and snapshot ids.
func Mask(output string) string {
	return snapshotID.ReplaceAllString(fileName.ReplaceAllString(output, "FILE$1"), "$1 ID")
}
