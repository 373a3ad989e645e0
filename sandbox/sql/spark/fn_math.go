package spark

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"tempano/sandbox"
)

func init() {
	define("round", "number,int=0", rounded(halfUp))
	define("bround", "number,int=0", rounded(halfEven))
	define("ceil ceiling", "number,int?", toWhole(ceiling, math.Ceil))
	define("floor", "number,int?", toWhole(floor, math.Floor))
	define("sqrt", "double", returns(Double, fn1(math.Sqrt)))
	define("pow power", "double,double", returns(Double, fn2(power)))
	define("pi", "", returns(Double, func([]any) any { return math.Pi }))
	define("sign signum", "double", returns(Double, fn1(func(x float64) float64 {
		if x == 0 || math.IsNaN(x) {
			return x
		}
		return math.Copysign(1, x)
	})))
	define("isnan", "double", withNulls(returns(Boolean, func(args []any) any { return args[0] != nil && math.IsNaN(args[0].(float64)) })))
	define("format_number", "any,any", bindFormatNumber)
}

// mostPlaces is more places than any double has, on either side of the point.
const mostPlaces = 400

func rounded(away rounding) binding {
	return func(f *Function, args []Arg) (refusal *sandbox.Refusal) {
		var asked int64
		if len(args) == 2 {
			asked, refusal = constantArg[int64](f, args[1])
		}
		places, from := int(min(max(asked, -mostPlaces), mostPlaces)), f.Params[0]
		if f.Result = from; from.Kind == Decimal {
			scale := min(from.Scale, max(places, 0))
			f.Result = decimalType(max(from.whole(), -places)+1+scale, scale)
		}
		to := f.Result
		f.compute = fn1(func(v any) any {
			if x, isFloat := v.(float64); isFloat && !finite(x) {
				return v
			}
			return exact{exactOf(v, from).rescale(places, away), places}.as(to)
		})
		return refusal
	}
}

func toWhole(away rounding, floating func(float64) float64) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		switch from := f.Params[0]; {
		case len(args) > 1:
			return notOffered(f.Name + "(x, scale)")
		case from.Kind == Decimal:
			f.Result = decimalType(from.whole()+min(from.Scale, 1), 0)
			f.compute = fn1(func(n *big.Int) *big.Int { return exact{n, from.Scale}.rescale(0, away) })
		case from.Kind == BigInt:
			f.Result, f.compute = from, fn1(func(n int64) int64 { return n })
		default:
			f.Params[0], f.Result = Double.Type(), BigInt.Type()
			f.compute = fn1(func(x float64) int64 { return saturate(floating(x)) })
		}
		return nil
	}
}

// power offers a square, a root, an inverse, and any power that needs no rounding. In others,
// as in exp and the logarithms, Go's last digit may not be Java's.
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

func bindFormatNumber(f *Function, args []Arg) *sandbox.Refusal {
	from := args[0].Type
	switch {
	case args[1].Type.Kind == String || args[1].Type.Kind == Void || from.Kind == Void:
		return notOffered("format_number(" + from.SQL() + ", " + args[1].Type.SQL() + ")")
	case !from.Kind.numeric() || args[1].Type.Kind != Int:
		return errMismatch
	}
	return returns(String, fn2(func(v any, places int64) any {
		switch x, isFloat := v.(float64); {
		case places < 0:
			return nil
		case places > leastScale || isFloat && !(math.Abs(x) < 1e9):
			return notOffered("format_number(" + from.text(v) + ", " + strconv.FormatInt(places, 10) + ")")
		case isFloat:
			return withCommas(math.Signbit(x), strconv.FormatFloat(x, 'f', int(places), 64))
		}
		n := exactOf(v, from)
		return withCommas(n.unscaled.Sign() < 0, exact{n.rescale(int(places), halfEven), int(places)}.String())
	}))(f, args)
}

func withCommas(negative bool, number string) string {
	number = strings.TrimPrefix(number, "-")
	for i := strings.Index(number+".", ".") - 3; i > 0; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	if negative {
		return "-" + number
	}
	return number
}
