package sheet

import "cmp"

// The values of Options.
const (
	DayFirst     = "day-first"
	MonthFirst   = "month-first"
	DecimalComma = "comma"
	DecimalPoint = "point"
	Fraction     = "fraction" // 10% is 0.1
	Number       = "number"   // 10% is 10
	Keep         = "keep"
	Drop         = "drop"
	// NoHeader is the Options.Header of a new table's file that has only data.
	NoHeader = -1
)

// Options answer the questions that a file leaves open. A value that is empty or
// unknown answers nothing.
type Options struct {
	// Encoding is an IANA name, such as "macintosh". Without one, the file is read
	// by sandbox.DecodeText.
	Encoding string
	// Separator is one of Separators.
	Separator string
	// Header is the number of the row that names the columns. Rows above it are titles.
	Header int
	// RowNames is Keep if each row begins with a cell that the header has no place for.
	RowNames string
	// Total is Keep or Drop, for a row at the end that looks like a total.
	Total string

	// Dates and Decimal do not apply to a column whose own cells show how it is written.
	Dates   string // DayFirst or MonthFirst
	Decimal string // DecimalComma or DecimalPoint
	Percent string // Fraction or Number
	Zeros   string // Drop, to let a number lose its leading zeros
	// Years is the first of the hundred years that a year of two digits falls in.
	Years int
	// ByColumn answers Decimal, Percent, Zeros and Years for single columns, by name.
	ByColumn map[string]Options

	// Guess is for a file that has nobody to ask. A decimal mark is taken from other
	// columns or from the type, and leading zeros are dropped, each with a note.
	Guess bool
}

// of returns the options that hold for one column.
func (o Options) of(name string) Options {
	own := o.ByColumn[name]
	o.Decimal, o.Percent = cmp.Or(own.Decimal, o.Decimal), cmp.Or(own.Percent, o.Percent)
	o.Zeros, o.Years = cmp.Or(own.Zeros, o.Zeros), cmp.Or(own.Years, o.Years)
	return o
}

// lenient returns options that read every cell that some answer would let be read.
func (o Options) lenient() Options {
	if o.Percent != Number {
		o.Percent = Fraction
	}
	if !o.hasYears() {
		o.Years = 2000
	}
	return o
}

func (o Options) hasYears() bool { return o.Years >= 1000 && o.Years <= 9900 }
