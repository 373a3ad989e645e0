package web

import (
	"bytes"
	"encoding/json"
	"testing"

	"tempano/sandbox"
)

func TestStreamedRowsAreWhatMarshalWrites(t *testing.T) {
	type reply struct {
		State sandbox.State
		Scan  *sandbox.ScanResult
	}
	awkward := [][]sandbox.Value{
		{nil, true, json.Number("1.50"), `<a href="x">&\u2028` + "\x00\u2028ñ"},
		{[]any{}, []any{nil, []any{"x"}}, map[string]any{}, map[string]any{"b": nil, `"a"`: []any{json.Number("1")}}},
	}
	for _, rows := range [][][]sandbox.Value{nil, awkward} {
		value := reply{sandbox.State{Table: `[["rows"]]`, Rows: awkward}, &sandbox.ScanResult{Rows: rows}}
		want, err := json.Marshal(value)
		if err != nil {
			t.Fatal(err)
		}
		var got bytes.Buffer
		err = writeJSON(&got, &value, []*[][]sandbox.Value{&value.State.Rows, &value.Scan.Rows})
		if err != nil || got.String() != string(want)+"\n" {
			t.Errorf("%v:\n got %s\nwant %s", err, &got, want)
		}
	}
}
