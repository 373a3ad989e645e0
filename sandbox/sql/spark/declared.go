package spark

import (
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// typeNames has every way to write a kind.
var typeNames = map[string]Kind{
	"VOID": Void, "BOOLEAN": Boolean, "TINYINT": TinyInt, "BYTE": TinyInt, "SMALLINT": SmallInt, "SHORT": SmallInt,
	"INT": Int, "INTEGER": Int, "BIGINT": BigInt, "LONG": BigInt, "FLOAT": Float, "REAL": Float, "DOUBLE": Double,
	"DECIMAL": Decimal, "DEC": Decimal, "NUMERIC": Decimal, "STRING": String, "VARCHAR": String, "CHAR": String, "CHARACTER": String,
	"BINARY": Binary, "DATE": Date, "TIMESTAMP": Timestamp, "TIMESTAMP_LTZ": Timestamp, "TIMESTAMP_NTZ": TimestampNTZ,
	"ARRAY": Array, "MAP": Map, "STRUCT": Struct,
}

// Declared returns the type that a statement wrote.
func Declared(written syntax.Type) (Type, *syntax.Error) {
	kind, known := typeNames[written.Name]
	t, fewest, most := kind.Type(), 0, 0
	switch {
	case written.Name == "TIME" || written.Name == "VARIANT":
		return t, written.NotOffered(written.Name)
	case kind == Decimal:
		params := append(written.Params[:len(written.Params):len(written.Params)], 0, 0)
		if t.Precision, t.Scale, most = params[0], params[1], 2; written.Params == nil {
			t.Precision = 10
		}
		known = t.Precision >= 1 && t.Precision <= maxPrecision && t.Scale <= t.Precision
	case strings.Contains(written.Name, "CHAR"):
		fewest, most = 1, 1
	}
	if !known || len(written.Params) < fewest || len(written.Params) > most {
		name := written.Name
		if written.Params != nil {
			name += "(" + sandbox.List(each(written.Params, strconv.Itoa)) + ")"
		}
		common := strings.Fields("STRING INT INTEGER BIGINT DOUBLE FLOAT DECIMAL BOOLEAN DATE TIMESTAMP TIMESTAMP_NTZ BINARY")
		return t, written.Refuse(UnknownType, "name", name, "suggestion", syntax.Nearest(name, common))
	}
	for _, field := range written.Fields {
		inner, err := Declared(field.Type)
		if err != nil {
			return t, err
		}
		t.Fields = append(t.Fields, Field{field.Last(), inner})
	}
	return t, nil
}

// Literal returns the value and the type of a literal.
func Literal(literal *syntax.Literal) (any, Type, *sandbox.Refusal) {
	var v any
	var t Type
	switch text := literal.Text; literal.Kind {
	case syntax.Null:
	case syntax.Boolean:
		v, t = text == "true", Boolean.Type()
	case syntax.String:
		v, t = text, String.Type()
	case syntax.Number:
		v, t = number(text)
	case syntax.Hexadecimal:
		bytes, err := hex.DecodeString(strings.Repeat("0", len(text)%2) + text)
		if v, t = string(bytes), Binary.Type(); err != nil {
			v = malformed(text, "BINARY")
		}
	default:
		t = typeNames[string(literal.Kind)].Type()
		v = parse(text, t)
	}
	v, refusal := t.fit(v)
	return v, t, refusal
}

var suffixes = map[string]Kind{"Y": TinyInt, "S": SmallInt, "L": BigInt, "F": Float, "D": Double}

func number(text string) (any, Type) {
	digits := strings.TrimRight(text, "YSLFBD")
	kind, suffixed := suffixes[text[len(digits):]]
	whole, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case kind.floating(), digits == text && strings.Contains(text, "E"):
		if !suffixed {
			kind = Double
		}
		if f := parse(digits, kind.Type()).(float64); finite(f) {
			return f, kind.Type()
		}
		return overflow(kind.Type()), kind.Type()
	case suffixed:
		return parse(digits, kind.Type()), kind.Type()
	case err == nil && digits == text && whole >= math.MinInt32 && whole <= math.MaxInt32:
		return whole, Int.Type()
	case err == nil && digits == text:
		return whole, BigInt.Type()
	}
	n, parses := parseDecimal(digits)
	if !parses || n.scale > maxPrecision {
		return overflow(decimalType(maxPrecision, 0)), Type{}
	}
	scale := max(n.scale, 0)
	unscaled := n.rescale(scale, halfUp)
	return unscaled, decimalType(max(digitCount(unscaled), scale), scale)
}

// unitLengths has the months or the microseconds in each unit.
var unitLengths = map[string]struct {
	kind   Kind
	length int64
	shown  string
}{
	"YEAR": {YearMonth, 12, "year"}, "QUARTER": {YearMonth, 3, "month"}, "MONTH": {YearMonth, 1, "month"},
	"WEEK": {DayTime, 7 * dayLength, "day"}, "DAY": {DayTime, dayLength, "day"}, "HOUR": {DayTime, 3600 * second, "hour"},
	"MINUTE": {DayTime, 60 * second, "minute"}, "SECOND": {DayTime, second, "second"},
	"MILLISECOND": {DayTime, 1000, "second"}, "MICROSECOND": {DayTime, 1, "second"},
}

// Interval returns the value and the type of an interval.
func Interval(interval *syntax.Interval) (any, Type, *sandbox.Refusal) {
	unit := unitLengths[interval.Unit]
	t := Type{Kind: unit.kind, Unit: unit.shown}
	v, refusal := t.fit(multiplyWhole(interval.Amount, unit.length))
	return v, t, refusal
}
