package spark

import (
	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// The reasons why a value cannot be computed.
const (
	UnknownType     sandbox.Code = "sql_unknown_type"
	UnknownFunction sandbox.Code = "sql_unknown_function"
	ArgumentCount   sandbox.Code = "sql_argument_count"
	ArgumentTypes   sandbox.Code = "sql_argument_types"
	BadArgument     sandbox.Code = "sql_bad_argument"
	NotConstant     sandbox.Code = "sql_not_constant"
	NoSuchField     sandbox.Code = "sql_no_such_field"
	BadCast         sandbox.Code = "sql_bad_cast"
	Malformed       sandbox.Code = "sql_malformed"
	Overflow        sandbox.Code = "sql_overflow"
	DivideByZero    sandbox.Code = "sql_divide_by_zero"
	CannotStore     sandbox.Code = "sql_cannot_store"
	NullInRequired  sandbox.Code = "sql_null_in_required"
	ValueTooLarge   sandbox.Code = "sql_value_too_large"
)

// MaxValueBytes bounds the Size of any value that a function makes.
const MaxValueBytes = 1 << 20

func notOffered(construct string) *sandbox.Refusal {
	return sandbox.Refuse(syntax.Unsupported, "construct", construct)
}

func tooLarge() *sandbox.Refusal {
	return sandbox.Refuse(ValueTooLarge, "limit", sandbox.ByteSize(MaxValueBytes))
}

func overflow(t Type) *sandbox.Refusal { return sandbox.Refuse(Overflow, "to", t.SQL()) }

func malformed(text, wanted string) *sandbox.Refusal {
	return sandbox.Refuse(Malformed, "value", text, "to", wanted)
}

func badArgument(function string, value any) *sandbox.Refusal {
	return sandbox.Refuse(BadArgument, "function", function, "value", value)
}

// Mismatch refuses values of those types in a function, an operator or a clause.
func Mismatch(function string, types ...Type) *sandbox.Refusal {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.SQL()
	}
	for _, t := range types {
		// Spark does far more with these than the playground does.
		if t.Kind.interval() || t.Kind == Binary {
			return notOffered(function + "(" + sandbox.List(names) + ")")
		}
	}
	return sandbox.Refuse(ArgumentTypes, "function", function, "types", sandbox.List(names))
}
