package sandbox_test

import (
	"reflect"
	"strings"
	"testing"

	"tempano/sandbox"
)

func TestOutlinesOfTheFixture(t *testing.T) {
	_, log := fixture(t)
	entries := make([]sandbox.Entry, len(log.Ops))
	for i, op := range log.Ops {
		entries[i].Op = op
	}
	outlines := sandbox.Outlines(entries)
	want := sandbox.Outline{Table: "kiosko.fact_sale", FormatVersion: 3, LastColumnID: 6, Schema: sandbox.Schema{
		{ID: 2, Name: "city", Type: sandbox.String},
		{ID: 1, Name: "sale_id", Type: sandbox.Long},
		{ID: 4, Name: "sold_at", Type: sandbox.Timestamp},
		{ID: 3, Name: "total", Type: "decimal(7,2)"},
		{ID: 6, Name: "paid", Type: sandbox.Boolean, Required: true, Default: false},
	}}
	if got := outlines[len(entries)]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := strings.Join(outlines[1].Schema.Names(), " "); got != "sale_id store total sold_at" {
		t.Errorf("later ops changed an earlier outline to %s", got)
	}
}

func TestOutlineRefusals(t *testing.T) {
	limits := sandbox.DefaultLimits()
	limits.Columns, limits.NameLength, limits.Rows = 2, 5, 1
	outlineOf := func(version int, columns string) sandbox.Outline {
		schema := schemaOf(columns)
		schema[0].Required = true
		return sandbox.Outline{Table: "k.t", FormatVersion: version, LastColumnID: len(schema), Schema: schema}
	}
	none, v2, v3, full := sandbox.Outline{}, outlineOf(2, "1a"), outlineOf(3, "1a"), outlineOf(2, "1a 2b")
	for _, c := range []struct {
		on   sandbox.Outline
		op   string
		want sandbox.Code
	}{
		{none, `"scan"`, sandbox.NoTable},
		{none, `"create_table","table":"../t"`, sandbox.BadTableName},
		{none, `"create_table","table":"k.t"`, sandbox.NoColumns},
		{none, `"create_table","table":"k.t","columns":[{"name":"a","type":"int"}],"format_version":1`, sandbox.BadFormatVersion},
		{v2, `"create_table","table":"k.u"`, sandbox.TableExists},
		{v2, `"add_column","name":" ","type":"int"`, sandbox.EmptyName},
		{v2, `"add_column","name":"ññññññ","type":"int"`, sandbox.NameTooLong},
		{v2, `"add_column","name":"a","type":"int"`, sandbox.ColumnExists},
		{v2, `"add_column","name":"b","type":"varchar"`, sandbox.UnknownType},
		{v2, `"add_column","name":"b","type":"int","required":true`, sandbox.RequiredNeedsDefault},
		{v2, `"add_column","name":"b","type":"int","default":0`, sandbox.DefaultNeedsV3},
		{v3, `"add_column","name":"b","type":"int","default":"x"`, sandbox.BadDefault},
		{full, `"add_column","name":"c","type":"int"`, sandbox.TooManyColumns},
		{full, `"rename_column","name":"a","to":"b"`, sandbox.ColumnExists},
		{v2, `"drop_column","name":"A"`, sandbox.NoSuchColumn},
		{v2, `"drop_column","name":"a"`, sandbox.LastColumn},
		{full, `"move_column","name":"a"`, sandbox.MoveNeedsTarget},
		{full, `"move_column","name":"a","after":"a"`, sandbox.MoveAfterItself},
		{v2, `"update_column","name":"a"`, sandbox.NothingToUpdate},
		{v2, `"update_column","name":"a","type":"string"`, sandbox.IllegalTypeChange},
		{full, `"update_column","name":"b","type":"long","required":true`, sandbox.OptionalToRequired},
		{v3, `"upgrade_format","to":2`, sandbox.FormatDowngrade},
		{v2, `"overwrite"`, sandbox.NoRows},
		{v2, `"append","rows":[{}]`, sandbox.MissingRequired},
		{v2, `"append","rows":[{"a":"x"}]`, sandbox.BadValue},
		{v2, `"append","rows":[{"a":1,"z":1}]`, sandbox.UnknownRowColumn},
		{v2, `"append","rows":[{"a":1},{"a":2}]`, sandbox.TooManyRows},
		{v2, `"delete","where":" "`, sandbox.FilterMissing},
	} {
		op, refusal := sandbox.ParseOp([]byte(`{"op":` + c.op + `}`))
		if refusal != nil {
			t.Fatal(refusal)
		}
		if after, refusal := c.on.Apply(op, limits); refusal == nil || refusal.Code != c.want || !reflect.DeepEqual(after, c.on) {
			t.Errorf("%s: got %v and %+v, want %s", c.op, refusal, after, c.want)
		}
	}
}
