package syntax

// Statement is a pointer to a Query, or to one of the types of this file from
// CreateNamespace to Set. A Name that was left out has no parts.
type Statement interface{ Node }

// CreateNamespace is CREATE NAMESPACE, DATABASE or SCHEMA.
type CreateNamespace struct {
	Position
	Name        Name
	IfNotExists bool
}

// DropNamespace is DROP NAMESPACE, DATABASE or SCHEMA.
type DropNamespace struct {
	Position
	Name              Name
	IfExists, Cascade bool
}

// Use chooses a catalog, a namespace or both.
type Use struct {
	Position
	Name Name
}

// CreateTable is CREATE TABLE. REPLACE TABLE sets Replace, and CREATE OR REPLACE TABLE sets OrCreate too.
type CreateTable struct {
	Position
	Name                           Name
	IfNotExists, Replace, OrCreate bool
	Columns                        []Column
	Using                          Name
	PartitionedBy                  []Transform
	Comment                        *string
	Properties                     []Property
	As                             *Query
}

// DropTable is DROP TABLE.
type DropTable struct {
	Position
	Name            Name
	IfExists, Purge bool
}

// Truncate is TRUNCATE TABLE.
type Truncate struct {
	Position
	Table Name
}

// Show lists something. What is CATALOGS, NAMESPACES, CURRENT NAMESPACE, TABLES,
// COLUMNS, TBLPROPERTIES or CREATE TABLE.
type Show struct {
	Position
	What string
	Name Name    // of the table, or of the catalog or the namespace to look in
	Like *string // a pattern, or the key of one property
}

// Describe describes a table or one of its columns, a namespace or a query.
type Describe struct {
	Position
	Name, Column        Name
	Namespace, Extended bool
	Query               *Query
}

// AlterTable is ALTER TABLE.
type AlterTable struct {
	Position
	Table  Name
	Change Change
}

// Insert is INSERT INTO or INSERT OVERWRITE. A WITH before it is in its query.
type Insert struct {
	Position
	Table             Name
	Overwrite, ByName bool
	Partition         []Assignment // a dynamic partition has no value
	Columns           []Name
	ReplaceWhere      Expr
	Query             *Query
}

// Update is UPDATE.
type Update struct {
	Position
	Target
	Set   []Assignment
	Where Expr
}

// Delete is DELETE FROM.
type Delete struct {
	Position
	Target
	Where Expr
}

// Merge is MERGE INTO. Its clauses are in the order of their kinds, and only the last of
// a kind may lack a condition.
type Merge struct {
	Position
	Target
	Source  Relation
	On      Expr
	Clauses []MergeClause
}

// CallProcedure is CALL.
type CallProcedure struct {
	Position
	Name Name
	Args []Argument
}

// Set is SET key = value, for a setting of the session.
type Set struct {
	Position
	Key, Value string
}

// Column declares a column, or a field of a nested type. Only ADD COLUMN has a dotted
// name or a Place.
type Column struct {
	Name
	Type    Type
	NotNull bool
	Default Expr
	Comment *string
	Place
}

// Place is FIRST, AFTER a name, or neither.
type Place struct {
	First bool
	After string
}

// Transform is a column, or a function of one, such as bucket(16, id).
type Transform struct {
	Position
	Function string // in lower case as it was written, and "" for a bare column
	Args     []Expr // names and literals
}

// Property is a key and its value, which is "" in UNSET.
type Property struct {
	Position
	Key, Value string
}

// Target is the table that a statement changes, and the WITH before the statement.
type Target struct {
	With  []CommonTable
	Table Name
	Alias string
}

// Relation returns the target as a query would read it.
func (t Target) Relation() Relation {
	if t.Alias == "" {
		return &Table{Name: t.Table}
	}
	return &Aliased{Position: t.Table.Position, Relation: &Table{Name: t.Table}, Alias: t.Alias}
}

// Assignment gives a value to a column or to a field.
type Assignment struct {
	Column Name
	Value  Expr
}

// Match is the kind of row that a clause of a MERGE is for.
type Match int

// The kinds of clause, in the order in which they must be written.
const (
	Matched Match = iota
	NotMatched
	NotMatchedBySource
)

// MergeClause is one WHEN. Its action is UPDATE, DELETE or INSERT.
type MergeClause struct {
	Position
	When      Match
	Condition Expr
	Action    string
	Star      bool // UPDATE SET * or INSERT *
	Set       []Assignment
}

// Argument is one argument of a procedure. Its name is "" if it is given by position.
type Argument struct {
	Position
	Name  string
	Value Expr
}
