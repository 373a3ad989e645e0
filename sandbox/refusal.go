package sandbox

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Code is the stable name of a reason to refuse.
type Code string

// The input is not a log, or not an op.
const (
	BadJSON           Code = "bad_json"
	NotAnObject       Code = "not_an_object"
	NotALog           Code = "not_a_log"
	UnknownLogVersion Code = "unknown_log_version"
	UnknownOp         Code = "unknown_op"
	UnknownField      Code = "unknown_field"
	BadField          Code = "bad_field"
	BadChange         Code = "bad_change"
)

// The table does not allow the op.
const (
	NoTable              Code = "no_table"
	NoSuchTable          Code = "no_such_table"
	WhichTable           Code = "which_table"
	TableExists          Code = "table_exists"
	BadTableName         Code = "bad_table_name"
	BadNamespace         Code = "bad_namespace"
	NamespaceExists      Code = "namespace_exists"
	NoSuchNamespace      Code = "no_such_namespace"
	NamespaceInUse       Code = "namespace_in_use"
	NoColumns            Code = "no_columns"
	BadFormatVersion     Code = "bad_format_version"
	FormatDowngrade      Code = "format_downgrade"
	EmptyName            Code = "empty_name"
	DottedName           Code = "dotted_name"
	ColumnExists         Code = "column_exists"
	NoSuchColumn         Code = "no_such_column"
	LastColumn           Code = "last_column"
	UnknownType          Code = "unknown_type"
	RequiredNeedsDefault Code = "required_needs_default"
	DefaultNeedsV3       Code = "default_needs_v3"
	BadDefault           Code = "bad_default"
	DefaultUnsupported   Code = "default_unsupported"
	IllegalTypeChange    Code = "illegal_type_change"
	OptionalToRequired   Code = "optional_to_required"
	NothingToUpdate      Code = "nothing_to_update"
	MoveNeedsTarget      Code = "move_needs_target"
	MoveAfterItself      Code = "move_after_itself"
	NoRows               Code = "no_rows"
	UnknownRowColumn     Code = "unknown_row_column"
	MissingRequired      Code = "missing_required"
	BadValue             Code = "bad_value"
	FilterMissing        Code = "filter_missing"
	FilterSyntax         Code = "filter_syntax"
	FilterValue          Code = "filter_value"
	FilterNull           Code = "filter_null"
	NoSuchSnapshot       Code = "no_such_snapshot"
	NotAncestor          Code = "not_ancestor"
	BadBase              Code = "bad_base"
	CommitConflict       Code = "commit_conflict"

	NoChanges         Code = "no_changes"
	ChangeConflict    Code = "change_conflict"
	NotAStruct        Code = "not_a_struct"
	FixedField        Code = "fixed_field"
	MapKey            Code = "map_key"
	MoveAcrossStructs Code = "move_across_structs"
	AmbiguousName     Code = "ambiguous_name"
	NestedDefault     Code = "nested_default"
	BadIdentifier     Code = "bad_identifier"
	IdentifierInUse   Code = "identifier_in_use"

	UpsertNeedsKey Code = "upsert_needs_key"
	BadKey         Code = "bad_key"
	NullKey        Code = "null_key"
	RepeatedKey    Code = "repeated_key"
	AmbiguousKey   Code = "ambiguous_key"
	FilterNested   Code = "filter_nested"
	FilterPattern  Code = "filter_pattern"

	BadTransform       Code = "bad_transform"
	TransformType      Code = "transform_type"
	InsideCollection   Code = "inside_collection"
	PartitionExists    Code = "partition_exists"
	PartitionNameTaken Code = "partition_name_taken"
	NoSuchPartition    Code = "no_such_partition"
	PartitionSource    Code = "partition_source"
	PartitionOverflow  Code = "partition_overflow"

	BadRefName      Code = "bad_ref_name"
	RefExists       Code = "ref_exists"
	NoSuchRef       Code = "no_such_ref"
	NotABranch      Code = "not_a_branch"
	MainRef         Code = "main_ref"
	NotFastForward  Code = "not_fast_forward"
	RefAndSnapshot  Code = "ref_and_snapshot"
	SnapshotInUse   Code = "snapshot_in_use"
	NothingToExpire Code = "nothing_to_expire"

	MergeOnRead    Code = "merge_on_read"
	NothingToSet   Code = "nothing_to_set"
	BadAssignment  Code = "bad_assignment"
	BadEdit        Code = "bad_edit"
	NoSuchRow      Code = "no_such_row"
	EqualityKey    Code = "equality_key"
	LineageNeedsV3 Code = "lineage_needs_v3"
	NoProperties   Code = "no_properties"
	BadProperty    Code = "bad_property"
	BadSortColumn  Code = "bad_sort_column"
	SortSource     Code = "sort_source"
	NeedsSortOrder Code = "needs_sort_order"
	NotOrders      Code = "not_orders"
	BadOrderCount  Code = "bad_order_count"
)

// Iceberg allows the op, and the playground leaves it out.
const (
	UnknownProperty    Code = "unknown_property"
	TwinPartition      Code = "twin_partition"
	FloatPartition     Code = "float_partition"
	FilterInCollection Code = "filter_in_collection"
)

// The op goes over one of the Limits, which the argument "limit" names.
const (
	TooManyTables  Code = "too_many_tables"
	TooManyColumns Code = "too_many_columns"
	NameTooLong    Code = "name_too_long"
	FilterTooLong  Code = "filter_too_long"
	FilterTooDeep  Code = "filter_too_deep"
	TooManyRows    Code = "too_many_rows"
	TooManyOps     Code = "too_many_ops"
	LogTooLarge    Code = "log_too_large"
	TooManyLogRows Code = "too_many_log_rows"
	WarehouseFull  Code = "warehouse_full"
	OpTimeout      Code = "op_timeout"
	LoadTimeout    Code = "load_timeout"

	TooDeep                Code = "too_deep"
	TooManyNestedFields    Code = "too_many_nested_fields"
	TooManyNestedValues    Code = "too_many_nested_values"
	TooManyChanges         Code = "too_many_changes"
	TooManyPartitions      Code = "too_many_partitions"
	TooManyPartitionFields Code = "too_many_partition_fields"
	PartitionValueTooLong  Code = "partition_value_too_long"
	TooManyFiles           Code = "too_many_files"
	TooManyRefs            Code = "too_many_refs"
	TooManyParts           Code = "too_many_parts"
	TooManyCommits         Code = "too_many_commits"
	TooManyStoredRows      Code = "too_many_stored_rows"
)

// Refusal is a student's mistake, as opposed to a fault of the server. All of
// it is safe to show; its words come from the message catalog, by Code.
type Refusal struct {
	Code Code              `json:"code"`
	Args map[string]string `json:"args,omitempty"`
	// Engine is iceberg-go's own error, when it refused the op too.
	Engine string `json:"engine,omitempty"`
}

// maxArgLength keeps a huge pasted value out of messages and stored logs.
const maxArgLength = 200

// Refuse builds a refusal from alternating argument names and values.
func Refuse(code Code, args ...any) *Refusal {
	return (&Refusal{Code: code}).With(args...)
}

// With returns a copy of the refusal with more arguments.
func (r *Refusal) With(args ...any) *Refusal {
	more := &Refusal{Code: r.Code, Args: map[string]string{}, Engine: r.Engine}
	maps.Copy(more.Args, r.Args)
	for pair := range slices.Chunk(args, 2) {
		more.Args[fmt.Sprint(pair[0])] = strings.ToValidUTF8(Clip(fmt.Sprint(pair[1]), maxArgLength), "\uFFFD")
	}
	return more
}

// OverLimit reports whether the refusal comes from the playground's limits and
// not from Iceberg's rules. Another server might accept the same op.
func (r *Refusal) OverLimit() bool {
	_, named := r.Args["limit"]
	return named
}

const recordedArg = "recorded"

// AsRecorded is the refusal of an op of which a log says only that it met that code.
func AsRecorded(code Code) *Refusal { return Refuse(code, recordedArg, true) }

// Recorded reports whether the op was refused only because its log says that it
// once was. Such a refusal has none of its code's arguments.
func (r *Refusal) Recorded() bool { return r.Args[recordedArg] != "" }

const version1Arg = "version1"

// OnlyInVersion1 returns the refusal, marked as one that later versions of the log do not make.
func (r *Refusal) OnlyInVersion1() *Refusal { return r.With(version1Arg, true) }

// NeedsVersion2 reports whether the op is refused only because its log is of version 1.
func (r *Refusal) NeedsVersion2() bool { return r.Args[version1Arg] != "" }

func (r *Refusal) Error() string {
	text := string(r.Code)
	for _, name := range slices.Sorted(maps.Keys(r.Args)) {
		text += fmt.Sprintf(" %s=%q", name, r.Args[name])
	}
	return text
}

// List joins names, for an argument of a refusal.
func List[S ~string](items []S) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return strings.Join(texts, ", ")
}
