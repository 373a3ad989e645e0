// Package filter reads a "where", binds it to a schema, and says which rows it matches.
package filter

import (
	"tempano/sandbox"
)

// Operator is what a node of a filter does.
type Operator string

// The operators. NOT IN and IS NOT NULL are a Not around In and IsNull. A bare
// true is Always, and a bare false is a Not around it. BETWEEN is an And of two comparisons.
const (
	Always       Operator = "" // the empty filter, which matches every row
	And          Operator = "AND"
	Or           Operator = "OR"
	Not          Operator = "NOT"
	Equal        Operator = "="
	NotEqual     Operator = "!="
	Less         Operator = "<"
	LessEqual    Operator = "<="
	Greater      Operator = ">"
	GreaterEqual Operator = ">="
	In           Operator = "IN"
	IsNull       Operator = "IS NULL"
	IsNaN        Operator = "IS NAN"
	StartsWith   Operator = "LIKE" // its literal is the prefix, without the %
)

// Filter is a parsed "where".
type Filter struct {
	Operator Operator
	Operands []Filter        // two or more of And and Or, one of Not
	Column   string          // of the other operators, always on their left; dotted for a struct's field
	Literals []sandbox.Value // one for a comparison, one or more for In; never nil values

	// Bind sets these, and makes the literals canonical for the field's type.
	Field    sandbox.Field
	Position int // of the column that is the field, or holds it
	Path     sandbox.Path
}

func negate(f Filter) Filter { return Filter{Operator: Not, Operands: []Filter{f}} }
