// Package sheet reads rows for a table from CSV or TSV, as spreadsheets and
// people write it. What has two readings gets a question, never a silent guess.
package sheet

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

// The values of Options.Dates and Options.Decimal.
const (
	DayFirst     = "day-first"
	MonthFirst   = "month-first"
	DecimalComma = "comma"
	DecimalPoint = "point"
)

// Options answer the questions that a file leaves open. They do not apply to a
// column whose own cells show how it is written.
type Options struct {
	Dates   string // "", DayFirst or MonthFirst
	Decimal string // "", DecimalComma or DecimalPoint
	// Encoding is an IANA name, such as "macintosh". Without one, the file is read
	// by sandbox.DecodeText.
	Encoding string
	// Guess lets a number's decimal mark be taken from other columns or from its
	// type, with a note, where there is nobody to ask.
	Guess bool
}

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

// Read returns the rows of Parse.
func Read(data []byte, schema sandbox.Schema, options Options, limits sandbox.Limits) ([]sandbox.Row, *sandbox.Refusal) {
	parsed, refusal := Parse(data, schema, options, nil, limits)
	return parsed.Rows, refusal
}

// Parse reads a file against a schema, all of it or nothing. marks answers
// Options.Decimal for single columns, by name. Refusals and notes number rows as
// a spreadsheet does.
func Parse(data []byte, schema sandbox.Schema, options Options, marks map[string]string, limits sandbox.Limits) (Sheet, *sandbox.Refusal) {
	text, notes, refusal := decode(data, options.Encoding)
	if refusal != nil {
		return Sheet{}, refusal
	}
	head, refusal := findHeader(text, schema)
	if refusal != nil {
		return Sheet{}, refusal
	}
	if refusal := head.bind(newNames(schema)); refusal != nil {
		return Sheet{}, refusal
	}
	records, refusal := head.body(limits)
	if refusal != nil {
		return Sheet{}, refusal
	}
	parsed, refusal := head.read(records, hints{options, marks, head.below.delimiter})
	if refusal != nil {
		return Sheet{}, refusal
	}
	parsed.Notes = append(notes, parsed.Notes...)
	return parsed, nil
}

// ParseCells reads the texts that were typed for one column of a form, by the
// number of their row. It returns the values of those that a file could hold too,
// and leaves the rest out. Its refusal is a question, or says that they disagree.
func ParseCells(texts map[int]string, field sandbox.Field, options Options, marks map[string]string) (map[int]sandbox.Value, *sandbox.Refusal) {
	c, rows := newColumn(field, 0), map[int]sandbox.Row{}
	for _, number := range slices.Sorted(maps.Keys(texts)) {
		row := sandbox.Row{}
		if c.add(number, texts[number], row) == nil {
			rows[number] = row
		}
	}
	if refusal := c.settle([]*column{c}, hints{Options: options, marks: marks}); refusal != nil {
		return nil, refusal
	}
	values := make(map[int]sandbox.Value, len(rows))
	for number, row := range rows {
		values[number] = row[field.Name]
	}
	return values, nil
}
