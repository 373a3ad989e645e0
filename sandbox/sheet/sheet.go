// Package sheet reads rows for a table from CSV or TSV, as spreadsheets and
// people write it. What has two readings gets a question, never a silent guess.
package sheet

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

// Sheet is a file as it was read.
type Sheet struct {
	// Columns are those that the file has, in its order.
	Columns sandbox.Schema
	// Rows hold canonical values. A blank cell has no key, and a cell that spells
	// a missing value, such as NA, holds nil.
	Rows  []sandbox.Row
	Notes []Note
	// New are the columns that Propose made for headers that the table lacks.
	New []NewColumn
}

// Parse reads a file against a schema, all of it or nothing. Refusals and notes
// number rows as a spreadsheet does.
func Parse(data []byte, schema sandbox.Schema, options Options, limits sandbox.Limits) (Sheet, *sandbox.Refusal) {
	text, refusal := decode(data, options.Encoding)
	if refusal != nil {
		return Sheet{}, refusal
	}
	names := newNames(schema)
	head, refusal := names.findHeader(text, options)
	if refusal != nil {
		return Sheet{}, refusal
	}
	if refusal := head.bind(names); refusal != nil {
		return Sheet{}, refusal
	}
	records, refusal := head.body(limits)
	if refusal != nil {
		return Sheet{}, refusal
	}
	return head.read(records)
}

// ParseCells reads the texts that were typed for one column of a form, by the
// number of their row. It returns the values of those that a file could hold too,
// and leaves the rest out. Its refusal is a question, or says that they disagree.
func ParseCells(texts map[int]string, field sandbox.Field, options Options) (map[int]sandbox.Value, *sandbox.Refusal) {
	c, rows := newColumn(field, 0, options.of(field.Name)), map[int]sandbox.Row{}
	for _, number := range slices.Sorted(maps.Keys(texts)) {
		row := sandbox.Row{}
		switch refusal := c.add(number, texts[number], row); {
		case refusal == nil:
			rows[number] = row
		case slices.Contains([]sandbox.Code{ShortYear, AmbiguousPercent, LeadingZero}, refusal.Code):
			return nil, refusal
		}
	}
	if refusal := c.settle([]*column{c}, noSeparator); refusal != nil {
		return nil, refusal
	}
	values := make(map[int]sandbox.Value, len(rows))
	for number, row := range rows {
		values[number] = row[field.Name]
	}
	return values, nil
}
