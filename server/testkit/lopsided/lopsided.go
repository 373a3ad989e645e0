// Package lopsided makes input that is within every limit, but extreme in one
// direction: long names, long values, wide, tall, deep or of many ops. It is for
// the tests and the benchmark.
package lopsided

import (
	"fmt"
	"strings"
)

// Case is what one student sends, in order. A reply may be a refusal.
type Case struct {
	Name     string
	Requests []Request
}

// Request is a GET if it has no body.
type Request struct {
	Path, ContentType, Body string
}

func load(ops ...string) Request {
	return Request{"/lab/load", "application/json", logOf(ops...)}
}

func logOf(ops ...string) string {
	return `{"version":2,"ops":[` + "\n" + strings.Join(ops, ",\n") + "\n]}\n"
}

func run(op string) Request { return Request{"/lab/ops", "application/json", op} }

func upload(sheet string) Request { return Request{"/lab/import", "text/csv", sheet} }

func get(paths ...string) []Request {
	requests := make([]Request, len(paths))
	for i, path := range paths {
		requests[i].Path = "/lab" + path
	}
	return requests
}

// everyView is each way to look at the lab that grows with its table or its log.
func everyView() []Request {
	return get("", "/rows?page=2", "/changes?from=0", "/tree", "/timeline", "/diagram.mmd?kind=tree",
		"/state.json", "/log.json", "/script.py", "/notebook.ipynb", "/warehouse.zip")
}

func list(n int, item func(int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ",")
}

func repeated(n int, item string) string { return list(n, func(int) string { return item }) }

func shortName(i int) string { return fmt.Sprint("c", i) }

func longName(i int) string { return fmt.Sprintf("%s%03d", strings.Repeat("n", 125), i) }

func create(columns int, name func(int) string, columnType string) string {
	return `{"op":"create_table","table":"a.b","format_version":3,"columns":[` +
		list(columns, func(i int) string { return fmt.Sprintf(`{"name":%q,"type":%q}`, name(i), columnType) }) + `]}`
}

func write(kind string, rows int, row string) string {
	return `{"op":"` + kind + `","rows":[` + repeated(rows, row) + `]}`
}

// OrdinarySheet is 1,000 rows for the table that the lab starts with.
func OrdinarySheet() string {
	var sheet strings.Builder
	sheet.WriteString("store_id,store_name,city\n")
	for i := range 1000 {
		fmt.Fprintf(&sheet, "T%04d,Kiosko número %d,Santiago\n", i, i)
	}
	return sheet.String()
}
