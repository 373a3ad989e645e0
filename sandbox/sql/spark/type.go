// Package spark computes single values as Spark 4.1 does in its default, ANSI mode: its
// types, casts, operators and functions. The session's time zone is UTC.
//
// A value is nil, or one of these:
//
//	bool      a boolean
//	int64     a whole number; days or microseconds since 1970; an interval's months or microseconds
//	float64   a float or a double
//	*big.Int  a decimal without its point, which its type places
//	string    text or bytes
//	[]any     an array's elements, a struct's fields, or a map's pairs of key and value
package spark

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is a type without its parameters.
type Kind int

// The kinds. Numbers from TinyInt to Double, and points in time, go from narrow to wide.
const (
	Void Kind = iota // the type of a bare NULL
	Boolean
	TinyInt
	SmallInt
	Int
	BigInt
	Float
	Double
	Decimal
	String
	Binary
	Date
	TimestampNTZ
	Timestamp
	DayTime // an interval of a fixed length
	YearMonth
	Array
	Map
	Struct
)

var kindNames = strings.Fields(`void boolean tinyint smallint int bigint float double decimal string binary
	date timestamp_ntz timestamp interval interval array map struct`)

// Type is one of Spark's types.
type Type struct {
	Kind             Kind
	Precision, Scale int
	Unit             string // of an interval, such as "day" or "day to second"
	// Fields are those of a struct, an array's element, or a map's key and value.
	Fields []Field
}

// Field is a part of a nested type. Only a struct's have names.
type Field struct {
	Name string
	Type Type
}

// Type returns the type of a kind that has no parameters.
func (k Kind) Type() Type { return Type{Kind: k} }

// Integral reports whether the kind is one of the whole numbers.
func (k Kind) Integral() bool { return k >= TinyInt && k <= BigInt }

// Exact reports whether the kind is a whole number or a decimal.
func (k Kind) Exact() bool { return k.Integral() || k == Decimal }

func (k Kind) floating() bool { return k == Float || k == Double }
func (k Kind) numeric() bool  { return k.Exact() || k.floating() }
func (k Kind) temporal() bool { return k >= Date && k <= Timestamp }
func (k Kind) interval() bool { return k == DayTime || k == YearMonth }
func (k Kind) nested() bool   { return k >= Array }

const maxPrecision = 38

func decimalType(precision, scale int) Type {
	return Type{Kind: Decimal, Precision: min(precision, maxPrecision), Scale: min(scale, maxPrecision)}
}

// asDecimal returns the narrowest decimal that holds every value of an exact type.
func (t Type) asDecimal() Type {
	if t.Kind.Integral() {
		return decimalType([]int{3, 5, 10, 20}[t.Kind-TinyInt], 0)
	}
	return t
}

func arrayOf(element Type) Type { return Type{Kind: Array, Fields: []Field{{Type: element}}} }

// inner returns the type of an array's elements, or of a map's values.
func (t Type) inner() Type { return t.Fields[len(t.Fields)-1].Type }

// String returns the type's name in Spark, in lower case.
func (t Type) String() string {
	name := kindNames[t.Kind]
	switch {
	case t.Kind == Decimal:
		return fmt.Sprintf("%s(%d,%d)", name, t.Precision, t.Scale)
	case t.Kind.interval():
		return name + " " + t.Unit
	case !t.Kind.nested():
		return name
	}
	parts := make([]string, len(t.Fields))
	for i, field := range t.Fields {
		if parts[i] = field.Type.String(); t.Kind == Struct {
			parts[i] = field.Name + ":" + parts[i]
		}
	}
	return name + "<" + strings.Join(parts, ",") + ">"
}

// SQL returns the type as a statement writes it.
func (t Type) SQL() string { return strings.ToUpper(t.String()) }

// Same reports whether two types are equal, apart from the names of their fields.
func (t Type) Same(other Type) bool {
	return t.Kind == other.Kind && t.Precision == other.Precision && t.Scale == other.Scale && t.Unit == other.Unit &&
		slices.EqualFunc(t.Fields, other.Fields, func(a, b Field) bool { return a.Type.Same(b.Type) })
}

// Orderable reports whether the type's values can be compared, which a map's cannot.
func (t Type) Orderable() bool {
	return t.Kind != Map && !slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.Orderable() })
}

// Size counts the type and all the types inside it.
func (t Type) Size() int {
	size := 1
	for _, field := range t.Fields {
		size += field.Type.Size()
	}
	return size
}

// FieldNames returns the names of a struct's fields.
func (t Type) FieldNames() []string {
	names := make([]string, len(t.Fields))
	for i, field := range t.Fields {
		names[i] = field.Name
	}
	return names
}

// FieldIndex finds a struct's field in any letter case, or returns -1.
func (t Type) FieldIndex(name string) int {
	return slices.IndexFunc(t.Fields, func(f Field) bool { return strings.EqualFold(f.Name, name) })
}
