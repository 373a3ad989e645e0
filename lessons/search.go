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
				fmt.Sprintf("%q passes after losing %s, by %s", e.ID, lost, routeText(route)),
				"add a goal such as `only_columns_change:`, `only_rows_change:` or `unchanged:`")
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
		if lost := cmp.Or(lostColumn(model.Diff, facts.Diff.After), lostHistory(model.Diff, facts.Diff.After)); !unmet && lost != "" {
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
	for path, field := range start.Schema.All() {
		drop := sandbox.Op{Kind: sandbox.DropColumn}.At(path)
		add(drop)
		again := []sandbox.Op{drop, sandbox.Op{Kind: sandbox.AddColumn, Type: field.Type}.At(path)}
		if i := start.Schema.IndexOfID(field.ID); i > 0 && slices.Contains(e.Forms, sandbox.MoveColumn) {
			again = append(again, sandbox.Op{Kind: sandbox.MoveColumn, Name: field.Name, After: start.Schema[i-1].Name})
		}
		add(again...)
		if len(start.Rows) > 0 && field.Fields == nil {
			if value, _, _ := (grid{schema: start.Schema}).cell(start.Rows[0], path.String()); value != nil {
				add(sandbox.Op{Kind: sandbox.Delete, Where: equality(path.String(), value)})
			}
		}
	}
	for i, field := range end.Schema {
		if field.Type == sandbox.String && len(end.Rows) > 0 {
			add(sandbox.Op{Kind: sandbox.Overwrite, Rows: rowsWith(end, i, "x")})
			add(sandbox.Op{Kind: sandbox.Upsert, Rows: rowsWith(end, i, "x")})
		}
	}
	for _, snapshot := range start.Snapshots {
		if snapshot.ID != start.CurrentSnapshot {
			add(sandbox.Op{Kind: sandbox.Rollback, Snapshot: new(snapshot.Position)})
		}
		add(sandbox.Op{Kind: sandbox.ExpireSnapshots, Snapshots: []int{snapshot.Position}})
	}
	for _, ref := range start.Refs {
		add(sandbox.Op{Kind: sandbox.DropRef, Name: ref.Name})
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

// lostColumn describes a field of the starting table that the solution keeps, and
// that got lacks or holds fewer of its starting values in. It returns "" for none.
func lostColumn(solved sandbox.Diff, got sandbox.State) string {
	for path, field := range solved.After.Schema.All() {
		was, _, existed := solved.Before.Schema.ByID(field.ID)
		if !existed {
			continue
		}
		_, _, exists := got.Schema.ByName(path.String())
		kept, left := countValues(solved.After, path), countValues(got, path)
		for value, count := range countValues(solved.Before, was) {
			exists = exists && left[value] >= min(count, kept[value])
		}
		if !exists {
			return fmt.Sprintf("data of the column %q", path)
		}
	}
	return ""
}

// lostHistory is lostColumn for refs and snapshots.
func lostHistory(solved sandbox.Diff, got sandbox.State) string {
	for _, ref := range solved.Before.Refs {
		_, kept := solved.After.Ref(ref.Name)
		if _, left := got.Ref(ref.Name); kept && !left {
			return fmt.Sprintf("the %s %q", ref.Kind, ref.Name)
		}
	}
	for _, position := range got.Expired() {
		if position <= solved.Before.LastPosition && !slices.Contains(solved.After.Expired(), position) {
			return fmt.Sprintf("snapshot %d", position)
		}
	}
	return ""
}

func countValues(state sandbox.State, path sandbox.Path) map[string]int {
	counts := map[string]int{}
	for _, row := range state.Rows {
		if value, _, _ := (grid{schema: state.Schema}).cell(row, path.String()); value != nil {
			counts[sandbox.Text(value)]++
		}
	}
	return counts
}

func routeText(route []sandbox.Op) string {
	texts := make([]string, len(route))
	for i, op := range route {
		texts[i] = strings.TrimSpace(string(op.Kind) + " " + cmp.Or(op.Path().String(), op.Where))
	}
	return strings.Join(texts, ", then ")
}
