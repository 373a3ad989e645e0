package filter

import (
	"tempano/sandbox"
)

// Bind resolves the filter's columns and literals against a schema. A
// comparison with a number that the column cannot hold becomes an equivalent
// one with a number that it can: on an int, "> 2.5" is "> 2".
func (f Filter) Bind(schema sandbox.Schema) (Filter, *sandbox.Refusal) {
	switch f.Operator {
	case Always:
		return f, nil
	case And, Or, Not:
		operands := make([]Filter, len(f.Operands))
		for i, operand := range f.Operands {
			var refusal *sandbox.Refusal
			if operands[i], refusal = operand.Bind(schema); refusal != nil {
				return Filter{}, refusal
			}
		}
		return Filter{Operator: f.Operator, Operands: operands}, nil
	default:
		return f.bindColumn(schema)
	}
}

func (f Filter) bindColumn(schema sandbox.Schema) (Filter, *sandbox.Refusal) {
	path, field, refusal := schema.Named(f.Column)
	t := field.Type
	switch {
	case refusal != nil && sandbox.MetadataColumns().Index(f.Column) >= 0:
		return Filter{}, refusal.With("metadata", true)
	case refusal != nil:
		return Filter{}, refusal
	case schema.InCollection(path):
		return Filter{}, sandbox.Refuse(sandbox.FilterInCollection, "name", f.Column)
	case t.Nested() && f.Operator != IsNull:
		return Filter{}, sandbox.Refuse(sandbox.FilterNested, "name", f.Column, "type", t)
	case f.Operator == StartsWith && t != sandbox.String:
		return Filter{}, sandbox.Refuse(sandbox.FilterPattern, "name", f.Column)
	case f.Operator == IsNaN && t != sandbox.Float && t != sandbox.Double:
		return negate(Filter{}), nil // as in PyIceberg
	}
	bound := Filter{Operator: f.Operator, Column: f.Column, Field: field, Position: schema.Index(path[0]), Path: path}
	var unstorable *sandbox.Beside
	for _, literal := range f.Literals {
		// As in SQL, a quoted literal takes the column's type.
		if text, quoted := literal.(string); quoted {
			literal = t.FromText(text)
		}
		if value, fits := t.Value(literal); fits {
			bound.Literals = append(bound.Literals, value)
		} else if unstorable = t.Beside(literal); unstorable == nil {
			return Filter{}, sandbox.Refuse(sandbox.FilterValue, "name", f.Column, "type", t, "value", sandbox.JSONText(literal))
		}
	}
	// In a list, a number that the column cannot hold just matches nothing.
	if unstorable != nil && bound.Literals == nil {
		operator, literal := equivalent(f.Operator, *unstorable)
		bound.Operator, bound.Literals = operator, []sandbox.Value{literal}
	}
	return bound, nil
}

// equivalent restates a comparison with a number that the column cannot hold. One that
// is true or false of every number stays a comparison, so that null stays unknown.
func equivalent(operator Operator, x sandbox.Beside) (Operator, sandbox.Value) {
	above := operator == Greater || operator == GreaterEqual
	below := operator == Less || operator == LessEqual
	switch {
	case operator == NotEqual, above && x.TooLow, below && x.TooHigh:
		return LessEqual, x.Highest
	case !above && !below, x.TooLow, x.TooHigh:
		return Greater, x.Highest
	case above:
		return Greater, x.Floor
	}
	return LessEqual, x.Floor
}
