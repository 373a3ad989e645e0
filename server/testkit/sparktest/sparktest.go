// Package sparktest runs SQL in real Spark with Iceberg, for tests that compare the
// playground's answers with Spark's.
package sparktest

import (
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

//go:embed session.py
var script string

// Column is a column of an answer. Its type is in lower case, as in decimal(10,2).
type Column struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

// Answer is what one statement gave. Its values are spelled as in a state.
type Answer struct {
	Columns []Column          `json:"columns"`
	Rows    [][]sandbox.Value `json:"rows"`
	Error   string            `json:"error"` // empty if the statement ran
}

// Session is a Spark session whose default catalog is Iceberg's, and starts with no namespace.
type Session struct{ id, catalog, folder string }

// New starts a session whose catalog and files are in memory. Without Spark it skips the
// test, or fails it in CI.
func New(t testing.TB, catalog string) *Session {
	t.Helper()
	pytest.RequireSpark(t)
	s := &Session{id: rand.Text(), catalog: catalog}
	t.Cleanup(func() { call(t, "end", s.id) })
	return s
}

// OnDisk is New for statements that list files. It is slower, and cannot rename a table.
func OnDisk(t testing.TB, catalog string) *Session {
	t.Helper()
	s := New(t, catalog)
	s.folder = t.TempDir()
	return s
}

// Folder is the warehouse of a session that is OnDisk.
func (s *Session) Folder() string { return s.folder }

func call(t testing.TB, function, argument string) string {
	t.Helper()
	result := pytest.RunSpark(t, t.TempDir(), fmt.Sprintf("%s\n%s(%+q)", script, function, argument))
	if result.Error != "" {
		t.Fatal(result.Error)
	}
	return result.Stdout
}

// Run answers every statement, even those after one that fails.
func (s *Session) Run(t testing.TB, statements ...string) (answers []Answer) {
	t.Helper()
	request := map[string]any{"session": s.id, "catalog": s.catalog, "folder": s.folder, "statements": append([]string{}, statements...)}
	decoder := json.NewDecoder(strings.NewReader(call(t, "answer", sandbox.JSONText(request))))
	decoder.UseNumber()
	if err := decoder.Decode(&answers); err != nil {
		t.Fatal(err)
	}
	for _, answer := range answers {
		for _, row := range answer.Rows {
			respell(row)
		}
	}
	return answers
}

// Must is Run for statements that have to succeed.
func (s *Session) Must(t testing.TB, statements ...string) []Answer {
	t.Helper()
	answers := s.Run(t, statements...)
	for i, answer := range answers {
		if answer.Error != "" {
			t.Fatalf("Spark refuses %s\n%s", statements[i], answer.Error)
		}
	}
	return answers
}

// respell writes Python's floats as Go does.
func respell(v sandbox.Value) sandbox.Value {
	switch v := v.(type) {
	case json.Number:
		if f, err := v.Float64(); err == nil && strings.ContainsAny(string(v), ".e") {
			return sandbox.FloatValue(f)
		}
	case []any:
		for i := range v {
			v[i] = respell(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = respell(v[key])
		}
	}
	return v
}

// Diff describes how another answer differs from Spark's. It returns "" if they are the
// same, or if both are errors.
func (a Answer) Diff(other Answer, ordered bool) string {
	switch {
	case a.Error != "" && other.Error != "":
		return ""
	case a.Error != "":
		return "only Spark fails: " + a.Error
	case other.Error != "":
		return "only Spark succeeds: " + other.Error
	}
	if diff := cmp.Diff(a.lines(ordered), other.lines(ordered), cmpopts.EquateEmpty()); diff != "" {
		return "-Spark +playground\n" + diff
	}
	return ""
}

func (a Answer) lines(ordered bool) (lines []string) {
	for _, column := range a.Columns {
		lines = append(lines, column.Name+": "+column.Type)
	}
	for _, row := range a.Rows {
		lines = append(lines, sandbox.JSONText(row))
	}
	if !ordered {
		slices.Sort(lines[len(a.Columns):])
	}
	return lines
}
