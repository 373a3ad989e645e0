package sandbox

import "slices"

// Departure is a way in which the engine's files differ from the Iceberg
// specification, or in which PyIceberg reads them otherwise than the playground.
// Each is worded by the message "departure.NAME".
type Departure string

// The departures.
const (
	NumericTimeDefault Departure = "numeric_time_default"
	FixedDecimal       Departure = "fixed_decimal"
	OptionalMapValue   Departure = "optional_map_value"
	UUIDInPyIceberg    Departure = "uuid_in_pyiceberg"
	NullCollection     Departure = "null_collection"
)

// Departures lists those in the files that a log leaves. A dropped column counts
// too, since its schema stays in the metadata and its values in the data files.
func Departures(entries []Entry) (found []Departure) {
	const mostDigitsInAnInteger = 18
	for i, outline := range Outlines(entries)[1:] {
		op := entries[i].Op
		wrote := entries[i].Refusal == nil && (len(op.Rows) > 0 || op.Kind == Compact)
		for _, field := range outline.Schema.All() {
			precision, _, isDecimal := field.Type.Decimal()
			if wrote && isDecimal && precision <= mostDigitsInAnInteger {
				found = append(found, FixedDecimal)
			}
			if field.Default != nil && slices.Contains([]Type{Date, Time, Timestamp, TimestampTZ}, field.Type) {
				found = append(found, NumericTimeDefault)
			}
			if wrote && field.Type.Family() == MapFamily && field.Children()[1].Required {
				found = append(found, OptionalMapValue)
			}
			if field.Type == UUID {
				found = append(found, UUIDInPyIceberg)
			}
			if wrote && !field.Required && field.heldStruct().ID != field.ID {
				found = append(found, NullCollection)
			}
		}
		slices.Sort(found)
		found = slices.Compact(found)
	}
	return found
}
