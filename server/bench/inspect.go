package main

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

//go:embed large_table.py
var largeTableInPython string

// inspectLargeTable opens a table of 1,000 snapshots and 10,000 data files. Each time is from
// the start of `tempano inspect` until its first page has arrived, or its JSON has been printed.
func inspectLargeTable(ctx context.Context, server *target) error {
	const times, mostMB = 5, 300
	folder := filepath.Join(server.dir, "large")
	python := exec.CommandContext(ctx, cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3"), "-c", largeTableInPython, folder)
	python.Stderr = os.Stderr
	printed, err := python.Output()
	var theirWall, theirCPU float64
	if _, scanErr := fmt.Sscan(string(printed), &theirWall, &theirCPU); err != nil || scanErr != nil {
		return errors.New("set TEMPANO_TEST_PYTHON to a Python that has PyIceberg")
	}
	fmt.Printf("PyIceberg's inspect.files(), in a warm process: %7.3f s, %7.3f CPU s\n", theirWall/1000, theirCPU/1000)

	for _, way := range []struct {
		name string
		open func(*exec.Cmd) (ownMB float64, err error)
	}{{"the first page", func(c *exec.Cmd) (float64, error) { return firstPage(ctx, c) }}, {"--json", printStates}} {
		var spent cost
		var peak float64
		for range times {
			command := exec.CommandContext(ctx, server.process.Path, "inspect", folder)
			var own float64
			if err := spent.wall.time(func() (err error) { own, err = way.open(command); return err }); err != nil {
				return err
			}
			// A process's totals include its children's.
			spent.cpu = append(spent.cpu, float64((command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Milliseconds()))
			peak = max(peak, own+largestMB(command.ProcessState))
		}
		fmt.Printf("%-14s %s, at most %.0f MB resident; under 2 s: %s; under %d MB: %s; faster than PyIceberg: %s\n", way.name, spent.times(), peak,
			within(spent.wall, 2*time.Second), mostMB, verdict(peak > 0 && peak < mostMB), verdict(spent.wall.median() < theirWall))
	}
	return nil
}

func firstPage(ctx context.Context, command *exec.Cmd) (ownMB float64, err error) {
	printed, err := command.StdoutPipe()
	if err := errors.Join(err, command.Start()); err != nil {
		return 0, err
	}
	inspector := &target{process: command}
	defer func() { err = errors.Join(err, inspector.stop()) }()
	line, _ := bufio.NewReader(printed).ReadString('\n') // with no line there is no address
	inspector.url = strings.TrimSuffix(regexp.MustCompile(`http://\S+`).FindString(line), "/")
	reader := newStudent(inspector)
	defer reader.leave()
	page, err := reader.get(ctx, "/?lang=en")
	if err == nil && (!strings.Contains(page, "to 50,000 rows") || strings.Contains(page, "data-unread")) {
		err = errors.New("the page does not show the last commit")
	}
	return inspector.peakMB(), err
}

// printStates reads the parent's peak while it waits to print the rest, when its child has ended.
func printStates(command *exec.Cmd) (ownMB float64, err error) {
	command.Args = append(command.Args, "--json")
	printed, err := command.StdoutPipe()
	if err := errors.Join(err, command.Start()); err != nil {
		return 0, err
	}
	output := bufio.NewReader(printed)
	_, _ = output.Peek(1) // a failure shows below
	ownMB = (&target{process: command}).peakMB()
	if states, _ := output.ReadString('\n'); !strings.Contains(states, `"row_count":50000`) {
		err = errors.New("the state does not have the table's rows")
	}
	return ownMB, errors.Join(err, command.Wait())
}
