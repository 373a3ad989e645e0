package spark

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

const defaultFormat = "string=yyyy-MM-dd HH:mm:ss"

func init() {
	define("date_format", "timestamp,string", returns(String, fn2(formatTime)))
	define("from_unixtime", "bigint,"+defaultFormat, returns(String, fn2(func(seconds int64, format string) any {
		at, refusal := Timestamp.Type().fit(multiplyWhole(seconds, second))
		if refusal != nil {
			return refusal
		}
		return formatTime(at.(int64), format)
	})))
	define("to_date", "any,string?", reading(Date))
	define("to_timestamp", "any,string?", reading(Timestamp))
	define("to_timestamp_ntz", "any,string?", reading(TimestampNTZ))
	define("unix_timestamp", "any?,"+defaultFormat, bindUnixTimestamp)
}

// formatPart is quoted text, a run of one letter, or any other character.
var formatPart = regexp.MustCompile(`(?s)'[^']*'|y+|M+|d+|H+|h+|m+|s+|S+|E+|a+|D+|Q+|.`)

// layouts gives Go's layout for each part of Spark's formats that has one.
var layouts = map[string]string{
	"yyyy": "2006", "yy": "06", "M": "1", "MM": "01", "MMM": "Jan", "MMMM": "January", "d": "2", "dd": "02", "DDD": "002",
	"E": "Mon", "EE": "Mon", "EEE": "Mon", "EEEE": "Monday", "HH": "15", "h": "3", "hh": "03", "a": "PM",
	"m": "4", "mm": "04", "s": "5", "ss": "05", "SSS": ".000", "SSSSSS": ".000000",
}

var counts = map[string]func(time.Time) int{"y": time.Time.Year, "H": time.Time.Hour, "D": time.Time.YearDay, "Q": quarter}

// formatLiteral returns the text that a part of a format stands for, unless it is a field.
func formatLiteral(part string) (text string, isLiteral bool) {
	if len(part) > 2 && part[0] == '\'' {
		return part[1 : len(part)-1], true
	}
	letter := part[0] | ' '
	return part, (letter < 'a' || letter > 'z') && !strings.ContainsAny(part, "'[]{}#")
}

// unusualFormat tells what is not offered from the year of other engines, which Spark refuses.
func unusualFormat(format string) *sandbox.Refusal {
	if slices.Contains(formatPart.FindAllString(format, -1), "Y") {
		return sandbox.Refuse(syntax.OtherDialect, "found", "'"+format+"'", "spark", "'yyyy-MM-dd HH:mm:ss'")
	}
	return notOffered("FORMAT '" + format + "'")
}

func formatTime(micros int64, format string) any {
	if len(format) > longestPattern || strings.Contains(format, "''") {
		return unusualFormat(format)
	}
	var out strings.Builder
	for _, part := range formatPart.FindAllString(format, -1) {
		switch text, isLiteral := formatLiteral(part); {
		case isLiteral:
			out.WriteString(text)
		case layouts[part] != "":
			out.WriteString(strings.TrimPrefix(instant(micros).Format(layouts[part]), "."))
		case counts[part] != nil:
			fmt.Fprint(&out, counts[part](instant(micros)))
		default:
			return unusualFormat(format)
		}
	}
	return out.String()
}

// readable has the parts of a format that can be read: their digits, and their place among civil's arguments.
var readable = map[string]struct {
	digits string
	place  int
}{
	"yyyy": {"4", 0}, "MM": {"2", 1}, "M": {"1,2", 1}, "dd": {"2", 2}, "d": {"1,2", 2}, "HH": {"2", 3}, "H": {"1,2", 3},
	"mm": {"2", 4}, "ss": {"2", 5}, "SSS": {"1,3", 6}, "SSSSSS": {"1,6", 6},
}

// compileFormat returns a regular expression whose groups are named after their places.
func compileFormat(format string) any {
	expression, seen := "", map[int]bool{}
	for _, part := range formatPart.FindAllString(format, -1) {
		field, known := readable[part]
		switch text, isLiteral := formatLiteral(part); {
		case isLiteral:
			expression += regexp.QuoteMeta(text)
		case !known || seen[field.place]:
			return unusualFormat(format)
		default:
			expression, seen[field.place] = expression+fmt.Sprintf(`(?P<%d>\d{%s})`, field.place, field.digits), true
		}
	}
	return regexp.MustCompile("(?i)^" + expression + "$")
}

func reading(kind Kind) binding {
	return func(f *Function, args []Arg) *sandbox.Refusal {
		from := args[0].Type
		if f.Result = kind.Type(); len(args)+len(f.defaults) == 1 || from.Kind.temporal() {
			f.TakesNulls = true // a date needs no format, so that may be null
			if f.compute = func(args []any) any { return args[0] }; kind != Timestamp && from.Kind.numeric() {
				return notOffered(f.Name + "(" + from.SQL() + ")")
			}
			if f.Params[0] = f.Result; converter(from, f.Result) == nil {
				return errMismatch
			}
			return nil
		}
		compile := remembering(compileFormat)
		f.compute = fn2(func(text, format string) any { return readTime(kind, compile(format, text), text, format) })
		return asText(f.Params)
	}
}

func readTime(kind Kind, compiled any, text, format string) any {
	if failed(compiled) {
		return compiled
	}
	r, parts := compiled.(*regexp.Regexp), [7]int{1970, 1, 1}
	match := r.FindStringSubmatch(text)
	for i := 1; i < len(match); i++ {
		place := digitsOr(r.SubexpNames()[i], 0)
		if parts[place] = digitsOr(match[i], 0); place == len(parts)-1 {
			parts[place] = micros(match[i])
		}
	}
	if at, exists := civil(parts); exists && match != nil {
		return kind.valueAt(at)
	}
	return malformed(text, format)
}

func bindUnixTimestamp(f *Function, args []Arg) *sandbox.Refusal {
	if len(args) == 0 {
		return notOffered("unix_timestamp()")
	}
	refusal := reading(Timestamp)(f, args)
	read := f.compute
	f.Result = BigInt.Type()
	f.compute = func(args []any) any {
		at := read(args)
		if at == nil || failed(at) {
			return at
		}
		return at.(int64) / second
	}
	return refusal
}
