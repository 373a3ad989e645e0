package lessons

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"tempano/sandbox"
)

// routesTried is how many routes through each exercise Warnings runs.
const routesTried = 24

// Warnings reports what does not stop a sound lesson from being served: numbers
// in a CSV file that were guessed, and exercises that can be passed while losing
// data that their solution keeps. It finds those by trying the solution with other
// ops from the exercise's forms mixed in, the same ones on every run.
func (l *Lesson) Warnings(run Runner) (Problems, error) {
	warnings := slices.Clone(l.warnings)
	for _, e := range l.Exercises {
		route, lost, err := e.findLossyPass(run)
		if err != nil {
			return nil, fmt.Errorf("searching %s/%s: %w", l.ID, e.ID, err)
		}
		if route != nil {
			reporter{path.Join(l.ID, opsFile), &warnings}.report(e.line,
				fmt.Sprintf("%q passes after losing data of the column %q, by %s", e.ID, lost, routeText(route)),
				"add a goal such as `only_columns_change:` or `only_rows_change:`")
		}
	}
	return warnings, nil
}

func (e Exercise) findLossyPass(run Runner) (route []sandbox.Op, lost string, err error) {
	solution := Ops(e.Solution)
	model, err := e.facts(run, solution)
	if err != nil {
		return nil, "", err
	}
	random := rand.New(rand.NewPCG(1, uint64(len(solution))))
	detours := e.detours(model.Diff.Before, model.Diff.After)
	random.Shuffle(len(detours), func(i, j int) { detours[i], detours[j] = detours[j], detours[i] })
	for try := range min(routesTried, 3*len(detours)) {
		// Each detour goes first, then last, and then in place of some op.
		from := []int{0, len(solution), random.IntN(len(solution))}[try%3]
		to := from + try%3/2
		route := slices.Concat(solution[:from], detours[try/3], solution[to:])
		facts, err := e.facts(run, route)
		if err != nil {
			return nil, "", err
		}
		_, unmet := FirstUnmet(Judge(e.Goals, facts))
		if lost := lostColumn(model.Diff, facts.Diff.After); !unmet && lost != "" {
			return route, lost, nil
		}
	}
	return nil, "", nil
}

// detours lists ops, among the exercise's forms, that destroy something.
func (e Exercise) detours(start, end sandbox.State) (all [][]sandbox.Op) {
	add := func(ops ...sandbox.Op) {
		if !slices.ContainsFunc(ops, func(op sandbox.Op) bool { return !slices.Contains(e.Forms, op.Kind) }) {
			all = append(all, ops)
		}
	}
	for i, field := range start.Schema {
		drop := sandbox.Op{Kind: sandbox.DropColumn, Name: field.Name}
		add(drop)
		again := []sandbox.Op{drop, {Kind: sandbox.AddColumn, Name: field.Name, Type: field.Type}}
		if i > 0 && slices.Contains(e.Forms, sandbox.MoveColumn) {
			again = append(again, sandbox.Op{Kind: sandbox.MoveColumn, Name: field.Name, After: start.Schema[i-1].Name})
		}
		add(again...)
		if len(start.Rows) > 0 && start.Rows[0][i] != nil {
			add(sandbox.Op{Kind: sandbox.Delete, Where: equality(field.Name, start.Rows[0][i])})
		}
	}
	for i, field := range end.Schema {
		if field.Type == sandbox.String && len(end.Rows) > 0 {
			add(sandbox.Op{Kind: sandbox.Overwrite, Rows: rowsWith(end, i, "x")})
		}
	}
	for position := range len(start.Snapshots) - 1 {
		add(sandbox.Op{Kind: sandbox.Rollback, Snapshot: new(position + 1)})
	}
	return all
}

func equality(column string, value sandbox.Value) string {
	return fmt.Sprintf(`"%s" = '%s'`, strings.ReplaceAll(column, `"`, `""`), strings.ReplaceAll(sandbox.Text(value), "'", "''"))
}

// rowsWith returns a table's rows with one value in every row of a column.
func rowsWith(state sandbox.State, column int, value sandbox.Value) []sandbox.Row {
	rows := make([]sandbox.Row, len(state.Rows))
	for i, cells := range state.Rows {
		rows[i] = sandbox.Row{}
		for j, name := range state.Columns {
			rows[i][name] = cells[j]
		}
		rows[i][state.Columns[column]] = value
	}
	return rows
}

// lostColumn names a column of the starting table that the solution keeps, and
// that got lacks or holds fewer of its starting values in. It returns "" for none.
func lostColumn(solved sandbox.Diff, got sandbox.State) string {
	for i, field := range solved.After.Schema {
		was, is := solved.Before.Schema.IndexOfID(field.ID), got.Schema.Index(field.Name)
		if was < 0 {
			continue
		}
		if is < 0 {
			return field.Name
		}
		started, kept, left := countValues(solved.Before, was), countValues(solved.After, i), countValues(got, is)
		for value, count := range started {
			if left[value] < min(count, kept[value]) {
				return field.Name
			}
		}
	}
	return ""
}

func countValues(state sandbox.State, column int) map[string]int {
	counts := map[string]int{}
	for _, row := range state.Rows {
		if row[column] != nil {
			counts[sandbox.Text(row[column])]++
		}
	}
	return counts
}

func routeText(route []sandbox.Op) string {
	texts := make([]string, len(route))
	for i, op := range route {
		texts[i] = strings.TrimSpace(string(op.Kind) + " " + cmp.Or(op.Name, op.Where))
	}
	return strings.Join(texts, ", then ")
}
