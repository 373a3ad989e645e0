package warehouse

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"tempano/sandbox"
)

// Each case says in "expected_from" where its answer comes from. Only the keys in
// its "expect" are compared, and rows in any order.
func TestConformanceCases(t *testing.T) {
	file, err := os.ReadFile("testdata/cases.json")
	check(t, err)
	var cases []struct {
		Name   string
		Log    sandbox.Log
		Expect map[string]json.RawMessage
	}
	check(t, json.Unmarshal(file, &cases))
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			outcomes, err := newBench(t).Replay(t.Context(), c.Log.Ops)
			check(t, err)
			got := summarise(t, outcomes)
			for key, text := range c.Expect {
				var want any
				check(t, sandbox.DecodeJSON(text, &want))
				if key == "rows" {
					var rows [][]sandbox.Value
					check(t, sandbox.DecodeJSON(text, &rows))
					want = unordered(t, rows)
				}
				wantJSON(t, key, got[key], toJSON(t, want))
			}
		})
	}
}

func summarise(t *testing.T, outcomes []sandbox.Outcome) map[string]any {
	state := outcomes[len(outcomes)-1].State
	columns, rows := state.Columns, state.Rows
	var refused []int
	for at, outcome := range outcomes {
		if outcome.Refusal != nil {
			refused = append(refused, at)
		}
		if outcome.Scan != nil {
			columns, rows = outcome.Scan.Columns, outcome.Scan.Rows
		}
	}
	var schema [][]any
	for _, field := range state.Schema {
		schema = append(schema, []any{field.ID, field.Name, map[bool]string{true: "required", false: "optional"}[field.Required], field.Type})
	}
	return map[string]any{
		"refused": refused, "schema": schema, "last_column_id": state.LastColumnID, "schemas": state.Schemas,
		"snapshots": operations(state), "history": state.History, "data_files": len(state.LiveData()),
		"columns": columns, "rows": unordered(t, rows),
	}
}

// unordered sorts rows, and writes each number one way: 2.0 as 2.
func unordered(t failer, rows [][]sandbox.Value) []string {
	var texts []string
	for _, row := range rows {
		row = slices.Clone(row)
		for i, value := range row {
			if number, isNumber := value.(json.Number); isNumber {
				var whole bool
				row[i], whole = sandbox.Long.Value(number)
				if !whole {
					row[i], _ = sandbox.Double.Value(number)
				}
			}
		}
		texts = append(texts, toJSON(t, row))
	}
	slices.Sort(texts)
	return texts
}
