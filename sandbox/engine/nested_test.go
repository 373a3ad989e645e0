package engine

import (
	"fmt"
	"testing"

	"tempano/sandbox"
)

func TestAFileWithNoneOfAStructsFieldsKeepsItsNulls(t *testing.T) {
	b := newBench(t, createOne("struct<a: int>", 3), appendValues(`{"a":1}`, `null`),
		`{"op":"update_schema","changes":[{"op":"drop_column","name":["v","a"]},{"op":"add_column","name":["v","a"],"type":"int"},
			{"op":"add_column","name":["v","b"],"type":"int","default":7}]}`)
	wantJSON(t, "rows", b.state.Rows, `[[{"a":null,"b":7}],[null]]`)
}

func TestAFooterIsJoinedByNestedFieldID(t *testing.T) {
	b := newBench(t, createOne("map<string, list<struct<a: int, b: uuid>>>", 2), appendValues(`{"k":[{"a":1}]}`),
		`{"op":"rename_column","name":["v","value","a"],"to":"c"}`, `{"op":"drop_column","name":["v","value","element","b"]}`)
	path := b.state.LiveData()[0].Path
	footer, err := b.Footer(b.state, path)
	check(t, err)
	var links []string
	for _, link := range sandbox.Join(b.state.Schema, footer) {
		links = append(links, fmt.Sprint(link.File.ID, " ", link.FileName, " ", link.Reading))
	}
	wantJSON(t, "links", links, toJSON(t, []string{
		"1 v by_id", "2 v.key by_id", "3 v.value by_id", "4 v.value.element by_id", "5 v.value.element.a renamed", "6 v.value.element.b dropped",
	}))
	contents, err := b.Contents(t.Context(), b.state, path)
	check(t, err)
	wantJSON(t, "stored rows and leaves", []any{contents.Parquet.Rows, len(contents.Parquet.Leaves)}, `[[[{"k":[{"a":1,"b":null}]}]],3]`)
}

func TestNoOpTakesABranchOverTheLimitOfNestedValues(t *testing.T) {
	const addField = `{"op":"add_column","name":["v","b"],"type":"int"}`
	b := newBench(t, createOne("list<struct<a: int>>", 2))
	b.limits.NestedValues = 8
	b.refuse(appendValues(`[{},{},{},{},{}]`), sandbox.TooManyNestedValues)
	b.run(appendValues(`[{},{},{}]`), `{"op":"create_branch","name":"x"}`)
	b.refuse(appendValues(`[{},{}]`), sandbox.TooManyNestedValues)
	b.run(`{"op":"overwrite","rows":[]}`)
	b.refuse(addField, sandbox.TooManyNestedValues)
	b.run(`{"op":"drop_ref","name":"x"}`, addField)
	b.refuse(`{"op":"rollback","snapshot":1}`, sandbox.TooManyNestedValues)
	b.refuse(`{"op":"create_branch","name":"x","snapshot":1}`, sandbox.TooManyNestedValues)
	b.refuse(`{"op":"append","rows":[],"base":0}`, sandbox.CommitConflict)
}
