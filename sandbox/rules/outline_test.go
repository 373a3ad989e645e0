package rules_test

import (
	"reflect"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

func TestEveryKindHasARule(t *testing.T) {
	for _, kind := range sandbox.Kinds() {
		if _, refusal := (rules.Catalog{}).Plan(sandbox.Op{Kind: kind}, sandbox.DefaultLimits()); refusal.Code == sandbox.UnknownOp {
			t.Errorf("%s has no rule", kind)
		}
	}
}

func TestOutlineRefusals(t *testing.T) {
	limits := sandbox.DefaultLimits()
	limits.Columns, limits.NameLength, limits.Rows, limits.Tables = 2, 5, 1, 1
	outlineOf := func(version int, columns string) rules.Outline {
		var schema sandbox.Schema
		for i, name := range strings.Fields(columns) {
			schema = append(schema, sandbox.Field{ID: i + 1, Name: name, Type: sandbox.Int})
		}
		schema[0].Required = true
		return rules.Outline{Table: "k.t", FormatVersion: version, LastColumnID: len(schema), Schema: schema}
	}
	none, v2, v3, full := rules.Outline{}, outlineOf(2, "a"), outlineOf(3, "a"), outlineOf(2, "a b")
	for _, c := range []struct {
		on   rules.Outline
		op   string
		want sandbox.Code
	}{
		{none, `"scan"`, sandbox.NoTable},
		{none, `"create_table","table":"../t"`, sandbox.BadTableName},
		{none, `"create_table","table":"k.t"`, sandbox.NoColumns},
		{none, `"create_table","table":"k.t","columns":[{"name":"a","type":"int"}],"format_version":1`, sandbox.BadFormatVersion},
		{v2, `"create_table","table":"k.t"`, sandbox.TableExists},
		{v2, `"create_table","table":"k.u"`, sandbox.TooManyTables},
		{v2, `"scan","table":"k.u"`, sandbox.NoSuchTable},
		{v2, `"rename_table","to":"k.t"`, sandbox.TableExists},
		{v2, `"rename_table","to":"t"`, sandbox.BadTableName},
		{none, `"drop_table","table":"k.t"`, sandbox.NoTable},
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
