// Package sandbox holds the playground's plain values and pure functions: the
// ops a student can run, the state of a table, and the difference between two
// states. It touches no file and knows no engine.
package sandbox

import (
	"cmp"
	"slices"
)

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

	UpdateSchema    Kind = "update_schema"
	UnionByName     Kind = "union_by_name"
	SetIdentifier   Kind = "set_identifier"
	Upsert          Kind = "upsert"
	AddPartition    Kind = "add_partition"
	DropPartition   Kind = "drop_partition"
	CreateTag       Kind = "create_tag"
	CreateBranch    Kind = "create_branch"
	DropRef         Kind = "drop_ref"
	FastForward     Kind = "fast_forward"
	ExpireSnapshots Kind = "expire_snapshots"
	Compact         Kind = "compact"
	RemoveOrphans   Kind = "remove_orphans"
)

// Op is one thing done to a table. Only the fields of its Kind are set.
type Op struct {
	Kind Kind

	Table         string
	Columns       []Column
	FormatVersion int // of create_table, where 0 means 2, and of upgrade_format
	PartitionBy   []PartitionBy

	Rows []Row
	// RowNumbers, if set, are what a refusal calls each of Rows: the lines of a
	// form, some of which were left blank. They are not part of the log.
	RowNumbers []int
	// RowsFrom is the lesson and the file that Rows were read from, as in
	// "sales/ventas.csv". It is not part of the log.
	RowsFrom  string
	Where     string
	Snapshot  *int     // a position in commit order, from 1
	Snapshots []int    // the positions to expire
	On        []string // the columns by which an upsert matches rows
	Branch    string   // the branch to write to, where "" means main
	Ref       string   // the tag or branch to scan

	// Name is the own name of a field, a partition field or a ref. Parent holds the
	// fields that a nested field is inside.
	Name     string
	Parent   Path
	NewName  string
	Type     Type
	Required *bool
	Default  Value
	Doc      *string
	First    bool
	// After or Before is the own name of the field to move next to, and TargetParent
	// holds the fields that it is inside.
	After, Before string
	TargetParent  Path

	// Changes are those of update_schema. As in Iceberg, their paths name the schema
	// as it was before any of them.
	Changes []Op
	Names   []string // of set_identifier, dotted for a field of a struct

	Column    string // the source of a partition field, dotted for a field of a struct
	Transform Transform

	Uncommitted bool // staged and then abandoned
	Base        *int // run from a handle loaded just after this op of the log, from 0

	// Refused is the code that the op met when its log was recorded. Such an op is
	// refused again wherever it is replayed, whatever is allowed there.
	Refused Code
}

// Path returns the field that a column op names.
func (op Op) Path() Path { return op.Parent.Child(op.Name) }

// At returns the op, naming the field at that path.
func (op Op) At(path Path) Op {
	op.Parent, op.Name = path.Split()
	return op
}

// Target returns the field that a move names in After or Before.
func (op Op) Target() Path { return op.TargetParent.Child(cmp.Or(op.After, op.Before)) }

// Column declares a column of a new table, or one to merge into a table.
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
	{kind: AddColumn, keys: []string{"name", "type", "required", "default", "doc"}, apply: changeSchema},
	{kind: RenameColumn, keys: []string{"name", "to"}, apply: changeSchema},
	{kind: DropColumn, keys: []string{"name"}, apply: changeSchema},
	{kind: MoveColumn, keys: []string{"name", "first", "after", "before"}, apply: changeSchema},
	{kind: UpdateColumn, keys: []string{"name", "type", "required", "doc"}, apply: changeSchema},
	{kind: UpdateSchema, keys: []string{"changes"}, apply: updateSchema},
	{kind: UnionByName, keys: []string{"columns"}, apply: changeSchema},
	{kind: SetIdentifier, keys: []string{"names"}, apply: changeSchema},
	{kind: Append, keys: []string{"rows", "branch"}, apply: writeRows},
	{kind: Overwrite, keys: []string{"rows", "where", "branch"}, apply: overwriteRows},
	{kind: Upsert, keys: []string{"rows", "on", "branch"}, apply: upsertRows},
	{kind: Delete, keys: []string{"where", "branch"}, apply: deleteRows},
	{kind: Scan, keys: []string{"where", "snapshot", "ref"}, apply: scanRows, reads: true},
	{kind: Rollback, keys: []string{"snapshot"}, apply: keepOutline},
	{kind: AddPartition, keys: []string{"column", "transform", "name"}, apply: addPartition},
	{kind: DropPartition, keys: []string{"name"}, apply: dropPartition},
	{kind: CreateTag, keys: []string{"name", "snapshot"}, apply: createRef(Tag)},
	{kind: CreateBranch, keys: []string{"name", "snapshot"}, apply: createRef(Branch)},
	{kind: DropRef, keys: []string{"name"}, apply: dropRef},
	{kind: FastForward, keys: []string{"name"}, apply: fastForward},
	{kind: Compact, apply: keepOutline},
	{kind: ExpireSnapshots, keys: []string{"snapshots"}, apply: expireSnapshots},
	{kind: RemoveOrphans, apply: keepOutline},
	{kind: UpgradeFormat, keys: []string{"to"}, apply: upgradeFormat},
	{kind: CreateTable, keys: []string{"table", "columns", "format_version", "partition_by"}, apply: createTable},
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

// IsChange reports whether ops of this kind can be among the changes of update_schema.
func (k Kind) IsChange() bool { return schemaChanges[k] != nil }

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
