package opform_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/views/i18n"
	"tempano/views/opform"
)

func TestAFormReadsWhatASpreadsheetDoes(t *testing.T) {
	table := rules.Outline{Table: "a.b", FormatVersion: 3, Schema: sandbox.Schema{
		{Name: "n", Type: sandbox.Int}, {Name: "price", Type: sandbox.Decimal(10, 2)}, {Name: "open", Type: sandbox.Boolean},
		{Name: "day", Type: sandbox.Date}, {Name: "pai\u0301s", Type: sandbox.String},
		sandbox.Field{Name: "at", Type: "struct<zip: int>", Fields: &sandbox.Schema{{Name: "zip", Type: sandbox.Int}}},
	}}
	for i := range table.Schema {
		table.Schema[i].ID = i + 1
	}
	(*table.Schema[5].Fields)[0].ID, table.LastColumnID = 7, 7
	for form, want := range map[string]string{
		"op=append&row.0.price=12,50&row.0.open=sí&row.0.day=15/3/2024": `{"day":"2024-03-15","open":true,"price":"12.50"}`,
		"op=append&row.0.n=14.000":                                      "ambiguous_number",
		"op=append&row.0.n=14.000&answers=decimal.n%3Dcomma":            `{"n":14000}`,
		"op=append&lines=3&row.0.n=1&row.2.n=x":                         `bad_value name="n" row="3"`,
		"op=add_column&name=tasa&type=double&default=0,5":               `"default":0.5`,
		"op=add_column&name=an\u0303o&type=string":                      `"name":"año"`,
		"op=add_column&name=país&type=string":                           "column_exists",
		"op=rename_column&name=n&to=país":                               "column_exists",
		"op=append&row.0.at={“zip”:7}":                                  `{"at":{"zip":7}}`,
		"op=add_column&parent=at&name=tags&type=list&type.inside=int":   `"name":["at","tags"],"type":"list\u003cint\u003e"`,
		"op=add_column&name=at.city&type=string":                        `"name":["at","city"]`,
		"op=add_column&name=n.x&type=string":                            `"name":"n.x"`,
		"op=drop_column&name=at.zip":                                    "last_column",
		"op=update_column&name=at.zip&type=long":                        `"name":["at","zip"],"type":"long"`,
		"op=add_partition&column=at.zip&transform=bucket&transform.n=4": `"column":"at.zip","transform":"bucket[4]"`,
		"op=update_schema&lines=3&change.0.op=drop_column&change.0.column=n&change.2.op=add_column&change.2.name=n&change.2.type=long": `[{"op":"drop_column","name":"n"},{"op":"add_column","name":"n","type":"long"}]`,
		"op=expire_snapshots&snapshots=1&snapshots=3": `"snapshots":[1,3]`,
		"op=scan&where=país+is+null":                  `"op":"scan"`,
	} {
		values, _ := url.ParseQuery(form)
		op, refusal := opform.Read(values, table.Schema)
		if refusal == nil {
			_, refusal = table.Apply(op, sandbox.DefaultLimits())
		}
		got, _ := op.MarshalJSON()
		if refusal != nil {
			got = []byte(refusal.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s: got %s, want %s", form, got, want)
		}
	}
}

func TestEveryOpHasAFormWithWords(t *testing.T) {
	for _, kind := range sandbox.FormKinds() {
		ids := []string{"op." + string(kind), "op." + string(kind) + "_about"}
		for _, control := range opform.Controls(kind) {
			if control.Labelled() {
				ids = append(ids, "form."+control.Label)
			}
		}
		for _, id := range ids {
			if opform.Controls(kind) == nil || !i18n.For(i18n.Default).Has(id) {
				t.Errorf("%s has no form, or the catalog lacks %s", kind, id)
			}
		}
	}
}

func TestAnUntouchedFormDestroysNothing(t *testing.T) {
	table, _ := rules.Outline{}.Apply(sandbox.Op{
		Kind: sandbox.CreateTable, Table: "a.b", Columns: []sandbox.Column{{Name: "x", Type: sandbox.Int}, {Name: "y", Type: sandbox.Int}},
	}, sandbox.DefaultLimits())
	// The identifier's form starts as the table is, and a browser asks before it sends a confirmation.
	harmless := []sandbox.Kind{sandbox.Scan, sandbox.Compact, sandbox.SetIdentifier}
	for _, kind := range sandbox.FormKinds() {
		op, refusal := opform.Read(opform.Defaults(kind, table.Schema), table.Schema)
		if refusal == nil {
			_, refusal = table.Apply(op, sandbox.DefaultLimits())
		}
		asks := slices.ContainsFunc(opform.Controls(kind), func(c opform.Control) bool { return c.Widget == opform.Confirmation })
		if refusal == nil && !asks && !slices.Contains(harmless, kind) {
			t.Errorf("the untouched form of %s runs", kind)
		}
	}
}

func TestEveryOpIsInOneGroup(t *testing.T) {
	var kinds []sandbox.Kind
	for _, group := range opform.Groups(sandbox.FormKinds()) {
		kinds = append(kinds, group.Kinds...)
		if !i18n.For(i18n.Default).Has("form.group_" + group.Name) {
			t.Errorf("the group %s has no title", group.Name)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(kinds)), slices.Sorted(slices.Values(sandbox.FormKinds()))) {
		t.Errorf("the groups hold %v", kinds)
	}
}
