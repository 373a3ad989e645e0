package lopsided

import (
	"fmt"
	"slices"
	"strings"
)

const scan = `{"op":"scan"}`

func times(n int, op string) []string { return slices.Repeat([]string{op}, n) }

// SlowLog is a few kilobytes that take long to load: a wide table, 49 appends of
// one row and 50 scans.
func SlowLog() string {
	return logOf(slices.Concat([]string{create(100, shortName, "int")}, times(49, write("append", 1, "{}")), times(50, scan))...)
}

func sheetOf(name func(int) string, rows int) string {
	return list(100, name) + "\n" + strings.Repeat(repeated(100, "7")+"\n", rows)
}

func addDefault(text, more string) string {
	return `{"op":"add_column","name":"d","type":"string","default":"` + text + `"` + more + `}`
}

// Known returns cases that have each ended a server or stalled it.
func Known() []Case {
	narrow := create(1, shortName, "string")
	cases := []Case{
		{"a sheet under long headers", []Request{load(create(100, longName, "int")), upload(sheetOf(longName, 20_000))}},
		{"a long default from a stale handle", append([]Request{
			load(narrow, write("append", 20_000, "{}")), run(addDefault(strings.Repeat("x", 30_000), `,"base":0`)),
		}, get("", "/state.json")...)},
		{"a long doc, scanned often", append([]Request{
			load(append([]string{narrow, `{"op":"update_column","name":"c0","doc":"` + strings.Repeat("x", 1<<20) + `"}`}, times(298, scan)...)...),
		}, get("")...)},
	}
	for i := range 6 {
		cases = append(cases, Case{fmt.Sprint("a default that JSON spells out, ", i+1), []Request{
			load(narrow, write("append", 2000, "{}")), run(addDefault(strings.Repeat("&", 16_000), "")),
		}})
	}
	for i := range 8 {
		cases = append(cases, Case{fmt.Sprint("a slow log, ", i+1), []Request{{"/lab/load", "application/json", SlowLog()}}})
	}
	return cases
}

// Largest returns the cases that take the most memory that the limits allow.
func Largest() []Case {
	wide, narrow := create(100, shortName, "int"), create(1, shortName, "string")
	row := func(columns int) string {
		return "{" + list(columns, func(i int) string { return fmt.Sprintf(`"c%d":7`, i) }) + "}"
	}
	wideStruct := "list<struct<" + list(99, func(i int) string { return longName(i) + ": int" }) + ">>"
	cases := []Case{
		{"16 MB in one value", []Request{load(narrow, write("append", 1, `{"c0":"`+strings.Repeat("x", 15<<20)+`"}`), scan)}},
		{"16 MB in one op", []Request{load(wide, write("append", 20_000, row(100)))}},
		{"16 MB in 200,000 rows", []Request{load(append([]string{wide}, times(10, write("overwrite", 20_000, row(11)))...)...)}},
		{"16 MB in 300 ops", []Request{load(slices.Concat([]string{wide}, times(40, write("overwrite", 500, row(100))), times(259, scan))...)}},
		{"16 MB of empty rows", []Request{load(write("append", 5_500_000, "{}"))}},
		{"16 MB of tiny objects", []Request{load(narrow, write("append", 1, `{"c0":[`+repeated(2_300_000, `{"":0}`)+`]}`))}},
		{"as many tiny objects as a log may have", []Request{load(narrow, write("append", 1, `{"c0":[`+repeated(520_000, `{"":0}`)+`]}`))}},
		{"empty structs under long names", []Request{load(create(1, shortName, wideStruct), write("append", 1, `{"c0":[`+repeated(1900, "{}")+`]}`), scan)}},
		{"a default in every row", []Request{load(narrow, write("append", 50, "{}"), addDefault(strings.Repeat("&", 600_000), ""), scan)}},
		{"a doc of 15 MB", []Request{load(narrow, `{"op":"update_column","name":"c0","doc":"`+strings.Repeat("x", 15<<20)+`"}`)}},
	}
	// The sheet leaves the same log as "16 MB in one op", so its views would show nothing new.
	sheet := Case{"a sheet of 20,000 rows and 100 columns", []Request{load(wide), upload(sheetOf(shortName, 20_000))}}
	return slices.Concat(withEveryView(cases), longCode(), []Case{sheet})
}

// longCode returns short logs whose Python would take hundreds of megabytes or more.
func longCode() []Case {
	narrow := create(1, shortName, "string")
	return withEveryView([]Case{
		{"empty rows under long names", []Request{load(create(100, longName, "int"), write("append", 20_000, "{}"), scan)}},
		{"a default in every refused row", []Request{load(narrow, addDefault(strings.Repeat("x", 600_000), ""), write("append", 200_000, "{}"))}},
		{"a default in every refused struct", []Request{load(
			create(1, shortName, "list<struct<a: int>>"),
			`{"op":"add_column","name":["c0","element","d"],"type":"string","default":"`+strings.Repeat("x", 600_000)+`"}`,
			write("append", 1, `{"c0":[`+repeated(500_000, "{}")+`]}`),
		)}},
	})
}

func withEveryView(cases []Case) []Case {
	for i := range cases {
		cases[i].Requests = append(cases[i].Requests, everyView()...)
	}
	return cases
}
