package sandbox

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"
	"time"
)

// Value is a cell as JSON holds it. A primitive is nil, a bool, a string or a
// json.Number; decimals, dates, times and bytes are strings. A list is a []any. A
// struct or a map is a map[string]any, and a map's keys are their Text. Compare two
// with Same, because == panics on nested values.
type Value = any

const timestampLayout = "2006-01-02T15:04:05"

// Value returns v in its canonical form for a column of this type. It reports
// false if v is of another type, or could not be stored without changing it.
// Only floats and doubles round, as they do everywhere.
func (t Type) Value(v Value) (Value, bool) {
	if v == nil {
		return nil, true
	}
	if t.Nested() {
		value, refusal := (&valueReader{left: math.MaxInt}).read(t.field(), v)
		return value, refusal == nil
	}
	f := t.family()
	if f == nil {
		return nil, false
	}
	canonical, fits := f.canonical(t, v)
	if fits && canonical == v {
		return v, true // a copy of each would double a large write's memory
	}
	return canonical, fits
}

// FromText reads what a person typed for a column of this type. Text that is no
// such value comes back as a number or as it is, for Value to refuse.
func (t Type) FromText(text string) Value {
	if t == String {
		return text
	}
	if t.Nested() {
		var value Value
		if DecodeJSON([]byte(text), &value) != nil {
			return text
		}
		return value
	}
	trimmed := strings.TrimSpace(text)
	for _, candidate := range []Value{trimmed, json.Number(trimmed)} {
		if value, ok := t.Value(candidate); ok {
			return value
		}
	}
	if lower := strings.ToLower(trimmed); t == Boolean && (lower == "true" || lower == "false") {
		return lower == "true"
	}
	if numberText.MatchString(trimmed) && json.Valid([]byte(trimmed)) {
		return json.Number(trimmed)
	}
	return text
}

// Text writes a value the way that FromText reads it.
func Text(v Value) string {
	if text, ok := v.(string); ok {
		return text
	}
	return JSONText(v)
}

// Quote writes a value for a sentence, where a null must differ from any text.
func Quote(v Value) string {
	switch v := v.(type) {
	case nil:
		return "None"
	case string:
		return "'" + v + "'"
	}
	return JSONText(v)
}

// Clip shortens text to at most that many characters, the last an ellipsis.
func Clip(text string, most int) string {
	count, last := 0, 0
	for offset := range text {
		count++
		if count > most {
			return text[:last] + "…"
		}
		last = offset
	}
	return text
}

// FloatValue is the canonical form of a float or a double. A float shows all
// the digits of its 32 bits, as PyIceberg prints it. JSON has no number for NaN or an
// infinity, which only another program writes, so those are text.
func FloatValue(f float64) Value {
	switch {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	}
	return json.Number(JSONText(f))
}

// TimestampValue is the canonical form of a timestamp: Python's isoformat.
func TimestampValue(t time.Time) Value {
	if t.Nanosecond() == 0 {
		return t.Format(timestampLayout)
	}
	return t.Format(timestampLayout + ".000000")
}

// ParseTime reads a canonical date or timestamp, as UTC.
func ParseTime(text string) (time.Time, bool) {
	text = strings.Replace(text, " ", "T", 1)
	layouts := []string{time.DateOnly, "2006-01-02T15:04", timestampLayout}
	t, err := time.Parse(layouts[min(strings.Count(text, ":"), len(layouts)-1)], text)
	return t, err == nil && t.Year() >= 1 && t.Nanosecond()%1000 == 0
}

// InstantValue is the canonical form of a timestamptz: Python's isoformat, in UTC.
func InstantValue(t time.Time) Value { return Text(TimestampValue(t.UTC())) + "+00:00" }

var instantText = regexp.MustCompile(`^(.+:\d\d(?:[.,]\d+)?) ?(?:[Zz]|([+-])([01]\d|2[0-3])(?::?([0-5]\d))?)$`)

// ParseInstant reads a date and a time that end in Z or an offset, and returns them in UTC.
func ParseInstant(text string) (time.Time, bool) {
	match := instantText.FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, false
	}
	local, parses := ParseTime(match[1])
	// The pattern allows only digits here.
	offset, _ := time.ParseDuration(match[2] + "0" + match[3] + "h0" + match[4] + "m")
	instant := local.Add(-offset)
	return instant, parses && instant.Year() >= 1 && instant.Year() <= 9999
}

const epochDay = "1970-01-01T"

// ClockValue is the canonical form of a time of day: Python's isoformat.
func ClockValue(t time.Time) Value { return Text(TimestampValue(t))[len(epochDay):] }

// ParseClock reads a time of day, as one of 1 January 1970 in UTC.
func ParseClock(text string) (time.Time, bool) { return ParseTime(epochDay + text) }

// JSONText writes a value as JSON, with its quotes if it is text.
func JSONText(v any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(v) != nil {
		return "?"
	}
	return strings.TrimSuffix(out.String(), "\n")
}
