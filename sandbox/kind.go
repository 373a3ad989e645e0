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

	Update         Kind = "update"
	EditRows       Kind = "edit_rows"
	Transaction    Kind = "transaction"
	GenerateOrders Kind = "generate_orders"
	SetProperties  Kind = "set_properties"
	SetSortOrder   Kind = "set_sort_order"

	CreateNamespace Kind = "create_namespace"
	DropNamespace   Kind = "drop_namespace"
)

// Topic is what some kinds of op have in common. Forms are grouped by it.
type Topic string

type kindInfo struct {
	kind  Kind
	topic Topic  // empty if the kind has no form
	keys  string // its own JSON keys
}

// kinds describes each kind of op. Forms list the topics and the kinds in this order.
var kinds = []kindInfo{
	{AddColumn, "columns", "name type required default doc"},
	{RenameColumn, "columns", "name to"},
	{DropColumn, "columns", "name"},
	{MoveColumn, "columns", "name first after before"},
	{UpdateColumn, "columns", "name type required doc"},
	{Append, "rows", "rows branch"},
	{Overwrite, "rows", "rows where branch spark dynamic"},
	{Upsert, "rows", "rows on branch equality"},
	{Update, "rows", "set where branch spark"},
	{Delete, "rows", "where branch spark"},
	{EditRows, "", "as rows branch"},
	{Transaction, "", "parts rows branch"},
	{Scan, "rows", "where snapshot ref with"},
	{Rollback, "history", "snapshot"},
	{CreateTag, "history", "name snapshot"},
	{CreateBranch, "history", "name snapshot"},
	{FastForward, "history", "name"},
	{DropRef, "history", "name"},
	{AddPartition, "partitions", "column transform name"},
	{DropPartition, "partitions", "name"},
	{UpdateSchema, "table", "changes"},
	{UnionByName, "table", "columns"},
	{SetIdentifier, "table", "names"},
	{SetProperties, "table", "set remove"},
	{SetSortOrder, "table", "by"},
	{UpgradeFormat, "table", "to"},
	{CreateTable, "table", "columns format_version partition_by properties"},
	{RenameTable, "table", "to"},
	{DropTable, "table", ""},
	{CreateNamespace, "", "name"},
	{DropNamespace, "", "name"},
	{GenerateOrders, "maintenance", "count commits seed start branch"},
	{Compact, "maintenance", "where by strategy options"},
	{ExpireSnapshots, "maintenance", "snapshots"},
	{RemoveOrphans, "maintenance", ""},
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

// FormKinds lists the kinds of op that have a form.
func FormKinds() []Kind { return slices.DeleteFunc(Kinds(), func(k Kind) bool { return !k.HasForm() }) }

// HasForm is false of a known kind that only programs write.
func (k Kind) HasForm() bool { return k.Topic() != "" }

func (k Kind) index() int {
	return slices.IndexFunc(kinds, func(other kindInfo) bool { return other.kind == k })
}

// Known reports whether there is such a kind of op.
func (k Kind) Known() bool { return k.index() >= 0 }

// Topic returns the topic of a known kind.
func (k Kind) Topic() Topic { return kinds[k.index()].topic }

// Writes reports whether ops of this kind commit.
func (k Kind) Writes() bool { return k != Scan }

// OnNamespace reports whether ops of this kind concern no table.
func (k Kind) OnNamespace() bool { return k == CreateNamespace || k == DropNamespace }

// NamesTable reports whether ops of this kind act on a table that must exist.
func (k Kind) NamesTable() bool { return k != CreateTable && !k.OnNamespace() }

// IsChange reports whether ops of this kind can be among the changes of update_schema.
func (k Kind) IsChange() bool { return slices.Contains(changes, k) }

// Keys lists the JSON keys that an op of this kind may have beside "op".
func (k Kind) Keys() []string {
	if !k.Known() {
		return nil
	}
	if k.OnNamespace() {
		return strings.Fields(kinds[k.index()].keys)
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
