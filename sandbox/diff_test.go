package sandbox_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tempano/sandbox"
)

// schemaOf reads "1a 2b" as the columns a and b, with ids 1 and 2.
func schemaOf(text string) (schema sandbox.Schema) {
	for column := range strings.FieldsSeq(text) {
		schema = append(schema, sandbox.Field{ID: int(column[0] - '0'), Name: column[1:], Type: sandbox.Int})
	}
	return schema
}

func TestCompareFollowsFieldIDs(t *testing.T) {
	for after, want := range map[string]string{
		"1a 2b 3c":    "[]",
		"1a 2b 3c 4d": "[added 4d]",
		"1a 2x 3c":    "[changed 2x]",
		"1b 2a 3c":    "[changed 1b changed 2a]",
		"2b 3c":       "[removed 1a]",
		"1a 2b 4c":    "[added 4c removed 3c]",
		"3c 1a 2b":    "[moved 3c]",
		"2b 3c 1a":    "[moved 1a]",
	} {
		var got []string
		for _, d := range sandbox.Compare(sandbox.State{Schema: schemaOf("1a 2b 3c")}, sandbox.State{Schema: schemaOf(after)}).ChangedFields() {
			change := string(d.Change)
			if d.Moved {
				change = "moved"
			}
			got = append(got, fmt.Sprintf("%s %d%s", change, d.Field().ID, d.Field().Name))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, want %s", after, got, want)
		}
	}
}

func TestCompareFollowsFileHashes(t *testing.T) {
	data := sandbox.File{Path: "a", Kind: sandbox.DataFile, Bytes: 10, SHA256: "1"}
	rewritten := sandbox.File{Path: "a", Kind: sandbox.DataFile, Bytes: 10, SHA256: "2"}
	renamed := sandbox.File{Path: "b", Kind: sandbox.DataFile, Bytes: 10, SHA256: "1"}
	metadata := sandbox.File{Path: "0", Kind: sandbox.MetadataFile, Bytes: 3}
	for want, after := range map[string][]sandbox.File{
		"[unchanged added] true 0 3":   {metadata, data},
		"[changed] false 10 0":         {rewritten},
		"[removed added] false 10 0":   {renamed},
		"[removed] false 0 0":          nil,
		"[unchanged added] false 10 0": {data, renamed},
	} {
		diff := sandbox.Compare(sandbox.State{Files: []sandbox.File{data}}, sandbox.State{Files: after})
		var changes []sandbox.Change
		for _, file := range diff.Files {
			changes = append(changes, file.Change)
		}
		dataBytes, metadataBytes := diff.BytesWritten()
		if got := fmt.Sprint(changes, diff.DataUntouched(), dataBytes, metadataBytes); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCompareFollowsSnapshotIDs(t *testing.T) {
	diff := sandbox.Compare(
		sandbox.State{Pointer: "1", Snapshots: []sandbox.Snapshot{{ID: "a"}, {ID: "b"}}},
		sandbox.State{Pointer: "2", Snapshots: []sandbox.Snapshot{{ID: "a"}, {ID: "c"}}})
	var got []string
	for _, snapshot := range diff.Snapshots {
		got = append(got, string(snapshot.Change), snapshot.ID)
	}
	if fmt.Sprint(got) != "[unchanged a added c removed b]" || diff.NewSnapshots() != 1 || !diff.Committed() {
		t.Errorf("got %v", got)
	}
}

func TestJoinGoesByFieldID(t *testing.T) {
	var file sandbox.ParquetContents
	for _, field := range schemaOf("1a 2b 3c") {
		file.Columns = append(file.Columns, sandbox.ParquetColumn{Field: field})
	}
	schema := schemaOf("1a 2x 4c 5d")
	schema[0].Type, schema[3].Default = sandbox.Long, json.Number("0")
	var got []string
	for _, link := range sandbox.Join(schema, file) {
		got = append(got, fmt.Sprintf("%s %d-%d %d %v", link.Reading, link.Table.ID, link.File.ID, link.Namesake, link.Promoted()))
	}
	const want = "by_id 1-1 0 true, renamed 2-2 0 false, as_null 4-0 3 false, as_default 5-0 0 false, dropped 0-3 0 false"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

func TestStateBeforeATableExists(t *testing.T) {
	text, err := json.Marshal(sandbox.State{})
	for _, want := range []string{`"table":null`, `"schema":[]`, `"snapshots":[]`, `"files":[]`, `"columns":[]`, `"rows":[]`} {
		if err != nil || !strings.Contains(string(text), want) {
			t.Errorf("no %s in %s, %v", want, text, err)
		}
	}
}
