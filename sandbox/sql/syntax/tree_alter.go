package syntax

// Change is what an ALTER TABLE does: a pointer to one of the types of this file,
// other than ColumnChange and WriteKey.
type Change interface{ Node }

// RenameTable is RENAME TO.
type RenameTable struct {
	Position
	To Name
}

// AddColumns is ADD COLUMN or ADD COLUMNS.
type AddColumns struct {
	Position
	Columns []Column
}

// DropColumns is DROP COLUMN or DROP COLUMNS.
type DropColumns struct {
	Position
	Columns  []Name
	IfExists bool
}

// RenameColumn is RENAME COLUMN.
type RenameColumn struct {
	Position
	Column Name
	To     string
}

// AlterColumns is ALTER COLUMN or CHANGE COLUMN.
type AlterColumns struct {
	Position
	Columns []ColumnChange
}

// ColumnChange changes one thing about a column.
type ColumnChange struct {
	Name
	Type        *Type
	Comment     *string
	NotNull     *bool // true for SET NOT NULL, and false for DROP NOT NULL
	Default     Expr
	DropDefault bool
	Place
}

// SetProperties is SET TBLPROPERTIES or UNSET TBLPROPERTIES.
type SetProperties struct {
	Position
	Properties      []Property
	Unset, IfExists bool
}

// PartitionField is ADD or DROP PARTITION FIELD, or with both transforms REPLACE PARTITION FIELD.
type PartitionField struct {
	Position
	Drop, Add *Transform
	As        string
}

// IdentifierFields is SET or DROP IDENTIFIER FIELDS.
type IdentifierFields struct {
	Position
	Fields []Name
	Drop   bool
}

// WriteOrder is WRITE ORDERED BY and its variants. WRITE UNORDERED sets Unordered.
type WriteOrder struct {
	Position
	By                                         []WriteKey
	Locally, Unordered, DistributedByPartition bool
}

// WriteKey is one key of a WriteOrder. NullsFirst has its default if none was written.
type WriteKey struct {
	Transform
	Descending, NullsFirst bool
}

// CreateRef makes a tag or a branch. REPLACE sets Replace, and CREATE OR REPLACE sets OrCreate too.
type CreateRef struct {
	Position
	Name                                string
	Tag, IfNotExists, Replace, OrCreate bool
	Version                             *Literal
	// Retain is how long the ref lasts. The other two are its WITH SNAPSHOT RETENTION.
	Retain, SnapshotAge *Interval
	Snapshots           int
}

// DropRef is DROP TAG or DROP BRANCH.
type DropRef struct {
	Position
	Name          string
	Tag, IfExists bool
}
