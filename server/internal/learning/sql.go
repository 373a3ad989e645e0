package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql"
	"tempano/sandbox/sqlcode"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// SQLRun is a script to run and, once its change is made, what it answered.
type SQLRun struct {
	// Key is that of the request. The same one again runs nothing, and gets the same answers.
	Key  string
	Text string
	// Namespace is the one in use, before the run and then after it.
	Namespace string
	// Fresh takes back the student's own ops first.
	Fresh bool
	// Shown is true if a page will show the run, and so needs the tables that it read.
	Shown bool

	Answers
	// Logged is true if the run has ops in the log.
	Logged bool
}

// Answers are what a script's statements returned.
type Answers struct {
	Results []sql.Result
	Failure *sql.Failure
	// Scanned has each table that the last statements read, as it was then and with that scan.
	Scanned map[ReadIndex]Result
}

// ReadIndex names one of the Reads of one of the Results.
type ReadIndex struct{ Result, Read int }

// RunSQL is the change that runs a script and fills in its answers. All its ops are one action.
func (e Editor) RunSQL(run *SQLRun) Change {
	tag, text, namespace := domain.RunTag(run.Key), cleanText(run.Text), run.Namespace
	return func(ctx context.Context, log *workspace.Workspace) error {
		if _, _, repeated := log.Span(string(tag)); run.Fresh && !repeated {
			if err := e.DropOwn()(ctx, log); err != nil {
				return err
			}
		}
		ran, err := sql.Run(ctx, log, text, sql.Options{
			Tag: string(tag), Namespace: namespace, LogRead: e.asksFor,
			Extend: func(ops ...sandbox.Op) error { return e.extend(ctx, log, tag, ops...) },
		})
		if err == nil {
			err = e.logRefusal(ctx, log, run.Key, ran.Failure)
		}
		if err != nil {
			return err
		}
		run.Text, run.Namespace, run.Answers = text, ran.Namespace, Answers{Results: ran.Results, Failure: ran.Failure}
		if _, _, run.Logged = log.Span(string(tag)); !run.Shown {
			return nil
		}
		return run.readScanned(ctx, log)
	}
}

// logRefusal logs an op that Iceberg refused in an exercise, where it counts as a form's would.
func (e Editor) logRefusal(ctx context.Context, log *workspace.Workspace, key string, failure *sql.Failure) error {
	tag := domain.OwnTag(key)
	if _, _, repeated := log.Span(string(tag)); repeated || e.Exercise == nil || failure == nil || failure.Op == nil || failure.Refusal.OverLimit() {
		return nil
	}
	return e.extend(ctx, log, tag, *failure.Op)
}

// mostScanned is how many reads of a script list their files. The others only count them.
const mostScanned = 4

func (a *Answers) readScanned(ctx context.Context, log *workspace.Workspace) error {
	a.Scanned = map[ReadIndex]Result{}
	for i, result := range slices.Backward(a.Results) {
		for j, read := range result.Reads {
			if len(a.Scanned) == mostScanned || len(result.Columns) == 0 {
				break
			}
			table, err := compare(log, result.From, result.From, read.Table)
			if err != nil {
				return err
			}
			table.Scan = &read.Scan
			if table.Wiring, err = readWiring(ctx, log, table); err != nil {
				return err
			}
			a.Scanned[ReadIndex{i, j}] = Result{Comparison: table, Diagram: lessons.ChangeDiagram}
		}
	}
	return nil
}

// answer replays a step's SQL over its ops, so that its queries read the student's own files as they were then.
func (r *Result) answer(ctx context.Context, log *workspace.Workspace, text string) error {
	tables, err := log.DescribeAll(r.From)
	if err != nil {
		return err
	}
	r.SQL = sqlcode.Fill(text, tables)
	ran, err := sql.Run(ctx, log, r.SQL, sql.Options{From: &r.From})
	if err != nil {
		return err
	}
	// A read that only marks the step as run is no part of its result.
	r.Scan, r.Answers = nil, &Answers{Results: ran.Results, Failure: ran.Failure}
	return r.Answers.readScanned(ctx, log)
}

// DropOwn takes back every op that the student wrote. Unlike Reset, it keeps the ids of the
// snapshots before them, which their SQL may name.
func (e Editor) DropOwn() Change { return e.takeBack(dropOwn) }

func dropOwn(_ context.Context, log *workspace.Workspace) error {
	if first := slices.IndexFunc(log.Records(), func(r workspace.Record) bool { return domain.TagOf(r).Own() }); first >= 0 {
		return log.Truncate(first)
	}
	return nil
}

// StepsEditor returns an editor on the table of the main steps. The next step takes back what it writes.
func (s *Study) StepsEditor() CodeEditor {
	return CodeEditor{Editor: Editor{Workspace: s.StepsWorkspace(), Study: s}}
}

// SQLPage makes a change, and reads an editor with the result of the student's last action. A
// run that logged nothing has a still instead.
func (e CodeEditor) SQLPage(ctx context.Context, change Change, run *SQLRun) (CodePage, error) {
	return readAfter(ctx, e.Workspace, change, func(log *workspace.Workspace) (CodePage, error) {
		from, acted := lastAction(log)
		if !acted || !domain.TagOf(log.Records()[from]).Own() || (run != nil && !run.Logged) {
			from = log.Len()
		}
		return e.readPage(ctx, log, from, log.Len(), e.diagram())
	})
}

// SQLTables are what an editor offers and fills in.
type SQLTables struct {
	Log
	// Now describes each table. Expired describes one just before each expiry, for the ids that are gone.
	Now, Expired []sandbox.State
	// OnlyNames is true if Now came from the log alone, and so has no snapshots.
	OnlyNames bool
}

// SQLTables reads them. For a student who has written nothing, it makes a warehouse only if ids are needed.
func (w Workspace) SQLTables(ctx context.Context, needIDs bool) (SQLTables, error) {
	return read(ctx, w, func(log *workspace.Workspace) (t SQLTables, err error) {
		t.Log = Log{Records: log.Records(), Started: log.Started()}
		if t.OnlyNames = !t.Started && !needIDs; t.OnlyNames {
			for _, table := range rules.CatalogAfter(log.Heads()) {
				t.Now = append(t.Now, sandbox.State{Table: table.Table, Schema: table.Schema})
			}
			return t, nil
		}
		if t.Now, err = describeTables(log); err != nil {
			return t, err
		}
		for point, record := range log.Records()[:seedLength(log)] {
			if record.Op.Kind == sandbox.ExpireSnapshots && record.Refusal == nil {
				state, err := log.Describe(point, record.Op.Table)
				if err != nil {
					return t, err
				}
				t.Expired = append(t.Expired, state)
			}
		}
		return t, nil
	})
}

// SavedSQL returns "" if the student has saved none.
func (e Editor) SavedSQL(ctx context.Context) (string, error) { return e.saved(ctx, lessons.SQL) }

// SaveSQL keeps an editor's text with the student's progress, unless it is over MaxCodeBytes.
func (e Editor) SaveSQL(ctx context.Context, typed string) error {
	if text := cleanText(typed); len(text) <= MaxCodeBytes {
		return e.save(ctx, lessons.SQL, text)
	}
	return nil
}
