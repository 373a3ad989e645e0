// Package sandbox holds the playground's plain values and pure functions: the
// ops a student can run, the state of a table, and the difference between two
// states. It touches no file and knows no engine.
package sandbox

import "slices"

// Kind names what an op does.
type Kind string

// The kinds of op.
const (
	CreateTable   Kind = "create_table"
	Append        Kind = "append"
	Overwrite     Kind = "overwrite"
	Delete        Kind = "delete"
	Scan          Kind = "scan"
	AddColumn     Kind = "add_column"
	RenameColumn  Kind = "rename_column"
	DropColumn    Kind = "drop_column"
	MoveColumn    Kind = "move_column"
	UpdateColumn  Kind = "update_column"
	UpgradeFormat Kind = "upgrade_format"
	Rollback      Kind = "rollback"
)

// Op is one thing done to a table. Only the fields of its Kind are set.
type Op struct {
	Kind Kind

	Table         string
	Columns       []Column
	FormatVersion int // of create_table, where 0 means 2, and of upgrade_format

	Rows []Row
	// RowNumbers, if set, are what a refusal calls each of Rows: the lines of a
	// form, some of which were left blank. They are not part of the log.
	RowNumbers []int
	// RowsFrom is the lesson and the file that Rows were read from, as in
	// "sales/ventas.csv". It is not part of the log.
	RowsFrom string
	Where    string
	Snapshot *int // a position in commit order, from 1

	Name     string
	NewName  string
	Type     Type
	Required *bool
	Default  Value
	Doc      *string
	First    bool
	After    string

	Uncommitted bool // staged and then abandoned
	Base        *int // run from a handle loaded just after this op of the log, from 0

	// Refused is the code that the op met when its log was recorded. Such an op is
	// refused again wherever it is replayed, whatever is allowed there.
	Refused Code
}

// Column declares a column of a new table.
type Column struct {
	Name     string `json:"name"`
	Type     Type   `json:"type"`
	Required bool   `json:"required"`
}

// Row maps column names to values. A missing key is not the same as a null: it
// takes the column's default.
type Row map[string]Value

// rules is all that this package knows about one kind of op.
type rules struct {
	kind Kind
	keys []string
	// reads is true of an op that never commits.
	reads bool
	// apply returns the outline that the op leaves, or why it is refused.
	apply func(Outline, Op, Limits) (Outline, *Refusal)
}

var allRules = []rules{
	{kind: AddColumn, keys: []string{"name", "type", "required", "default", "doc"}, apply: addColumn},
	{kind: RenameColumn, keys: []string{"name", "to"}, apply: renameColumn},
	{kind: DropColumn, keys: []string{"name"}, apply: dropColumn},
	{kind: MoveColumn, keys: []string{"name", "first", "after"}, apply: moveColumn},
	{kind: UpdateColumn, keys: []string{"name", "type", "required", "doc"}, apply: updateColumn},
	{kind: Append, keys: []string{"rows"}, apply: writeRows},
	{kind: Overwrite, keys: []string{"rows"}, apply: writeRows},
	{kind: Delete, keys: []string{"where"}, apply: deleteRows},
	{kind: Scan, keys: []string{"where", "snapshot"}, apply: scanRows, reads: true},
	{kind: Rollback, keys: []string{"snapshot"}, apply: keepOutline},
	{kind: UpgradeFormat, keys: []string{"to"}, apply: upgradeFormat},
	{kind: CreateTable, keys: []string{"table", "columns", "format_version"}, apply: createTable},
}

// Kinds lists every kind of op.
func Kinds() []Kind {
	kinds := make([]Kind, len(allRules))
	for i, r := range allRules {
		kinds[i] = r.kind
	}
	return kinds
}

// Writes reports whether ops of this kind commit to the table.
func (k Kind) Writes() bool {
	r, _ := k.rules()
	return !r.reads
}

// Keys lists the JSON keys that an op of this kind may have beside "op".
func (k Kind) Keys() []string {
	r, known := k.rules()
	if !known || !k.Writes() {
		return slices.Clone(r.keys)
	}
	return slices.Concat(r.keys, []string{"commit", "base"})
}

func (k Kind) rules() (rules, bool) {
	for _, r := range allRules {
		if r.kind == k {
			return r, true
		}
	}
	return rules{}, false
}

// RefuseKind is the refusal of a kind of op that does not exist.
func RefuseKind(kind Kind) *Refusal {
	return Refuse(UnknownOp, "op", kind, "known", join(Kinds()))
}
