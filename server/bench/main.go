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
	{"sql", sqlAgainstSpark},
	{"csv", wideSheet},
	{"files", manyFiles},
	{"code", typedAppends},
	{"branches", manyBranches},
	{"query", fullTableQueries},
	{"fair", besideSlowLoads},
	{"load", loadAgainstPyIceberg},
	{"load-cost", loadCost},
	{"burst", burst},
	{"idle", idleStudents},
	{"memory", lopsidedMix},
	{"log", longLog},
	{"import", largeImport},
	{"dashboard", dashboard},
	{"small-files", smallFilesSteps},
	{"small-files-class", smallFilesClass},
	{"inspect", inspectLargeTable},
}

type options struct{ only, binary, beside, profiles string }

func main() {
	var o options
	flag.StringVar(&o.only, "only", "", "the scenarios to run, separated by commas (default all)")
	flag.StringVar(&o.binary, "binary", "", "the server to measure (default: build this repository's)")
	flag.StringVar(&o.beside, "beside", "", "another server, such as a release, to put through each scenario next")
	flag.StringVar(&o.profiles, "profiles", "", "a folder in which to write a CPU profile of the server for each scenario")
	flag.Parse()
	if err := run(o); err != nil {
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

func run(o options) error {
	chosen, err := choose(o.only)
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
	if o.binary == "" {
		o.binary = filepath.Join(dir, "tempano")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", o.binary, "tempano").CombinedOutput(); err != nil {
			return fmt.Errorf("building the server: %w\n%s", err, output)
		}
	}
	fmt.Printf("%s, %s/%s, %d cores shared by the server and this driver\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())

	var failures error
	for _, s := range chosen {
		fmt.Printf("\n== %s\n", s.name)
		failures = errors.Join(failures, s.measure(ctx, o.binary, filepath.Join(dir, s.name), o.profiles))
		if o.beside != "" {
			fmt.Printf("-- %s\n", o.beside)
			failures = errors.Join(failures, s.measure(ctx, o.beside, filepath.Join(dir, s.name+"-beside"), ""))
		}
	}
	return failures
}

// measure runs the scenario against a new server, and profiles it if there is a folder for that.
func (s scenario) measure(ctx context.Context, binary, dataDir, profiles string) error {
	began := time.Now()
	server, err := start(ctx, binary, dataDir)
	if err != nil {
		return err
	}
	finishProfile := func() error { return nil }
	if profiles != "" {
		finishProfile, err = server.profile(ctx, filepath.Join(profiles, s.name+".prof"))
	}
	if err == nil {
		err = errors.Join(s.run(ctx, server), finishProfile())
	}
	fmt.Printf("(%.0f s in all, peak %.0f MB resident)\n", time.Since(began).Seconds(), server.peakMB())
	if err := errors.Join(err, server.stop()); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return nil
}
