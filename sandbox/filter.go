package sandbox

// Operator is what a node of a filter does.
type Operator string

// The operators. NOT IN and IS NOT NULL are a Not around In and IsNull.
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
	Operands []Filter // of And, Or and Not
	Column   string   // of the other operators, always on their left
	Literals []Value  // one for a comparison, one or more for In; never nil values

	// Bind sets these, and makes the literals canonical for the field's type.
	Field    Field
	Position int
}

// ParseFilter reads a "where". Blank text is the filter Always.
func ParseFilter(text string, limits Limits) (Filter, *Refusal) { return Filter{}, nil }

// Bind resolves the filter's columns and literals against a schema.
func (f Filter) Bind(schema Schema) (Filter, *Refusal) { return f, nil }

// Matches reports whether a bound filter is true, not false or null, for a row
// of canonical values in the schema's order.
func (f Filter) Matches(row []Value) bool { return true }
