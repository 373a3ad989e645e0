package sql

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
)

// session runs one script. Its methods return a *syntax.Error for a student's mistake, or
// a *sandbox.Refusal, which is shown at the start of the statement.
type session struct {
	ctx context.Context
	warehouse
	journal *journal // nil if the tables cannot be written
	limits  sandbox.Limits

	used             string // the namespace that USE chose
	dynamicOverwrite bool
	views            map[string]changelogView // by name, in lower case
	resultBytes      int

	// These are about the statement that is running.
	env     query.Env
	later   []syntax.Source
	result  Result
	refused *sandbox.Op
	needed  map[string]bool // has the metadata columns that it may read
}

func newSession(ctx context.Context, w warehouse, j *journal, limits sandbox.Limits, namespace string) *session {
	s := &session{ctx: ctx, warehouse: w, journal: j, limits: limits, used: namespace, views: map[string]changelogView{}}
	s.env = query.Env{Catalog: s.relation, Limits: query.DefaultLimits(), Foreign: j == nil}
	s.env.Limits.Rows, s.env.Limits.Filter = max(s.env.Limits.Rows, limits.Rows), limits
	return s
}

func (s *session) run(text string) (Outcome, error) {
	outcome := Outcome{Results: []Result{}}
	script, stop := syntax.Parse(text, syntax.DefaultLimits())
	deadline := time.Now().Add(scriptTime)
	for i, source := range script {
		if time.Now().After(deadline) {
			stop = source.Refuse(ScriptTimeout, "limit", scriptTime)
			break
		}
		s.later = script[i+1:]
		if err := s.runStatement(source); err != nil {
			stop = locate(source.Position, err)
			break
		}
		outcome.Results = append(outcome.Results, s.result)
	}
	outcome.Namespace = s.used
	if mistake, isMistake := errors.AsType[*syntax.Error](stop); isMistake {
		outcome.Failure = &Failure{Error: mistake.Locate(inSparkTerms(mistake.Refusal)), Op: s.refused}
		return outcome, nil
	}
	return outcome, stop
}

func (s *session) runStatement(source syntax.Source) (err error) {
	defer inspect.Recover(&err)
	if err := s.ctx.Err(); err != nil {
		return err
	}
	s.result = Result{Columns: []Column{}, Rows: [][]sandbox.Value{}, Text: source.Text, Line: source.Line}
	s.env.Now, s.needed = time.Now(), metadataWords(source.Text)
	if s.journal != nil {
		s.result.From, s.result.To = s.journal.point, s.journal.point
	}
	switch st := source.Statement.(type) {
	case *syntax.Query:
		return s.selectRows(st)
	case *syntax.Use:
		return s.use(st)
	case *syntax.Show:
		return s.show(st)
	case *syntax.Describe:
		return s.describe(st)
	case *syntax.CallProcedure:
		return s.call(st)
	}
	if s.journal == nil {
		return sandbox.Refuse(ReadOnly)
	}
	return s.write(source.Statement)
}

func (s *session) write(statement syntax.Statement) error {
	switch st := statement.(type) {
	case *syntax.CreateNamespace:
		return s.createNamespace(st)
	case *syntax.DropNamespace:
		return s.dropNamespace(st)
	case *syntax.CreateTable:
		return s.createTable(st)
	case *syntax.DropTable:
		return s.dropTable(st)
	case *syntax.AlterTable:
		return s.alterTable(st)
	case *syntax.Insert:
		return s.insert(st)
	case *syntax.Update:
		return s.update(st)
	case *syntax.Delete:
		return s.delete(st)
	case *syntax.Truncate:
		return s.delete(&syntax.Delete{Position: st.Position, Target: syntax.Target{Table: st.Table}})
	case *syntax.Merge:
		return s.merge(st)
	case *syntax.Set:
		return s.set(st)
	}
	return fmt.Errorf("no code runs a %T", statement)
}

func (s *session) selectRows(q *syntax.Query) error {
	found, err := s.env.Run(s.ctx, q)
	if err != nil {
		return err
	}
	for _, column := range found.Columns {
		s.result.Columns = append(s.result.Columns, Column{column.Name, column.Type.String()})
	}
	if err := s.addRows(found.Rows...); err != nil || s.journal == nil || s.journal.LogRead == nil {
		return err
	}
	var scans []sandbox.Op
	for _, read := range s.result.Reads {
		if s.journal.LogRead(read.Op) {
			scans = append(scans, read.Op)
		}
	}
	return s.apply(scans...)
}

// answer gives the statement a result, whose columns are listed as in "key string, value string".
func (s *session) answer(columns string, rows ...[]sandbox.Value) error {
	for column := range strings.SplitSeq(columns, ",") {
		parts := strings.Fields(column)
		s.result.Columns = append(s.result.Columns, Column{parts[0], parts[1]})
	}
	return s.addRows(rows...)
}

func (s *session) addRows(rows ...[]sandbox.Value) error {
	for _, row := range rows {
		s.resultBytes += weight(row)
	}
	// A statement that has written cannot fail any more. Its result is one short row.
	if s.resultBytes > scriptBytes && s.result.Ops == nil {
		return sandbox.Refuse(ResultsTooLarge, "limit", sandbox.ByteSize(scriptBytes))
	}
	s.result.Rows = append(s.result.Rows, rows...)
	return nil
}

// apply logs all of the statement's ops, or none. A statement calls it once.
func (s *session) apply(ops ...sandbox.Op) error {
	switch {
	case len(ops) == 0:
		return nil
	case s.journal == nil:
		return sandbox.Refuse(ReadOnly)
	}
	ops[0].SQL = sandbox.Clip(s.result.Text, keptText)
	err := s.journal.add(ops)
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused && len(ops) == 1 && !refusal.OverLimit() && refusal.Code != Interrupted {
		s.refused = &ops[0]
		s.refused.Refused = refusal
	}
	if err == nil {
		// A script can write far more rows than one table holds, so it keeps only the log's heads.
		s.result.To = s.journal.point
		for _, record := range s.journal.log.Records()[s.result.From:s.result.To] {
			s.result.Ops = append(s.result.Ops, record.Op)
		}
	}
	return err
}

const overwriteMode = "spark.sql.sources.partitionOverwriteMode"

func (s *session) set(st *syntax.Set) error {
	mode := strings.ToLower(st.Value)
	overwrites := func(later syntax.Source) bool {
		insert, isInsert := later.Statement.(*syntax.Insert)
		return isInsert && insert.Overwrite
	}
	switch {
	case st.Key != overwriteMode:
		return st.NotOffered("SET " + st.Key)
	case mode != "static" && mode != "dynamic":
		return sandbox.Refuse(sandbox.BadProperty, "name", st.Key, "value", st.Value, "allowed", "static, dynamic")
	case mode == "dynamic" && !slices.ContainsFunc(s.later, overwrites):
		// The next script would start without it, and its overwrite would empty the table.
		return sandbox.Refuse(SettingUnused)
	}
	s.dynamicOverwrite = mode == "dynamic"
	return s.answer("key string, value string", []sandbox.Value{st.Key, st.Value})
}
