package sandbox

import (
	"cmp"
	"encoding/json"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// The exponent is bounded because big.Rat would expand it in full.
var numberText = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$`)

func isNumberText(text string) bool {
	const longest = 400
	return len(text) <= longest && numberText.MatchString(text)
}

func exactNumber(text string) (*big.Rat, bool) {
	if !isNumberText(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func canonicalInteger(bits int) func(Type, Value) (Value, bool) {
	return func(_ Type, v Value) (Value, bool) {
		number, _ := v.(json.Number)
		// Nearly every cell of a large write needs no exact arithmetic.
		if n, err := strconv.ParseInt(string(number), 10, bits); err == nil {
			return json.Number(strconv.FormatInt(n, 10)), true
		}
		exact, isNumber := exactNumber(string(number))
		if !isNumber {
			return nil, false
		}
		n, err := strconv.ParseInt(exact.RatString(), 10, bits)
		return json.Number(strconv.FormatInt(n, 10)), err == nil
	}
}

func canonicalFloat(bits int) func(Type, Value) (Value, bool) {
	return func(_ Type, v Value) (Value, bool) {
		number, _ := v.(json.Number)
		if !isNumberText(string(number)) {
			return nil, false
		}
		f, err := strconv.ParseFloat(string(number), bits)
		return FloatValue(f), err == nil
	}
}

// canonicalDecimal takes a number or its text, and returns text with the type's scale.
func canonicalDecimal(t Type, v Value) (Value, bool) {
	text, _ := v.(string)
	if number, isNumber := v.(json.Number); isNumber {
		text = string(number)
	}
	precision, scale, _ := t.Decimal()
	if isPlainDecimal(text, precision, scale) {
		return text, true
	}
	exact, isNumber := exactNumber(text)
	if !isNumber {
		return nil, false
	}
	unscaled := new(big.Rat).Mul(exact, new(big.Rat).SetInt(powerOfTen(scale)))
	fits := unscaled.IsInt() && len(strings.TrimPrefix(unscaled.RatString(), "-")) <= precision
	return exact.FloatString(scale), fits
}

// isPlainDecimal recognises most canonical decimals without exact arithmetic.
func isPlainDecimal(text string, precision, scale int) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return scale > 0 && len(fraction) == scale && len(whole) <= precision-scale &&
		whole != "" && whole[0] != '0' && strings.Trim(whole+fraction, "0123456789") == ""
}

// compareDigits orders numbers that have one scale and no leading zeros.
func compareDigits(x, y string) int {
	x, xNegative := strings.CutPrefix(x, "-")
	y, yNegative := strings.CutPrefix(y, "-")
	magnitude := cmp.Or(cmp.Compare(len(x), len(y)), strings.Compare(x, y))
	switch {
	case xNegative && yNegative:
		return -magnitude
	case xNegative:
		return -1
	case yNegative:
		return 1
	}
	return magnitude
}

// grid is the numbers of an exact type: lowest to highest, in steps of 10^-scale.
type grid struct {
	lowest, highest *big.Int
	scale           int
}

// Beside says where a number lies among those that an exact type can hold.
type Beside struct {
	TooLow, TooHigh bool
	// Floor is the type's greatest value that is not above the number, if the number
	// is in range. Highest is its greatest of all.
	Floor, Highest Value
}

// Beside returns nil unless the value is a number and the type is exact.
func (t Type) Beside(v Value) *Beside {
	text, f := strings.TrimSpace(Text(v)), t.family()
	if f == nil || f.grid == nil || !numberText.MatchString(text) {
		return nil
	}
	x, _ := new(big.Rat).SetString(text)
	g := f.grid(t)
	value := func(steps *big.Int) Value {
		canonical, _ := t.Value(json.Number(new(big.Rat).SetFrac(steps, powerOfTen(g.scale)).FloatString(g.scale)))
		return canonical
	}
	floor := new(big.Int).Mul(x.Num(), powerOfTen(g.scale))
	floor.Div(floor, x.Denom())
	return &Beside{TooLow: floor.Cmp(g.lowest) < 0, TooHigh: floor.Cmp(g.highest) > 0, Floor: value(floor), Highest: value(g.highest)}
}

func integerGrid(bits uint) func(Type) grid {
	return func(Type) grid {
		half := new(big.Int).Lsh(big.NewInt(1), bits-1)
		return grid{new(big.Int).Neg(half), new(big.Int).Sub(half, big.NewInt(1)), 0}
	}
}

func decimalGrid(t Type) grid {
	precision, scale, _ := t.Decimal()
	highest := new(big.Int).Sub(powerOfTen(precision), big.NewInt(1))
	return grid{new(big.Int).Neg(highest), highest, scale}
}

func powerOfTen(n int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}
