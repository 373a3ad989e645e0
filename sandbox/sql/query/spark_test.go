package query_test

import (
	"regexp"
	"strings"
	"testing"

	"tempano/sandbox/sql/query"
	"tempano/sandbox/sql/syntax"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

func sparkWithTables(t *testing.T) *sparktest.Session {
	session := sparktest.New(t, "kiosko")
	statements := []string{"CREATE NAMESPACE n", "USE n"}
	for _, source := range definitions(t) {
		statements = append(statements, strings.Replace(source.Text, " AS ", " USING iceberg AS ", 1))
	}
	session.Must(t, statements...)
	return session
}

var endsInOrderBy = regexp.MustCompile(`ORDER BY (?:[^()]|\([^()]*\))*$`)

// difference compares the playground's answer with Spark's.
func difference(text string, spark sparktest.Answer, result query.Result, mistake *syntax.Error) string {
	ours := sparktest.Answer{Rows: result.Rows}
	for _, column := range result.Columns {
		ours.Columns = append(ours.Columns, sparktest.Column{Name: column.Name, Type: column.Type.String()})
	}
	if mistake != nil {
		ours.Error = mistake.Error()
	}
	return spark.Diff(ours, endsInOrderBy.MatchString(text))
}

func TestQueriesAreAnsweredAsInSpark(t *testing.T) {
	session, env := sparkWithTables(t), sampleTables(t).env()
	for _, text := range testkit.Sample(readLines(t, "queries.sql"), 10) {
		result, mistake := ask(t, env, text)
		if diff := difference(text, session.Run(t, text)[0], result, mistake); diff != "" {
			t.Errorf("%s\n%s", text, diff)
		}
	}
}

func TestSparkAnswersWhatIsNotOffered(t *testing.T) {
	sparkWithTables(t).Must(t, testkit.Sample(readLines(t, "not_offered.sql"), 10)...)
}
