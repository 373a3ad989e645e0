package sandbox

import "slices"

// Departure is a way in which the engine's files differ from the Iceberg
// specification. Each is worded by the message "departure.NAME".
type Departure string

// The departures.
const (
	NumericTimeDefault Departure = "numeric_time_default"
	FixedDecimal       Departure = "fixed_decimal"
)

// Departures lists those in the files that a log leaves. A dropped column counts
// too, since its schema stays in the metadata and its values in the data files.
func Departures(entries []Entry) (found []Departure) {
	const mostDigitsInAnInteger = 18
	for i, outline := range Outlines(entries)[1:] {
		wrote := entries[i].Refusal == nil && len(entries[i].Op.Rows) > 0
		for _, field := range outline.Schema {
			precision, _, isDecimal := field.Type.Decimal()
			if wrote && isDecimal && precision <= mostDigitsInAnInteger {
				found = append(found, FixedDecimal)
			}
			if field.Default != nil && (field.Type == Date || field.Type == Timestamp) {
				found = append(found, NumericTimeDefault)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
