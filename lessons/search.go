package lessons

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
)

// Warnings reports what does not stop a sound lesson from being served: numbers
// in a CSV file that were guessed, and exercises that can be passed with other rows
// than their solution leaves. It finds those by running ops of every kind before and
// after the solution, because code is not limited to an exercise's forms.
func (l *Lesson) Warnings(run Runner) (Problems, error) {
	warnings := slices.Clone(l.warnings)
	for _, e := range l.Exercises {
		what, fix, err := e.findLoosePass(run)
		if err != nil {
			return nil, fmt.Errorf("searching %s/%s: %w", l.ID, e.ID, err)
		}
		if what != "" {
			reporter{path.Join(l.ID, opsFile), &warnings}.report(e.line, fmt.Sprintf("%q passes %s", e.ID, what), fix)
		}
	}
	return warnings, nil
}

func (e Exercise) findLoosePass(run Runner) (what, fix string, err error) {
	start, err := beginRoute(run, e.Start)
	if err != nil {
		return "", "", err
	}
	solution := Ops(e.Solution)
	solved, err := start.then(solution)
	if err != nil {
		return "", "", err
	}
	// The routes that share their first ops go together, so that those run once.
	for _, leg := range []struct {
		from route
		rest []sandbox.Op
	}{{solved, nil}, {start, solution}} {
		for _, detour := range detours(leg.from.Diff.After, e.mayLose) {
			tried, err := leg.from.then(slices.Concat(detour, leg.rest))
			if err != nil {
				return "", "", err
			}
			tried.Solution = solved.Diff.After
			if _, unmet := FirstUnmet(Judge(e.Goals, tried.Facts)); unmet {
				continue
			}
			if what, fix = flaw(tried.Facts); what != "" {
				return what + ", by " + routeText(tried.Entries), fix, nil
			}
		}
	}
	return "", "", nil
}

// flaw says how a table that passes reads worse than the solution's, if it does.
func flaw(f Facts) (what, fix string) {
	start, solved, got := f.Diff.Before, f.Solution, f.Diff.After
	if got.RowCount != solved.RowCount {
		return fmt.Sprintf("with %d rows where its solution leaves %d", got.RowCount, solved.RowCount),
			"add a goal such as `rows:`, `row_count:` or `data_untouched:`"
	}
	for name, field := range solved.Schema.All() {
		_, _, existed := start.Schema.ByID(field.ID)
		if !existed || field.Fields != nil {
			continue
		}
		// A column that may be lost can come back under another id.
		var left []record
		if _, _, found := got.Schema.ByID(field.ID); found {
			left = recordsOf(got, []int{field.ID})
		} else if _, again, found := got.Schema.ByName(name.String()); found {
			left = recordsOf(got, []int{again.ID})
		}
		if len(lostInColumn(0, recordsOf(start, []int{field.ID}), recordsOf(solved, []int{field.ID}), left)) > 0 {
			return fmt.Sprintf("after losing data of the column %q", name), "name less under `may_lose:`, or add a goal on the values"
		}
	}
	return "", ""
}

func routeText(entries []sandbox.Entry) string {
	texts := make([]string, len(entries))
	for i, entry := range entries {
		texts[i] = strings.TrimSpace(string(entry.Op.Kind) + " " + cmp.Or(entry.Op.Path().String(), entry.Op.Where))
	}
	return strings.Join(texts, ", then ")
}
