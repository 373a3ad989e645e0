package warehouse

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

const secondsPerDay = 24 * 60 * 60

var simpleTypes = map[sandbox.Type]iceberg.Type{
	sandbox.String:    iceberg.PrimitiveTypes.String,
	sandbox.Boolean:   iceberg.PrimitiveTypes.Bool,
	sandbox.Int:       iceberg.PrimitiveTypes.Int32,
	sandbox.Long:      iceberg.PrimitiveTypes.Int64,
	sandbox.Float:     iceberg.PrimitiveTypes.Float32,
	sandbox.Double:    iceberg.PrimitiveTypes.Float64,
	sandbox.Date:      iceberg.PrimitiveTypes.Date,
	sandbox.Timestamp: iceberg.PrimitiveTypes.Timestamp,
}

func engineType(t sandbox.Type) iceberg.Type {
	t, _ = t.Canonical()
	if precision, scale, isDecimal := t.Decimal(); isDecimal {
		return iceberg.DecimalTypeOf(precision, scale)
	}
	return simpleTypes[t]
}

func describeType(t iceberg.Type) sandbox.Type {
	described, _ := sandbox.Type(t.String()).Canonical()
	return described
}

func describeSchema(schema *iceberg.Schema) sandbox.Schema {
	var described sandbox.Schema
	for _, field := range schema.Fields() {
		t := describeType(field.Type)
		described = append(described, sandbox.Field{
			ID: field.ID, Name: field.Name, Type: t, Required: field.Required,
			Default: describeDefault(t, field.InitialDefault), Doc: field.Doc,
		})
	}
	return described
}

// The functions named ...Of take canonical values, which always parse.

// integerOf returns how Iceberg stores an int, a long, a date or a timestamp.
func integerOf(t sandbox.Type, value sandbox.Value) int64 {
	if number, isNumber := value.(json.Number); isNumber {
		n, _ := number.Int64()
		return n
	}
	moment, _ := sandbox.ParseTime(sandbox.Text(value))
	if t == sandbox.Date {
		return moment.Unix() / secondsPerDay
	}
	return moment.UnixMicro()
}

func integerValue(t sandbox.Type, n int64) sandbox.Value {
	switch t {
	case sandbox.Date:
		return time.Unix(n*secondsPerDay, 0).UTC().Format(time.DateOnly)
	case sandbox.Timestamp:
		return sandbox.TimestampValue(time.UnixMicro(n).UTC())
	default:
		return json.Number(strconv.FormatInt(n, 10))
	}
}

func floatOf(value sandbox.Value) float64 {
	f, _ := value.(json.Number).Float64()
	return f
}

// unscaledOf returns a decimal's digits, without its point.
func unscaledOf(value sandbox.Value) *big.Int {
	unscaled, _ := new(big.Int).SetString(strings.Replace(sandbox.Text(value), ".", "", 1), 10)
	return unscaled
}

func decimalValue(unscaled *big.Int, scale int) sandbox.Value {
	shift := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	return new(big.Rat).SetFrac(unscaled, shift).FloatString(scale)
}
