package cli

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
	"tempano/sandbox/workspace"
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
	table := flags.String("table", "", "the `name` of the table whose state is printed; without it, the table of the last op")

	return func(ctx context.Context, console Console, args []string) error {
		t := i18n.For(*language)
		data, err := readAtMost(console, args[0], limits.LogBytes+1)
		if err != nil {
			return unusable("%v", err)
		}
		log, refusal := logfile.Parse(data, limits)
		if refusal != nil {
			return unusable("%s: %s", args[0], t.Explain(refusal))
		}
		var report replayReport
		err = withScratch(limits, func(scratch *workspace.Scratch) error {
			return scratch.Use(ctx, log.Ops, func(w *workspace.Workspace) (err error) {
				report, err = summarise(w, *table, t)
				return err
			})
		})
		if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
			return unusable("--table: %s", t.Explain(refusal))
		}
		if err != nil {
			return unusable("%v", err)
		}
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

func summarise(w *workspace.Workspace, table string, t *i18n.Translator) (replayReport, error) {
	report, lastScan := replayReport{Refused: []replayRefusal{}}, 0
	for at, entry := range w.Heads() {
		if r := entry.Refusal; r != nil {
			report.Refused = append(report.Refused, replayRefusal{at, r.Code, t.Explain(r).String(), r.Engine})
		} else if entry.Op.Kind == sandbox.Scan {
			lastScan = at + 1
		}
	}
	scanned, err := w.WholeAt(lastScan, "")
	if err != nil {
		return report, err
	}
	end, err := w.WholeAt(w.Len(), table)
	report.State, report.Scan = end.State, scanned.Scan
	return report, err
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
