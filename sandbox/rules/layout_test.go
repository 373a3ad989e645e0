package rules_test

import (
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

const createSales = `{"op":"create_table","table":"k.sales","format_version":3,"partition_by":[{"column":"at","transform":"month"}],"columns":[
	{"name":"id","type":"int","required":true},{"name":"at","type":"timestamptz"},{"name":"price","type":"double"},
	{"name":"total","type":"decimal(9,2)"},{"name":"address","type":"struct<street: string, number: int not null>"},
	{"name":"items","type":"list<struct<qty: int>>"},{"name":"tags","type":"map<int, string>"}]}`

func applied(t *testing.T, outline rules.Outline, limits sandbox.Limits, text string) (rules.Outline, *sandbox.Refusal) {
	t.Helper()
	op, refusal := sandbox.ParseOp([]byte(text))
	if refusal != nil {
		return outline, refusal
	}
	return outline.Apply(op, limits)
}

func sales(t *testing.T, more ...string) (outline rules.Outline) {
	t.Helper()
	for _, text := range append([]string{createSales}, more...) {
		var refusal *sandbox.Refusal
		if outline, refusal = applied(t, outline, sandbox.DefaultLimits(), text); refusal != nil {
			t.Fatalf("%s: %v", text, refusal)
		}
	}
	return outline
}

func TestVersion2Refusals(t *testing.T) {
	outline := sales(t, `{"op":"set_identifier","names":["id"]}`, `{"op":"create_tag","name":"t"}`, `{"op":"add_partition","column":"total"}`)
	limits := sandbox.DefaultLimits()
	limits.Refs, limits.PartitionFields, limits.NestedValues = 1, 2, 5
	changes := func(list string) string { return `"update_schema","changes":[` + list + `]` }
	addOf := func(of string) string { return `"add_column","name":"x","type":"` + of + `"` }
	const dropPrice = `{"op":"drop_column","name":"price"}`
	for op, want := range map[string]sandbox.Code{
		changes(``):                       sandbox.NoChanges,
		changes(`{"op":"update_schema"}`): sandbox.BadChange,
		changes(dropPrice + `,{"op":"rename_column","name":"price","to":"p"}`):                                            sandbox.ChangeConflict,
		changes(`{"op":"move_column","name":"id","after":"price"},` + dropPrice):                                          sandbox.ChangeConflict,
		changes(`{"op":"rename_column","name":"price","to":"p"},{"op":"drop_column","name":"p"}`):                         sandbox.NoSuchColumn,
		changes(`{"op":"rename_column","name":"price","to":"p"},{"op":` + addOf("int") + `},{"op":` + addOf("int") + `}`): sandbox.ColumnExists,
		changes(strings.Repeat(dropPrice+",", 300) + dropPrice):                                                           sandbox.TooManyChanges,

		addOf("struct<>"):                         sandbox.UnknownType,
		addOf("list<int"):                         sandbox.UnknownType,
		addOf("struct<a: int, a: int>"):           sandbox.ColumnExists,
		addOf(strings.Repeat("list<", 1_000_000)): sandbox.TooDeep,
		addOf("list<int>") + `,"default":[]`:      sandbox.NestedDefault,
		`"add_column","name":["items","x"],"type":"` + strings.Repeat("list<", 7) + "int" + strings.Repeat(">", 7) + `"`: sandbox.TooDeep,
		`"add_column","name":"address.street","type":"int"`:                                                              sandbox.AmbiguousName,
		`"add_column","name":["tags","x"],"type":"int"`:                                                                  sandbox.NotAStruct,
		`"add_column","name":"at_month","type":"int"`:                                                                    sandbox.PartitionNameTaken,
		`"drop_column","name":"address.street"`:                                                                          sandbox.NoSuchColumn,
		`"drop_column","name":["items","qty"]`:                                                                           sandbox.LastColumn,
		`"drop_column","name":["items","element"]`:                                                                       sandbox.FixedField,
		`"drop_column","name":"id"`:                                                                                      sandbox.IdentifierInUse,
		`"drop_column","name":"at"`:                                                                                      sandbox.PartitionSource,
		`"update_column","name":["tags","key"],"type":"long"`:                                                            sandbox.MapKey,
		`"update_column","name":"id","required":false`:                                                                   sandbox.IdentifierInUse,
		`"move_column","name":["address","street"],"before":"id"`:                                                        sandbox.MoveAcrossStructs,
		`"set_identifier","names":["address.number"]`:                                                                    sandbox.BadIdentifier,
		`"union_by_name","columns":[{"name":"items","type":"int"}]`:                                                      sandbox.IllegalTypeChange,
		`"union_by_name","columns":[{"name":"x","type":"int","required":true}]`:                                          sandbox.RequiredNeedsDefault,

		`"append","rows":[{"id":1,"address":{}}]`:                 sandbox.MissingRequired,
		`"append","rows":[{"id":1,"address":{"number":1,"x":1}}]`: sandbox.UnknownRowColumn,
		`"append","rows":[{"id":1,"items":{}}]`:                   sandbox.BadValue,
		`"append","rows":[{"id":1,"tags":{"1":"a","01":"b"}}]`:    sandbox.BadValue,
		`"append","rows":[{"id":1,"at":"2025-01-01T00:00:00"}]`:   sandbox.BadValue,
		`"append","rows":[{"id":1,"items":[{},{},{}]}]`:           sandbox.TooManyNestedValues,
		`"append","rows":[],"branch":"t"`:                         sandbox.NotABranch,
		`"append","rows":[],"branch":"x"`:                         sandbox.NoSuchRef,
		`"upsert","rows":[{"id":1},{"id":1.0}]`:                   sandbox.RepeatedKey,
		`"upsert","rows":[{"id":1}],"on":["price"]`:               sandbox.NullKey,
		`"upsert","rows":[],"on":["address"]`:                     sandbox.BadKey,
		`"delete","where":"id = 1","mode":"merge-on-read"`:        sandbox.MergeOnRead,
		`"scan","where":"items.qty = 1"`:                          sandbox.FilterInCollection,
		`"scan","where":"address = 1"`:                            sandbox.FilterNested,
		`"scan","where":"address.street LIKE '%a'"`:               sandbox.FilterPattern,
		`"scan","where":"id LIKE '1%'"`:                           sandbox.FilterPattern,
		`"scan","where":"id BETWEEN 1 OR 2"`:                      sandbox.FilterSyntax,
		`"scan","ref":"t","snapshot":1`:                           sandbox.RefAndSnapshot,

		`"add_partition","column":"id","transform":"bucket[0]"`:      sandbox.BadTransform,
		`"add_partition","column":"id","transform":"day"`:            sandbox.TransformType,
		`"add_partition","column":"at","transform":"day"`:            sandbox.PartitionExists,
		`"add_partition","column":"total","transform":"truncate[5]"`: sandbox.TwinPartition,
		`"add_partition","column":"price"`:                           sandbox.FloatPartition,
		`"add_partition","column":"items.element.qty"`:               sandbox.InsideCollection,
		`"add_partition","column":"id"`:                              sandbox.TooManyPartitionFields,
		`"drop_partition","name":"at"`:                               sandbox.NoSuchPartition,
		`"create_tag","name":"main"`:                                 sandbox.RefExists,
		`"create_branch","name":""`:                                  sandbox.BadRefName,
		`"create_branch","name":"b"`:                                 sandbox.TooManyRefs,
		`"drop_ref","name":"main"`:                                   sandbox.MainRef,
		`"expire_snapshots"`:                                         sandbox.NothingToExpire,
	} {
		if _, refusal := applied(t, outline, limits, `{"op":`+op+`}`); refusal == nil || refusal.Code != want {
			t.Errorf("%.120s: got %v, want %s", op, refusal, want)
		}
	}
}

func TestAUnionNumbersNewFieldsFromTheInsideOut(t *testing.T) {
	outline := sales(t, `{"op":"union_by_name","columns":[{"name":"zone","type":"string"},{"name":"price","type":"float"},
		{"name":"address","type":"struct<zip: string, number: long>"}]}`)
	_, zip, _ := outline.Schema.ByName("address.zip")
	_, zone, _ := outline.Schema.ByName("zone")
	if got := outline.Schema[4].Type; zip.ID != 14 || zone.ID != 15 || outline.Schema[2].Type != sandbox.Double ||
		got != "struct<street: string, number: long, zip: string>" {
		t.Errorf("zip is %d, zone %d, and the address %s", zip.ID, zone.ID, got)
	}
}

func TestAnEarlierSpecAndItsFieldComeBack(t *testing.T) {
	outline := sales(t, `{"op":"drop_partition","name":"at_month"}`, `{"op":"add_partition","column":"at","transform":"MONTH"}`)
	if spec := outline.Spec(); len(outline.Specs) != 2 || spec.ID != 0 || spec.Fields[0].ID != 1000 {
		t.Errorf("got %+v", outline.Specs)
	}
}

func TestNewTypesHaveOneSpelling(t *testing.T) {
	for _, c := range []struct {
		of, canonical sandbox.Type
		text, want    string // "" if it does not fit
	}{
		{"TIMESTAMPTZ", "timestamptz", "2025-03-04 22:30-05", "2025-03-05T03:30:00+00:00"},
		{"timestamptz", "timestamptz", "2025-03-04T22:30:00.5+0530", "2025-03-04T17:00:00.500000+00:00"},
		{"timestamptz", "timestamptz", "0001-01-01T00:00:00+01:00", ""},
		{"timestamptz", "timestamptz", "2025-03-04", ""},
		{"time", "time", "9:30", "09:30:00"},
		{"time", "time", "24:00:00", ""},
		{"uuid", "uuid", "F79C3E09-677C-4BBD-A479-3F349CB785E7", "f79c3e09-677c-4bbd-a479-3f349cb785e7"},
		{"binary", "binary", "0x00FF", "00ff"},
		{"binary", "binary", "abc", ""},
		{`Struct< z : INT NOT NULL,Nro. local:decimal( 3 ,1)>`, `struct<z: int not null, "Nro. local": decimal(3,1)>`, `{"z":1.0}`, `{"z": 1, "Nro. local": null}`},
		{"map<int,list<date not null>>", "map<int, list<date not null>>", `{"07":[]}`, `{"7": []}`},
		{"list<int not null>", "list<int not null>", `[null]`, ""},
	} {
		of, _ := c.of.Canonical()
		value, fits := of.Value(of.FromText(c.text))
		field := sandbox.Field{Type: of}
		if of.Nested() {
			field = field.Nest(of.Family(), of.Fields())
		}
		if of != c.canonical || fits != (c.want != "") || (fits && field.Text(value) != c.want) {
			t.Errorf("%s %s: got %s %s, %v", c.of, c.text, of, field.Text(value), fits)
		}
	}
}
