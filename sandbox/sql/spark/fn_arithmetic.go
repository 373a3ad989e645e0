package spark

import (
	"math"
	"math/big"

	"tempano/sandbox"
)

// operator is arithmetic on two numbers, in each of the three ways to hold one.
type operator struct {
	whole    func(a, b int64) any // nil if whole numbers are taken as doubles
	floating func(a, b float64) float64
	decimal  func(a, b exact, scale int) *big.Int
	// digits returns how many digits a decimal result has before its point, and after it.
	digits  func(a, b Type) (whole, scale int)
	divides bool
}

var (
	addition    = operator{addWhole, func(a, b float64) float64 { return a + b }, aligned((*big.Int).Add), sumDigits, false}
	subtraction = operator{subtractWhole, func(a, b float64) float64 { return a - b }, aligned((*big.Int).Sub), sumDigits, false}
	product     = operator{
		whole:    multiplyWhole,
		floating: func(a, b float64) float64 { return a * b },
		decimal: func(a, b exact, scale int) *big.Int {
			return exact{new(big.Int).Mul(a.unscaled, b.unscaled), a.scale + b.scale}.rescale(scale, halfUp)
		},
		digits: func(a, b Type) (int, int) { return a.whole() + b.whole() + 1, a.Scale + b.Scale },
	}
	division = operator{
		floating: func(a, b float64) float64 { return a / b },
		decimal:  func(a, b exact, scale int) *big.Int { return a.over(b, scale, halfUp) },
		digits:   func(a, b Type) (int, int) { return a.whole() + b.Scale, max(leastScale, a.Scale+b.Precision+1) },
		divides:  true,
	}
	remainder = operator{func(a, b int64) any { return a % b }, math.Mod, aligned((*big.Int).Rem), remainderDigits, true}
	modulus   = operator{
		whole: func(a, b int64) any {
			if a%b < 0 {
				return (a%b + b) % b
			}
			return a % b
		},
		floating: func(a, b float64) float64 {
			if r := math.Mod(a, b); r < 0 {
				return math.Mod(r+b, b)
			}
			return math.Mod(a, b)
		},
		decimal: aligned(func(r, a, b *big.Int) *big.Int {
			if r.Rem(a, b).Sign() < 0 {
				r.Rem(r.Add(r, b), b)
			}
			return r
		}),
		digits: remainderDigits, divides: true,
	}
)

func init() {
	define("+", "any,any", orDates(addition.bind))
	define("-", "any,any", orDates(subtraction.bind))
	define("*", "any,any", product.bind)
	define("/", "any,any", division.bind)
	define("% mod", "any,any", remainder.bind)
	define("pmod", "any,any", modulus.bind)
	define("try_divide", "any,any", trying(division.bind))
	define("DIV", "any,any", bindWholeDivision)
	define("&", "any,any", bitwise(fn2(func(a, b int64) int64 { return a & b })))
	define("|", "any,any", bitwise(fn2(func(a, b int64) int64 { return a | b })))
	define("^", "any,any", bitwise(fn2(func(a, b int64) int64 { return a ^ b })))
	define("~", "any", bitwise(fn1(func(a int64) int64 { return ^a })))
	define("NEGATIVE", "number", sameType(negate))
	define("POSITIVE", "number", sameType(func(v any) any { return v }))
	define("abs", "number", sameType(absolute))
}

// leastScale is how many digits after the point a result keeps, however long it is.
const leastScale = 6

func (t Type) whole() int { return t.Precision - t.Scale }

func sumDigits(a, b Type) (int, int)       { return max(a.whole(), b.whole()) + 1, max(a.Scale, b.Scale) }
func remainderDigits(a, b Type) (int, int) { return min(a.whole(), b.whole()), max(a.Scale, b.Scale) }

// aligned applies an operation to two decimals at one scale.
func aligned(operation func(result, a, b *big.Int) *big.Int) func(a, b exact, scale int) *big.Int {
	return func(a, b exact, scale int) *big.Int {
		shared := max(a.scale, b.scale)
		return exact{operation(new(big.Int), a.rescale(shared, halfUp), b.rescale(shared, halfUp)), shared}.rescale(scale, halfUp)
	}
}

func addWhole(a, b int64) any {
	if sum := a + b; (sum > a) == (b > 0) {
		return sum
	}
	return overflow(BigInt.Type())
}

func subtractWhole(a, b int64) any {
	if difference := a - b; (difference < a) == (b > 0) {
		return difference
	}
	return overflow(BigInt.Type())
}

func multiplyWhole(a, b int64) any {
	if result := a * b; a == 0 || result/a == b && (a != -1 || b != math.MinInt64) {
		return result
	}
	return overflow(BigInt.Type())
}

func (o operator) bind(f *Function, args []Arg) *sandbox.Refusal {
	t, refusal := unify(f.Params, true)
	switch {
	case refusal != nil || !t.Kind.numeric() && t.Kind != Void:
		return errMismatch
	case t.Kind == Decimal && (o.whole != nil || args[0].Type.Kind != Void): // NULL / x is a double
		a, b := decimalOperand(args[0], t), decimalOperand(args[1], t)
		whole, scale := o.digits(a, b)
		scale = max(min(scale, maxPrecision-whole), min(scale, leastScale))
		f.Params, f.Result = []Type{a, b}, decimalType(whole+scale, scale)
		f.compute = fn2(func(x, y *big.Int) *big.Int { return o.decimal(exact{x, a.Scale}, exact{y, b.Scale}, scale) })
	case t.Kind.Integral() && o.whole != nil:
		f.Result, f.compute = t, fn2(o.whole)
	default:
		if t.Kind != Float || o.whole == nil {
			t = Double.Type()
		}
		f.Params, f.Result, f.compute = []Type{t, t}, t, fn2(o.floating)
	}
	if o.divides {
		f.compute = notByZero(f.compute)
	}
	return nil
}

// decimalOperand returns an operand's type beside a decimal. A whole literal counts only the digits that it has.
func decimalOperand(arg Arg, shared Type) Type {
	switch {
	case arg.Type.Kind == Void:
		return shared
	case arg.Literal && arg.Type.Kind.Integral() && arg.Type.Kind != TinyInt:
		return decimalType(digitCount(big.NewInt(arg.Value.(int64))), 0)
	}
	return arg.Type.asDecimal()
}

func notByZero(divide computation) computation {
	return func(args []any) any {
		if isZero(args[1]) {
			return sandbox.Refuse(DivideByZero)
		}
		return divide(args)
	}
}

func trying(bind binding) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		if args[0].Type.Kind == String || args[1].Type.Kind == String {
			return notOffered(f.Name + "(STRING)") // Spark forgives a bad cast here too
		}
		refusal := bind(f, args)
		f.compute = orNull(f.Result, f.compute)
		return refusal
	}
}

func bindWholeDivision(f *Function, _ []Arg) *sandbox.Refusal {
	t, found := Common(f.Params...)
	if !found || !t.Kind.Exact() && t.Kind != Void {
		return errMismatch
	}
	for i, param := range f.Params {
		if param.Kind != Decimal {
			f.Params[i] = BigInt.Type()
		}
	}
	a, b := f.Params[0], f.Params[1]
	f.Result = BigInt.Type()
	f.compute = notByZero(func(args []any) any {
		return exact{exactOf(args[0], a).over(exactOf(args[1], b), 0, towardZero), 0}.as(BigInt.Type())
	})
	return nil
}

func bitwise(compute computation) binding {
	return func(f *Function, _ []Arg) (refusal *sandbox.Refusal) {
		f.compute = compute
		if f.Result, refusal = unify(f.Params, true); !f.Result.Kind.Integral() {
			return errMismatch
		}
		return refusal
	}
}

// sameType is the binding of a function whose result has the type of its only argument.
func sameType(compute conversion) binding {
	return func(f *Function, _ []Arg) *sandbox.Refusal {
		f.Result, f.compute = f.Params[0], fn1(compute)
		return nil
	}
}

func negate(v any) any {
	switch v := v.(type) {
	case int64:
		return subtractWhole(0, v)
	case float64:
		return -v
	}
	return new(big.Int).Neg(v.(*big.Int))
}

func absolute(v any) any {
	switch v := v.(type) {
	case int64:
		return multiplyWhole(v, 1|v>>63)
	case float64:
		return math.Abs(v)
	}
	return new(big.Int).Abs(v.(*big.Int))
}
