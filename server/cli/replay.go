package cli

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views/i18n"
)

type replayReport struct {
	Refused []replayRefusal     `json:"refused"`
	State   sandbox.State       `json:"state"`
	Scan    *sandbox.ScanResult `json:"scan"`
}

type replayRefusal struct {
	At      int          `json:"at"`
	Code    sandbox.Code `json:"code"`
	Message string       `json:"message"`
	Engine  string       `json:"engine,omitempty"`
}

func replayCommand(flags *flag.FlagSet) action {
	limits := sandbox.DefaultLimits()
	limitFlags(flags, &limits)
	language := flags.String("lang", i18n.Default, "the `language` of refusals: es or en")

	return func(ctx context.Context, console Console, args []string) error {
		t := i18n.For(*language)
		data, err := readAtMost(console, args[0], limits.LogBytes+1)
		if err != nil {
			return unusable("%v", err)
		}
		log, refusal := sandbox.ParseLog(data, limits)
		if refusal != nil {
			return unusable("%s: %s", args[0], t.Explain(refusal))
		}
		var outcomes []sandbox.Outcome
		err = withScratch(limits, func(scratch *session.Scratch) (err error) {
			outcomes, err = scratch.Run(ctx, log.Ops)
			return err
		})
		if err != nil {
			return unusable("%v", err)
		}
		report := summarise(outcomes, t)
		encoder := json.NewEncoder(console.Out)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(report); err != nil {
			return unusable("%v", err)
		}
		if len(report.Refused) > 0 {
			return exitError{code: exitFailed}
		}
		return nil
	}
}

func summarise(outcomes []sandbox.Outcome, t *i18n.Translator) replayReport {
	report := replayReport{Refused: []replayRefusal{}}
	for at, outcome := range outcomes {
		report.State = outcome.State
		if outcome.Scan != nil {
			report.Scan = outcome.Scan
		}
		if r := outcome.Refusal; r != nil {
			report.Refused = append(report.Refused, replayRefusal{at, r.Code, t.Explain(r).String(), r.Engine})
		}
	}
	return report
}

// readAtMost reads a file, or the standard input for "-".
func readAtMost(console Console, name string, bytes int64) ([]byte, error) {
	if name == "-" {
		return io.ReadAll(io.LimitReader(console.In, bytes))
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, bytes))
	return data, errors.Join(err, file.Close())
}
