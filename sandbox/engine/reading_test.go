package engine

import (
	"fmt"
	"os"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

// reading is a scan for another engine to make, and the rows that it should give.
type reading struct {
	name, folder, ref, where string

	with   []string // the metadata columns that end each row
	schema sandbox.Schema
	rows   [][]sandbox.Value
	// hollowStruct is true if each field of some struct is missing from a data file, or is an identity partition.
	hollowStruct bool
}

// callRead returns a script of testdata, followed by a call of its function read.
func callRead(t *testing.T, script string, arguments ...any) string {
	source, err := os.ReadFile("testdata/" + script)
	check(t, err)
	return fmt.Sprintf("%s\nread(*json.loads(%s))\n", source, toJSON(t, toJSON(t, arguments)))
}

func printedRows(t *testing.T, result pytest.Result) (rows [][]sandbox.Value) {
	t.Helper()
	if result.Error != "" {
		t.Fatal(result.Error)
	}
	check(t, sandbox.DecodeJSON([]byte(result.Stdout), &rows))
	return rows
}
