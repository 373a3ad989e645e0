// Package cli is the tempano command.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

// Exit codes.
const (
	exitOK       = 0
	exitFailed   = 1
	exitUnusable = 2
)

// Console is where a command reads and writes.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
}

type command struct {
	name, arguments, summary string
	// prepare declares the command's flags, and returns what runs once they are parsed.
	prepare func(flags *flag.FlagSet) action
}

type action func(ctx context.Context, console Console, args []string) error

func commands() []command {
	return []command{
		{"serve", "", "serve the playground (the default)", serveCommand},
		{"inspect", "PATH", "explain the Iceberg tables in a folder, a catalog or a zip", inspectCommand},
		{"replay", "FILE", "run a log in a fresh warehouse and print the result as JSON", replayCommand},
		{"check", "[DIR]", "validate and run lessons (the built-in ones by default)", checkCommand},
		{"new", "DIR", "write a small working lesson to start from", newCommand},
		{"backup", "FILE", "copy the progress and the classes to a file, even while serving", backupCommand},
		{"restore", "FILE", "put a backup into a data folder whose server is stopped", restoreCommand},
		{"version", "", "print the versions of tempano and its engine", versionCommand},
	}
}

// exitError is a failure with its own exit code. One with no message has been
// reported already.
type exitError struct {
	code    int
	message string
}

func (e exitError) Error() string { return e.message }

func unusable(format string, args ...any) error {
	return exitError{exitUnusable, fmt.Sprintf(format, args...)}
}

// Main runs the command that os.Args names, and returns its exit code.
func Main(ctx context.Context) int {
	tuneCollector(os.Getenv)
	return Run(ctx, Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv}, os.Args[1:])
}

// Run runs a command line, and returns its exit code.
func Run(ctx context.Context, console Console, args []string) int {
	err := dispatch(ctx, console, args)
	if err == nil {
		return exitOK
	}
	if err.Error() != "" {
		_, _ = fmt.Fprintln(console.Err, "tempano:", err)
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.code
	}
	return exitFailed
}

func dispatch(ctx context.Context, console Console, args []string) error {
	name := "serve"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name, args = args[0], args[1:]
	}
	if name == "help" {
		name, args = "serve", []string{"--help"}
	}
	for _, c := range commands() {
		if c.name != name {
			continue
		}
		flags := flag.NewFlagSet(name, flag.ContinueOnError)
		flags.SetOutput(io.Discard)
		run := c.prepare(flags)
		operands, err := parse(flags, args, console.Getenv)
		switch {
		case errors.Is(err, flag.ErrHelp):
			console.printf("%s", usage(c, flags))
			return nil
		case err != nil:
			return unusable("%v; see `tempano %s --help`", err, name)
		case !c.takes(len(operands)):
			return unusable("usage: tempano %s [flags] %s", name, c.arguments)
		}
		return run(ctx, console, operands)
	}
	return unusable("unknown command %q; see `tempano --help`", name)
}

func (c command) takes(operands int) bool {
	most := len(strings.Fields(c.arguments))
	return operands <= most && operands >= most-strings.Count(c.arguments, "[")
}

// printf ignores errors: a closed output is no reason to stop serving.
func (c Console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.Out, format, args...) }
