package sqlcode_test

import (
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/sqlcode"
	"tempano/sandbox/workspace"
	"tempano/server/testkit/sparktest"
	"tempano/views/i18n"
)

var english = i18n.For("en").Lookup

// inScratch calls work with a workspace that has run some ops.
func inScratch(t *testing.T, ops []sandbox.Op, work func(*workspace.Workspace)) {
	t.Helper()
	scratch := must(workspace.NewScratch(sandbox.DefaultLimits()))
	defer scratch.Close()
	if err := scratch.Use(t.Context(), ops, func(log *workspace.Workspace) error { work(log); return nil }); err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// statementsOf splits generated or authored SQL, in which each statement ends its line.
func statementsOf(text string) []string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.HasPrefix(line, "--") })
	statements := strings.Split(strings.Join(lines, "\n")+"\n", ";\n")
	for i := range statements {
		statements[i] = strings.TrimSpace(statements[i])
	}
	return slices.DeleteFunc(statements, func(statement string) bool { return statement == "" })
}

// newSpark starts a session whose files are on disk only if some op must list them.
func newSpark(t *testing.T, entries []sandbox.Entry) *sparktest.Session {
	t.Helper()
	if slices.ContainsFunc(entries, func(e sandbox.Entry) bool { return e.Op.Kind == sandbox.RemoveOrphans }) {
		return sparktest.OnDisk(t, "local")
	}
	return sparktest.New(t, "local")
}

func scriptOf(log *workspace.Workspace) string {
	home := python.TakeHome{Entries: must(log.Entries())}
	for point := 1; point <= log.Len(); point++ {
		home.LastPositions = append(home.LastPositions, must(log.Describe(point, "")).LastPosition)
	}
	return must(sqlcode.Script(home, english))
}

// wantTable compares the answer to SELECT * with a table's columns and rows.
func wantTable(t *testing.T, got sparktest.Answer, table sandbox.State) {
	t.Helper()
	want := sparktest.Answer{Rows: table.Rows}
	for i, name := range table.Schema.Names() {
		want.Columns = append(want.Columns, sparktest.Column{Name: name})
		if i < len(got.Columns) {
			want.Columns[i].Type = got.Columns[i].Type // which its values show
		}
	}
	if diff := got.Diff(want, false); diff != "" {
		t.Errorf("the SQL leaves %s otherwise than its ops do: %s", table.Table, diff)
	}
}
