package evidence

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const (
	// With more than mostLabelledRanges files, their bars stand close together and have no text in view.
	mostLabelledRanges = 10
	mostRanges         = 60
	mostSought         = 8
)

// rangeChart sets each data file's range of the filtered column against the values that were sought.
type rangeChart struct {
	bars []rangeBar // by their ranges, and those with none last
	// hidden counts the files that are left out.
	hidden int
	sought []sandbox.Value
	axis
}

type rangeBar struct {
	sandbox.Range
	opened bool
	reason sandbox.SkipReason
}

func (b rangeBar) bounded() bool { return b.Lower != nil && b.Upper != nil }

// hasRanges is true of a scan whose filter had files to choose among, and knows a range of some.
func (e Evidence) hasRanges() bool {
	if !e.aboutSkipping() {
		return false
	}
	for _, r := range e.Scan.Ranges {
		if r.Lower != nil && r.Upper != nil {
			return true
		}
	}
	return false
}

func newRangeChart(scan sandbox.ScanResult) (chart rangeChart) {
	of := scan.Filtered.Type
	for i, path := range slices.Concat(scan.Opened, scan.Skipped) {
		chart.bars = append(chart.bars, rangeBar{scan.Ranges[path], i < len(scan.Opened), scan.Reasons[path]})
	}
	// A long list keeps the files that were opened.
	chart.bars, chart.hidden = chart.bars[:min(len(chart.bars), mostRanges)], max(len(chart.bars)-mostRanges, 0)
	slices.SortStableFunc(chart.bars, func(a, b rangeBar) int {
		switch {
		case a.bounded() && b.bounded():
			return cmp.Or(of.Compare(a.Lower, b.Lower), of.Compare(a.Upper, b.Upper))
		case a.bounded():
			return -1
		case b.bounded():
			return 1
		}
		return 0
	})
	chart.sought = sortedOnce(of, slices.DeleteFunc(slices.Clone(scan.Sought), func(v sandbox.Value) bool { return v == nil }))
	if len(chart.sought) > mostSought {
		chart.sought = nil // so many lines would hide the bars
	}
	values := slices.Clone(chart.sought)
	for _, bar := range chart.bars {
		if bar.bounded() {
			values = append(values, bar.Lower, bar.Upper)
		}
	}
	chart.axis = axis{of, sortedOnce(of, values)}
	return chart
}

func sortedOnce(of sandbox.Type, values []sandbox.Value) []sandbox.Value {
	slices.SortFunc(values, of.Compare)
	return slices.CompactFunc(values, func(a, b sandbox.Value) bool { return of.Compare(a, b) == 0 })
}

// axis places numbers by their size, and other values at equal steps in their order.
type axis struct {
	of     sandbox.Type
	values []sandbox.Value // sorted, and each once
}

// place returns where one of the axis's values is, from 0 to 1.
func (a axis) place(value sandbox.Value) float64 {
	last := len(a.values) - 1
	if last < 1 {
		return 0.5
	}
	least := a.number(a.values[0])
	if span := a.number(a.values[last]) - least; span > 0 && !math.IsInf(span, 0) {
		return (a.number(value) - least) / span
	}
	i, _ := slices.BinarySearchFunc(a.values, value, a.of.Compare)
	return float64(i) / float64(last)
}

// number is NaN for any other value.
func (a axis) number(value sandbox.Value) float64 {
	text, isNumber := value.(json.Number)
	if _, _, isDecimal := a.of.Decimal(); isDecimal {
		text, isNumber = json.Number(sandbox.Text(value)), true
	}
	if number, err := text.Float64(); isNumber && err == nil {
		return number
	}
	return math.NaN()
}

// at is place as a share of the chart's width, which keeps a margin at each end.
func (a axis) at(value sandbox.Value) string { return fmt.Sprintf("%.2f%%", 2+96*a.place(value)) }

func (c rangeChart) soughtTexts() (texts []string) {
	for _, value := range c.sought {
		texts = append(texts, valueLabel(value))
	}
	return texts
}

func valueLabel(value sandbox.Value) string {
	return i18n.RangeText(sandbox.Range{Lower: value, Upper: value}, "", 20)
}
