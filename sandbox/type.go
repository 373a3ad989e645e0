package sandbox

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Type is an Iceberg type, spelled as in the log format.
type Type string

// The types without parameters. Decimal makes the others.
const (
	String    Type = "string"
	Boolean   Type = "boolean"
	Int       Type = "int"
	Long      Type = "long"
	Float     Type = "float"
	Double    Type = "double"
	Date      Type = "date"
	Timestamp Type = "timestamp"

	TimestampTZ Type = "timestamptz"
	Time        Type = "time"
	UUID        Type = "uuid"
	Binary      Type = "binary"
)

const maxDecimalPrecision = 38

var decimalType = regexp.MustCompile(`^decimal\s*\(\s*(\d{1,2})\s*,\s*(\d{1,2})\s*\)$`)

// SimpleTypes lists the types without parameters.
func SimpleTypes() []Type {
	var types []Type
	for _, name := range Families() {
		if name != DecimalFamily {
			types = append(types, Type(name))
		}
	}
	return types
}

// Decimal returns the decimal type of that precision and scale.
func Decimal(precision, scale int) Type {
	return Type(fmt.Sprintf("decimal(%d,%d)", precision, scale))
}

// Canonical forgives letter case and spaces. It reports false for a type that
// the playground does not have. The other methods expect a canonical type.
func (t Type) Canonical() (Type, bool) {
	field, refusal := ParseType(t, NoLimits())
	if refusal != nil {
		return t, false
	}
	return field.Type, true
}

func (t Type) canonicalPrimitive() (Type, bool) {
	text := strings.ToLower(strings.TrimSpace(string(t)))
	for _, simple := range SimpleTypes() {
		if text == string(simple) {
			return simple, true
		}
	}
	match := decimalType.FindStringSubmatch(text)
	if match == nil {
		return t, false
	}
	precision, _ := strconv.Atoi(match[1])
	scale, _ := strconv.Atoi(match[2])
	return Decimal(precision, scale), precision >= 1 && precision <= maxDecimalPrecision && scale <= precision
}

// Decimal returns a decimal type's parameters, and false for any other type.
func (t Type) Decimal() (precision, scale int, ok bool) {
	parameters, ok := strings.CutPrefix(string(t), "decimal(")
	if !ok {
		return 0, 0, false
	}
	p, s, _ := strings.Cut(strings.TrimSuffix(parameters, ")"), ",")
	precision, _ = strconv.Atoi(p)
	scale, _ = strconv.Atoi(s)
	return precision, scale, true
}

// IsFixed reports whether the type is fixed[n], which only other programs write.
func (t Type) IsFixed() bool { return strings.HasPrefix(string(t), "fixed[") }

// PromotesTo reports whether files written as t can be read as wider.
func (t Type) PromotesTo(wider Type) bool {
	f := t.family()
	return t == wider || (f != nil && f.widensTo != nil && f.widensTo(t, wider))
}
