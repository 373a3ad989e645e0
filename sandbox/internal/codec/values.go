package codec

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"math"
	"math/big"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/apache/iceberg-go"
	"github.com/google/uuid"

	"tempano/sandbox"
)

// These conversions take canonical values, which always parse.

// NumberToInteger reads an int or a long.
func NumberToInteger(v sandbox.Value) int64 {
	n, _ := v.(json.Number).Int64()
	return n
}

// IntegerToNumber is the inverse of NumberToInteger.
func IntegerToNumber(n int64) sandbox.Value { return json.Number(strconv.FormatInt(n, 10)) }

// TimeOf reads a date or a timestamp.
func TimeOf(v sandbox.Value) time.Time {
	parsed, _ := sandbox.ParseTime(sandbox.Text(v))
	return parsed
}

func instantOf(v sandbox.Value) time.Time {
	parsed, _ := sandbox.ParseInstant(sandbox.Text(v))
	return parsed
}

func clockOf(v sandbox.Value) time.Time {
	parsed, _ := sandbox.ParseClock(sandbox.Text(v))
	return parsed
}

func uuidOf(v sandbox.Value) uuid.UUID {
	parsed, _ := uuid.Parse(sandbox.Text(v))
	return parsed
}

func bytesOf(v sandbox.Value) []byte {
	decoded, _ := hex.DecodeString(sandbox.Text(v))
	return append([]byte{}, decoded...) // the engine takes a nil slice for a null
}

func floatOf(value sandbox.Value) float64 {
	f, _ := value.(json.Number).Float64()
	return f
}

// UnscaledOf returns a decimal's digits, without its point.
func UnscaledOf(value sandbox.Value) *big.Int {
	unscaled, _ := new(big.Int).SetString(strings.Replace(sandbox.Text(value), ".", "", 1), 10)
	return unscaled
}

// DecimalValue is the inverse of UnscaledOf.
func DecimalValue(unscaled *big.Int, scale int) sandbox.Value {
	shift := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(scale)), nil)
	return new(big.Rat).SetFrac(unscaled, shift).FloatString(scale)
}

// DecodeBound reads a manifest's bound. It returns nil for one that is missing or malformed.
func DecodeBound(t sandbox.Type, bound []byte) sandbox.Value {
	if bound == nil {
		return nil
	}
	return readerOf(t).bound(t, bound)
}

func booleanBound(_ sandbox.Type, bound []byte) sandbox.Value {
	if len(bound) != 1 {
		return nil
	}
	return bound[0] != 0
}

func uuidBound(_ sandbox.Type, bound []byte) sandbox.Value {
	id, err := uuid.FromBytes(bound)
	if err != nil {
		return nil
	}
	return id.String()
}

func floatBound(_ sandbox.Type, bound []byte) sandbox.Value {
	switch len(bound) {
	case 4:
		return sandbox.FloatValue(float64(math.Float32frombits(binary.LittleEndian.Uint32(bound))))
	case 8:
		return sandbox.FloatValue(math.Float64frombits(binary.LittleEndian.Uint64(bound)))
	}
	return nil
}

func decimalBound(t sandbox.Type, bound []byte) sandbox.Value {
	if len(bound) == 0 {
		return nil
	}
	unscaled := new(big.Int).SetBytes(bound)
	if bound[0] >= 0x80 { // two's complement
		unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(bound))))
	}
	_, scale, _ := t.Decimal()
	return DecimalValue(unscaled, scale)
}

// DescribeValue reads a partition's value as the engine or Avro holds it, by way of the
// bytes that it would have as a bound.
func DescribeValue(t sandbox.Type, stored any) sandbox.Value {
	switch stored := stored.(type) {
	case nil:
		return nil
	case bool, string:
		return stored
	case []byte:
		return readerOf(t).bound(t, stored)
	case float32:
		return sandbox.FloatValue(float64(stored))
	case float64:
		return sandbox.FloatValue(stored)
	case iceberg.Date:
		if t != sandbox.Date && t != sandbox.Int { // the column has been widened to a timestamp since
			return momentValue(t, stored.ToTime())
		}
	case uuid.UUID:
		return stored.String()
	case iceberg.Decimal:
		return DecimalValue(stored.Val.BigInt(), stored.Scale)
	case iceberg.DecimalLiteral:
		return DecimalValue(stored.Val.BigInt(), stored.Scale)
	}
	return DecodeBound(t, binary.LittleEndian.AppendUint64(nil, uint64(reflect.ValueOf(stored).Int())))
}
