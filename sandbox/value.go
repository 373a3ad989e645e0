package sandbox

import (
	"encoding/json"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Value is a cell as JSON holds it: nil, bool, string or json.Number. Decimals,
// dates and timestamps are strings. Two canonical values of one type are equal
// exactly when == says so.
type Value = any

const timestampLayout = "2006-01-02T15:04:05"

// The exponent is bounded because big.Rat would expand it in full.
var numberText = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$`)

// Value returns v in its canonical form for a column of this type. It reports
// false if v is of another type, or could not be stored without changing it.
// Only floats and doubles round, as they do everywhere.
func (t Type) Value(v Value) (Value, bool) {
	switch v := v.(type) {
	case nil:
		return nil, true
	case bool:
		return v, t == Boolean
	case json.Number:
		return t.number(string(v))
	case string:
		if t == String {
			return v, utf8.ValidString(v)
		}
		if _, _, isDecimal := t.Decimal(); isDecimal {
			return t.number(v)
		}
		return t.moment(v)
	}
	return nil, false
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
		if count++; count > most {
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

func (t Type) number(text string) (Value, bool) {
	if value, canonical := t.canonicalNumber(text); canonical {
		return value, true
	}
	if len(text) > 400 || !numberText.MatchString(text) {
		return nil, false
	}
	if t == Float || t == Double {
		f, err := strconv.ParseFloat(text, t.bits())
		return FloatValue(f), err == nil
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		return nil, false
	}
	if t == Int || t == Long {
		n, err := strconv.ParseInt(exact.RatString(), 10, t.bits())
		return json.Number(strconv.FormatInt(n, 10)), err == nil
	}
	precision, scale, isDecimal := t.Decimal()
	if !isDecimal {
		return nil, false
	}
	unscaled := new(big.Rat).Mul(exact, new(big.Rat).SetInt(powerOfTen(scale)))
	fits := unscaled.IsInt() && len(strings.TrimPrefix(unscaled.RatString(), "-")) <= precision
	return exact.FloatString(scale), fits
}

// canonicalNumber spares the exact arithmetic for an integer or a decimal that
// needs none, as nearly every cell of a large write does.
func (t Type) canonicalNumber(text string) (Value, bool) {
	if t == Int || t == Long {
		n, err := strconv.ParseInt(text, 10, t.bits())
		return json.Number(text), err == nil && strconv.FormatInt(n, 10) == text
	}
	precision, scale, isDecimal := t.Decimal()
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return text, isDecimal && scale > 0 && len(fraction) == scale && len(whole) <= precision-scale &&
		whole != "" && whole[0] != '0' && strings.Trim(whole+fraction, "0123456789") == ""
}

func (t Type) bits() int {
	if t == Int || t == Float {
		return 32
	}
	return 64
}

func (t Type) moment(text string) (Value, bool) {
	parsed, ok := ParseTime(text)
	if t == Date {
		return text, ok && len(text) == len(time.DateOnly)
	}
	return TimestampValue(parsed), ok && t == Timestamp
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
