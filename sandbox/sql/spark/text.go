package spark

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"
)

// text writes a value as a cast to STRING does.
func (t Type) text(v any) string {
	switch v := v.(type) {
	case nil:
		return "null"
	case float64:
		return floatText(v, t.Kind.bits())
	case *big.Int:
		return exact{v, t.Scale}.String()
	case []any:
		return t.nestedText(v)
	case int64:
		switch {
		case t.Kind == Date:
			return midnight(v).Format(time.DateOnly)
		case t.Kind.temporal():
			return instant(v).Format(time.DateTime + ".999999")
		case t.Kind.interval():
			return t.intervalText(v)
		}
	}
	return fmt.Sprint(v)
}

// Show writes a constant as it appears in the name of a column.
func (t Type) Show(v any) string {
	switch {
	case v == nil:
		return "NULL"
	case t.Kind.temporal():
		return t.SQL() + " '" + t.text(v) + "'"
	case t.Kind == Binary:
		return fmt.Sprintf("X'%X'", v)
	}
	return t.text(v)
}

func (k Kind) bits() int {
	if k == Float {
		return 32
	}
	return 64
}

// floatText writes a number as Java does.
func floatText(f float64, bits int) string {
	if !finite(f) {
		return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(f))
	}
	format := byte('f')
	if size := math.Abs(f); size != 0 && (size < 1e-3 || size >= 1e7) {
		format = 'E'
	}
	digits, exponent, scientific := strings.Cut(strconv.FormatFloat(f, format, -1, bits), "E")
	if !strings.Contains(digits, ".") {
		digits += ".0"
	}
	if power, _ := strconv.Atoi(exponent); scientific {
		digits += fmt.Sprint("E", power)
	}
	return digits
}

func (t Type) nestedText(parts []any) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		switch t.Kind {
		case Array:
			texts[i] = t.inner().text(part)
		case Map:
			texts[i] = t.Fields[0].Type.text(part.([]any)[0]) + " -> " + t.inner().text(part.([]any)[1])
		default:
			texts[i] = t.Fields[i].Type.text(part)
		}
	}
	if t.Kind == Array {
		return "[" + strings.Join(texts, ", ") + "]"
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

func (t Type) intervalText(length int64) string {
	var sign, amount string
	if length < 0 {
		sign, length = "-", -length
	}
	clock := instant(length).Format("15:04:05.999999")
	switch t.Unit {
	case dayToSecond:
		amount = fmt.Sprint(length/dayLength, " ", clock)
	case "second":
		amount = fmt.Sprintf("%02d%s", length/second, clock[len(time.TimeOnly):])
	case "hour", "minute":
		amount = fmt.Sprintf("%02d", length/t.unitLength())
	default:
		amount = fmt.Sprint(length / t.unitLength())
	}
	return fmt.Sprintf("INTERVAL '%s%s' %s", sign, amount, strings.ToUpper(t.Unit))
}

// unitLength returns the months or the microseconds in an interval's last unit.
func (t Type) unitLength() int64 {
	return unitLengths[strings.ToUpper(t.Unit[strings.LastIndex(t.Unit, " ")+1:])].length
}
