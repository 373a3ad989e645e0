package lessons

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
)

func field(id int, name string, t sandbox.Type, children ...sandbox.Field) sandbox.Field {
	f := sandbox.Field{ID: id, Name: name, Type: t}
	if children != nil {
		f.Fields = new(sandbox.Schema(children))
	}
	return f
}

func tableWith(t *testing.T, schema sandbox.Schema, rows string) sandbox.State {
	t.Helper()
	table := sandbox.State{Schema: schema}
	if err := sandbox.DecodeJSON([]byte("["+rows+"]"), &table.Rows); err != nil {
		t.Fatal(err)
	}
	return table
}

func notesText(notes []Note) string {
	texts := make([]string, len(notes))
	for i, n := range notes {
		texts[i] = n.Name
		for _, key := range slices.Sorted(maps.Keys(n.Args)) {
			texts[i] += " " + n.Args[key]
		}
	}
	return strings.Join(texts, "; ")
}

func TestLostFieldsAndValues(t *testing.T) {
	id, city := field(1, "id", sandbox.Int), field(2, "city", sandbox.String)
	flat := sandbox.Schema{id, city}
	const all = `[1,"Lima"],[2,"Quito"],[3,null]`
	for name, test := range map[string]struct {
		may         mayLose
		solved, got string
		schema      sandbox.Schema
		want        string
	}{
		"another order and one more row":   {solved: all, got: `[3,null],[4,"Cali"],[2,"Quito"],[1,"Lima"]`},
		"a null that is filled in":         {solved: all, got: `[1,"Lima"],[2,"Quito"],[3,"Cali"]`},
		"a rename and a move":              {solved: all, schema: sandbox.Schema{field(2, "town", sandbox.String), id}, got: `["Lima",1],["Quito",2],[null,3]`},
		"a row that the solution deletes":  {solved: `[1,"Lima"],[3,null]`, got: `[1,"Lima"],[3,null]`},
		"a row that the solution keeps":    {solved: all, got: `[1,"Lima"],[3,null]`, want: "lost_values id 2; lost_values city 'Quito'"},
		"the rest of a row that it alters": {solved: `[1,"Cali"],[2,"Quito"],[3,null]`, got: `[null,"Cali"],[2,"Quito"],[3,null]`, want: "lost_values id 1"},
		"values that change places":        {solved: all, got: `[1,"Quito"],[2,"Lima"],[3,null]`, want: "lost_row id = 1, city = 'Lima'"},
		"the same values under a new id":   {solved: all, schema: sandbox.Schema{id, field(3, "city", sandbox.String)}, got: all, want: "lost_field 2 city"},
		"a column that may be lost":        {may: mayLose{fields: []int{2}}, solved: all, schema: sandbox.Schema{id}, got: `[1],[2],[3]`},
		"every column and every row":       {may: mayLose{fields: []int{1, 2}}, solved: all},
		"rows that may be lost":            {may: mayLose{rows: "id = 2"}, solved: all, got: `[3,null]`, want: "lost_values id 1; lost_values city 'Lima'"},
	} {
		schema := flat
		if test.schema != nil {
			schema = test.schema
		}
		notes := test.may.losses(tableWith(t, flat, all), tableWith(t, flat, test.solved), tableWith(t, schema, test.got))
		if got := notesText(notes); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestOneOfTwoEqualRowsIsALoss(t *testing.T) {
	schema := sandbox.Schema{field(1, "id", sandbox.Int)}
	twice := tableWith(t, schema, `[1],[1]`)
	if got := notesText(mayLose{}.losses(twice, twice, tableWith(t, schema, `[1]`))); got != "lost_values id 1" {
		t.Errorf("got %q", got)
	}
}

func TestLossesInsideListsAndMaps(t *testing.T) {
	nested := func(inner ...sandbox.Field) sandbox.Schema {
		return sandbox.Schema{
			field(1, "items", "list<struct<>>", field(3, "element", "struct<>", inner...)),
			field(2, "tags", "map<string, int>", field(4, "key", sandbox.String), field(5, "value", sandbox.Int)),
		}
	}
	sku, qty := field(6, "sku", sandbox.String), field(7, "qty", sandbox.Int)
	start := tableWith(t, nested(sku, qty), `[[{"sku":"pan","qty":2}],{"a":1}]`)
	for want, got := range map[string]sandbox.State{
		"":                                  tableWith(t, nested(sku, field(7, "units", sandbox.Long), field(8, "note", sandbox.String)), `[[{"sku":"pan","units":2,"note":null}],{"a":1}]`),
		"lost_field 7 items.element.qty":    tableWith(t, nested(sku), `[[{"sku":"pan"}],{"a":1}]`),
		"lost_field 1 items":                tableWith(t, start.Schema[1:], `[{"a":1}]`),
		"lost_values items.element.qty [2]": tableWith(t, start.Schema, `[[{"sku":"pan","qty":null}],{"a":1}]`),
		`lost_values tags.value {"a":1}`:    tableWith(t, start.Schema, `[[{"sku":"pan","qty":2}],{"a":9}]`),
	} {
		if text := notesText(mayLose{}.losses(start, start, got)); text != want {
			t.Errorf("got %q, want %q", text, want)
		}
	}
}

func TestLostRefsAndSnapshots(t *testing.T) {
	// Each warehouse has snapshot ids of its own.
	history := func(warehouse string, tagAt int, positions ...int) (table sandbox.State) {
		for _, position := range positions {
			table.Snapshots = append(table.Snapshots, sandbox.Snapshot{ID: fmt.Sprint(warehouse, position), Position: position})
		}
		if tagAt > 0 {
			table.Refs = []sandbox.Ref{{Name: "march", Kind: sandbox.Tag, Snapshot: fmt.Sprint(warehouse, tagAt)}}
		}
		return table
	}
	start, solved := history("a", 1, 1, 2, 3), history("b", 1, 1, 3)
	for _, test := range []struct {
		may  mayLose
		got  sandbox.State
		want string
	}{
		{got: history("a", 1, 1, 3, 4)},
		{got: history("made again", 1, 1, 2, 3), want: "lost_snapshot 1; lost_snapshot 3"},
		{got: history("a", 3, 1, 3), want: "moved_ref march 1"},
		{got: history("a", 0, 3), want: "lost_tag march; lost_snapshot 1"},
		{got: history("a", 0, 3), may: mayLose{refs: []string{"march"}, snapshots: []int{1}}},
	} {
		if got := notesText(test.may.losses(start, solved, test.got)); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestTheSearchTriesEveryKindOfOp(t *testing.T) {
	table := tableWith(t, sandbox.Schema{field(1, "order_id", sandbox.Int)}, `[1]`)
	table.Table = "k.t"
	table.Snapshots, table.CurrentSnapshot = []sandbox.Snapshot{{ID: "a", Position: 1}, {ID: "b", Position: 2}}, "b"
	table.Refs = []sandbox.Ref{{Name: "march", Kind: sandbox.Tag, Snapshot: "a"}}
	ops := slices.Concat(detours(table, mayLose{})...)
	for _, kind := range sandbox.Kinds() {
		if !slices.ContainsFunc(ops, func(op sandbox.Op) bool { return op.Kind == kind }) {
			t.Errorf("no detour has %s", kind)
		}
	}
	for _, op := range ops {
		text, _ := json.Marshal(op)
		if _, refusal := sandbox.ParseOp(text); refusal != nil {
			t.Errorf("%s is no op that a student can send: %v", text, refusal)
		}
	}
}
