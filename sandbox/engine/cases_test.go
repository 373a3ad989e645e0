package engine

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/logfile"
)

type conformanceCase struct {
	Name   string
	Log    json.RawMessage
	Expect map[string]json.RawMessage
}

func conformanceCases(t *testing.T) (all []conformanceCase) {
	for _, name := range []string{"testdata/cases.json", "testdata/cases-v2.json"} {
		file, err := os.ReadFile(name)
		check(t, err)
		var cases []conformanceCase
		check(t, json.Unmarshal(file, &cases))
		if len(cases) == 0 {
			t.Fatalf("no cases in %s", name)
		}
		all = append(all, cases...)
	}
	return all
}

func (c conformanceCase) ops(t *testing.T) []sandbox.Op {
	log, refusal := logfile.Parse(c.Log, sandbox.DefaultLimits())
	if refusal != nil {
		t.Fatal(refusal)
	}
	return log.Ops
}

// Each case says in "expected_from" where its answer comes from. Only the keys in
// its "expect" are compared, and rows in any order.
func TestConformanceCases(t *testing.T) {
	for _, c := range conformanceCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			outcomes := newBench(t).replay(c.ops(t))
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
	opened := 0
	for at, outcome := range outcomes {
		if outcome.Refusal != nil {
			refused = append(refused, at)
		}
		if outcome.Scan != nil {
			columns, rows, opened = outcome.Scan.Columns, outcome.Scan.Rows, len(outcome.Scan.Opened)
		}
	}
	var schema [][]any
	for _, field := range state.Schema {
		schema = append(schema, []any{field.ID, field.Name, map[bool]string{true: "required", false: "optional"}[field.Required], field.Type})
	}
	ids := map[string]int{}
	for path, field := range state.Schema.All() {
		ids[strings.Join(path, "/")] = field.ID
	}
	return map[string]any{
		"field_ids": ids, "opened": opened,
		"refused": refused, "schema": schema, "last_column_id": state.LastColumnID, "schemas": state.Schemas,
		"snapshots": operations(state), "history": state.History, "data_files": len(state.LiveData()),
		"columns": columns, "rows": unordered(t, rows),
	}
}

// unordered sorts rows, and writes each number one way: 2.0 as 2.
func unordered(t failer, rows [][]sandbox.Value) []string {
	var texts []string
	for _, row := range rows {
		texts = append(texts, toJSON(t, mapValues(row, func(value sandbox.Value) sandbox.Value {
			number, isNumber := value.(json.Number)
			if !isNumber {
				return value
			}
			if whole, isWhole := sandbox.Long.Value(number); isWhole {
				return whole
			}
			value, _ = sandbox.Double.Value(number)
			return value
		})))
	}
	slices.Sort(texts)
	return texts
}

// mapValues copies a list or an object, passing each value in it, at any depth, through
// a function.
func mapValues(value sandbox.Value, change func(sandbox.Value) sandbox.Value) sandbox.Value {
	switch value := value.(type) {
	case []any:
		list := []any{}
		for _, element := range value {
			list = append(list, change(mapValues(element, change)))
		}
		return list
	case map[string]any:
		object := map[string]any{}
		for name, child := range value {
			object[name] = change(mapValues(child, change))
		}
		return object
	}
	return value
}
