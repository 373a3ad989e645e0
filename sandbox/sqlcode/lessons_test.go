package sqlcode_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/sql"
	"tempano/sandbox/sqlcode"
	"tempano/sandbox/workspace"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

// piece is some SQL that a lesson shows, and the ops that its button would run.
type piece struct {
	entries []sandbox.Entry
	written string // by the author, or else it is generated
	try     bool
}

// routes returns the pieces that a student meets in turn: the steps, and each other item after the steps that it starts from.
func routes(l *lessons.Lesson) map[string][]piece {
	steps := []piece{{entries: l.Setup, written: l.SetupSQL}}
	for _, step := range l.Steps {
		steps = append(steps, piece{step.Entries, step.SQL, step.Try})
	}
	after := func(item lessons.Item, last piece) (route []piece) {
		for i, ran := 0, 0; i == 0 || ran < len(item.Start); i++ {
			route, ran = append(route, steps[i]), ran+len(steps[i].entries)
		}
		return append(route, last)
	}
	all := map[string][]piece{"steps": steps}
	for _, step := range l.Mistakes {
		all[step.ID] = after(step.Item, piece{step.Entries, step.SQL, step.Try})
	}
	for _, e := range l.Exercises {
		all[e.ID] = after(e.Item, piece{entries: e.Solution, written: e.SolutionSQL})
		if e.SQL != "" {
			all[e.ID+" starter"] = after(e.Item, piece{entries: e.Wrong[len(e.Wrong)-1].Entries, written: e.SQL})
		}
	}
	return all
}

func TestEveryLessonsSQLDoesWhatItsButtonDoes(t *testing.T) {
	eachRoute(t, 5, func(*testing.T, []sandbox.Entry) *sparktest.Session { return nil })
}

func TestEveryLessonsSQLRunsAsInSpark(t *testing.T) { eachRoute(t, 30, newSpark) }

func eachRoute(t *testing.T, sampled int, spark func(*testing.T, []sandbox.Entry) *sparktest.Session) {
	module, problems := lessons.Load(lessons.Builtin())
	if problems != nil {
		t.Fatal(problems)
	}
	var names []string
	all := map[string][]piece{}
	for _, lesson := range module {
		for name, route := range routes(lesson) {
			names, all[lesson.ID+"/"+name] = append(names, lesson.ID+"/"+name), route
		}
	}
	slices.Sort(names)
	for _, name := range testkit.Sample(names, sampled) {
		t.Run(name, func(t *testing.T) {
			var entries []sandbox.Entry
			for _, p := range all[name] {
				entries = append(entries, p.entries...)
			}
			inScratch(t, lessons.Ops(entries), func(buttons *workspace.Workspace) {
				inScratch(t, nil, func(typed *workspace.Workspace) {
					w := &walk{t: t, buttons: buttons, typed: typed, spark: spark(t, entries), entries: must(buttons.Entries()), sparkIDs: map[string]string{}}
					for i, p := range all[name] {
						w.compares = strings.HasSuffix(name, "/steps") || i == len(all[name])-1
						w.take(p)
					}
				})
			})
		})
	}
}

// walk takes a route three ways: by its ops, by its SQL here, and by its SQL in Spark, if there is one.
type walk struct {
	t              *testing.T
	buttons, typed *workspace.Workspace
	spark          *sparktest.Session
	entries        []sandbox.Entry
	point          int
	// compares is false on the way to an item, which another route has compared.
	compares bool
	// known has the typed workspace's id for each position of the buttons', and sparkIDs Spark's id for that.
	known    []sandbox.State
	sparkIDs map[string]string
}

func (w *walk) take(p piece) {
	end := w.point + len(p.entries)
	if p.written != "" {
		w.run(sqlcode.Fill(p.written, w.known))
		w.known, w.point = append(w.known, must(w.typed.DescribeAll(w.typed.Len()))...), end
	}
	for w.point < end {
		w.point++
		w.takeOp(p.try && w.point == end)
	}
	for _, table := range must(w.buttons.Catalog(end)) {
		if w.compares {
			answers := w.run("SELECT * FROM " + sqlcode.TableName(table.Table) + ";\n")
			wantTable(w.t, answers[0], must(w.buttons.WholeAt(end, table.Table)).State)
		}
	}
}

func (w *walk) takeOp(try bool) {
	entry := w.entries[w.point-1]
	after := must(w.buttons.At(w.point, ""))
	// Only the button makes a snapshot between an overwrite's delete and its append.
	between := after.State.LastPosition - 1
	if entry.Op.Kind == sandbox.Overwrite && between > must(w.buttons.Describe(w.point-1, after.State.Table)).LastPosition &&
		slices.ContainsFunc(w.entries, func(e sandbox.Entry) bool {
			return e.Op.Snapshot != nil && *e.Op.Snapshot == between || slices.Contains(e.Op.Snapshots, between)
		}) {
		w.run("DELETE FROM " + after.State.Table + " WHERE " + cmp.Or(entry.Op.Where, "true") + ";\n")
		w.learn(after.State.Table, "", between)
		entry.Op.Kind, entry.Op.Where = sandbox.Append, ""
	}
	code := sqlcode.Snippet{History: w.entries[:w.point-1], Entries: []sandbox.Entry{entry}, Try: try, States: w.known}.Code(english)
	if code.Lacking {
		code.Text = strings.Join(append(sqlcode.StandIn(w.entries[:w.point]), ""), ";\n")
	}
	if strings.Contains(code.Text, "caseSensitive") {
		w.t.Skip("only Spark can be made to tell names apart by letter case")
	}
	answers := w.run(code.Text)
	failed := slices.ContainsFunc(answers, func(a sparktest.Answer) bool { return a.Error != "" })
	if !code.Lacking && failed != (entry.Refusal != nil) {
		w.t.Errorf("the op's refusal is %v, and its SQL gives %v:\n%s", entry.Refusal, answers[len(answers)-1].Error, code.Text)
	}
	if code.Lacking && failed {
		w.t.Fatalf("what stands in for an op fails: %s\n%s", answers[len(answers)-1].Error, code.Text)
	}
	if entry.Op.Kind == sandbox.Scan && !failed && !code.Lacking && entry.Op.With == nil {
		scan := must(w.buttons.WholeAt(w.point, "")).Scan
		wantTable(w.t, answers[0], sandbox.State{Table: "the read", Schema: scan.Schema, Rows: scan.Rows})
	}
	if after.State.Table != "" {
		w.learn(after.State.Table, entry.Op.Branch, after.State.LastPosition)
	}
}

// learn takes the head of a branch for the snapshot at a position, unless that has one.
func (w *walk) learn(table, branch string, position int) {
	typed := must(w.typed.Describe(w.typed.Len(), table))
	head, _ := typed.Ref(branch)
	w.known = append(w.known, sandbox.State{Table: table, Snapshots: []sandbox.Snapshot{{Position: position, ID: cmp.Or(head.Snapshot, typed.CurrentSnapshot)}}})
}

// run runs a script here and in Spark, and returns its answers up to its first failure.
func (w *walk) run(text string) (answers []sparktest.Answer) {
	ran := must(sql.Run(w.t.Context(), w.typed, text, sql.Options{}))
	for _, result := range ran.Results {
		answer := sparktest.Answer{Rows: result.Rows}
		for _, column := range result.Columns {
			answer.Columns = append(answer.Columns, sparktest.Column(column))
		}
		answers = append(answers, answer)
	}
	if ran.Failure != nil {
		answers = append(answers, sparktest.Answer{Error: ran.Failure.Error.Error()})
	}
	for i, statement := range statementsOf(text)[:len(answers)] {
		if w.spark != nil && i < len(ran.Results) {
			w.runInSpark(statement, answers[i], ran.Results[i])
		} else if w.spark != nil {
			w.runInSpark(statement, answers[i], sql.Result{})
		}
	}
	return answers
}

func (w *walk) runInSpark(statement string, ours sparktest.Answer, result sql.Result) {
	for id, theirs := range w.sparkIDs {
		statement = strings.ReplaceAll(statement, id, theirs)
	}
	statements, table := []string{statement}, sandbox.State{}
	if result.To > result.From {
		table = must(w.typed.Describe(result.To, ""))
	}
	if len(table.Snapshots) > 0 {
		statements = append(statements, "SELECT snapshot_id, operation FROM "+sqlcode.TableName(table.Table)+".snapshots")
	}
	theirs := w.spark.Run(w.t, statements...)
	if len(table.Snapshots) > 0 {
		w.pairSnapshots(statement, table, theirs[1])
	}
	if strings.HasPrefix(statement, "CALL") { // whose counts of files and bytes differ
		ours.Rows, theirs[0].Rows = nil, nil
	}
	if diff := w.masked(theirs[0]).Diff(w.masked(ours), strings.Contains(statement, "\nORDER BY")); diff != "" {
		w.t.Errorf("%s\n%s", statement, diff)
	}
}

func (w *walk) pairSnapshots(statement string, table sandbox.State, theirs sparktest.Answer) {
	if !slices.EqualFunc(table.Snapshots, theirs.Rows, func(s sandbox.Snapshot, row []sandbox.Value) bool { return row[1] == s.Operation }) {
		w.t.Fatalf("%s\nleaves the snapshots %v, and in Spark %v %s", statement, table.Snapshots, theirs.Rows, theirs.Error)
	}
	for i, snapshot := range table.Snapshots {
		w.sparkIDs[snapshot.ID] = sandbox.Text(theirs.Rows[i][0])
	}
}

// masked gives Spark's ids to an answer, and hides its clock, its paths, and row ids,
// which follow the order in which a compaction happens to read files.
func (w *walk) masked(answer sparktest.Answer) sparktest.Answer {
	answer.Rows = slices.Clone(answer.Rows)
	for i, row := range answer.Rows {
		answer.Rows[i] = slices.Clone(row)
		for j, column := range answer.Columns {
			switch text := sandbox.Text(row[j]); {
			case column.Name == "committed_at" || column.Name == "_file" || column.Name == sandbox.RowIDColumn:
				answer.Rows[i][j] = nil
			case column.Type == "bigint":
				answer.Rows[i][j] = cmp.Or(w.sparkIDs[text], text)
			}
		}
	}
	return answer
}
