package lessons_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

const starLesson = `version: 1
setup:
  - {op: create_table, table: k.stores, columns: &id [{name: id, type: int}]}
  - {op: create_table, table: k.empty, columns: *id}
  - {op: append, table: k.stores, rows_from: ids.csv}
steps:
  - id: sales
    ops:
      - {op: create_table, table: k.sales, columns: *id}
      - {op: append, table: k.sales, rows: [{id: 7}]}
    expect: [row_count: 1, {table: k.stores, row_count: 2, new_files: 0}, tables: [k.stores, k.sales, k.empty]]
mistakes:
  - id: drop
    ops: [{op: drop_table, table: k.sales}]
    expect: [no_table: k.sales, deleted_data_files: 0, data_files_on_disk: 1]
exercises:
  - id: more
    forms: [append]
    goals: [row_count: 2, {table: k.empty, row_count: 0}]
    solution: [{op: append, table: k.sales, rows: [{id: 8}]}]
`

func loadStar(t *testing.T, yaml string) *lessons.Lesson {
	t.Helper()
	return load(t, fstest.MapFS{
		"star/lesson.yaml": {Data: []byte(yaml)},
		"star/ids.csv":     {Data: []byte("id\n1\n2\n")},
		"star/en.md":       {Data: []byte("# Star\n\n## Sales {#sales}\n\nText.\n\n## Drop {#drop}\n\nText.\n\n## More {#more}\n\nText.\n")},
	})[0]
}

func newRunner(t *testing.T) lessons.Runner {
	t.Helper()
	scratch, err := workspace.NewScratch(sandbox.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = scratch.Close() })
	return func(ops []sandbox.Op, work func(lessons.Log) error) error {
		return scratch.Use(t.Context(), ops, func(w *workspace.Workspace) error { return work(w) })
	}
}

type codeWording struct{}

func (codeWording) Refusal(r *sandbox.Refusal) string    { return string(r.Code) }
func (codeWording) Condition(c lessons.Condition) string { return c.Table + " " + c.Name }

func TestALessonOfSeveralTablesIsChecked(t *testing.T) {
	run := newRunner(t)
	if problems, err := loadStar(t, starLesson).Check(run, codeWording{}); problems != nil || err != nil {
		t.Fatal(problems, err)
	}
	problems, err := loadStar(t, strings.Replace(starLesson, "k.stores, row_count: 2", "k.stores, row_count: 1", 1)).Check(run, codeWording{})
	if err != nil || len(problems) != 1 || !strings.Contains(problems[0].What, `"k.stores row_count" is not so (found: 2)`) {
		t.Errorf("a false claim gave %v, %v", problems, err)
	}
	// No goal keeps a student from adding rows to k.stores.
	warnings, err := loadStar(t, starLesson).Warnings(run)
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].What, "3 rows where its solution leaves 2 in k.stores") {
		t.Errorf("the search gave %v, %v", warnings, err)
	}
}

// unmet judges some ops, and names the goals that they miss, each with its notes.
func unmet(t *testing.T, run lessons.Runner, e lessons.Exercise, texts []string) string {
	t.Helper()
	var ops []sandbox.Op
	if err := sandbox.DecodeJSON([]byte("["+strings.Join(texts, ",")+"]"), &ops); err != nil {
		t.Fatal(err)
	}
	var solved lessons.Solved
	err := run(lessons.Ops(slices.Concat(e.Start, e.Solution)), func(log lessons.Log) (err error) {
		solved, err = e.Solved(log)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var facts lessons.Facts
	err = run(slices.Concat(lessons.Ops(e.Start), ops), func(log lessons.Log) (err error) {
		facts, err = e.Observe(log, len(e.Start), func() (lessons.Solved, error) { return solved, nil })
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, goal := range lessons.Judge(e.Goals, facts) {
		if !goal.Met {
			names = append(names, goal.Name)
		}
		for _, note := range goal.Notes {
			names = append(names, note.Name)
		}
	}
	return strings.Join(names, " ")
}

func TestGoalsFollowEachTable(t *testing.T) {
	const solve = `{"op":"append","table":"k.sales","rows":[{"id":8}]}`
	op := func(kind, table, more string) string {
		return `{"op":"` + kind + `","table":"k.` + table + `"` + more + `}`
	}
	create := func(table string) string { return op("create_table", table, `,"columns":[{"name":"id","type":"int"}]`) }
	fill := func(table string) string { return op("append", table, `,"rows":[{"id":1},{"id":2}]`) }
	run := newRunner(t)
	for name, test := range map[string]struct {
		ops           []string
		mayLose, want string
	}{
		"the solution":                  {ops: []string{solve}},
		"another table is read last":    {ops: []string{solve, op("scan", "stores", "")}},
		"another table meets the goal":  {ops: []string{create("new"), fill("new")}, want: "row_count"},
		"a named table changes":         {ops: []string{solve, fill("empty")}, want: "row_count"},
		"another table loses rows":      {ops: []string{op("delete", "stores", `,"where":"id = 1"`), solve}, want: "nothing_lost in_table lost_values"},
		"a table is dropped":            {ops: []string{op("drop_table", "empty", ""), solve}, want: "row_count no_table nothing_lost lost_table"},
		"an empty one is made again":    {ops: []string{op("drop_table", "empty", ""), create("empty"), solve}, want: "nothing_lost lost_table"},
		"a full one is made again":      {ops: []string{op("drop_table", "stores", ""), create("stores"), fill("stores"), solve}, want: "nothing_lost lost_table"},
		"a table is renamed":            {ops: []string{solve, op("rename_table", "sales", `,"to":"k.old"`)}, want: "nothing_lost renamed_table"},
		"a table is renamed and back":   {ops: []string{op("rename_table", "sales", `,"to":"k.old"`), op("rename_table", "old", `,"to":"k.sales"`), solve}},
		"a table that may be lost":      {ops: []string{op("drop_table", "stores", ""), solve}, mayLose: "{table: k.stores, whole: true}"},
		"rows that may be lost":         {ops: []string{op("delete", "stores", `,"where":"id = 1"`), solve}, mayLose: "[{table: k.stores, rows: id = 1}]"},
		"rows of another table may not": {ops: []string{op("delete", "stores", `,"where":"id = 1"`), solve}, mayLose: "{rows: id = 1}", want: "nothing_lost in_table lost_values"},
	} {
		yaml := starLesson
		if test.mayLose != "" {
			yaml += "    may_lose: " + test.mayLose + "\n"
		}
		if got := unmet(t, run, loadStar(t, yaml).Exercises[0], test.ops); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
