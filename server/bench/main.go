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
	{"fair", besideSlowLoads},
	{"load", loadAgainstPyIceberg},
	{"load-cost", loadCost},
	{"steps", stepsAgainstPyIceberg},
	{"burst", burst},
	{"idle", idleStudents},
	{"memory", lopsidedMix},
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

func choose(only string) (chosen []scenario, err error) {
	if only == "" {
		return scenarios, nil
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no scenario %q; docs/performance.md lists them", name)
		}
		chosen = append(chosen, scenarios[i])
	}
	return chosen, nil
}

func run(only, profiles string) error {
	chosen, err := choose(only)
	if err != nil {
		return err
	}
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
	for _, s := range chosen {
		began := time.Now()
		fmt.Printf("\n== %s\n", s.name)
		server, err := start(ctx, binary, filepath.Join(dir, s.name))
		if err != nil {
			return err
		}
		finishProfile := server.profile(ctx, profiles, s.name)
		if err := errors.Join(s.run(ctx, server), finishProfile(), server.stop()); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
		}
		fmt.Printf("(%.0f s)\n", time.Since(began).Seconds())
	}
	return failures
}
