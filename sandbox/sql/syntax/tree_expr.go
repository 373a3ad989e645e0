package syntax

import (
	"strings"

	"tempano/sandbox"
)

// Node is any part of a tree.
type Node interface{ Pos() Position }

// Expr is a pointer to a Name, Literal, Interval, Call, Cast, Member, Subquery, Star,
// Default, Constant or Assign.
type Expr interface {
	Node
	expr()
}

// Name is a dotted name, without its quotes and in the letter case that was typed.
type Name struct {
	Position
	Parts []string
}

func (n Name) String() string { return strings.Join(n.Parts, ".") }

// Last returns the name's last part, or "" for a name that was left out.
func (n Name) Last() string {
	if len(n.Parts) == 0 {
		return ""
	}
	return n.Parts[len(n.Parts)-1]
}

// LiteralKind says how a literal was written.
type LiteralKind string

// The kinds of literal. The last five are the word before a string, as in DATE '2024-03-15'.
const (
	Null         LiteralKind = "NULL"
	Boolean      LiteralKind = "BOOLEAN" // its text is "true" or "false"
	Number       LiteralKind = "NUMBER"  // its text has any sign, and any suffix in upper case
	String       LiteralKind = "STRING"
	Date         LiteralKind = "DATE"
	Timestamp    LiteralKind = "TIMESTAMP"
	TimestampLTZ LiteralKind = "TIMESTAMP_LTZ"
	TimestampNTZ LiteralKind = "TIMESTAMP_NTZ"
	Hexadecimal  LiteralKind = "X"
)

// Literal is a value as it was written, without quotes or escapes.
type Literal struct {
	Position
	Kind LiteralKind
	Text string
}

// Interval is an amount of one unit, which is singular and in upper case.
type Interval struct {
	Position
	Amount int64
	Unit   string
}

// Call applies a function, whose name is in lower case, or one of these operators:
//
//	AND  OR  NOT  =  <=>  <  <=  >  >=  +  -  *  /  %  DIV  ||  &  |  ^  ~
//	NEGATIVE  POSITIVE  IS NULL  IS NOT NULL  LIKE  ILIKE  RLIKE  BETWEEN
//	IN       the value, and then the list
//	CASE     conditions and results in turn, and then any ELSE
//	[]       an array or a map, and then an index or a key
//	ROW      the values of (a, b)
//
// The other negations, such as <> and NOT IN, are a NOT around one of them.
type Call struct {
	Position
	Name        string
	Args        []Expr
	Distinct    bool
	IgnoreNulls bool
	Filter      Expr
	Over        *Window
}

// Apply returns a plain call of a function or an operator.
func Apply(at Position, name string, args ...Expr) *Call {
	return &Call{Position: at, Name: name, Args: args}
}

// Window is what follows OVER: the name of a window, or its definition.
type Window struct {
	Position
	Name        string
	PartitionBy []Expr
	OrderBy     []SortKey
	Frame       *Frame
}

// Frame is ROWS or RANGE, between two bounds.
type Frame struct {
	Range    bool
	From, To Bound
}

// Bound is one end of a frame.
type Bound struct {
	Side   int  // -1 for PRECEDING, 0 for CURRENT ROW and 1 for FOLLOWING
	Offset Expr // nil for UNBOUNDED and CURRENT ROW
}

// Cast is CAST, TRY_CAST or ::.
type Cast struct {
	Position
	Value Expr
	To    Type
	Try   bool
}

// Type is a data type. Its name is in upper case, and may be one that does not exist.
type Type struct {
	Position
	Name   string
	Params []int
	// Fields are those of a STRUCT, the element of an ARRAY, or the key and the value of a MAP.
	Fields []Column
}

// Member is a field of something other than a name, as in items[0].price.
type Member struct {
	Position
	Of   Expr
	Name string
}

// Subquery is a query as a value. With Exists it is EXISTS (query), and with In it is In IN (query).
type Subquery struct {
	Position
	Query  *Query
	Exists bool
	In     Expr
}

// Star is * or table.*.
type Star struct {
	Position
	Of     []string
	Except []Name
}

// Default is the word DEFAULT, as a whole value of VALUES or of SET.
type Default struct{ Position }

// Constant is a value as a state spells it. It is only in generated trees.
type Constant struct {
	Position
	Value sandbox.Value
	Type  sandbox.Type
}

// Assign converts a value as Spark does to store it in a column. It is only in generated trees.
type Assign struct {
	Position
	Value Expr
	To    sandbox.Field
	// ByName matches the fields of structs by name, and not by position.
	ByName bool
}

func (*Name) expr()     {}
func (*Literal) expr()  {}
func (*Interval) expr() {}
func (*Call) expr()     {}
func (*Cast) expr()     {}
func (*Member) expr()   {}
func (*Subquery) expr() {}
func (*Star) expr()     {}
func (*Default) expr()  {}
func (*Constant) expr() {}
func (*Assign) expr()   {}
