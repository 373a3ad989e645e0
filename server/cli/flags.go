package cli

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tempano/sandbox"
	"tempano/server"
)

func variableName(flagName string) string {
	return "TEMPANO_" + strings.ToUpper(strings.ReplaceAll(flagName, "-", "_"))
}

// parse takes each flag from the command line, where it may follow the
// operands, or else from its variable.
func parse(flags *flag.FlagSet, args []string, getenv func(string) string) (operands []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	given := givenFlags(flags)
	flags.VisitAll(func(f *flag.Flag) {
		if value := getenv(variableName(f.Name)); value != "" && !given[f.Name] {
			if setErr := flags.Set(f.Name, value); setErr != nil {
				err = errors.Join(err, fmt.Errorf("invalid value %q for %s: %w", value, variableName(f.Name), setErr))
			}
		}
	})
	return operands, err
}

func usage(c command, flags *flag.FlagSet) string {
	var text strings.Builder
	text.WriteString("Témpano is a playground for learning Apache Iceberg.\n\nCommands:\n")
	for _, other := range commands() {
		fmt.Fprintf(&text, "  tempano %-14s %s\n", other.name+" "+other.arguments, other.summary)
	}
	heading := fmt.Sprintf("\nFlags of %s:\n", c.name)
	flags.VisitAll(func(f *flag.Flag) {
		placeholder, description := flag.UnquoteUsage(f)
		fmt.Fprintf(&text, "%s  --%s %s  (%s)\n      %s", heading, f.Name, placeholder, variableName(f.Name), description)
		heading = ""
		if f.DefValue != "" && f.DefValue != "false" {
			fmt.Fprintf(&text, " (default %s)", f.DefValue)
		}
		text.WriteString("\n")
	})
	return text.String()
}

// positive is a flag whose value must be above zero.
type positive[T int | int64 | time.Duration] struct {
	target *T
	parse  func(string) (T, error)
	format func(T) string
	hint   string
}

func (p positive[T]) String() string {
	if p.target == nil {
		return ""
	}
	return p.format(*p.target)
}

func (p positive[T]) Set(text string) error {
	value, err := p.parse(text)
	if err != nil || value <= 0 {
		return errors.New("expected " + p.hint)
	}
	*p.target = value
	return nil
}

func count(target *int) flag.Value {
	return positive[int]{target, strconv.Atoi, strconv.Itoa, "a whole number above zero"}
}

func duration(target *time.Duration) flag.Value {
	return positive[time.Duration]{target, time.ParseDuration, time.Duration.String, "a time such as 90s, 45m or 720h"}
}

// size counts in powers of 1024, as the limits' messages do.
func size(target *int64) flag.Value {
	binary := strings.NewReplacer("KB", "KiB", "MB", "MiB", "GB", "GiB")
	return positive[int64]{target, func(text string) (int64, error) {
		bytes, err := humanize.ParseBytes(binary.Replace(strings.ToUpper(text)))
		return int64(bytes), err
	}, sandbox.ByteSize, "a size such as 256KB or 32MB"}
}

func limitFlags(flags *flag.FlagSet, limits *sandbox.Limits) {
	flags.Var(count(&limits.Columns), "max-columns", "the most `columns` in a table")
	flags.Var(count(&limits.Rows), "max-rows", "the most `rows` in a table")
	flags.Var(count(&limits.Ops), "max-ops", "the most `ops` in a log")
	flags.Var(size(&limits.LogBytes), "max-log", "the largest `size` of a log")
	flags.Var(size(&limits.WarehouseBytes), "max-warehouse", "the largest `size` of one warehouse")
	flags.Var(duration(&limits.OpTime), "op-timeout", "the longest `time` that one op may take")
}

// fitToMemory lowers the limits that depend on --max-memory, but for those that the host gave.
func fitToMemory(flags *flag.FlagSet, c *server.Config) {
	given := givenFlags(flags)
	if !given["max-rows"] {
		c.Limits.Rows /= int(c.MemoryDivisor())
	}
	for name, bytes := range map[string]*int64{
		"max-log": &c.Limits.LogBytes, "max-upload": &c.UploadBytes, "max-warehouse": &c.Limits.WarehouseBytes,
	} {
		if !given[name] {
			*bytes /= c.MemoryDivisor()
		}
	}
}

func givenFlags(flags *flag.FlagSet) map[string]bool {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	return given
}
