package engine

import (
	"fmt"
	"strings"
	"testing"

	"tempano/sandbox"
)

// storedDefaults has a type, a default as an op gives it, and that default in the metadata.
var storedDefaults = [][3]string{
	{"time", `"09:30"`, `"09:30:00"`},
	{"date", `"2024-03-15"`, `"2024-03-15"`},
	{"timestamp", `"2024-03-15 09:30"`, `"2024-03-15T09:30:00"`},
	{"timestamptz", `"2024-03-15T09:30:00.5-05:00"`, `"2024-03-15T14:30:00.500000+00:00"`},
	{"double", `0`, `0.0`},
	{"double", `1e20`, `100000000000000000000.0`},
	{"double", `1e21`, `1e+21`},
	{"float", `-2`, `-2.0`},
	{"float", `0.5`, `0.5`},
	{"int", `0`, `0`},
	{"long", `9007199254740992`, `9007199254740992`},
	{"decimal(9,2)", `"0"`, `"0.00"`},
	{"boolean", `false`, `false`},
	{"string", `""`, `""`},
	{"binary", `"00ff"`, `"00ff"`},
	{"uuid", `"f79c3e09-677c-4bbd-a479-3f349cb785e7"`, `"f79c3e09-677c-4bbd-a479-3f349cb785e7"`},
}

// withEveryDefault returns a table with a row from before its defaults, and a row from
// after. A stale writer makes its last commit.
func withEveryDefault(t *testing.T) *bench {
	b := newBench(t, createOne("int", 3), appendValues(`1`))
	for i, c := range storedDefaults {
		b.run(fmt.Sprintf(`{"op":"add_column","name":"d\"%d","doc":"a \\\"}","type":%q,"default":%s}`, i, c[0], c[1]))
	}
	b.run(appendValues(`2`), `{"op":"create_tag","name":"first","base":1}`)
	return b
}

func TestDefaultsAreStoredAsTheSpecificationSays(t *testing.T) {
	b := withEveryDefault(t)
	metadata := string(b.bytes(b.state.Pointer))
	for i, c := range storedDefaults {
		want := fmt.Sprintf(`"name":"d\"%d","required":false,"doc":"a \\\"}","initial-default":%s,"write-default":%[2]s}`, i, c[2])
		if !strings.Contains(metadata, want) {
			t.Errorf("the metadata lacks %s", want)
		}
	}
}

func TestParquetTypesAreTheSpecifications(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","columns":[
		{"name":"a","type":"decimal(9,2)"},{"name":"b","type":"decimal(10,2)"},{"name":"c","type":"decimal(18,0)"},{"name":"d","type":"decimal(19,0)"},
		{"name":"m","type":"map<string, int not null>"}]}`,
		`{"op":"append","rows":[{"a":"-1.50","b":"1","c":"-1","d":"1","m":{"x":1}},{"m":{}},{}]}`)
	footer, err := b.Footer(b.state, b.state.LiveData()[0].Path)
	check(t, err)
	var physical []string
	for _, column := range footer.Columns {
		physical = append(physical, column.Physical)
	}
	wantJSON(t, "physical types", physical, `["INT32","INT64","INT64","FIXED_LEN_BYTE_ARRAY","group"]`)
	wantJSON(t, "the file's schema", footer.Schema(), toJSON(t, b.state.Schema))
	if value := footer.Leaves[1]; !value.Required {
		t.Errorf("%s is optional", value.Name)
	}
}

func TestRowIDsAreNoDroppedColumn(t *testing.T) {
	b := newBench(t, createOne("int", 3), appendValues(`1`), appendValues(`2`), `{"op":"compact"}`)
	contents, err := b.Contents(t.Context(), b.state, b.state.LiveData()[0].Path)
	check(t, err)
	wantJSON(t, "stored rows", contents.Parquet.Rows, `[[1,0,1],[2,1,2]]`)
	if before := b.state.Pointer; b.run(`{"op":"compact"}`).State.Pointer != before {
		t.Error("a second compaction rewrote the file")
	}
	if links := sandbox.Join(b.state.Schema, *contents.Parquet); len(links) != 1 {
		t.Errorf("the links are %v", links)
	}
}

func TestAColumnMayBeNamedLikeTheRowID(t *testing.T) {
	b := newBench(t, `{"op":"create_table","table":"k.t","format_version":3,"columns":[{"name":"_row_id","type":"string"}]}`,
		`{"op":"append","rows":[{"_row_id":"a"},{"_row_id":"b"}]}`, where("delete", "_row_id = 'a'"))
	wantJSON(t, "rows", b.state.Rows, `[["b"]]`)
}
