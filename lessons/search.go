package lessons

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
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
	solved, err := run.solve(e)
	if err != nil {
		return "", "", err
	}
	solution := Ops(e.Solution)
	needed := slices.Concat(e.Goals, aboutEachTable(slices.Concat(e.Start, e.Solution)))
	model, err := run.observe(e.Item, solution, needed)
	if err != nil {
		return "", "", err
	}
	// The routes that share their first ops go together, so that those run once.
	for _, leg := range []struct{ first, rest []sandbox.Op }{{solution, nil}, {nil, solution}} {
		all, err := e.detoursAfter(run, leg.first)
		if err != nil {
			return "", "", err
		}
		for _, detour := range all {
			tried, err := run.observe(e.Item, slices.Concat(leg.first, detour, leg.rest), needed)
			if err != nil {
				return "", "", err
			}
			tried.solved = solved
			if _, unmet := FirstUnmet(Judge(e.Goals, tried)); unmet {
				continue
			}
			if what, fix = e.anyFlaw(model, tried); what != "" {
				return what + ", by " + routeText(tried.Entries), fix, nil
			}
		}
	}
	return "", "", nil
}

// aboutEachTable returns a condition that names each table that a log leaves, so that all are read.
func aboutEachTable(entries []sandbox.Entry) (conditions []Condition) {
	for _, name := range rules.CatalogAfter(entries).Names() {
		conditions = append(conditions, Condition{Table: name})
	}
	return conditions
}

// detoursAfter lists the detours of every table that some ops leave.
func (e Exercise) detoursAfter(run Runner, ops []sandbox.Op) (all [][]sandbox.Op, err error) {
	err = run(slices.Concat(Ops(e.Start), ops), func(log Log) error {
		o := newObserver(log, len(e.Start), e.own)
		for _, id := range o.lineage.IDs(o.end()) {
			all = append(all, detours(o.read(o.end(), id).State, e.mayLose[o.name(o.start, id)])...)
		}
		return o.err
	})
	return all, err
}

// anyFlaw compares each table that the solution leaves with that of a route which passes.
func (e Exercise) anyFlaw(model, tried Facts) (what, fix string) {
	if what, fix = flaw(model.Diff.Before, model.Diff.After, tried.Diff.After); what != "" {
		return what, fix
	}
	for _, name := range model.tables {
		got, exists := tried.named[name]
		switch solved := model.named[name].Diff; {
		case name == e.own.atEnd, e.mayLose[solved.Before.Table].whole:
		case !exists:
			return fmt.Sprintf("without the table %q", name), fmt.Sprintf("add a goal with `table: %s`", name)
		default:
			if what, fix = flaw(solved.Before, solved.After, got.Diff.After); what != "" {
				return what + " in " + name, fix + ", beside `table: " + name + "`"
			}
		}
	}
	return "", ""
}

// flaw says how a table that passes reads worse than the solution's, if it does.
func flaw(start, solved, got sandbox.State) (what, fix string) {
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
