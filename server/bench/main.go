// Bench measures the real server over HTTP on loopback, against the targets in
// docs/performance.md. Run it from the repository: go run ./server/bench
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A scenario gets a server of its own, with an empty data folder.
type scenario struct {
	name string
	run  func(context.Context, *target) error
}

var scenarios = []scenario{
	{"steps", stepsAgainstPyIceberg},
	{"burst", burst},
	{"idle", idleStudents},
	{"log", longLog},
	{"import", largeImport},
	{"dashboard", dashboard},
}

func main() {
	only := flag.String("only", "", "the scenarios to run, separated by commas (default all)")
	profiles := flag.String("profiles", "", "a folder in which to write a CPU profile of the server for each scenario")
	flag.Parse()
	if err := run(*only, *profiles); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(only, profiles string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, 20*time.Minute)
	defer cancel()

	dir, err := os.MkdirTemp("", "tempano-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "tempano")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", binary, "tempano").CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, output)
	}
	fmt.Printf("%s, %s/%s, %d cores shared by the server and this driver\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())

	var failures error
	for _, s := range scenarios {
		if only != "" && !slices.Contains(strings.Split(only, ","), s.name) {
			continue
		}
		fmt.Printf("\n== %s\n", s.name)
		server, err := start(ctx, binary, filepath.Join(dir, s.name))
		if err != nil {
			return err
		}
		finishProfile := server.profile(ctx, profiles, s.name)
		if err := errors.Join(s.run(ctx, server), finishProfile(), server.stop()); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	return failures
}
