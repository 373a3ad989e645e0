package syntax

// Query is a statement that reads, or a part of another statement.
type Query struct {
	Position
	With          []CommonTable
	Body          Body
	OrderBy       []SortKey
	Limit, Offset Expr
}

// CommonTable is one definition of a WITH.
type CommonTable struct {
	Position
	Name    string
	Columns []string
	Query   *Query
}

// SortKey is one key of an ORDER BY. NullsFirst has its default if none was written.
type SortKey struct {
	Value                  Expr
	Descending, NullsFirst bool
}

// Body is a pointer to a Select, SetOperation, Values or Query.
type Body interface {
	Node
	body()
}

// Select is one SELECT, up to its ORDER BY. A clause that was left out is nil.
type Select struct {
	Position
	Distinct   bool
	Items      []Item
	From       Relation
	Where      Expr
	GroupBy    []Expr
	GroupByAll bool
	Having     Expr
	Windows    []Window // each with its name and its definition
}

// Item is one entry of a SELECT's list.
type Item struct {
	Value Expr
	Alias string
}

// SetOperation is UNION, INTERSECT or EXCEPT.
type SetOperation struct {
	Position
	Operator    string
	All         bool
	Left, Right Body
}

// Values is a table written out row by row.
type Values struct {
	Position
	Rows [][]Expr
}

// Relation is a pointer to a Table, TableFunction, Query, Aliased or Join.
type Relation interface {
	Node
	relation()
}

// Table names a table, with VERSION AS OF or TIMESTAMP AS OF if it has either.
type Table struct {
	Name
	Version   *Literal
	Timestamp Expr
}

// TableFunction is a call in FROM, such as range(10).
type TableFunction struct{ Call }

// Aliased gives a relation another name, and optionally its columns too.
type Aliased struct {
	Position
	Relation Relation
	Alias    string
	Columns  []string
}

// JoinKind says which rows a join keeps.
type JoinKind string

// The kinds of join. A comma and CROSS JOIN are Inner.
const (
	Inner JoinKind = "INNER"
	Left  JoinKind = "LEFT"
	Right JoinKind = "RIGHT"
	Full  JoinKind = "FULL"
	Semi  JoinKind = "SEMI"
	Anti  JoinKind = "ANTI"
)

// Join has at most one of On, Using and Natural.
type Join struct {
	Position
	Kind        JoinKind
	Left, Right Relation
	On          Expr
	Using       []Name
	Natural     bool
}

// SelectAll returns SELECT * FROM a relation.
func SelectAll(from Relation) *Select {
	return &Select{Position: from.Pos(), Items: []Item{{Value: &Star{Position: from.Pos()}}}, From: from}
}

func (*Select) body()       {}
func (*SetOperation) body() {}
func (*Values) body()       {}
func (*Query) body()        {}

func (*Table) relation()         {}
func (*TableFunction) relation() {}
func (*Query) relation()         {}
func (*Aliased) relation()       {}
func (*Join) relation()          {}
