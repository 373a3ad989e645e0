package opform_test

import (
	"net/url"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/views/i18n"
	"tempano/views/opform"
)

func TestAFormReadsWhatASpreadsheetDoes(t *testing.T) {
	table := sandbox.Outline{Table: "a.b", FormatVersion: 3, Schema: sandbox.Schema{
		{Name: "n", Type: sandbox.Int}, {Name: "price", Type: sandbox.Decimal(10, 2)}, {Name: "open", Type: sandbox.Boolean},
		{Name: "day", Type: sandbox.Date}, {Name: "pai\u0301s", Type: sandbox.String},
	}}
	for form, want := range map[string]string{
		"op=append&row.0.price=12,50&row.0.open=sí&row.0.day=15/3/2024": `{"day":"2024-03-15","open":true,"price":"12.50"}`,
		"op=append&row.0.n=14.000":                                      "ambiguous_number",
		"op=append&row.0.n=14.000&answers=decimal.n%3Dcomma":            `{"n":14000}`,
		"op=append&lines=3&row.0.n=1&row.2.n=x":                         `bad_value name="n" row="3"`,
		"op=add_column&name=tasa&type=double&default=0,5":               `"default":0.5`,
		"op=add_column&name=an\u0303o&type=string":                      `"name":"año"`,
		"op=add_column&name=país&type=string":                           "column_exists",
		"op=rename_column&name=n&to=país":                               "column_exists",
		"op=scan&where=país+is+null":                                    `"op":"scan"`,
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
	for _, kind := range sandbox.Kinds() {
		ids := []string{"op." + string(kind), "op." + string(kind) + "_about"}
		for _, control := range opform.Controls(kind) {
			if control.Widget != opform.RowGrid && control.Widget != opform.ColumnGrid {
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
