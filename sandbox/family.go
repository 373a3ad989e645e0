package sandbox

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Family is a type without its parameters: every decimal(p,s) is of the family "decimal".
type Family string

// The families that are not themselves a Type.
const (
	DecimalFamily Family = "decimal"
	StructFamily  Family = "struct"
	ListFamily    Family = "list"
	MapFamily     Family = "map"
)

// Notation is how people write a type's values in a spreadsheet or a form.
type Notation int

// The notations.
const (
	TextNotation Notation = iota + 1
	BooleanNotation
	NumberNotation
	DateNotation
	InstantNotation // a date and a time with Z or an offset
	TimeNotation
	CodeNotation // hexadecimal digits
	JSONNotation // a struct, a list or a map
)

// family is all that this package, forms and spreadsheets know about a family of
// types. Packages codec and python each have a table with the same rows.
type family struct {
	name Family
	// canonical returns a value that is not null in its one spelling. It reports
	// false if the value is of another type, or could not be stored unchanged.
	canonical func(Type, Value) (Value, bool)
	// compare orders the texts of two canonical values.
	compare func(a, b string) int
	// widensTo reports whether files written as one type can be read as another.
	// It is nil if the type never widens.
	widensTo func(from, to Type) bool
	// grid returns the numbers that an exact type can hold. It is nil for other types.
	grid     func(Type) grid
	notation Notation
	// example shows in a form how to write a value, where that is not plain.
	example string
}

// UTF-8 sorts by code point, ISO dates by time, hexadecimal by byte, and "false" before "true", so
// those compare as text. Forms list the types in this order.
var families = []family{
	{name: Family(String), canonical: canonicalString, compare: strings.Compare, notation: TextNotation},
	{name: Family(Int), canonical: canonicalInteger(32), compare: compareDigits, widensTo: only(Long), grid: integerGrid(32), notation: NumberNotation},
	{name: Family(Long), canonical: canonicalInteger(64), compare: compareDigits, grid: integerGrid(64), notation: NumberNotation},
	{name: Family(Float), canonical: canonicalFloat(32), compare: compareFloats, widensTo: only(Double), notation: NumberNotation},
	{name: Family(Double), canonical: canonicalFloat(64), compare: compareFloats, notation: NumberNotation},
	{name: Family(Boolean), canonical: canonicalBoolean, compare: strings.Compare, notation: BooleanNotation, example: "true"},
	{name: Family(Date), canonical: canonicalDate, compare: strings.Compare, notation: DateNotation, example: "2024-03-15"},
	{name: Family(Timestamp), canonical: canonicalTimestamp, compare: strings.Compare, notation: DateNotation, example: "2024-03-15T09:30:00"},
	{name: Family(TimestampTZ), canonical: canonicalInstant, compare: strings.Compare, notation: InstantNotation, example: "2024-03-15T09:30:00-05:00"},
	{name: Family(Time), canonical: canonicalClock, compare: strings.Compare, notation: TimeNotation, example: "09:30:00"},
	{name: Family(UUID), canonical: canonicalUUID, compare: strings.Compare, notation: CodeNotation, example: "f79c3e09-677c-4bbd-a479-3f349cb785e7"},
	{name: Family(Binary), canonical: canonicalBinary, compare: strings.Compare, notation: CodeNotation, example: "00ff"},
	{name: DecimalFamily, canonical: canonicalDecimal, compare: compareDigits, widensTo: widerDecimal, grid: decimalGrid, notation: NumberNotation},
}

// Families lists every family of primitive types.
func Families() []Family {
	names := make([]Family, len(families))
	for i, f := range families {
		names[i] = f.name
	}
	return names
}

// Family returns the family of a canonical type.
func (t Type) Family() Family {
	if end := strings.IndexAny(string(t), "(<"); end >= 0 {
		return Family(t[:end])
	}
	return Family(t)
}

// family returns nil for a nested type, and for one that the playground does not have.
func (t Type) family() *family {
	name := t.Family()
	for i := range families {
		if families[i].name == name {
			return &families[i]
		}
	}
	return nil
}

// Compare orders two canonical values of a primitive type, neither of which is null.
func (t Type) Compare(a, b Value) int { return t.family().compare(canonicalText(a), canonicalText(b)) }

func canonicalText(v Value) string {
	switch v := v.(type) {
	case json.Number:
		return string(v)
	case bool:
		return strconv.FormatBool(v)
	}
	return Text(v)
}

// Notation returns how people write the type's values, or 0 for an unknown type.
func (t Type) Notation() Notation {
	if f := t.family(); f != nil {
		return f.notation
	}
	if t.Nested() {
		return JSONNotation
	}
	return 0
}

// Example returns a value as it is typed in a form, or "" where none is needed.
func (t Type) Example() string {
	if f := t.family(); f != nil {
		return f.example
	}
	if field := t.field(); field.Fields != nil {
		return field.Text(field.example())
	}
	return ""
}

func only(wider Type) func(from, to Type) bool {
	return func(_, to Type) bool { return to == wider }
}

func widerDecimal(from, to Type) bool {
	precision, scale, _ := from.Decimal()
	widerPrecision, widerScale, isDecimal := to.Decimal()
	return isDecimal && scale == widerScale && precision <= widerPrecision
}

func canonicalString(_ Type, v Value) (Value, bool) {
	text, isText := v.(string)
	return text, isText && utf8.ValidString(text)
}

func canonicalBoolean(_ Type, v Value) (Value, bool) {
	truth, isBoolean := v.(bool)
	return truth, isBoolean
}

func canonicalDate(_ Type, v Value) (Value, bool) {
	text, _ := v.(string)
	_, parses := ParseTime(text)
	return text, parses && len(text) == len(time.DateOnly)
}

func canonicalTimestamp(_ Type, v Value) (Value, bool) {
	text, _ := v.(string)
	parsed, parses := ParseTime(text)
	return TimestampValue(parsed), parses
}

func canonicalInstant(_ Type, v Value) (Value, bool) {
	text, _ := v.(string)
	parsed, parses := ParseInstant(text)
	return InstantValue(parsed), parses
}

func canonicalClock(_ Type, v Value) (Value, bool) {
	text, _ := v.(string)
	parsed, parses := ParseClock(text)
	return ClockValue(parsed), parses
}

var uuidText = regexp.MustCompile(`^[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$`)

func canonicalUUID(_ Type, v Value) (Value, bool) {
	text, _ := v.(string)
	return strings.ToLower(text), uuidText.MatchString(text)
}

// canonicalBinary takes hexadecimal, which is how Iceberg writes bytes in JSON.
func canonicalBinary(_ Type, v Value) (Value, bool) {
	text, isText := v.(string)
	text = strings.TrimPrefix(strings.ToLower(text), "0x")
	_, err := hex.DecodeString(text)
	return text, isText && err == nil
}

func compareFloats(a, b string) int {
	// Canonical numbers always parse.
	first, _ := json.Number(a).Float64()
	second, _ := json.Number(b).Float64()
	if math.IsNaN(first) || math.IsNaN(second) { // as in Spark and Iceberg, NaN comes last
		return cmp.Compare(second, first)
	}
	return cmp.Compare(first, second)
}
