package lessons

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/sandbox/sql"
	"tempano/sandbox/sqlcode"
	"tempano/sandbox/workspace"
)

// script is an author's SQL, and what came of running it. Only a run can tell which ops a
// statement becomes, so a lesson's SQL runs once as it is loaded.
type script struct {
	sql.Outcome
	text    string
	entries []sandbox.Entry
}

// opsOrSQL reads what runs after start: a list of ops, or the text of statements that succeed.
func (p *parser) opsOrSQL(n node, start []sandbox.Entry) []sandbox.Entry {
	if !isSQL(n) {
		return p.entries(n.filled(), start)
	}
	ran := p.run(n, start)
	ran.wantFailure(n, "")
	return ran.entries
}

func isSQL(n node) bool {
	return n.present() && n.Kind == yaml.ScalarNode && n.Style&yaml.LiteralStyle != 0
}

// run leaves it to its caller to say whether a statement may fail.
func (p *parser) run(n node, start []sandbox.Entry) (ran script) {
	if ran.text = scriptText(n); len(*n.problems) > 0 {
		return ran // the tables that it would find may be wrong
	}
	var err error
	if p.scratch == nil {
		p.scratch, err = workspace.NewScratch(sandbox.DefaultLimits())
	}
	if err == nil {
		err = p.scratch.Use(context.Background(), Ops(start), ran.runIn)
	}
	if err != nil {
		n.fail("cannot run the SQL: "+err.Error(), "check that there is a temporary folder with free space")
	}
	return ran
}

func (s *script) runIn(log *workspace.Workspace) error {
	from := log.Len()
	tables, err := log.DescribeAll(from)
	if err != nil {
		return err
	}
	if s.Outcome, err = sql.Run(context.Background(), log, sqlcode.Fill(s.text, tables), sql.Options{}); err != nil {
		return err
	}
	all, err := log.Entries()
	if err != nil {
		return err
	}
	if s.entries = all[from:]; s.Failure != nil && s.Failure.Op != nil {
		s.entries = append(s.entries, sandbox.Entry{Op: *s.Failure.Op, Refusal: s.Failure.Op.Refused})
	}
	// No student has this run's ids.
	for i := range s.entries {
		for _, table := range tables {
			for _, snapshot := range table.Snapshots {
				s.entries[i].Op.SQL = strings.ReplaceAll(s.entries[i].Op.SQL, snapshot.ID, sqlcode.Placeholder(table.Table, snapshot.Position))
			}
		}
	}
	return nil
}

// wantFailure reports a script that does not end as its author says: with that code or, for "", well.
func (s script) wantFailure(n node, code sandbox.Code) {
	switch f := s.Failure; {
	case f != nil && f.Refusal.Code != code:
		*n.problems = append(*n.problems, Problem{File: n.file, Line: n.Line + f.Line, What: f.Refusal.Error(), Refusal: f.Refusal})
	case f == nil && code != "" && len(*n.problems) == 0:
		n.fail(fmt.Sprintf("no statement fails as %s", code), "remove `refused:`")
	}
}

// sqlStep reads the statements of a step. The log must show that it has run, so one that
// would leave no op there leaves a read.
func (p *parser) sqlStep(m mapping, step *Step) {
	for _, key := range []string{"ops", "try", "print", "show_proof"} {
		if m.get(key).present() {
			m.get(key).fail(fmt.Sprintf("a step with `sql:` cannot have `%s:`", key), "remove one of them")
		}
	}
	ran := p.run(m.get("sql"), step.Start)
	var refused sandbox.Code
	if m.get("refused").present() {
		refused = sandbox.Code(m.get("refused").id())
	}
	ran.wantFailure(m.get("sql"), refused)
	step.SQL, step.Entries, step.answered = ran.text, ran.entries, &ran.Outcome
	if len(step.Entries) > 0 {
		return
	}
	read := sandbox.Op{Kind: sandbox.Scan, Table: rules.LastTable(step.Start).Table}
	for _, result := range ran.Results {
		if len(result.Reads) > 0 {
			read = result.Reads[0].Op
		}
	}
	read.SQL = ran.text
	if step.Entries = []sandbox.Entry{{Op: read}}; read.Table == "" && len(*m.problems) == 0 {
		m.get("sql").fail("the step writes nothing, and there is no table yet", "create one first, in `setup:`")
	}
}

// sqlExercise reads an exercise's starting text and its solution in SQL.
func (p *parser) sqlExercise(m mapping, e *Exercise) {
	if starter := m.get("sql"); starter.present() {
		ran := p.run(starter, e.Start)
		e.SQL, e.Wrong = ran.text, append(e.Wrong, WrongAnswer{Entries: ran.entries, line: starter.Line, starter: true})
		m.need("solution_sql")
	}
	if solution := m.get("solution_sql"); solution.present() {
		ran := p.run(solution, e.Start)
		ran.wantFailure(solution, "")
		e.SolutionSQL, e.solvedInSQL = ran.text, ran.entries
	}
}

func (p *parser) close() error {
	if p.scratch == nil {
		return nil
	}
	return p.scratch.Close()
}

// icebergTypes has the types of a result that Spark calls something else.
var icebergTypes = map[string]sandbox.Type{"bigint": sandbox.Long, "timestamp_ntz": sandbox.Timestamp, "timestamp": sandbox.TimestampTZ}

// withAnswers returns the facts of a step in SQL. Its last query counts as its scan, and its failure as a refusal.
func (f Facts) withAnswers(answered *sql.Outcome) Facts {
	if answered == nil {
		return f
	}
	f.Scan = nil
	for _, result := range answered.Results {
		if len(result.Columns) == 0 {
			continue
		}
		f.Scan = &sandbox.ScanResult{Rows: result.Rows, RowCount: len(result.Rows)}
		for _, column := range result.Columns {
			f.Scan.Schema = append(f.Scan.Schema, sandbox.Field{Name: column.Name, Type: cmp.Or(icebergTypes[column.Type], sandbox.Type(column.Type))})
		}
		for _, read := range result.Reads {
			f.Scan.Opened, f.Scan.Skipped = slices.Concat(f.Scan.Opened, read.Scan.Opened), slices.Concat(f.Scan.Skipped, read.Scan.Skipped)
		}
	}
	if answered.Failure != nil {
		f.Scan, f.Entries = nil, append(slices.Clip(f.Entries), sandbox.Entry{Refusal: answered.Failure.Refusal})
	}
	return f
}
