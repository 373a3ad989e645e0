package python

import (
	"encoding/json"
	"fmt"
	"strings"

	"tempano/sandbox"
)

// pythonType is how one family of types is written in Python. Its functions take
// canonical values that are not null.
type pythonType struct {
	// class is in pyiceberg.types, and arrow is a call in pyarrow. A type's
	// parameters follow the class, and fill any verbs in the call.
	class, arrow string
	// literal is a value as source code, which may need an import.
	literal func(*writer, sandbox.Value) string
	// repr is Python's repr of a value as Arrow returns it.
	repr func(sandbox.Value) string
	// str is what print shows of that value.
	str func(sandbox.Value) string
	// parser names a function that makes such a value from its text in a CSV.
	parser func(*writer) string
	// sql is a value as PyIceberg's filter parser reads it.
	sql func(sandbox.Value) string
	// inJSON is true if Python's json module has values of this class.
	inJSON bool
}

var pythonTypes = map[sandbox.Family]pythonType{
	sandbox.String.Family(): {
		class: "StringType", arrow: "pa.string()", sql: quotedSQL, str: sandbox.Text, parser: builtin("str"), inJSON: true,
		literal: func(_ *writer, v sandbox.Value) string { return quote(sandbox.Text(v)) },
		repr:    func(v sandbox.Value) string { return quoteWith('\'', '"', sandbox.Text(v)) },
	},
	sandbox.Boolean.Family():   plainType("BooleanType", "pa.bool_()", func(w *writer) string { return w.use("json", "loads") }, func(v sandbox.Value) string { return boolean(v == true) }, sandbox.Text),
	sandbox.Int.Family():       plainType("IntegerType", "pa.int32()", builtin("int"), sandbox.Text, sandbox.Text),
	sandbox.Long.Family():      plainType("LongType", "pa.int64()", builtin("int"), sandbox.Text, sandbox.Text),
	sandbox.Float.Family():     plainType("FloatType", "pa.float32()", builtin("float"), floatValueRepr, floatSQL),
	sandbox.Double.Family():    plainType("DoubleType", "pa.float64()", builtin("float"), floatValueRepr, floatSQL),
	sandbox.Date.Family():      datetimeType("DateType", "pa.date32()", "date", sandbox.Date),
	sandbox.Timestamp.Family(): datetimeType("TimestampType", `pa.timestamp("us")`, "datetime", sandbox.Timestamp),
	sandbox.Time.Family():      datetimeType("TimeType", `pa.time64("us")`, "time", sandbox.Time),
	sandbox.TimestampTZ.Family(): {
		class: "TimestamptzType", arrow: `pa.timestamp("us", "UTC")`, sql: quotedSQL, str: spacedTime,
		parser: func(w *writer) string { return w.use("datetime", "datetime") + ".fromisoformat" },
		literal: func(w *writer, v sandbox.Value) string {
			return w.use("datetime", "datetime") + instantArguments(v, w.use("datetime", "timezone")+".utc")
		},
		repr: func(v sandbox.Value) string {
			return "datetime.datetime" + instantArguments(v, "zoneinfo.ZoneInfo(key='UTC')")
		},
	},
	// Arrow cannot build its own uuid type inside a nested value, and PyIceberg takes bytes.
	sandbox.UUID.Family(): {
		class: "UUIDType", arrow: "pa.binary(16)", sql: quotedSQL, str: sandbox.Text,
		parser: func(w *writer) string { return "lambda text: " + w.use("uuid", "UUID") + "(text).bytes" },
		literal: func(w *writer, v sandbox.Value) string {
			return w.use("uuid", "UUID") + "(" + quote(sandbox.Text(v)) + ").bytes"
		},
		repr: func(v sandbox.Value) string { return "UUID('" + sandbox.Text(v) + "')" },
	},
	// The filter parser has no bytes, so a comparison is always written with objects.
	sandbox.Binary.Family(): {
		class: "BinaryType", arrow: "pa.binary()", sql: quotedSQL, str: bytesRepr, repr: bytesRepr, parser: builtin("bytes.fromhex"),
		literal: func(_ *writer, v sandbox.Value) string { return "bytes.fromhex(" + quote(sandbox.Text(v)) + ")" },
	},
	sandbox.DecimalFamily: {
		class: "DecimalType", arrow: "pa.decimal128(%d, %d)", sql: sandbox.Text,
		str:    func(v sandbox.Value) string { return decimalText(sandbox.Text(v)) },
		parser: func(w *writer) string { return w.use("decimal", "Decimal") },
		literal: func(w *writer, v sandbox.Value) string {
			return w.use("decimal", "Decimal") + "(" + quote(sandbox.Text(v)) + ")"
		},
		repr: func(v sandbox.Value) string { return "Decimal('" + decimalText(sandbox.Text(v)) + "')" },
	},
}

// typeOf panics for a type with no row in pythonTypes, which a test rules out.
func typeOf(t sandbox.Type) pythonType {
	found, known := pythonTypes[t.Family()]
	if !known {
		panic(fmt.Sprintf("the type %q has no Python", t))
	}
	return found
}

// plainType is for a type whose repr is also its source code.
func plainType(class, arrow string, parser func(*writer) string, repr, sql func(sandbox.Value) string) pythonType {
	return pythonType{
		class: class, arrow: arrow, parser: parser, repr: repr, str: repr, sql: sql, inJSON: true,
		literal: func(_ *writer, v sandbox.Value) string { return repr(v) },
	}
}

func builtin(name string) func(*writer) string { return func(*writer) string { return name } }

// datetimeType is for a type whose values are of a class in the module datetime.
func datetimeType(class, arrow, valueClass string, t sandbox.Type) pythonType {
	return pythonType{
		class: class, arrow: arrow, sql: quotedSQL,
		str:    spacedTime,
		parser: func(w *writer) string { return w.use("datetime", valueClass) + ".fromisoformat" },
		literal: func(w *writer, v sandbox.Value) string {
			return w.use("datetime", valueClass) + timeArguments(t, sandbox.Text(v))
		},
		repr: func(v sandbox.Value) string { return "datetime." + valueClass + timeArguments(t, sandbox.Text(v)) },
	}
}

func floatValueRepr(v sandbox.Value) string {
	number, _ := v.(json.Number).Float64() // a canonical value always parses
	return floatRepr(number)
}

func quotedSQL(v sandbox.Value) string {
	return "'" + strings.ReplaceAll(sandbox.Text(v), "'", "''") + "'"
}

func floatSQL(v sandbox.Value) string {
	if text := sandbox.Text(v); !strings.Contains(text, ".") {
		return text + ".0"
	}
	return sandbox.Text(v)
}

func spacedTime(v sandbox.Value) string { return strings.Replace(sandbox.Text(v), "T", " ", 1) }
