//go:build linux

// Package faults_test overloads and breaks the real server, on loopback. The tests
// kill the process and fill its disk, but none cuts the power. For longer runs:
//
//	go test ./server/faults -v -run Lopsided -seed 100 -cases 20
//	go test ./server/faults -v -run KillNine -kills 100
//	go test ./server/faults -v -run Soak -waves 100
package faults_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"tempano/server/cli"
	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
)

var (
	kills = flag.Int("kills", testkit.Size(3, 8), "how many times to kill the server")
	seed  = flag.Uint64("seed", 1, "the seed of random choices")
	waves = flag.Int("waves", 4, "how many waves of students the soak has")
	cases = flag.Int("cases", testkit.Size(2, 7), "how many random lopsided cases to send at once")
	large = flag.Int("large", 0, "how many random cases of 12 MB to send beside the largest requests")
)

const (
	childVariable = "TEMPANO_TEST_CHILD"
	instructorKey = "a key that only these tests use"
)

// TestMain lets the test binary stand in for the command, so nothing is built.
func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		ctx, _ := signal.NotifyContext(context.Background(), syscall.SIGTERM)
		os.Exit(cli.Main(ctx))
	}
	flag.Parse()
	if testing.Short() {
		fmt.Println("skipped: -short leaves out overload and faults")
		return
	}
	os.Exit(m.Run())
}

// process is the command, serving from a child process.
type process struct {
	*apptest.App
	t     *testing.T
	flags []string
	log   *os.File
	child *exec.Cmd
}

func spawn(t *testing.T, dataDir string, flags ...string) *process {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	p := &process{App: apptest.Elsewhere(t, dataDir), t: t, log: log}
	p.flags = append([]string{"--addr=127.0.0.1:0", "--log-level=error", "--data-dir=" + dataDir}, flags...)
	t.Cleanup(func() {
		p.kill()
		logged, _ := os.ReadFile(log.Name())
		if t.Failed() || strings.Contains(string(logged), "DATA RACE") {
			t.Errorf("the server logged:\n%.4000s", logged)
		}
		_ = log.Close()
	})
	p.start()
	return p
}

func (p *process) start() {
	p.t.Helper()
	p.child = exec.Command(os.Args[0], p.flags...)
	p.child.Env = []string{childVariable + "=1", "TEMPANO_INSTRUCTOR_KEY=" + instructorKey}
	p.child.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	p.child.Stderr = p.log
	out, err := p.child.StdoutPipe()
	must(p.t, err)
	must(p.t, p.child.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	must(p.t, err)
	p.URL = strings.TrimSuffix(line[strings.Index(line, "http://"):], "/\n")
}

// kill is kill -9. Its errors say only that the process was killed, or had ended.
func (p *process) kill() {
	_ = p.child.Process.Kill()
	_ = p.child.Wait()
}

// limit sets one of the process's soft limits.
func (p *process) limit(resource int, value uint64) {
	p.t.Helper()
	var limit unix.Rlimit
	must(p.t, unix.Prlimit(p.child.Process.Pid, resource, nil, &limit))
	limit.Cur = min(value, limit.Max)
	must(p.t, unix.Prlimit(p.child.Process.Pid, resource, &limit, nil))
}

// megabytes reads a line of the process's status.
func (p *process) megabytes(name string) int {
	p.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.child.Process.Pid))
	must(p.t, err)
	_, value, _ := strings.Cut(string(status), name+":")
	var kilobytes int
	_, err = fmt.Sscan(value, &kilobytes)
	must(p.t, err)
	return kilobytes >> 10
}
