package spark

import (
	"math"
	"math/big"
)

// Spark's logarithms and powers are Java's StrictMath, whose every bit is specified by one
// sequence of roundings. Go's differ in the last digit, so these follow Java's sequence.

// Each logarithm of 2 is in two parts, of which the first is exact when multiplied by an exponent.
const (
	ln2High, ln2Low           = 6.93147180369123816490e-01, 1.90821492927058770002e-10
	log10Of2High, log10Of2Low = 3.01029995663611771306e-01, 3.69423907715893078616e-13
)

// times is a product that is rounded, which Go may otherwise fuse with a sum.
func times(a, b float64) float64 { return float64(a * b) }

// series is x·c₀ + x²·c₁ + …, by Horner's rule.
func series(x float64, coefficients ...float64) (sum float64) {
	for _, c := range reversed(coefficients) {
		sum = times(x, c+sum)
	}
	return sum
}

func exp(x float64) float64 {
	switch size := math.Abs(x); {
	case !(size < 746):
		return math.Exp(x)
	case size < 0x1p-28:
		return 1 + x
	}
	twos := math.Trunc(times(x, math.Log2E) + math.Copysign(0.5, x))
	high, low := x-times(twos, ln2High), times(twos, ln2Low)
	rest := high - low
	c := rest - series(rest*rest, 1.66666666666666019037e-01, -2.77777777770155933842e-03,
		6.61375632143793436117e-05, -1.65339022054652515390e-06, 4.13813679705723846039e-08)
	return math.Ldexp(1-((low-rest*c/(2-c))-high), int(twos))
}

// ln takes a number that is not negative or zero.
func ln(x float64) float64 {
	if !finite(x) {
		return x
	}
	// x is 2^twos × (1 + f), where 1 + f is between √½ and √2.
	fraction, exponent := math.Frexp(x)
	leading := math.Float64bits(fraction) >> 32 & 0xfffff
	if leading < 0x6a09c {
		fraction, exponent = 2*fraction, exponent-1
	}
	f, high, low := fraction-1, times(float64(exponent), ln2High), times(float64(exponent), ln2Low)
	if (leading+2)&0xfffff < 3 {
		return high - ((times(f*f, 0.5-times(1.0/3, f)) - low) - f)
	}
	s := f / (2 + f)
	z := s * s
	tail := times(z, 6.666666666666735130e-01+series(z*z, 2.857142874366239149e-01, 1.818357216161805012e-01, 1.479819860511658591e-01)) +
		series(z*z, 3.999999999940941908e-01, 2.222219843214978396e-01, 1.531383769920937332e-01)
	if half := times(0.5*f, f); leading >= 0x6147a && leading <= 0x6b851 {
		return high - ((half - (times(s, half+tail) + low)) - f)
	}
	return high - ((times(s, f-tail) - low) - f)
}

func log10(x float64) any {
	if x <= 0 {
		return nil
	}
	fraction, exponent := math.Frexp(x)
	if exponent > 0 {
		fraction, exponent = 2*fraction, exponent-1
	}
	return times(float64(exponent), log10Of2Low) + times(math.Log10E, ln(fraction)) + times(float64(exponent), log10Of2High)
}

// power offers a square, a root, an inverse, and any power that needs no rounding.
func power(x, y float64) any {
	switch {
	case y == 2:
		return x * x
	case y == -1:
		return 1 / x
	case y == 0.5 && x > 0, y == 0 || y == 1, x == 0:
		return math.Pow(x, y)
	case y == 0.5 && finite(x):
		return math.NaN()
	case finite(x) && y == math.Trunc(y) && math.Abs(y) <= 64:
		base, result := new(big.Rat).SetFloat64(x), big.NewRat(1, 1)
		if y < 0 {
			base.Inv(base)
		}
		for range int(math.Abs(y)) {
			if _, exact := result.Mul(result, base).Float64(); !exact {
				break
			}
		}
		if f, exact := result.Float64(); exact {
			return f
		}
	}
	return notOffered("power(" + floatText(x, 64) + ", " + floatText(y, 64) + ")")
}
