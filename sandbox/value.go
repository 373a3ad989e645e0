package sandbox

import (
	"encoding/json"
	"strings"
	"time"
)

// Value is a cell as JSON holds it: nil, bool, string or json.Number. Decimals,
// dates and timestamps are strings. Two canonical values of one type are equal
// exactly when == says so.
type Value = any

const timestampLayout = "2006-01-02T15:04:05"

// Value returns v in its canonical form for a column of this type. It reports
// false if v is of another type, or could not be stored without changing it.
// Only floats and doubles round, as they do everywhere.
func (t Type) Value(v Value) (Value, bool) {
	if v == nil {
		return nil, true
	}
	f := t.family()
	if f == nil {
		return nil, false
	}
	return f.canonical(t, v)
}

// FromText reads what a person typed for a column of this type. Text that is no
// such value comes back as a number or as it is, for Value to refuse.
func (t Type) FromText(text string) Value {
	if t == String {
		return text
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
	return jsonText(v)
}

// Quote writes a value for a sentence, where a null must differ from any text.
func Quote(v Value) string {
	switch v := v.(type) {
	case nil:
		return "None"
	case string:
		return "'" + v + "'"
	}
	return jsonText(v)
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
// the digits of its 32 bits, as PyIceberg prints it.
func FloatValue(f float64) Value {
	return json.Number(jsonText(f))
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

func jsonText(v any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(v) != nil {
		return "?"
	}
	return strings.TrimSuffix(out.String(), "\n")
}
