package codec

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"
	"github.com/apache/arrow-go/v18/arrow/decimal128"
	"github.com/apache/iceberg-go"
	"github.com/google/uuid"

	"tempano/sandbox"
)

// storage is how the engine holds one family of types. Its functions take and
// return canonical values that are not null.
type storage struct {
	engineType func(sandbox.Type) iceberg.Type
	write      func(array.Builder, sandbox.Value)
	// literal returns the engine's form of a value, for a partition.
	literal func(sandbox.Type, sandbox.Value) iceberg.Literal
	// read returns a value that shares no memory with the column, which may be of a
	// narrower type.
	read func(column arrow.Array, row int) sandbox.Value
	// bound decodes a manifest's bound by the width that it was stored with, which
	// may be that of a narrower type. It returns nil for a malformed one.
	bound func(sandbox.Type, []byte) sandbox.Value
	// storeDefault returns what the metadata is to hold, or false if the engine
	// would lose some of it.
	storeDefault func(sandbox.Value) (any, bool)
}

const secondsPerDay = 24 * 60 * 60

var storages = map[sandbox.Family]storage{
	sandbox.String.Family(): {
		engineType: fixedType(iceberg.PrimitiveTypes.String),
		literal:    func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.StringLiteral(v.(string)) },
		write:      func(b array.Builder, v sandbox.Value) { b.(*array.StringBuilder).Append(v.(string)) },
		read: func(column arrow.Array, row int) sandbox.Value {
			return strings.Clone(column.(array.StringLike).Value(row))
		},
		bound:        func(_ sandbox.Type, bound []byte) sandbox.Value { return string(bound) },
		storeDefault: storeAsIs,
	},
	sandbox.Boolean.Family(): {
		engineType:   fixedType(iceberg.PrimitiveTypes.Bool),
		write:        func(b array.Builder, v sandbox.Value) { b.(*array.BooleanBuilder).Append(v.(bool)) },
		read:         func(column arrow.Array, row int) sandbox.Value { return column.(*array.Boolean).Value(row) },
		literal:      func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.BoolLiteral(v.(bool)) },
		bound:        booleanBound,
		storeDefault: storeAsIs,
	},
	sandbox.Int.Family():  numberStorage[int32](iceberg.PrimitiveTypes.Int32),
	sandbox.Long.Family(): numberStorage[int64](iceberg.PrimitiveTypes.Int64),
	sandbox.Date.Family(): integerStorage[arrow.Date32, iceberg.Date](iceberg.PrimitiveTypes.Date,
		func(v sandbox.Value) int64 { return TimeOf(v).Unix() / secondsPerDay },
		func(days int64) sandbox.Value { return time.Unix(days*secondsPerDay, 0).UTC().Format(time.DateOnly) }),
	sandbox.Timestamp.Family(): integerStorage[arrow.Timestamp, iceberg.Timestamp](iceberg.PrimitiveTypes.Timestamp,
		func(v sandbox.Value) int64 { return TimeOf(v).UnixMicro() },
		func(micros int64) sandbox.Value { return sandbox.TimestampValue(time.UnixMicro(micros).UTC()) }),
	sandbox.TimestampTZ.Family(): integerStorage[arrow.Timestamp, iceberg.Timestamp](iceberg.PrimitiveTypes.TimestampTz,
		func(v sandbox.Value) int64 { return instantOf(v).UnixMicro() },
		func(micros int64) sandbox.Value { return sandbox.InstantValue(time.UnixMicro(micros)) }),
	sandbox.Time.Family(): integerStorage[arrow.Time64, iceberg.Time](iceberg.PrimitiveTypes.Time,
		func(v sandbox.Value) int64 { return clockOf(v).UnixMicro() },
		func(micros int64) sandbox.Value { return sandbox.ClockValue(time.UnixMicro(micros).UTC()) }),
	sandbox.UUID.Family(): {
		engineType: fixedType(iceberg.PrimitiveTypes.UUID),
		literal:    func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.UUIDLiteral(uuidOf(v)) },
		write:      func(b array.Builder, v sandbox.Value) { b.(builderOf[uuid.UUID]).Append(uuidOf(v)) },
		read: func(column arrow.Array, row int) sandbox.Value {
			return column.(arrayOf[uuid.UUID]).Value(row).String()
		},
		bound:        uuidBound,
		storeDefault: storeAsIs,
	},
	sandbox.Binary.Family(): {
		engineType: fixedType(iceberg.PrimitiveTypes.Binary),
		literal:    func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.BinaryLiteral(bytesOf(v)) },
		write:      func(b array.Builder, v sandbox.Value) { b.(builderOf[[]byte]).Append(bytesOf(v)) },
		read: func(column arrow.Array, row int) sandbox.Value {
			return hex.EncodeToString(column.(arrayOf[[]byte]).Value(row))
		},
		bound:        func(_ sandbox.Type, bound []byte) sandbox.Value { return hex.EncodeToString(bound) },
		storeDefault: storeAsIs,
	},
	sandbox.Float.Family():  floatStorage[float32](iceberg.PrimitiveTypes.Float32),
	sandbox.Double.Family(): floatStorage[float64](iceberg.PrimitiveTypes.Float64),
	sandbox.DecimalFamily: {
		engineType: func(t sandbox.Type) iceberg.Type {
			precision, scale, _ := t.Decimal()
			return iceberg.DecimalTypeOf(precision, scale)
		},
		literal: func(t sandbox.Type, v sandbox.Value) iceberg.Literal {
			_, scale, _ := t.Decimal()
			return iceberg.DecimalLiteral{Val: decimal128.FromBigInt(UnscaledOf(v)), Scale: scale}
		},
		write: func(b array.Builder, v sandbox.Value) {
			b.(*array.Decimal128Builder).Append(decimal128.FromBigInt(UnscaledOf(v)))
		},
		read: func(column arrow.Array, row int) sandbox.Value {
			scale := column.DataType().(*arrow.Decimal128Type).Scale
			return DecimalValue(column.(*array.Decimal128).Value(row).BigInt(), int(scale))
		},
		bound:        decimalBound,
		storeDefault: storeAsIs,
	},
}

// storageOf panics for a type with no row in storages, which a test rules out.
func storageOf(t sandbox.Type) storage {
	found, known := storages[t.Family()]
	if !known {
		panic(fmt.Sprintf("the type %q has no storage", t))
	}
	return found
}

func fixedType(t iceberg.Type) func(sandbox.Type) iceberg.Type {
	return func(sandbox.Type) iceberg.Type { return t }
}

func storeAsIs(v sandbox.Value) (any, bool) { return v, true }

// Arrow's builders and arrays of fixed-width values, by what they hold.
type (
	builderOf[T any] interface{ Append(T) }
	arrayOf[T any]   interface{ Value(int) T }
)

// integerStorage is for a type that Iceberg stores as an integer, which Arrow holds as T
// and the engine as L. Its default is text, as that of a date or a time must be.
func integerStorage[T ~int32 | ~int64, L int32 | int64 | iceberg.Date | iceberg.Time | iceberg.Timestamp](engine iceberg.Type, encode func(sandbox.Value) int64, decode func(int64) sandbox.Value) storage {
	return storage{
		engineType: fixedType(engine),
		write:      func(b array.Builder, v sandbox.Value) { b.(builderOf[T]).Append(T(encode(v))) },
		literal:    func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.NewLiteral(L(encode(v))) },
		read: func(column arrow.Array, row int) sandbox.Value {
			if narrow, widened := column.(*array.Int32); widened {
				return decode(int64(narrow.Value(row)))
			}
			return decode(int64(column.(arrayOf[T]).Value(row)))
		},
		bound: func(_ sandbox.Type, bound []byte) sandbox.Value {
			switch len(bound) {
			case 4:
				if _, isTimestamp := any(T(0)).(arrow.Timestamp); isTimestamp {
					return nil // the bound of a date, from before the column was widened
				}
				return decode(int64(int32(binary.LittleEndian.Uint32(bound))))
			case 8:
				return decode(int64(binary.LittleEndian.Uint64(bound)))
			}
			return nil
		},
		storeDefault: storeAsIs,
	}
}

// numberStorage is for an int or a long, whose default is a number in the metadata.
func numberStorage[T int32 | int64](engine iceberg.Type) storage {
	s := integerStorage[T, T](engine, NumberToInteger, IntegerToNumber)
	s.storeDefault = func(v sandbox.Value) (any, bool) { return floatOf(v), survivesFloat64(NumberToInteger(v)) }
	return s
}

func floatStorage[T float32 | float64](engine iceberg.Type) storage {
	return storage{
		engineType: fixedType(engine),
		write:      func(b array.Builder, v sandbox.Value) { b.(builderOf[T]).Append(T(floatOf(v))) },
		literal:    func(_ sandbox.Type, v sandbox.Value) iceberg.Literal { return iceberg.NewLiteral(T(floatOf(v))) },
		read: func(column arrow.Array, row int) sandbox.Value {
			if narrow, widened := column.(*array.Float32); widened {
				return sandbox.FloatValue(float64(narrow.Value(row)))
			}
			return sandbox.FloatValue(float64(column.(arrayOf[T]).Value(row)))
		},
		bound:        floatBound,
		storeDefault: func(v sandbox.Value) (any, bool) { return floatOf(v), true },
	}
}

// Literal returns iceberg-go's form of a value that is not null.
func Literal(t sandbox.Type, value sandbox.Value) iceberg.Literal {
	return storageOf(t).literal(t, value)
}

// StoreDefault returns what the metadata is to hold of a default, or false if
// iceberg-go would lose some of it.
func StoreDefault(t sandbox.Type, value sandbox.Value) (any, bool) {
	return storageOf(t).storeDefault(value)
}

// survivesFloat64 reports whether an integer keeps its digits in metadata, whose
// numbers the engine reads as float64 and writes again at every commit.
func survivesFloat64(n int64) bool {
	digits := strconv.FormatInt(n, 10)
	return strconv.FormatFloat(float64(n), 'f', 0, 64) == digits && strconv.FormatFloat(float64(n), 'f', -1, 64) == digits
}
