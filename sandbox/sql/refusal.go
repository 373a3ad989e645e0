package sql

import (
	"cmp"
	"errors"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// The reasons why Spark refuses a statement, beside those of its queries and its ops.
const (
	NoSuchTable      sandbox.Code = "sql_no_such_table"
	NoSuchSnapshot   sandbox.Code = "sql_no_such_snapshot"
	TooEarly         sandbox.Code = "sql_too_early"
	NotWritable      sandbox.Code = "sql_not_writable"
	NotIceberg       sandbox.Code = "sql_not_iceberg"
	ColumnsAndQuery  sandbox.Code = "sql_columns_and_query"
	UntypedColumn    sandbox.Code = "sql_untyped_column"
	NoDefaults       sandbox.Code = "sql_no_defaults"
	BadTransform     sandbox.Code = "sql_bad_transform"
	NotIdentifier    sandbox.Code = "sql_not_identifier"
	WrongRefKind     sandbox.Code = "sql_wrong_ref_kind"
	ValueCount       sandbox.Code = "sql_value_count"
	NotPartition     sandbox.Code = "sql_not_partition"
	PartialFile      sandbox.Code = "sql_partial_file"
	InsertedField    sandbox.Code = "sql_inserted_field"
	MergeTwice       sandbox.Code = "sql_merge_twice"
	MergeSource      sandbox.Code = "sql_merge_source"
	MergeSubquery    sandbox.Code = "sql_merge_subquery"
	NoSuchProcedure  sandbox.Code = "sql_no_such_procedure"
	NoSuchArgument   sandbox.Code = "sql_no_such_argument"
	MissingArgument  sandbox.Code = "sql_missing_argument"
	ArgumentOrder    sandbox.Code = "sql_argument_order"
	ComputedArgument sandbox.Code = "sql_computed_argument"
	ArgumentClash    sandbox.Code = "sql_argument_clash"
	NotDescendant    sandbox.Code = "sql_not_descendant"
	OrphansTooNew    sandbox.Code = "sql_orphans_too_new"
	ChangedTwice     sandbox.Code = "sql_changed_twice"
)

// The playground's own reasons to stop a script.
const (
	ReadOnly         sandbox.Code = "sql_read_only"
	Interrupted      sandbox.Code = "sql_interrupted"
	SettingUnused    sandbox.Code = "sql_setting_unused"
	ScriptTimeout    sandbox.Code = "sql_script_timeout"
	ResultsTooLarge  sandbox.Code = "sql_results_too_large"
	MetadataTooLarge sandbox.Code = "sql_metadata_too_large"
)

// The reasons that a refusal of what is not offered may give, in its argument "reason".
const (
	LosesNulls    = "sql_loses_nulls"
	Replaces      = "sql_replaces"
	EmptyBranch   = "sql_empty_branch"
	MovesMain     = "sql_moves_main"
	ReservedName  = "sql_reserved_name"
	TwoTimeFields = "sql_two_time_fields"
)

// locate places a bare refusal. It leaves nil and any other error as they are.
func locate(at syntax.Position, err error) error {
	if _, located := errors.AsType[*syntax.Error](err); located {
		return err
	}
	if refusal, refused := errors.AsType[*sandbox.Refusal](err); refused {
		return at.Locate(refusal)
	}
	return err
}

// onlyHere has the refusals of what Spark allows, each with the SQL that names it.
var onlyHere = map[sandbox.Code]string{
	sandbox.BadTableName:       "TABLE {table}",
	sandbox.BadNamespace:       "NAMESPACE {name}",
	sandbox.NoColumns:          "CREATE TABLE … ()",
	sandbox.LastColumn:         "DROP COLUMN {name}",
	sandbox.FloatPartition:     "PARTITIONED BY ({name} {type})",
	sandbox.TwinPartition:      "PARTITIONED BY ({type}, {type})",
	sandbox.BadSortColumn:      "ORDERED BY {name}",
	sandbox.DefaultUnsupported: "DEFAULT",
}

// choices has the argument in which a refusal lists the names that do exist.
var choices = map[sandbox.Code]string{
	sandbox.NoSuchColumn: "columns", sandbox.NoSuchRef: "refs", sandbox.NoSuchPartition: "partitions", sandbox.UnknownProperty: "known",
	sandbox.NoSuchNamespace: "namespaces", NoSuchArgument: "known",
}

// inSparkTerms tells what is not offered from what is wrong, and suggests a near name.
func inSparkTerms(refusal *sandbox.Refusal) *sandbox.Refusal {
	name := refusal.Args["name"]
	if construct, found := onlyHere[refusal.Code]; found {
		fill := strings.NewReplacer("{table}", refusal.Args["table"], "{name}", name, "{type}", strings.ToUpper(refusal.Args["type"]))
		return notOffered(fill.Replace(construct))
	}
	// A query takes any metadata column that it was not given for one that is not offered.
	if column := refusal.Args["construct"]; sandbox.LineageColumns().Index(column) >= 0 {
		return sandbox.Refuse(sandbox.LineageNeedsV3, "name", column)
	}
	if list, found := choices[refusal.Code]; found {
		known := strings.Split(refusal.Args[list], ", ")
		return refusal.With("suggestion", cmp.Or(syntax.Nearest(name, known), syntax.Nearest(name[strings.LastIndex(name, ".")+1:], known)))
	}
	return refusal
}

func notOffered(construct string) *sandbox.Refusal {
	return sandbox.Refuse(syntax.Unsupported, "construct", construct)
}
