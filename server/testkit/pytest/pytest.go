// Package pytest runs Python scripts in real PyIceberg and in real Spark, for tests.
// Each takes seconds to start, so a test binary shares one process of each.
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

	"tempano/server/testkit"
)

var (
	//go:embed runner.py
	runner string
	//go:embed start_pyiceberg.py
	startPyIceberg string
	//go:embed start_spark.py
	startSpark string
)

// Result is what one script did.
type Result struct {
	Stdout string `json:"stdout"`
	// Error is the traceback or the exit message, and empty after a clean run.
	Error string `json:"error"`
}

// engine is a Python process that starts when a test first needs it.
type engine struct {
	name string
	// needs says how to provide the engine.
	needs   string
	process func() (*process, error)
}

var (
	pyIceberg = newEngine("PyIceberg", startPyIceberg, "set TEMPANO_TEST_PYTHON to a Python with .ci/engines.txt installed")
	spark     = newEngine("Spark", startSpark, "set TEMPANO_TEST_PYTHON to a Python with pyspark, and TEMPANO_TEST_SPARK_JAR to Iceberg's Spark runtime")
)

func newEngine(name, setup, needs string) engine {
	return engine{name, needs, sync.OnceValues(func() (*process, error) { return start(setup) })}
}

type process struct {
	sync.Mutex
	requests *json.Encoder
	replies  *json.Decoder
}

// start runs the setup script in a new process. The process ends when its input closes,
// which is when the test binary exits.
func start(setup string) (*process, error) {
	python := cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")
	command := exec.CommandContext(context.Background(), python, "-c", runner, setup)
	command.Env = append(os.Environ(), "AWS_EC2_METADATA_DISABLED=true") // so that no S3 client leaves loopback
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
	var ready bool
	if p.replies.Decode(&ready) != nil {
		_ = in.Close() // Wait reports what went wrong
		err := command.Wait()
		return nil, fmt.Errorf("%s: %w: %s", python, err, stderr.String())
	}
	return p, nil
}

func (e engine) require(t testing.TB) *process {
	t.Helper()
	if testing.Short() {
		t.Skipf("-short leaves out %s", e.name)
	}
	p, err := e.process()
	if err != nil {
		testkit.Missing(t, "no %s; %s: %v", e.name, e.needs, err)
	}
	return p
}

func (e engine) run(t testing.TB, folder, code string) Result {
	t.Helper()
	p := e.require(t)
	p.Lock()
	defer p.Unlock()
	var result Result
	if err := p.requests.Encode(map[string]string{"folder": folder, "code": code}); err != nil {
		t.Fatalf("sending a script to %s: %v", e.name, err)
	}
	if err := p.replies.Decode(&result); err != nil {
		t.Fatalf("%s stopped: %v\n%s", e.name, err, code)
	}
	return result
}

// Require skips the test if PyIceberg is absent, or fails it when CI=true.
func Require(t testing.TB) {
	t.Helper()
	pyIceberg.require(t)
}

// Run runs a script in a folder, with fresh variables. Scripts given the same
// folder see each other's files.
func Run(t testing.TB, folder, code string) Result {
	t.Helper()
	return pyIceberg.run(t, folder, code)
}

// RequireSpark skips the test if Spark is absent, or fails it when CI=true.
func RequireSpark(t testing.TB) {
	t.Helper()
	spark.require(t)
}

// RunSpark is Run where SparkSession.builder.getOrCreate() returns a running Spark that
// has Iceberg. Spark finds relative paths in the folder too.
func RunSpark(t testing.TB, folder, code string) Result {
	t.Helper()
	return spark.run(t, folder, code)
}

var (
	fileName   = regexp.MustCompile(`[0-9a-f-]{36,}(\.parquet|\.metadata\.json)`)
	snapshotID = regexp.MustCompile(`(?mi)^(snapshot id:) \d+$`)
)

// Mask hides what differs on every run: file names and snapshot ids.
func Mask(output string) string {
	return snapshotID.ReplaceAllString(fileName.ReplaceAllString(output, "FILE$1"), "$1 ID")
}
