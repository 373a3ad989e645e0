package spark

import (
	"cmp"
	"fmt"
	"os"
	"strings"
)

// shownAs has the functions that Spark does not write as name(arguments) in the name of a
// column. A key may end in the number of arguments. $1 is the first argument, $* is all
// of them, $0 is the name in upper case, and $m is the member.
var shownAs = map[string]string{
	"NOT": "(NOT $1)", "NEGATIVE": "(- $1)", "POSITIVE": "(+ $1)", "~": "~$1", "DIV": "($1 div $2)", "||": "concat($*)", "[]": "$1[$2]",
	"IS NULL": "($1 IS NULL)", "isnull": "($1 IS NULL)", "IS NOT NULL": "($1 IS NOT NULL)", "isnotnull": "($1 IS NOT NULL)",
	"LIKE": "$1 LIKE $2", "LIKE/3": "$1 LIKE $2 ESCAPE '$3'", "ILIKE": "ilike($1, $2)", "RLIKE": "$0($*)", "regexp_like": "$0($*)", "if": "($0($*))",
	"trim/2": "TRIM(BOTH $1 FROM $2)", "ltrim/2": "TRIM(LEADING $1 FROM $2)", "rtrim/2": "TRIM(TRAILING $1 FROM $2)",
	"regexp_replace": "regexp_replace($*, 1)", "extract": "extract($1 FROM $2)", "datepart": "datepart($1 FROM $2)", "dateadd": "date_add($*)",
	"ceil": "$0($*)", "floor": "$0($*)", "sqrt": "$0($*)", "power": "$0($*)", "signum": "$0($*)", "pi": "$0()",
	"array_agg": "collect_list($*)", "percentile": "percentile($*, 1)",
	"listagg/1": "listagg($1, NULL)", "string_agg/1": "string_agg($1, NULL)",
	"first": "first($1)", "last": "last($1)", "first_value": "first_value($1)", "last_value": "last_value($1)", "any_value": "any_value($1)",
	"rank": "$0()", "dense_rank": "$0()", "percent_rank": "$0()",
	"lag/1": "lag($*, NULL)", "lag/2": "lag($*, NULL)", "lead/1": "lead($*, NULL)", "lead/2": "lead($*, NULL)",
}

// Show writes a call as Spark does in the name of a column that has no alias.
func (f *Function) Show(args []string) string {
	format := cmp.Or(f.shown, shownAs[fmt.Sprint(f.Name, "/", len(args))], shownAs[f.Name])
	switch {
	case f.Name == "CASE":
		return showCase(args)
	case f.Name == "IN":
		return "(" + args[0] + " IN (" + strings.Join(args[1:], ", ") + "))"
	case f.Name == "ROW":
		for i, field := range f.Result.Fields {
			args[i] = field.Name + ", " + args[i]
		}
		format = "named_struct($*)"
	case format != "":
	case f.Name[0] < 'a' || f.Name == "|":
		format = "($1 $0 $2)"
	default:
		format = f.Name + "($*)"
	}
	for _, value := range f.defaults {
		args = append(args, fmt.Sprint(value))
	}
	return os.Expand(format, func(key string) string {
		switch n := digitsOr(key, -1); {
		case key == "*":
			return strings.Join(args, ", ")
		case key == "m":
			return f.Member
		case n == 0:
			return strings.ToUpper(f.Name)
		case n > 0 && n <= len(args):
			return args[n-1]
		}
		return "$" + key
	})
}

func showCase(args []string) string {
	words := []string{"CASE"}
	for ; len(args) > 1; args = args[2:] {
		words = append(words, "WHEN", args[0], "THEN", args[1])
	}
	if len(args) == 1 {
		words = append(words, "ELSE", args[0])
	}
	return strings.Join(append(words, "END"), " ")
}
