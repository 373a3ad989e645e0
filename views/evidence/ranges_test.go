package evidence

import (
	"fmt"
	"slices"
	"testing"

	"tempano/sandbox"
)

func TestAnAxisKeepsValuesInOrderAndInView(t *testing.T) {
	for of, c := range map[sandbox.Type]struct {
		texts  []string
		middle float64
	}{
		sandbox.Int:           {[]string{"-10", "0", "30"}, 0.25},
		sandbox.Decimal(9, 2): {[]string{"2.00", "3.00", "12.00"}, 0.1},
		sandbox.String:        {[]string{"10", "100", "9"}, 0.5},
		sandbox.Date:          {[]string{"1999-01-01", "2024-03-15", "2024-03-16"}, 0.5},
		sandbox.Long:          {[]string{"9223372036854775805", "9223372036854775806", "9223372036854775807"}, 0.5},
		sandbox.Double:        {[]string{"-1.7e308", "1", "1.7e308"}, 0.5},
	} {
		var v []sandbox.Value
		for _, text := range c.texts {
			value, _ := of.Value(of.FromText(text))
			v = append(v, value)
		}
		chart := newRangeChart(sandbox.ScanResult{
			Filtered: sandbox.Field{Type: of}, Sought: v[1:2], Opened: []string{"unknown", "high"}, Skipped: []string{"low"},
			Ranges: map[string]sandbox.Range{"low": {Lower: v[0], Upper: v[0]}, "high": {Lower: v[1], Upper: v[2]}},
		})
		if got := []float64{chart.place(v[0]), chart.place(v[1]), chart.place(v[2])}; !slices.Equal(got, []float64{0, c.middle, 1}) {
			t.Errorf("%s: the values are at %v", of, got)
		}
		if got := fmt.Sprint(chart.bars[0].opened, chart.bars[1].opened, chart.bars[2].bounded()); got != "false true false" {
			t.Errorf("%s: the bars are %v", of, chart.bars)
		}
	}
}
