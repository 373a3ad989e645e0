package spark

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// exact is a number with its scale: unscaled × 10^-scale.
type exact struct {
	unscaled *big.Int
	scale    int
}

// exactOf takes a finite value of any numeric type. A double counts as the shortest
// decimal that identifies it.
func exactOf(v any, t Type) exact {
	switch v := v.(type) {
	case int64:
		return exact{big.NewInt(v), 0}
	case float64:
		n, _ := parseDecimal(strconv.FormatFloat(v, 'e', -1, 64))
		return n
	}
	return exact{v.(*big.Int), t.Scale}
}

// The lengths are bounded because a number is expanded in full.
var decimalText = regexp.MustCompile(`^([+-]?\d*)\.?(\d*)(?:[eE]([+-]?\d{1,3}))?$`)

func parseDecimal(text string) (exact, bool) {
	const longest = 1000
	match := decimalText.FindStringSubmatch(text)
	if match == nil || len(text) > longest {
		return exact{}, false
	}
	exponent, _ := strconv.Atoi(match[3]) // 0 if there is none
	unscaled, parses := new(big.Int).SetString(match[1]+match[2], 10)
	return exact{unscaled, len(match[2]) - exponent}, parses
}

var powersOfTen = func() (powers [2*maxPrecision + 1]*big.Int) {
	for n := range powers {
		powers[n] = new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
	}
	return powers
}()

func powerOfTen(n int) *big.Int {
	if n < len(powersOfTen) {
		return powersOfTen[n]
	}
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil)
}

func digitCount(n *big.Int) int { return len(strings.TrimPrefix(n.String(), "-")) }

// rounding reports whether an inexact quotient moves away from zero. It is given the
// quotient's sign, and how its remainder compares with one half.
type rounding func(sign, half int, odd bool) bool

func halfUp(_, half int, _ bool) bool     { return half >= 0 }
func halfEven(_, half int, odd bool) bool { return half > 0 || half == 0 && odd }
func towardZero(int, int, bool) bool      { return false }
func ceiling(sign, _ int, _ bool) bool    { return sign > 0 }
func floor(sign, _ int, _ bool) bool      { return sign < 0 }

func quotient(a, b *big.Int, away rounding) *big.Int {
	q, r := new(big.Int).QuoRem(a, b, new(big.Int))
	if sign := a.Sign() * b.Sign(); r.Sign() != 0 && away(sign, r.Lsh(r, 1).CmpAbs(b), q.Bit(0) == 1) {
		q.Add(q, big.NewInt(int64(sign)))
	}
	return q
}

// rescale returns the number's unscaled value at another scale.
func (n exact) rescale(scale int, away rounding) *big.Int {
	switch {
	case scale == n.scale:
		return n.unscaled
	case scale > n.scale:
		return new(big.Int).Mul(n.unscaled, powerOfTen(scale-n.scale))
	}
	return quotient(n.unscaled, powerOfTen(n.scale-scale), away)
}

// over divides by a number that is not zero.
func (n exact) over(divisor exact, scale int, away rounding) *big.Int {
	shift := max(n.scale-divisor.scale-scale, 0)
	return quotient(n.rescale(scale+divisor.scale+shift, away), divisor.rescale(divisor.scale+shift, away), away)
}

// as converts the number to any numeric type.
func (n exact) as(t Type) any {
	switch {
	case t.Kind == Decimal:
		return n.rescale(t.Scale, halfUp)
	case t.Kind.floating():
		return parse(n.String(), t)
	}
	if whole := n.rescale(0, towardZero); whole.IsInt64() {
		return whole.Int64()
	}
	return overflow(t)
}

func (n exact) String() string {
	if n.scale <= 0 {
		return n.rescale(0, halfUp).String()
	}
	digits, negative := strings.CutPrefix(n.unscaled.String(), "-")
	digits = strings.Repeat("0", max(n.scale+1-len(digits), 0)) + digits
	if negative {
		digits = "-" + digits
	}
	return digits[:len(digits)-n.scale] + "." + digits[len(digits)-n.scale:]
}
