package handlers

import (
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/sql"
	"tempano/views/i18n"
)

func TestAWritesAnswerHasEmptyListsAndIsACopy(t *testing.T) {
	ran := sql.Outcome{Results: []sql.Result{{Text: "DELETE FROM t", Rows: [][]sandbox.Value{}}}, Namespace: "k"}
	reply := NewSQLJSON(i18n.For("en"), ran)
	if got := sandbox.JSONText(reply); got != `{"results":[{"columns":[],"rows":[]}],"namespace":"k"}` {
		t.Errorf("the reply is %s", got)
	}
	// JSONWithRows takes the rows away as it writes them.
	if reply.Results[0].Rows = nil; ran.Results[0].Rows == nil {
		t.Error("the reply shares the outcome's results")
	}
}
