package sandbox

import (
	"slices"
	"strings"
)

// Kind names what an op does.
type Kind string

// The kinds of op.
const (
	CreateTable   Kind = "create_table"
	DropTable     Kind = "drop_table"
	RenameTable   Kind = "rename_table"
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

type kindKeys struct {
	kind Kind
	keys string
}

// kinds has each kind's own JSON keys. Forms list the kinds in this order.
var kinds = []kindKeys{
	{AddColumn, "name type required default doc"},
	{RenameColumn, "name to"},
	{DropColumn, "name"},
	{MoveColumn, "name first after before"},
	{UpdateColumn, "name type required doc"},
	{UpdateSchema, "changes"},
	{UnionByName, "columns"},
	{SetIdentifier, "names"},
	{Append, "rows branch"},
	{Overwrite, "rows where branch"},
	{Upsert, "rows on branch"},
	{Delete, "where branch"},
	{Scan, "where snapshot ref"},
	{Rollback, "snapshot"},
	{AddPartition, "column transform name"},
	{DropPartition, "name"},
	{CreateTag, "name snapshot"},
	{CreateBranch, "name snapshot"},
	{DropRef, "name"},
	{FastForward, "name"},
	{Compact, ""},
	{ExpireSnapshots, "snapshots"},
	{RemoveOrphans, ""},
	{UpgradeFormat, "to"},
	{CreateTable, "columns format_version partition_by"},
	{RenameTable, "to"},
	{DropTable, ""},
}

var changes = []Kind{AddColumn, RenameColumn, DropColumn, MoveColumn, UpdateColumn, UnionByName, SetIdentifier}

// Kinds lists every kind of op.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i, k := range kinds {
		all[i] = k.kind
	}
	return all
}

func (k Kind) index() int {
	return slices.IndexFunc(kinds, func(other kindKeys) bool { return other.kind == k })
}

// Known reports whether there is such a kind of op.
func (k Kind) Known() bool { return k.index() >= 0 }

// Writes reports whether ops of this kind commit.
func (k Kind) Writes() bool { return k != Scan }

// IsChange reports whether ops of this kind can be among the changes of update_schema.
func (k Kind) IsChange() bool { return slices.Contains(changes, k) }

// Keys lists the JSON keys that an op of this kind may have beside "op".
func (k Kind) Keys() []string {
	if !k.Known() {
		return nil
	}
	keys := "table " + kinds[k.index()].keys
	if k.Writes() {
		keys += " commit base"
	}
	return strings.Fields(keys)
}

// RefuseKind is the refusal of a kind of op that does not exist.
func RefuseKind(kind Kind) *Refusal {
	return Refuse(UnknownOp, "op", kind, "known", List(Kinds()))
}
