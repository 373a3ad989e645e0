// Package sheet reads rows for a table from CSV or TSV, as spreadsheets and
// people write it. What has two readings gets a question, never a guess.
package sheet

import (
	"bytes"
	"strings"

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
}

// Read returns a file's rows as canonical values for the schema, without their
// blank cells. A refusal numbers rows as a spreadsheet does.
func Read(data []byte, schema sandbox.Schema, options Options, limits sandbox.Limits) ([]sandbox.Row, *sandbox.Refusal) {
	text, refusal := decode(data)
	if refusal != nil {
		return nil, refusal
	}
	head, refusal := findHeader(text, schema)
	if refusal != nil {
		return nil, refusal
	}
	records, refusal := head.body(limits)
	if refusal != nil {
		return nil, refusal
	}
	rows, refusal := convert(records, head.columns, options)
	if last := records[len(records)-1]; refusal == nil && endsInTotal(last, rows, head.columns) {
		return nil, sandbox.Refuse(totalRow, "row", last.number)
	}
	return rows, refusal
}

// signatures begin the formats that people take for CSV: xlsx and ods, xls, PDF.
var signatures = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-"}

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func decode(data []byte) (string, *sandbox.Refusal) {
	for _, signature := range signatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", sandbox.Refuse(notText)
		}
	}
	// Old DOS programs end a file with Ctrl-Z.
	text := strings.TrimSuffix(sandbox.DecodeText(data), "\x1A")
	if strings.ContainsRune(text, 0) {
		return "", sandbox.Refuse(notText)
	}
	return unfence(lineEndings.Replace(text)), nil
}

// unfence removes the Markdown code fence around text copied from a chat or a guide.
func unfence(text string) string {
	const fence = "```"
	opening, rest, _ := strings.Cut(trim(text), "\n")
	if inside, closed := strings.CutSuffix(rest, "\n"+fence); closed && strings.HasPrefix(opening, fence) {
		return inside
	}
	return text
}
