package sandbox

import (
	"encoding/json"
	"testing"
)

func TestRowsAreWrittenAsEncodingJSONWritesThem(t *testing.T) {
	all := []Row{
		{"b": json.Number("1.50"), "a": nil}, {"a": "<ñ>\u2028", "b": true}, {"a": 1, "c": 2}, {}, nil,
		{"<": []any{nil, map[string]any{"z": 1, "y": "\xff"}}, "é": "", "Z": 0.5, "": 1}, {"a": 1},
	}
	for count := range len(all) + 1 {
		want, _ := json.Marshal(all[:count])
		if got, err := appendRows(nil, all[:count]); err != nil || string(got) != string(want) {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}
