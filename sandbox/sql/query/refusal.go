package query

import (
	"errors"
	"regexp"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// The reasons why Spark refuses a query.
const (
	UnknownColumn   sandbox.Code = "sql_unknown_column"
	AmbiguousColumn sandbox.Code = "sql_ambiguous_column"
	NotGrouped      sandbox.Code = "sql_not_grouped"
	Misplaced       sandbox.Code = "sql_misplaced"
	NotACondition   sandbox.Code = "sql_not_a_condition"
	NoSuchPosition  sandbox.Code = "sql_no_such_position"
	ColumnCount     sandbox.Code = "sql_column_count"
	BadLimit        sandbox.Code = "sql_bad_limit"
	NeedsOver       sandbox.Code = "sql_needs_over"
	UnknownWindow   sandbox.Code = "sql_unknown_window"
	SeveralRows     sandbox.Code = "sql_several_rows"
)

// UnknownType means that a query uses a column of a type that its SQL lacks, such as variant.
const UnknownType sandbox.Code = "sql_unknown_column_type"

// The query goes over a limit, which the argument "limit" names.
const (
	Timeout         sandbox.Code = "sql_timeout"
	TooManyRows     sandbox.Code = "sql_too_many_rows"
	TooManyStepRows sandbox.Code = "sql_too_many_step_rows"
	TooLarge        sandbox.Code = "sql_too_large"
	TooComplex      sandbox.Code = "sql_too_complex"
)

// check gives up on a refusal from package spark.
func check(at syntax.Position, refusal *sandbox.Refusal) {
	if refusal != nil {
		fail(at.Locate(refusal))
	}
}

// checkTable gives up on an error from the caller's catalog or scan.
func checkTable(at syntax.Position, err error) {
	if _, located := errors.AsType[*syntax.Error](err); !located {
		refusal, _ := errors.AsType[*sandbox.Refusal](err)
		check(at, refusal)
	}
	must(err)
}

func must(err error) {
	if err != nil {
		fail(err)
	}
}

// lateralAlias is how Spark shows an alias in a column's name, which would puzzle in a message.
var lateralAlias = regexp.MustCompile(`lateralAliasReference\((.*?)\)`)

func misplace(at syntax.Position, name, place string) {
	name = lateralAlias.ReplaceAllString(name, "$1")
	fail(at.Refuse(Misplaced, "name", name, "place", place))
}

func checkCount(at syntax.Position, place string, found, wanted int) {
	if found != wanted {
		fail(at.Refuse(ColumnCount, "place", place, "found", found, "wanted", wanted))
	}
}
