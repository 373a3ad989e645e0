package query_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	check(t, err)
	return string(text)
}

// readLines returns a file's queries, of which it has one on each line.
func readLines(t testing.TB, name string) []string {
	return slices.DeleteFunc(strings.Split(readFile(t, name), "\n"), func(line string) bool { return line == "" || strings.HasPrefix(line, "--") })
}

// tables is a catalog in memory. Its scans really filter, so a wrong "where" loses rows.
type tables map[string]query.Table

func (all tables) find(_ context.Context, ref query.Reference) (query.Table, error) {
	table, found := all[strings.ToLower(ref.Last())]
	if !found {
		return table, sandbox.Refuse(sandbox.NoSuchTable, "name", ref.Name, "table", ref.Name, "tables", "sales")
	}
	return table, nil
}

func (all tables) env() query.Env {
	limits := query.DefaultLimits()
	limits.Time = time.Minute // the race detector is slow
	return query.Env{Catalog: all.find, Now: time.Date(2026, 5, 4, 3, 2, 1, 0, time.UTC), Limits: limits}
}

// add makes a table of a query's result.
func (all tables) add(t testing.TB, name string, q *syntax.Query) {
	t.Helper()
	result, err := all.env().Run(t.Context(), q)
	check(t, err)
	var schema sandbox.Schema
	for _, column := range result.Columns {
		iceberg, _ := column.Type.Iceberg()
		field, refusal := sandbox.ParseType(iceberg, sandbox.NoLimits())
		if field.Name = column.Name; refusal != nil {
			t.Fatal(refusal)
		}
		schema = append(schema, field)
	}
	all[name] = query.Table{Name: []string{"kiosko", "n", name}, Schema: schema, Scan: func(_ context.Context, where string, _ int) (sandbox.ScanResult, error) {
		f, refusal := filter.Parse(where, sandbox.DefaultLimits())
		if refusal == nil {
			f, refusal = f.Bind(schema)
		}
		if refusal != nil {
			return sandbox.ScanResult{}, errors.New(refusal.Error())
		}
		return sandbox.ScanResult{Rows: slices.DeleteFunc(slices.Clone(result.Rows), func(row []sandbox.Value) bool { return !f.Matches(row) })}, nil
	}}
}

func definitions(t testing.TB) []syntax.Source {
	script, err := syntax.Parse(readFile(t, "tables.sql"), syntax.DefaultLimits())
	check(t, err)
	return script
}

func sampleTables(t testing.TB) tables {
	all := tables{}
	for _, source := range definitions(t) {
		create := source.Statement.(*syntax.CreateTable)
		all.add(t, create.Name.Last(), create.As)
	}
	return all
}

func parse(t testing.TB, text string) *syntax.Query {
	t.Helper()
	script, err := syntax.Parse(text, syntax.DefaultLimits())
	check(t, err)
	return script[0].Statement.(*syntax.Query)
}

// ask returns a query's result, or a student's mistake. A fault fails the test.
func ask(t testing.TB, env query.Env, text string) (result query.Result, mistake *syntax.Error) {
	t.Helper()
	script, err := syntax.Parse(text, syntax.DefaultLimits())
	if err == nil && len(script) > 0 {
		if q, isQuery := script[0].Statement.(*syntax.Query); isQuery {
			result, err = env.Run(t.Context(), q)
		}
	}
	mistake, isMistake := errors.AsType[*syntax.Error](err)
	if err != nil && !isMistake {
		t.Fatalf("%s\n%v", text, err)
	}
	return result, mistake
}
