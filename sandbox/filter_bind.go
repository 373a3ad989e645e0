package sandbox

import (
	"encoding/json"
	"math/big"
	"strings"
)

// Bind resolves the filter's columns and literals against a schema. A
// comparison with a number that the column cannot hold becomes an equivalent
// one with a number that it can: on an int, "> 2.5" is "> 2".
func (f Filter) Bind(schema Schema) (Filter, *Refusal) {
	switch f.Operator {
	case Always:
		return f, nil
	case And, Or, Not:
		operands := make([]Filter, len(f.Operands))
		for i, operand := range f.Operands {
			var refusal *Refusal
			if operands[i], refusal = operand.Bind(schema); refusal != nil {
				return Filter{}, refusal
			}
		}
		return Filter{Operator: f.Operator, Operands: operands}, nil
	default:
		return f.bindColumn(schema)
	}
}

func (f Filter) bindColumn(schema Schema) (Filter, *Refusal) {
	path, field, refusal := schema.findNamed(f.Column)
	t := field.Type
	switch {
	case refusal != nil:
		return Filter{}, refusal
	case schema.inCollection(path):
		return Filter{}, Refuse(FilterInCollection, "name", f.Column)
	case t.Nested() && f.Operator != IsNull:
		return Filter{}, Refuse(FilterNested, "name", f.Column, "type", t)
	case f.Operator == StartsWith && t != String:
		return Filter{}, Refuse(FilterPattern, "name", f.Column)
	case f.Operator == IsNaN && t != Float && t != Double:
		return negate(Filter{}), nil // as in PyIceberg
	}
	bound := Filter{Operator: f.Operator, Column: f.Column, Field: field, Position: schema.Index(path[0]), Path: path}
	var unstorable *big.Rat
	for _, literal := range f.Literals {
		// As in SQL, a quoted literal takes the column's type.
		if text, quoted := literal.(string); quoted {
			literal = t.FromText(text)
		}
		if value, fits := t.Value(literal); fits {
			bound.Literals = append(bound.Literals, value)
		} else if unstorable = exactLiteral(t, literal); unstorable == nil {
			return Filter{}, Refuse(FilterValue, "name", f.Column, "type", t, "value", jsonText(literal))
		}
	}
	// In a list, a number that the column cannot hold just matches nothing.
	if unstorable != nil && bound.Literals == nil {
		operator, literal := t.family().grid(t).equivalent(f.Operator, unstorable)
		value, _ := t.Value(literal)
		bound.Operator, bound.Literals = operator, []Value{value}
	}
	return bound, nil
}

// exactLiteral returns nil unless the literal is a number and the type is exact.
func exactLiteral(t Type, literal Value) *big.Rat {
	text := strings.TrimSpace(Text(literal))
	if f := t.family(); f == nil || f.grid == nil || !numberText.MatchString(text) {
		return nil
	}
	exact, _ := new(big.Rat).SetString(text)
	return exact
}

// equivalent restates a comparison with x, which is off the grid. One that is
// true or false of every number stays a comparison, so that null stays unknown.
func (g grid) equivalent(operator Operator, x *big.Rat) (Operator, json.Number) {
	floor := new(big.Int).Mul(x.Num(), powerOfTen(g.scale))
	floor.Div(floor, x.Denom())
	tooLow, tooHigh := floor.Cmp(g.lowest) < 0, floor.Cmp(g.highest) > 0
	above := operator == Greater || operator == GreaterEqual
	below := operator == Less || operator == LessEqual
	switch {
	case operator == NotEqual, above && tooLow, below && tooHigh:
		return LessEqual, g.number(g.highest)
	case !above && !below, tooLow, tooHigh:
		return Greater, g.number(g.highest)
	case above:
		return Greater, g.number(floor)
	}
	return LessEqual, g.number(floor)
}

func (g grid) number(steps *big.Int) json.Number {
	return json.Number(new(big.Rat).SetFrac(steps, powerOfTen(g.scale)).FloatString(g.scale))
}
