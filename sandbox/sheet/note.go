package sheet

import (
	"slices"

	"tempano/sandbox"
)

// NoteKind is a way in which a file was read that its owner should know about.
type NoteKind string

// The kinds of note. Each is worded by the message "sheet.KIND".
const (
	MissingValues NoteKind = "missing_values" // cells such as NA became nulls
	CurrencySigns NoteKind = "currency_signs" // they were left out
	LostDigits    NoteKind = "lost_digits"    // a spreadsheet rounded a long number to 7,70123E+12
	Rounded       NoteKind = "rounded"        // a float or a double cannot keep every digit
	AssumedMark   NoteKind = "assumed_mark"   // the column's own cells do not show its decimal mark
	KeptAsText    NoteKind = "kept_as_text"   // a new column of numbers or dates has a cell that is neither
	KeptAsCode    NoteKind = "kept_as_code"   // a new column has digits that a number would not keep, as in 007
	SkippedTitles NoteKind = "skipped_titles" // rows above the header were left out
	SkippedTotal  NoteKind = "skipped_total"  // a row of totals was left out
	DroppedZeros  NoteKind = "dropped_zeros"  // numbers such as 007 lost their leading zeros
)

// Note counts the cells of one column that were read in some way, and gives the first.
type Note struct {
	Kind    NoteKind `json:"kind"`
	Column  string   `json:"column,omitempty"`
	Count   int      `json:"count"`
	Row     int      `json:"row,omitempty"`
	Example string   `json:"example"`
	// Value is what the example was read as, where that is in doubt.
	Value string `json:"value,omitempty"`
}

const exampleLength = 40

// rowNote counts rows that were left out, and gives the first.
func rowNote(kind NoteKind, rows ...record) Note {
	return Note{Kind: kind, Count: len(rows), Row: rows[0].number, Example: sandbox.Clip(rows[0].cells[0].text, exampleLength)}
}

func (c *column) note(kind NoteKind, row int, text string, value sandbox.Value) {
	if i := slices.IndexFunc(c.notes, func(n Note) bool { return n.Kind == kind }); i >= 0 {
		c.notes[i].Count++
		return
	}
	note := Note{Kind: kind, Column: c.field.Name, Count: 1, Row: row, Example: sandbox.Clip(text, exampleLength)}
	if value != nil {
		note.Value = sandbox.Text(value)
	}
	c.notes = append(c.notes, note)
}
