package sandbox

// Operator is what a node of a filter does.
type Operator string

// The operators. NOT IN and IS NOT NULL are a Not around In and IsNull. A bare
// true is Always, and a bare false is a Not around it.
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
)

// Filter is a parsed "where".
type Filter struct {
	Operator Operator
	Operands []Filter // two or more of And and Or, one of Not
	Column   string   // of the other operators, always on their left
	Literals []Value  // one for a comparison, one or more for In; never nil values

	// Bind sets these, and makes the literals canonical for the field's type.
	Field    Field
	Position int
}

func negate(f Filter) Filter { return Filter{Operator: Not, Operands: []Filter{f}} }
