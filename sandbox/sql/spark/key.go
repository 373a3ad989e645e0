package spark

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"strings"
)

// The byte that begins each kind of value in a key.
const (
	endTag byte = iota
	nullTag
	falseTag
	trueTag
	wholeTag
	floatTag
	decimalTag
	textTag
	listTag
)

const signBit = 1 << 63

// decimalBias makes every decimal positive, in 16 bytes.
var decimalBias = new(big.Int).Lsh(big.NewInt(1), 127)

// AppendKey encodes a value, so that the keys of one type's values sort as Spark sorts
// the values: a null is first, NaN is last, and the two zeros are equal.
func AppendKey(key []byte, v any) []byte {
	switch v := v.(type) {
	case bool:
		if v {
			return append(key, trueTag)
		}
		return append(key, falseTag)
	case int64:
		return binary.BigEndian.AppendUint64(append(key, wholeTag), uint64(v)^signBit)
	case float64:
		bits := math.Float64bits(math.Abs(v)) | signBit
		if math.IsNaN(v) {
			bits = math.MaxUint64
		} else if v < 0 {
			bits = ^bits
		}
		return binary.BigEndian.AppendUint64(append(key, floatTag), bits)
	case *big.Int:
		return append(append(key, decimalTag), new(big.Int).Add(v, decimalBias).FillBytes(make([]byte, 16))...)
	case string:
		return append(append(append(key, textTag), strings.ReplaceAll(v, "\x00", "\x00\x01")...), 0, 0)
	case []any:
		key = append(key, listTag)
		for _, part := range v {
			key = AppendKey(key, part)
		}
		return append(key, endTag)
	}
	return append(key, nullTag)
}

// CutKey decodes the value that a key begins with.
func CutKey(key []byte) (v any, rest []byte) {
	switch tag, rest := key[0], key[1:]; tag {
	case falseTag, trueTag:
		return tag == trueTag, rest
	case wholeTag:
		return int64(binary.BigEndian.Uint64(rest) ^ signBit), rest[8:]
	case floatTag:
		bits := binary.BigEndian.Uint64(rest)
		if bits&signBit == 0 {
			return -math.Float64frombits(^bits ^ signBit), rest[8:]
		}
		return math.Float64frombits(bits ^ signBit), rest[8:]
	case decimalTag:
		n := new(big.Int).SetBytes(rest[:16])
		return n.Sub(n, decimalBias), rest[16:]
	case textTag:
		text, rest, _ := bytes.Cut(rest, []byte{0, 0})
		return strings.ReplaceAll(string(text), "\x00\x01", "\x00"), rest
	case listTag:
		parts := []any{}
		for rest[0] != endTag {
			v, rest = CutKey(rest)
			parts = append(parts, v)
		}
		return parts, rest[1:]
	default:
		return nil, rest
	}
}

// Compare orders two values of one type, as their keys do.
func Compare(a, b any) int {
	if b != nil {
		switch a := a.(type) {
		case int64:
			return cmp.Compare(a, b.(int64))
		case float64:
			return cmp.Compare(-b.(float64), -a) // cmp puts NaN first
		case string:
			return strings.Compare(a, b.(string))
		case *big.Int:
			return a.Cmp(b.(*big.Int))
		}
	}
	return bytes.Compare(AppendKey(nil, a), AppendKey(nil, b))
}

// Size is about how many bytes a value takes.
func Size(v any) int {
	const word = 8
	switch v := v.(type) {
	case string:
		return word + len(v)
	case []byte:
		return word + len(v)
	case *big.Int:
		return 4 * word
	case []any:
		size := 3 * word
		for _, part := range v {
			size += 2*word + Size(part)
		}
		return size
	}
	return word
}
