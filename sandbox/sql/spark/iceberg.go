package spark

import (
	"encoding/hex"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// stored gives the Iceberg type in which each kind without parameters is stored.
var stored = map[Kind]sandbox.Type{
	Boolean: sandbox.Boolean, TinyInt: sandbox.Int, SmallInt: sandbox.Int, Int: sandbox.Int, BigInt: sandbox.Long,
	Float: sandbox.Float, Double: sandbox.Double, String: sandbox.String, Binary: sandbox.Binary,
	Date: sandbox.Date, TimestampNTZ: sandbox.Timestamp, Timestamp: sandbox.TimestampTZ,
}

// readAs gives the kind as which Spark reads each family. It has none for time.
var readAs = map[sandbox.Family]Kind{
	"boolean": Boolean, "int": Int, "long": BigInt, "float": Float, "double": Double, "decimal": Decimal,
	"string": String, "uuid": String, "binary": Binary, "date": Date, "timestamp": TimestampNTZ, "timestamptz": Timestamp,
	"list": Array, "map": Map, "struct": Struct,
}

// TypeOf returns the type as which Spark reads an Iceberg type. It reports false if there is none.
func TypeOf(iceberg sandbox.Type) (Type, bool) {
	if iceberg.IsFixed() {
		iceberg = sandbox.Binary
	}
	kind, known := readAs[iceberg.Family()]
	t := kind.Type()
	t.Precision, t.Scale, _ = iceberg.Decimal()
	if kind.nested() {
		children := iceberg.Fields()
		known = len(children) > 0 // there are none if one has a type that only other programs write
		for _, child := range children {
			inner, readable := TypeOf(child.Type)
			t.Fields, known = append(t.Fields, Field{child.Name, inner}), known && readable
		}
	}
	return t, known
}

// Iceberg returns the type of a new column for these values. It reports false if there is none.
func (t Type) Iceberg() (sandbox.Type, bool) {
	children := make(sandbox.Schema, len(t.Fields))
	for i, field := range t.Fields {
		inner, storable := field.Type.Iceberg()
		if !storable {
			return "", false
		}
		children[i] = sandbox.Field{Name: field.Name, Type: inner}
	}
	switch t.Kind {
	case Decimal:
		return sandbox.Decimal(t.Precision, t.Scale), true
	case Array:
		return sandbox.ListOf(children[0]), true
	case Map:
		return sandbox.MapOf(children[0], children[1]), true
	case Struct:
		return sandbox.StructOf(children), len(children) > 0
	}
	iceberg, storable := stored[t.Kind]
	return iceberg, storable
}

// Read takes a canonical value, as a state spells it.
func (t Type) Read(v sandbox.Value) any {
	switch v := v.(type) {
	case json.Number:
		return t.readText(string(v))
	case string:
		return t.readText(v)
	case []any:
		return each(v, t.inner().Read)
	case map[string]any:
		if t.Kind == Struct {
			return each(t.Fields, func(f Field) any { return f.Type.Read(v[f.Name]) })
		}
		pairs := make([]any, 0, len(v))
		for key, value := range v {
			pairs = append(pairs, []any{t.Fields[0].Type.readText(key), t.inner().Read(value)})
		}
		slices.SortFunc(pairs, Compare)
		return pairs
	}
	return v
}

// readText ignores errors, because canonical text has none.
func (t Type) readText(text string) any {
	switch {
	case t.Kind.Integral():
		n, _ := strconv.ParseInt(text, 10, 64)
		return n
	case t.Kind.floating():
		f, _ := strconv.ParseFloat(text, 64)
		return f
	case t.Kind == Decimal:
		n, _ := parseDecimal(text)
		return n.rescale(t.Scale, halfUp)
	case t.Kind.temporal():
		at, _ := sandbox.ParseTime(strings.TrimSuffix(text, "+00:00"))
		return t.Kind.valueAt(at)
	case t.Kind == Binary:
		bytes, _ := hex.DecodeString(text)
		return string(bytes)
	case t.Kind == Boolean:
		return text == "true"
	}
	return text
}

// Spell returns a value as a state spells it. What a state cannot hold, such as NaN or
// an interval, becomes the text that Spark shows.
func (t Type) Spell(v any) sandbox.Value {
	switch {
	case v == nil || t.Kind == Boolean:
		return v
	case t.Kind.Integral():
		return json.Number(t.text(v))
	case t.Kind.floating() && finite(v.(float64)):
		return sandbox.FloatValue(v.(float64))
	case t.Kind == Binary:
		return hex.EncodeToString([]byte(v.(string)))
	case t.Kind == TimestampNTZ:
		return sandbox.TimestampValue(instant(v.(int64)))
	case t.Kind == Timestamp:
		return sandbox.InstantValue(instant(v.(int64)))
	case t.Kind == Array:
		return each(v.([]any), t.inner().Spell)
	case !t.Kind.nested():
		return t.text(v)
	}
	object := map[string]any{}
	for i, part := range v.([]any) {
		if t.Kind == Struct {
			object[t.Fields[i].Name] = t.Fields[i].Type.Spell(part)
		} else {
			pair := part.([]any)
			object[sandbox.Text(t.Fields[0].Type.Spell(pair[0]))] = t.inner().Spell(pair[1])
		}
	}
	return object
}

func finite(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }

func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
