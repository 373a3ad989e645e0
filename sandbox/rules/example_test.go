package rules_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

func TestEveryKindHasAnExampleThatIsReadAsItWasWritten(t *testing.T) {
	table := rules.Outline{}
	for _, op := range []sandbox.Op{
		{Kind: sandbox.CreateTable, Table: "a.b", Columns: []sandbox.Column{{Name: "order_id", Type: sandbox.Int, Required: true}, {Name: "y", Type: sandbox.String}}},
		{Kind: sandbox.AddPartition, Column: "order_id"},
		{Kind: sandbox.CreateBranch, Name: "z"},
	} {
		table, _ = table.Apply(op, sandbox.DefaultLimits())
	}
	for _, kind := range sandbox.Kinds() {
		op, found := table.Example(kind)
		text, err := json.Marshal(op)
		if read, refusal := sandbox.ParseOp(text); !found || err != nil || refusal != nil || !reflect.DeepEqual(read, op) {
			t.Errorf("%s: found %t, written as %s, read as %+v; a new key needs a likely value", kind, found, text, read)
		}
	}
}
