package opform

import (
	"encoding/json"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

func TestAFiltersExampleFitsTheTable(t *testing.T) {
	for want, test := range map[string]struct {
		field sandbox.Field
		value sandbox.Value
	}{
		`total = 40`:                      {sandbox.Field{Name: "total", Type: sandbox.Int}, json.Number("40")},
		`"fecha de venta" = '2025-01-31'`: {sandbox.Field{Name: "fecha de venta", Type: sandbox.Date}, "2025-01-31"},
		`"in" = 'O''Higgins'`:             {sandbox.Field{Name: "in", Type: sandbox.String}, "O'Higgins"},
		`año IS NOT NULL`:                 {sandbox.Field{Name: "año", Type: sandbox.Int}, nil},
	} {
		test.field.ID = 1
		schema := sandbox.Schema{test.field}
		got := FilterExample(schema, []sandbox.Entry{{Op: sandbox.Op{Kind: sandbox.Append, Rows: []sandbox.Row{{test.field.Name: test.value}}}}})
		parsed, refusal := filter.Parse(got, sandbox.DefaultLimits())
		if refusal == nil {
			_, refusal = parsed.Bind(schema)
		}
		if got != want || refusal != nil {
			t.Errorf("got %s (%v), want %s", got, refusal, want)
		}
	}
}
